// Drawing the grid. Rows are added as they come into view, and only those in view are repainted.

import { bounds, cellAt, edited, textOf, view } from "./model.js";
import { BATCH, figures, shown } from "./rows.js";

export const table = document.getElementById("grid");
export const frame = table.parentElement;
const nothing = document.getElementById("nothing");
const NAMES = 2; // the columns before the cells
const inView = new Set();
let drawn = { rows: [], columns: [] };

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// The figures are frozen at the right edge, each behind those that follow it.
function frozenFigures(make) {
  return Object.keys(figures).map((name, index, all) => {
    const cell = make(name);
    cell.className = "figure";
    cell.style.setProperty("--after", all.length - 1 - index);
    return cell;
  });
}

function heading(name, title = "") {
  const th = element("th", { scope: "col", title }, element("button", { name: "sort", value: name }, name));
  if (shown.query.sort === name) th.ariaSort = shown.query.descending ? "descending" : "ascending";
  if (shown.columns.includes(name)) {
    const options = { name: "select", value: name, className: "link", ariaLabel: `Select all ${name}` };
    th.append(element("button", options, "select all"));
    th.className = shown.rows.find((line) => line.cells[name])?.cells[name].form ?? "";
  }
  return th;
}

function addRow(index) {
  const line = shown.rows[index];
  const again = shown.rows[index - 1]?.address === line.address;
  const link = element("a", { href: line.address, tabIndex: -1 }, line.record);
  const figure = (name) => line.figures[name]?.toLocaleString("en", { maximumFractionDigits: 2, roundingMode: "halfEven" });
  const row = element(
    "tr",
    {},
    element("th", { scope: "row", className: again ? "again" : "" }, link),
    element("th", { scope: "row" }, line.part),
    ...shown.columns.map(() => element("td")),
    ...frozenFigures((name) => element("td", {}, figure(name) ?? "")),
  );
  table.tBodies[0].append(row);
  if (line.part) table.classList.add("has-parts");
  drawn.rows.push(line);
  paintRow(row, index, bounds());
  watcher.observe(row);
}

export const drawnCount = () => drawn.rows.length;

// Makes sure that the row and a batch after it are drawn, as far as they have been loaded.
export function reveal(row) {
  const wanted = Math.min(row + BATCH, shown.rows.length);
  while (drawn.rows.length < wanted) addRow(drawn.rows.length);
}

export function isOutdated() {
  const sameColumns = JSON.stringify(drawn.columns) === JSON.stringify(shown.columns);
  return !sameColumns || drawn.rows.some((line, index) => line !== shown.rows[index]);
}

export function draw() {
  const names = ["record", "part", ...shown.columns].map((name) => heading(name));
  const headings = element("tr", {}, ...names, ...frozenFigures((name) => heading(name, figures[name])));
  watcher.disconnect();
  inView.clear();
  drawn = { rows: [], columns: shown.columns };
  table.className = "";
  table.replaceChildren(element("thead", {}, headings), element("tbody"));
  const { q, kind } = shown.query;
  nothing.hidden = shown.rows.length > 0;
  nothing.textContent = q || kind ? "No row passes the filter." : "No record has a value for the grid. Lists are changed in a record's form.";
  reveal(0);
}

export const tdAt = (row, column) => table.tBodies[0].rows[row]?.cells[column + NAMES];

export function positionOf(target) {
  const td = target.closest("td");
  const column = td?.cellIndex - NAMES;
  return column < shown.columns.length ? [td.parentElement.sectionRowIndex, column] : null;
}

// Scrolls no further than it takes to bring the cell out from under the frozen rows and columns.
export function focusCell() {
  const td = tdAt(...view.focus);
  if (!td) return;
  const frozen = [...table.tHead.rows[0].cells].filter((th) => getComputedStyle(th).position === "sticky");
  const width = (cells) => cells.reduce((sum, th) => sum + th.offsetWidth, 0);
  const [left, right] = [frozen.filter((th) => th.cellIndex < NAMES), frozen.filter((th) => th.cellIndex >= NAMES)];
  frame.style.scrollPadding = `${table.tHead.offsetHeight}px ${width(right)}px 0 ${width(left)}px`;
  td.focus({ preventScroll: true });
  td.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function paintCell(td, cell) {
  const [text, published] = [textOf(cell), cell.published];
  const state = cell.fault ? "faulty" : edited.has(cell) ? "unsaved" : text !== published ? "changed" : "";
  const className = `cell ${cell.form} ${state}`;
  td.title = cell.fault ?? (text !== published ? `Published: ${published || "not set"}` : text.length > 24 ? text : "");
  if (td.dataset.text === text && td.className === className) return;
  td.dataset.text = text;
  td.className = className;
  td.replaceChildren(text === published ? "" : element("s", {}, published || "—"), text);
}

function paintRow(row, index, { top, bottom, left, right }) {
  drawn.columns.forEach((_, column) => {
    const td = row.cells[column + NAMES];
    td.ariaSelected = top <= index && index <= bottom && left <= column && column <= right;
    td.tabIndex = index === view.focus[0] && column === view.focus[1] ? 0 : -1;
    if (cellAt(index, column) && !td.querySelector("textarea")) paintCell(td, cellAt(index, column));
  });
}

export function paint() {
  const { rows } = table.tBodies[0];
  const due = rows.length <= BATCH ? rows : [...inView, rows[view.focus[0]]];
  for (const row of due) if (row) paintRow(row, row.sectionRowIndex, bounds());
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      inView.delete(target);
      if (!isIntersecting || !target.isConnected) continue;
      inView.add(target);
      paintRow(target, target.sectionRowIndex, bounds());
    }
  },
  { root: frame, rootMargin: "100% 0px" },
);
