// The keys that work anywhere on the page, and the Undo and Redo buttons.

import { shortcutOf } from "../content/keyboard.js";
import { canRedo, canUndo, redo, selection, undo, view } from "./model.js";
import { goTo, refresh } from "./navigation.js";
import { shown } from "./rows.js";
import { table } from "./table.js";
import { finishTyping, isTyping } from "./typing.js";

// Goes to what `travel` changed, unless that is selected already or the filter hides it.
function show(travel) {
  finishTyping();
  const [cell] = travel();
  const row = cell && !selection().includes(cell) ? shown.rows.indexOf(cell.line) : -1;
  if (row >= 0) goTo([row, shown.columns.indexOf(cell.column)]);
  else refresh();
}

export function enableShortcuts(saveForm) {
  const [undoButton, redoButton] = ["undo", "redo"].map((id) => document.getElementById(id));
  undoButton.onclick = () => show(undo);
  redoButton.onclick = () => show(redo);
  for (const type of ["refresh", "input"]) {
    table.addEventListener(type, () => {
      undoButton.disabled = !canUndo() && !isTyping();
      redoButton.disabled = !canRedo();
    });
  }

  function save() {
    finishTyping();
    goTo(view.focus, true);
    saveForm.requestSubmit();
  }

  addEventListener("keydown", (event) => {
    // A box with text in it undoes its own typing.
    const isInText = event.target.matches("textarea, input:is([type=text], [type=search]):not(:placeholder-shown)");
    const history = isInText ? {} : { z: () => show(event.shiftKey ? redo : undo), y: () => show(redo) };
    const command = { s: save, ...history }[shortcutOf(event)];
    if (!command) return;
    event.preventDefault();
    if (!saveForm.closest("[inert]")) command(); // or a save is under way
  });
}
