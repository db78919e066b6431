// The grid's selection and unsaved edits. Nothing here touches the page.

import { shown } from "./rows.js";

export const view = { anchor: [0, 0], focus: [0, 0] };
export const edited = new Set(); // the cells that have a `text`
const [past, future] = [[], []];

export const textOf = (cell) => cell.text ?? cell.was;
export const cellAt = (row, column) => shown.rows[row]?.cells[shown.columns[column]];

export function numberOf(text) {
  const plain = /^[+-]?[1-9]\d*,\d{3}$/.test(text.trim()) ? "" : text.trim().replace(",", ".");
  return plain === "" || !Number.isFinite(Number(plain)) ? null : Number(plain);
}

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

// Returns what would undo it. An untouched cell is noted as untouched and not by its value,
// so that undoing cannot bring back a value that a colleague has replaced since.
function apply(pairs) {
  const before = pairs.map(([cell]) => [cell, cell.text]);
  for (const [cell, text] of pairs) {
    Object.assign(cell, { text: text === cell.was ? undefined : text, fault: null });
    if (cell.text === undefined) edited.delete(cell);
    else edited.add(cell);
  }
  return before;
}

export function write(pairs) {
  if (!pairs.length) return;
  past.push(apply(pairs));
  future.length = 0;
}

export const undo = () => past.length && future.push(apply(past.pop()));
export const redo = () => future.length && past.push(apply(future.pop()));
