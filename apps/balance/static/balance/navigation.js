// Getting about: moving the focus, scrolling, filtering and sorting.

import { focusFirstCell, rowsWithCells, view } from "./model.js";
import { attempt } from "./notice.js";
import { arrange, BATCH, isComplete, loadUpTo, shown } from "./rows.js";
import { draw, drawnRun, focusCell, frame, isOutdated, paint, reveal, table } from "./table.js";

const [filter, kinds, files, count] = ["filter", "kind", "file", "count"].map((id) => document.getElementById(id));
const filters = () => ({ q: filter.value, kind: kinds.value, file: files.value });
let waiting = 0;

export function refresh() {
  paint();
  table.dispatchEvent(new Event("refresh"));
}

function showCount() {
  const total = shown.total === null ? "Counting the" : shown.total.toLocaleString("en");
  count.textContent = `${total} row${shown.total === 1 ? "" : "s"}`;
}

async function whileBusy(work) {
  waiting += 1;
  count.classList.add("busy");
  const isDone = await attempt(() => "The rows could not be loaded.", work);
  waiting -= 1;
  count.classList.toggle("busy", waiting > 0);
  showCount();
  return isDone;
}

// Later rows can bring further columns, or somebody's new records. The selection stays on its cells.
function keepingThePlace(earlier) {
  if (!isOutdated()) return;
  const moved = ([row, column]) => [shown.rows.indexOf(earlier.rows[row]), shown.columns.indexOf(earlier.columns[column])];
  const [anchor, focus] = [moved(view.anchor), moved(view.focus)];
  if ([...anchor, ...focus].includes(-1)) focusFirstCell();
  else Object.assign(view, { anchor, focus });
  const [hadFocus, scrolled] = [table.contains(document.activeElement), frame.scrollTop];
  table.dispatchEvent(new Event("redraw"));
  draw(drawnRun());
  frame.scrollTop = scrolled;
  if (hadFocus) focusCell();
  table.dispatchEvent(new Event("redrawn"));
}

export async function load(rows) {
  if (isComplete() || (shown.total !== null && rows <= shown.rows.length)) return true;
  return whileBusy(() =>
    loadUpTo(rows, (earlier) => {
      keepingThePlace(earlier);
      count.textContent = `Loaded ${shown.rows.length.toLocaleString("en")} of ${shown.total.toLocaleString("en")} rows`;
    }),
  );
}

export function goTo([row, column], extend = false) {
  const within = (value, length) => Math.max(0, Math.min(value, length - 1));
  view.focus = [within(row, shown.rows.length), within(column, shown.columns.length)];
  if (!extend) view.anchor = view.focus;
  reveal(view.focus[0]);
  refresh();
  focusCell();
  load(view.focus[0] + BATCH);
}

export async function goToEnd(extend) {
  if (await load(Infinity)) goTo([Infinity, Infinity], extend);
}

// Up and down pass over the rows that have no cell in this column.
export function step([down, across], extend) {
  const [row, column] = view.focus;
  const from = Math.max(0, Math.min(row + down, shown.rows.length - 1));
  const next = down ? rowsWithCells(from, Math.sign(down), column).next().value : row;
  goTo([next ?? row, column + across], extend);
}

// The focus stays at the top, so the rows are loaded but need not be drawn.
export async function selectAll(name) {
  if (!(await load(Infinity))) return;
  const column = shown.columns.indexOf(name);
  view.anchor = [shown.rows.length - 1, name ? column : shown.columns.length - 1];
  goTo([0, column], true);
}

function show(query) {
  return whileBusy(async () => {
    await arrange(query);
    // A reload, as after a save, then shows the same rows.
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
    history.replaceState(null, "", search.size ? `?${search}` : location.pathname);
    table.dispatchEvent(new Event("redraw"));
    focusFirstCell();
    draw();
    frame.scrollTop = 0;
    table.dispatchEvent(new Event("redrawn"));
    refresh();
  });
}

// The line's position, or -1. Rows are loaded until it is found, beginning with those up to `near`.
export async function findRow(id, near = 0) {
  const row = () => shown.rows.findIndex((line) => line.id === id);
  while (row() < 0 && !isComplete()) {
    if (!(await load(Math.max(near + BATCH, 2 * shown.rows.length)))) break;
  }
  await load(row() + BATCH);
  return row();
}

// If the filter hides the line, it is set to its record instead.
export async function goToCell({ id, record }, column) {
  if ((await findRow(id)) < 0) {
    [filter.value, kinds.value, files.value] = [record, "", ""];
    await show({ ...shown.query, ...filters() });
  }
  const row = await findRow(id);
  if (row >= 0) goTo([row, shown.columns.indexOf(column)]);
}

export async function sortBy(name) {
  const { sort, descending } = shown.query;
  const order = sort !== name ? { sort: name } : descending ? {} : { sort, descending: true };
  await show({ ...filters(), ...order });
  const button = [...table.querySelectorAll("[name=sort]")].find(({ value }) => value === name);
  if (document.activeElement === document.body) button?.focus(); // the one that was pressed is gone
}

let pause;

function filterSoon() {
  clearTimeout(pause);
  pause = setTimeout(() => show({ ...shown.query, ...filters() }), 150);
}

filter.addEventListener("input", filterSoon);
for (const select of [kinds, files]) select.addEventListener("change", filterSoon);
frame.addEventListener("scroll", async () => {
  if (frame.scrollTop < 2 * frame.clientHeight && drawnRun().first) reveal(drawnRun().first);
  if (waiting || frame.scrollTop + 3 * frame.clientHeight < frame.scrollHeight) return;
  if (await load(drawnRun().end + BATCH)) reveal(drawnRun().end);
});

export function start() {
  focusFirstCell();
  draw();
  showCount();
  refresh();
  load(2 * BATCH);
}
