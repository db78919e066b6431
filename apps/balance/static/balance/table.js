// Drawing the grid. Rows are added as they come into view, since there may be many thousands.

import { bounds, cellAt, columns, figures, textOf, view } from "./model.js";

export const table = document.getElementById("grid");
const BATCH = 150;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function heading(name, title = "") {
  const th = element("th", { scope: "col", title }, element("button", { name: "sort", value: name }, name));
  if (view.sort?.name === name) th.ariaSort = view.sort.sign > 0 ? "ascending" : "descending";
  if (columns.includes(name)) {
    const options = { name: "select", value: name, className: "link", ariaLabel: `Select all ${name}` };
    th.append(element("button", options, "select all"));
  }
  return th;
}

function addRow() {
  const body = table.tBodies[0];
  const line = view.rows[body.rows.length];
  const again = view.rows[body.rows.length - 1]?.record === line.record;
  const link = element("a", { href: line.address, tabIndex: -1 }, line.record);
  const figure = (name) => line.figures[name]?.toLocaleString("en", { maximumFractionDigits: 2 });
  body.insertRow().append(
    element("th", { scope: "row", className: again ? "again" : "" }, link),
    element("th", { scope: "row" }, line.part),
    ...columns.map(() => element("td")),
    ...Object.keys(figures).map((name) => element("td", {}, figure(name) ?? "")),
  );
}

export function reveal(row) {
  const wanted = Math.min(row + BATCH, view.rows.length);
  while (table.tBodies[0].rows.length < wanted) addRow();
}

export function draw() {
  const names = ["record", "part", ...columns].map((name) => heading(name));
  const derived = Object.entries(figures).map((entry) => heading(...entry));
  table.replaceChildren(element("thead", {}, element("tr", {}, ...names, ...derived)), element("tbody"));
  reveal(0);
}

export const tdAt = (row, column) => table.tBodies[0].rows[row]?.cells[column + 2];

export function positionOf(target) {
  const td = target.closest("td");
  const column = td?.cellIndex - 2;
  return column < columns.length ? [td.parentElement.sectionRowIndex, column] : null;
}

function paintCell(td, cell) {
  const [text, published] = [textOf(cell), cell.published];
  const state = cell.fault ? "faulty" : text !== cell.was ? "unsaved" : text !== published ? "changed" : "";
  if (td.dataset.text === text && td.className === `cell ${state}`) return;
  td.dataset.text = text;
  td.className = `cell ${state}`;
  td.title = cell.fault ?? (text === published ? "" : `Published: ${published || "not set"}`);
  td.replaceChildren(text === published ? "" : element("s", {}, published || "—"), text);
}

export function paint() {
  const { top, bottom, left, right } = bounds();
  for (const row of table.tBodies[0].rows) {
    const index = row.sectionRowIndex;
    columns.forEach((_, column) => {
      const td = row.cells[column + 2];
      td.ariaSelected = top <= index && index <= bottom && left <= column && column <= right;
      td.tabIndex = index === view.focus[0] && column === view.focus[1] ? 0 : -1;
      if (cellAt(index, column)) paintCell(td, cellAt(index, column));
    });
  }
}

table.parentElement.addEventListener("scroll", ({ target }) => {
  if (target.scrollTop + 2 * target.clientHeight < target.scrollHeight) return;
  if (table.tBodies[0].rows.length === view.rows.length) return;
  reveal(table.tBodies[0].rows.length);
  paint();
});
