// Copying and pasting, as tab-separated text. A value with a tab or a line break is in quotes.

import { bounds, cellAt, rowsWithCells, selectedBlock, selection, textOf, write } from "./model.js";
import { load, refresh } from "./navigation.js";
import { complain, dismiss } from "./notice.js";
import { isComplete, shown } from "./rows.js";

const FIELD = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/gy;
const FORMULA = /^[=+\-@']/; // text that starts so is copied behind an apostrophe, as in our CSV

export function blockOf(text) {
  const block = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(FIELD)) {
    // A spreadsheet quotes only what it must, so other quotation marks are part of the text.
    const value = quoted === undefined ? plain : /["\t\n]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`;
    block.at(-1).push(value[0] === "'" && FORMULA.test(value.slice(1)) ? value.slice(1) : value);
    if (end === "\n") block.push([]);
    if (!end) break;
  }
  return block;
}

export const isOneValue = (block) => block.length === 1 && block[0].length === 1;

function fieldOf(cell) {
  if (!cell) return "";
  const text = (cell.form === "text" && FORMULA.test(textOf(cell)) ? "'" : "") + textOf(cell);
  return /[\t\n\r]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const copied = () => selectedBlock().map((row) => row.map(fieldOf).join("\t")).join("\n");

export function fill(text) {
  write(selection().map((cell) => [cell, text]));
  refresh();
}

export async function paste(block) {
  if (isOneValue(block)) return fill(block[0][0]);
  const { top, left } = bounds();
  const targets = () => [...rowsWithCells(top, 1, left, left + block[0].length - 1)];
  while (!isComplete() && targets().length < block.length) {
    if (!(await load(2 * shown.rows.length + block.length))) return;
  }
  if (bounds().top !== top || bounds().left !== left) {
    return complain("Nothing was pasted: the selection moved while the rows were loading. Paste again.");
  }
  const onto = (rows) => block.flatMap((row, i) => row.map((value, j) => [cellAt(rows[i], left + j), value]));
  const isLost = ([cell, value]) => !cell && value.trim();
  let pairs = onto(block.map((_, i) => top + i));
  // A column of one value for each skill passes over the rows of their mechanics.
  if (pairs.some(isLost)) pairs = onto(targets());
  const lost = pairs.filter(isLost).length;
  if (lost) return complain(`Nothing was pasted: ${lost} of the values would land where there is no cell.`);
  dismiss();
  write(pairs.filter(([cell]) => cell));
  refresh();
}
