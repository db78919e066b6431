// An edit of a record is kept when any form takes the tab away from it, until the server has it.
// Its rows may differ from the stored record's, so it is the server that builds its form again.

import { fate, notices, onSend, withStored } from "./sending.js";

const editor = document.querySelector("form.editor");
const withEdits = (change) => withStored("unsaved", change);
const drop = (path) => withEdits((edits) => delete edits[path]);

function offer(path, { title, query, fields }) {
  const form = notices.querySelector("template").content.firstElementChild.cloneNode(true);
  form.setAttribute("action", path + query);
  form.dataset.resumes = path;
  form.querySelector("strong").textContent = title;
  form.querySelector("[type=button]").addEventListener("click", () => {
    drop(path);
    form.remove();
  });
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  return notices.appendChild(form);
}

onSend((form) => {
  const isUnsaved = editor && "unsaved" in editor.dataset;
  withEdits((edits) => {
    if (isUnsaved) {
      const fields = [...new FormData(editor)].filter(([name]) => name !== "csrfmiddlewaretoken");
      const [title, query, isSent] = [editor.dataset.title, location.search, form === editor];
      edits[location.pathname] = { title, query, fields, isSent };
    }
    if (form.dataset.resumes in edits) edits[form.dataset.resumes].isSent = true;
  });
  if (!isUnsaved) return;
  delete editor.dataset.unsaved;
  history.replaceState(null, "", location.href); // so that Back asks for it, and repeats no POST
});

// Back may bring the page as it was left, with the edit still in its form.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !editor || !withEdits((edits) => edits[location.pathname])) return;
  editor.dataset.unsaved = "";
  drop(location.pathname);
});

// The edit comes back unasked only on its own page, once, and where that would hide no message.
withEdits((edits) => {
  for (const [path, edit] of Object.entries(edits)) {
    if (edit.isSent && fate !== "lost") {
      delete edits[path];
      continue;
    }
    const form = offer(path, edit);
    const isDue = path === location.pathname && !edit.wasResumed && !("messages" in notices.dataset);
    Object.assign(edit, { isSent: false, wasResumed: edit.wasResumed || isDue });
    if (isDue) queueMicrotask(() => form.requestSubmit());
  }
});
