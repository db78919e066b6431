// The grid's selection and unsaved edits. Nothing here touches the page.
//
// A cell's `saved` is the text that the draft was last known to have. Its `edit` has the new `text`,
// and what the cell `was` when the edit began, by which a save finds conflicts. If a save got no
// answer, `unanswered` lists the texts that were sent, any of which the draft may have.

import { shown } from "./rows.js";

export const view = { anchor: [0, 0], focus: [0, 0] };
export const edited = new Set(); // the cells that the next save sends
const [past, future] = [[], []];

export const textOf = (cell) => cell.edit?.text ?? cell.saved;
export const isNumeric = (cell) => cell.form === "number" || cell.form === "whole";
export const cellAt = (row, column) => shown.rows[row]?.cells[shown.columns[column]];

export function focusFirstCell() {
  const row = rowsWithCells(0, 1, 0, shown.columns.length).next().value ?? 0;
  view.anchor = view.focus = [row, Math.max(0, shown.columns.findIndex((_, i) => cellAt(row, i)))];
}

// The rows from `row` on, in one direction, that have a cell between two columns.
export function* rowsWithCells(row, direction, left, right = left) {
  const names = shown.columns.slice(left, right + 1);
  for (; shown.rows[row]; row += direction) {
    if (names.some((name) => shown.rows[row].cells[name])) yield row;
  }
}

export function bounds() {
  const [rows, across] = [0, 1].map((i) => [view.anchor[i], view.focus[i]].sort((a, b) => a - b));
  return { top: rows[0], bottom: rows[1], left: across[0], right: across[1] };
}

// Row by row, with a gap where a row has no such cell.
export function selectedBlock() {
  const { top, bottom, left, right } = bounds();
  const names = shown.columns.slice(left, right + 1);
  return shown.rows.slice(top, bottom + 1).map((line) => names.map((name) => line.cells[name]));
}

export const selection = () => selectedBlock().flat().filter(Boolean);

// Returns what would undo it. An edit comes back with what the cell was at the time, so that neither
// undo nor redo can write over a value that a colleague has saved since.
function apply(edits) {
  const before = edits.map(([cell]) => [cell, cell.edit]);
  for (const [cell, edit] of edits) {
    Object.assign(cell, { edit, fault: null });
    if (edit || cell.unanswered) edited.add(cell);
    else edited.delete(cell);
  }
  return before;
}

function record(edits) {
  if (!edits.length) return;
  past.push(apply(edits));
  future.length = 0;
}

const editTo = (cell, text) => (text === cell.saved ? undefined : { was: cell.edit?.was ?? cell.saved, text });

export const write = (pairs) => record(pairs.map(([cell, text]) => [cell, editTo(cell, text)]));

export function drop(cells) {
  for (const cell of cells) delete cell.unanswered;
  record(cells.map((cell) => [cell, undefined]));
}

// Lets the edit replace the value that a conflict has told of.
export function rebase({ cell, now }) {
  if (cell.edit) cell.edit = { ...cell.edit, was: now };
}

// Each returns the cells that it changed.
function travel(from, to) {
  if (!from.length) return [];
  to.push(apply(from.pop()));
  return to.at(-1).map(([cell]) => cell);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
