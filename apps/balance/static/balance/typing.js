// The cell that is being typed in.

import { cellAt, textOf, view, write } from "./model.js";
import { refresh, step } from "./navigation.js";
import { complain } from "./notice.js";
import { shown, titleOf } from "./rows.js";
import { element, table, tdAt } from "./table.js";

export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let open = null;

export const isTyping = () => open !== null && open.input.value !== open.initial;

export function finishTyping(keep = true) {
  if (!open) return;
  const { cell, input } = open;
  if (keep && isTyping()) write([[cell, input.value]]);
  open = null;
  input.remove();
  refresh();
}

// As in a spreadsheet, the arrows leave a cell that was opened by typing over it, and move the
// caret in one that was opened with Enter, F2 or a double click.
function moveFor({ key, shiftKey }) {
  const sign = shiftKey ? -1 : 1;
  const arrow = open.isReplacing || !(key.match(/Left|Right/) || open.input.value.includes("\n"));
  return { ...(arrow && ARROWS), Enter: [sign, 0], Tab: [0, sign], Escape: [0, 0] }[key];
}

function onKey(event) {
  if (event.isComposing) return;
  const move = moveFor(event);
  if (event.key === "Enter" && event.altKey) document.execCommand("insertText", false, "\n");
  else if (event.key === "F2") open.isReplacing = !open.isReplacing;
  else if (move) {
    finishTyping(event.key !== "Escape");
    step(move);
  } else return;
  event.preventDefault();
}

// With `typed`, that replaces the cell's text.
export function startTyping(typed) {
  const cell = cellAt(...view.focus);
  const [line, column] = [shown.rows[view.focus[0]], shown.columns[view.focus[1]]];
  if (!cell) return complain(`${titleOf(line)} has no ${column}.`);
  // An input would drop the line breaks of a text.
  const input = element("textarea", { value: textOf(cell), ariaLabel: column, rows: 1, spellcheck: false });
  open = { cell, input, initial: input.value, isReplacing: typed !== undefined };
  input.value = typed ?? input.value;
  input.onkeydown = onKey;
  input.onmousedown = () => (open.isReplacing = false);
  // Switching to another window, to copy a value, leaves the cell open.
  input.onblur = () => document.hasFocus() && finishTyping();
  attach();
}

function attach() {
  tdAt(...view.focus).append(open.input);
  open.input.focus({ preventScroll: true });
}

// More rows may arrive in the middle of a number, and the table is then drawn again.
let interrupted = null;
table.addEventListener("redraw", () => {
  interrupted = open && { ...open, text: open.input.value };
  finishTyping(false);
});
table.addEventListener("redrawn", () => {
  if (!interrupted) return;
  if (interrupted.cell !== cellAt(...view.focus)) return write([[interrupted.cell, interrupted.text]]);
  open = interrupted;
  attach();
});
