// Drawing the grid. The table holds one run of the rows, which grows as they come into view.
// Only those in view are repainted.

import { bounds, cellAt, edited, textOf, view } from "./model.js";
import { BATCH, figures, hasFiles, shown } from "./rows.js";

export const table = document.getElementById("grid");
export const frame = table.parentElement;
const nothing = document.getElementById("nothing");
const NAMES = 2; // the columns before the cells: the record, and its part or else its file
const FAR = 4 * BATCH; // to reach a row from further away, the run begins anew
const inView = new Set();
let drawn = { first: 0, rows: [], columns: [] };
const indexOf = (tr) => drawn.first + tr.sectionRowIndex;
const trAt = (row) => table.tBodies[0].rows[row - drawn.first];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Lets a line break between the words of an id.
const breakable = (name) => name.split(/(?<=[_./:])|(?<=[a-z])(?=[A-Z])/).flatMap((word) => [element("wbr"), word]).slice(1);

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

function rowAt(index) {
  const line = shown.rows[index];
  const again = shown.rows[index - 1]?.address === line.address;
  const link = element("a", { href: line.address, tabIndex: -1 }, ...breakable(line.record));
  const figure = (name) => line.figures[name]?.toLocaleString("en", { maximumFractionDigits: 2, roundingMode: "halfEven" });
  const row = element(
    "tr",
    {},
    element("th", { scope: "row", className: again ? "again" : "" }, link),
    hasFiles ? element("th", { className: "file", title: line.file }, element("bdi", {}, line.file)) : element("th", { scope: "row" }, ...breakable(line.part)),
    ...shown.columns.map(() => element("td")),
    ...frozenFigures((name) => element("td", {}, figure(name) ?? "")),
  );
  if (line.part || hasFiles) table.classList.add("has-parts");
  paintRow(row, index, bounds());
  watcher.observe(row);
  return row;
}

export const drawnRun = () => ({ first: drawn.first, end: drawn.first + drawn.rows.length });

function beginAt(first) {
  watcher.disconnect();
  inView.clear();
  drawn = { first, rows: [], columns: shown.columns };
  table.tBodies[0].replaceChildren();
}

function growDownTo(end) {
  for (let index = drawnRun().end; index < Math.min(end, shown.rows.length); index++) {
    table.tBodies[0].append(rowAt(index));
    drawn.rows.push(shown.rows[index]);
  }
}

function growUpTo(first) {
  if (drawn.first <= first) return;
  const below = frame.scrollHeight - frame.scrollTop;
  while (drawn.first > first) {
    drawn.rows.unshift(shown.rows[--drawn.first]);
    table.tBodies[0].prepend(rowAt(drawn.first));
  }
  frame.scrollTop = frame.scrollHeight - below;
}

// Makes sure that the row and a batch on either side are drawn, as far as they have been loaded.
export function reveal(row) {
  const from = Math.max(0, row - BATCH);
  if (row < drawn.first - FAR || row > drawnRun().end + FAR) beginAt(from);
  growUpTo(from);
  growDownTo(row + BATCH);
}

export function isOutdated() {
  const sameColumns = JSON.stringify(drawn.columns) === JSON.stringify(shown.columns);
  return !sameColumns || drawn.rows.some((line, index) => line !== shown.rows[drawn.first + index]);
}

export function draw({ first, end } = { first: 0, end: BATCH }) {
  const names = ["record", hasFiles ? "file" : "part", ...shown.columns].map((name) => heading(name));
  const headings = element("tr", {}, ...names, ...frozenFigures((name) => heading(name, figures[name])));
  table.className = "";
  table.replaceChildren(element("thead", {}, headings), element("tbody"));
  const { q, kind, file } = shown.query;
  nothing.hidden = shown.rows.length > 0;
  nothing.textContent = q || kind || file ? "No row passes the filter." : "No record has a value for the grid. Lists are changed in a record's form.";
  beginAt(first < shown.rows.length ? first : 0);
  growDownTo(end);
}

export const tdAt = (row, column) => trAt(row)?.cells[column + NAMES];

export function positionOf(target) {
  const td = target.closest("td");
  const column = td?.cellIndex - NAMES;
  return column < shown.columns.length ? [indexOf(td.parentElement), column] : null;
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
  const due = rows.length <= BATCH ? rows : [...inView, trAt(view.focus[0])];
  for (const row of due) if (row) paintRow(row, indexOf(row), bounds());
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      inView.delete(target);
      if (!isIntersecting || !target.isConnected) continue;
      inView.add(target);
      paintRow(target, indexOf(target), bounds());
    }
  },
  { root: frame, rootMargin: "100% 0px" },
);
