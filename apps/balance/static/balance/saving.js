// Saving the edited cells.

import { edited, rebase, textOf } from "./model.js";
import { refresh } from "./navigation.js";
import { attempt } from "./notice.js";
import { keepPlace } from "./place.js";
import { showRefusal } from "./refusal.js";
import { linesById } from "./rows.js";
import { askForJson, NoAnswer } from "./server.js";
import { table } from "./table.js";
import { finishTyping, isTyping } from "./typing.js";

const IN_DOUBT = "A save got no answer, so your edits may or may not be in the draft. They are still here, and saving them again is safe.";
let isSaved = false;
let accepted = []; // the guesses that the next save may relax

const isInDoubt = () => [...edited].some((cell) => cell.unanswered);

function editOf(cell) {
  const { line, column, edit, saved } = cell;
  return { line: line.id, record: line.record, column, was: edit?.was ?? saved, text: textOf(cell) };
}

async function post() {
  const body = new FormData();
  body.set("edits", JSON.stringify([...edited].map(editOf)));
  for (const key of accepted.splice(0)) body.append("accepted", key);
  body.set("csrfmiddlewaretoken", (await askForJson("token/")).token);
  try {
    return await askForJson("save/", { method: "POST", body });
  } catch (error) {
    if (error instanceof NoAnswer) for (const cell of edited) (cell.unanswered ??= []).push(textOf(cell));
    throw error;
  }
}

async function send(form) {
  const answer = await post();
  if (!answer.detail) return reload();
  const faults = answer.faults.map((fault) => ({ ...fault, cell: linesById.get(fault.line).cells[fault.column] }));
  const conflicts = faults.filter(({ now }) => now !== null);
  // A save that got no answer did arrive: these values are one's own, and no colleague's.
  const own = conflicts.filter(({ cell, now }) => cell.unanswered?.includes(now));
  for (const { cell, now } of conflicts) {
    cell.edit = { was: editOf(cell).was, text: textOf(cell) };
    cell.saved = now;
  }
  own.forEach(rebase);
  if (own.length) return send(form);
  const detail = isInDoubt() ? `An earlier save got no answer, and may be in the draft. This time: ${answer.detail}` : answer.detail;
  showRefusal(detail, faults, answer.lessons ?? {}, (keys = []) => {
    accepted = keys;
    return edited.size ? form.requestSubmit() : reload();
  });
}

function reload() {
  isSaved = true;
  keepPlace();
  location.reload();
}

export function enableSaving(form) {
  const button = form.querySelector("button");
  const showCount = () => {
    button.disabled = !edited.size && !isTyping();
    button.textContent = edited.size ? `Save ${edited.size.toLocaleString("en")} cell${edited.size === 1 ? "" : "s"}` : "Save";
  };
  table.addEventListener("refresh", showCount);
  table.addEventListener("input", showCount);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    finishTyping();
    const page = form.closest(".cdb");
    if (!edited.size || page.inert) return;
    const focused = document.activeElement;
    page.inert = true; // what was typed now would be lost when the page reloads
    button.classList.add("busy");
    await attempt(() => (isInDoubt() ? IN_DOUBT : "Nothing was saved, and your edits are still here."), () => send(form));
    if (isSaved) return;
    page.inert = false;
    button.classList.remove("busy");
    refresh();
    focused.focus({ preventScroll: true });
  });

  addEventListener("beforeunload", (event) => {
    if (!isSaved && (edited.size || isTyping())) event.preventDefault();
  });
}
