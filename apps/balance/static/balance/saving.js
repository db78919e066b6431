// Saving the edited cells, and what becomes of a refusal.

import { edited, view, write } from "./model.js";
import { goToCell, refresh } from "./navigation.js";
import { attempt, complain } from "./notice.js";
import { linesById, shown } from "./rows.js";
import { askForJson } from "./server.js";
import { element, table } from "./table.js";
import { finishTyping, isTyping } from "./typing.js";

const PLACE = `place ${location.pathname}`;
const LISTED = 100;
let isSaved = false;

async function send() {
  const edits = [...edited].map(({ line, column, was, text }) => ({ line: line.id, record: line.record, column, was, text }));
  const body = new FormData();
  body.set("edits", JSON.stringify(edits));
  body.set("csrfmiddlewaretoken", (await askForJson("token/")).token);
  const { detail, faults } = await askForJson("save/", { method: "POST", body });
  if (detail) return showRefusal(detail, faults);
  isSaved = true;
  const { id, record } = shown.rows[view.focus[0]] ?? {};
  sessionStorage.setItem(PLACE, JSON.stringify([{ id, record }, shown.columns[view.focus[1]]]));
  location.reload();
}

function showRefusal(detail, faults) {
  document.querySelector("#main > div > div > ul")?.remove(); // the message of an earlier save
  const cellOf = ({ line, column }) => linesById.get(line).cells[column];
  for (const fault of faults) {
    // Having been told of the other value, one may save again to replace it.
    Object.assign(cellOf(fault), { fault: fault.message, was: fault.now ?? cellOf(fault).was });
  }
  const items = faults.slice(0, LISTED).map((fault) => {
    const onclick = () => goToCell(cellOf(fault).line, fault.column);
    return element("li", {}, element("button", { onclick }, fault.message));
  });
  if (faults.length > LISTED) items.push(element("li", {}, `And ${faults.length - LISTED} more.`));
  const conflicts = faults.filter(({ now }) => now !== null).map(cellOf);
  const choice = conflicts.length ? [conflictChoice(conflicts)] : [];
  complain(detail, element("ul", { className: "bullets" }, ...items), ...choice);
}

function conflictChoice(cells) {
  const onclick = () => {
    write(cells.map((cell) => [cell, cell.was]));
    choice.replaceChildren("Those cells have your colleague's values now.");
    refresh();
  };
  const values = cells.length === 1 ? "value" : `${cells.length} values`;
  const button = element("button", { className: "button small", onclick }, "Keep theirs");
  const choice = element("p", {}, `Saving again replaces your colleague's ${values} with yours. `, button);
  return choice;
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
    await attempt("Nothing was saved, and your edits are still here.", send);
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

// After a save, the focus comes back to its cell.
export function returnToPlace() {
  const place = JSON.parse(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  if (place?.[0].id) goToCell(...place);
}
