// The grid's keyboard and mouse.

import { shortcutOf } from "../content/keyboard.js";
import { enableBulk } from "./bulk.js";
import { blockOf, copied, fill, isOneValue, paste } from "./clipboard.js";
import { cellAt, view } from "./model.js";
import { goTo, goToEnd, selectAll, sortBy, start, step } from "./navigation.js";
import { attempt, complain } from "./notice.js";
import { returnToPlace } from "./place.js";
import { figures, shown } from "./rows.js";
import { enableSaving } from "./saving.js";
import { ask } from "./server.js";
import { enableShortcuts } from "./shortcuts.js";
import { positionOf, table } from "./table.js";
import { ARROWS, finishTyping, startTyping } from "./typing.js";

const save = document.getElementById("save");
const MOVES = { ...ARROWS, PageUp: [-15, 0], PageDown: [15, 0], Home: [0, -Infinity], End: [0, Infinity] };
const isOnCell = () => document.activeElement.matches("#grid td");

function ifEditable(change) {
  if (!save) return complain("This content is read-only. Press Edit, if you may, to change it in a draft.");
  change();
}

// What a key does on a cell that is not open, if anything.
function commandFor(event) {
  const { key, shiftKey, altKey } = event;
  const shortcut = shortcutOf(event);
  if (shortcut !== null) {
    return { a: () => selectAll(), home: () => goTo([0, 0], shiftKey), end: () => goToEnd(shiftKey) }[shortcut];
  }
  if (MOVES[key]) return altKey ? null : () => step(MOVES[key], shiftKey);
  const across = shiftKey ? -1 : 1;
  // At the end of a row, Tab leaves the grid.
  if (key === "Tab") return shown.columns[view.focus[1] + across] && (() => step([0, across]));
  if (key === "Enter" || key === "F2") return () => ifEditable(startTyping);
  if (key === "Delete" || key === "Backspace") return () => ifEditable(() => fill(""));
  if (key === "%" && cellAt(...view.focus)?.form !== "text") {
    return () => ifEditable(() => document.querySelector("[name=amount]").select());
  }
  return key.length === 1 && (() => ifEditable(() => startTyping(key)));
}

table.addEventListener("keydown", (event) => {
  if (event.target.tagName !== "TD") return;
  // An accent or an input method makes its letter in the cell that opens.
  if (event.key === "Dead" || event.key === "Process") return ifEditable(() => startTyping(""));
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation(); // or the page's own shortcuts would take the letter
  command();
});

table.addEventListener("mousedown", (event) => {
  const position = event.target.tagName !== "TEXTAREA" && positionOf(event.target);
  if (!position) return;
  event.preventDefault();
  finishTyping();
  goTo(position, event.shiftKey);
});
table.addEventListener("mouseover", ({ buttons, target }) => {
  if (buttons === 1 && isOnCell() && positionOf(target)) goTo(positionOf(target), true);
});
table.addEventListener("dblclick", () => isOnCell() && ifEditable(startTyping));
table.addEventListener("click", ({ target: { name, value } }) => {
  if (name === "sort") sortBy(value);
  if (name === "select") selectAll(value);
});

for (const type of ["copy", "cut"]) {
  document.addEventListener(type, (event) => {
    if (!isOnCell()) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", copied());
    if (type === "cut") ifEditable(() => fill(""));
  });
}

document.addEventListener("paste", (event) => {
  const isOpen = document.activeElement.matches("#grid textarea");
  if (!isOpen && !isOnCell()) return;
  event.preventDefault();
  const block = blockOf(event.clipboardData.getData("text/plain"));
  // Paragraphs pasted into an open text belong together. Anything else in rows is a block.
  const isProse = cellAt(...view.focus)?.form === "text" && block.every((row) => row.length === 1);
  if (isOpen && (isOneValue(block) || isProse)) return document.execCommand("insertText", false, block.join("\n"));
  if (isOpen) {
    finishTyping(false);
    goTo(view.focus);
  }
  ifEditable(() => paste(block));
});

if (save) {
  enableSaving(save);
  enableBulk(() => goTo(view.focus, true));
  enableShortcuts(save);
}

start();
document.addEventListener("DOMContentLoaded", returnToPlace);
if (Object.keys(figures).length) {
  attempt(() => "The charts could not be loaded.", async () => {
    document.getElementById("charts").innerHTML = await (await ask("charts/")).text();
  });
}
