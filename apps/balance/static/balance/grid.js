// The grid's keyboard, mouse and clipboard, and saving.

import { onApply, preview } from "./bulk.js";
import * as model from "./model.js";
import { draw, element, paint, positionOf, reveal, table, tdAt } from "./table.js";

const { columns, lines, view } = model;
const [filter, kinds, save, refusal] = ["filter", "kind", "save", "refusal"].map((id) =>
  document.getElementById(id),
);
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PLACE = `place ${location.pathname}`;
let isSaved = false;

function refresh() {
  paint();
  if (!save) return;
  preview();
  const count = model.edits().length;
  const button = save.querySelector("button");
  button.disabled = !count;
  button.textContent = count ? `Save ${count} cell${count === 1 ? "" : "s"}` : "Save";
}

function arrange() {
  model.arrange(filter.value, kinds.value);
  document.getElementById("count").textContent = `${view.rows.length} of ${lines.length} rows`;
  draw();
  refresh();
}

function goTo([row, column], extend = false) {
  const within = (value, count) => Math.max(0, Math.min(value, count - 1));
  view.focus = [within(row, view.rows.length), within(column, columns.length)];
  if (!extend) view.anchor = view.focus;
  reveal(view.focus[0]);
  refresh();
  tdAt(...view.focus)?.focus();
}

function step([down, across], extend) {
  const [row, column] = view.focus;
  const next = down ? model.rowsWithCells(row + down, down, column).next().value : row;
  goTo([next ?? row, column + across], extend);
}

function edit(typed) {
  const cell = model.cellAt(...view.focus);
  if (!save) return complain("This content is read-only. Press Edit, if you may, to change it in a draft.");
  if (!cell) return;
  const input = element("input", { value: typed ?? model.textOf(cell), ariaLabel: columns[view.focus[1]] });
  const finish = (keep) => {
    input.onblur = null;
    if (keep && input.value !== model.textOf(cell)) model.write([[cell, input.value]]);
    input.remove();
    refresh();
  };
  input.onblur = () => finish(true);
  input.onkeydown = (event) => {
    const across = [0, event.shiftKey ? -1 : 1];
    const { ArrowUp, ArrowDown } = MOVES;
    const next = { ArrowUp, ArrowDown, Enter: ArrowDown, Tab: across, Escape: [0, 0] }[event.key];
    if (!next) return;
    event.preventDefault();
    finish(event.key !== "Escape");
    step(next);
  };
  tdAt(...view.focus).append(input);
  input.focus();
}

function complain(text, details = []) {
  const items = details.slice(0, 20).map((detail) => element("li", {}, detail));
  refusal.replaceChildren(element("strong", {}, text), element("ul", { className: "bullets" }, ...items));
  refusal.hidden = false;
}

function paste(text) {
  const block = text.replace(/\r?\n$/, "").split(/\r?\n/).map((row) => row.split("\t"));
  if (block.length === 1 && block[0].length === 1) {
    return model.write(model.selection().map(({ cell }) => [cell, block[0][0]]));
  }
  const { top, left } = model.bounds();
  const onto = (rows) => block.flatMap((row, i) => row.map((value, j) => [model.cellAt(rows[i], left + j), value]));
  const isLost = ([cell, value]) => !cell && value.trim();
  let pairs = onto(block.map((_, i) => top + i));
  // A column of one value for each skill passes over the rows of their mechanics.
  if (pairs.some(isLost)) pairs = onto([...model.rowsWithCells(top, 1, left, left + block[0].length - 1)]);
  const lost = pairs.filter(isLost).length;
  if (lost) return complain(`Nothing was pasted: ${lost} of the values would land where there is no cell.`);
  refusal.hidden = true;
  model.write(pairs.filter(([cell]) => cell));
}

function copied() {
  const { top, bottom, left, right } = model.bounds();
  const texts = (line) => columns.slice(left, right + 1).map((name) => model.textOf(line.cells[name] ?? { was: "" }));
  return view.rows.slice(top, bottom + 1).map((line) => texts(line).join("\t")).join("\n");
}

async function send(event) {
  event.preventDefault();
  const body = new FormData(save);
  body.set("edits", JSON.stringify(model.edits()));
  const button = save.querySelector("button");
  button.classList.add("busy");
  try {
    const response = await fetch(save.action, { method: "POST", body });
    const { detail, faults } = await response.json();
    isSaved = response.ok;
    if (isSaved) {
      sessionStorage.setItem(PLACE, JSON.stringify([filter.value, kinds.value, view.sort, view.focus]));
      return location.reload();
    }
    document.querySelector("#main > div > div > ul")?.remove(); // the message of an earlier save
    for (const { line, column, message, now } of faults) {
      const cell = lines.find(({ id }) => id === line).cells[column];
      // Having been told of the other value, one may save again to replace it.
      Object.assign(cell, { fault: message, was: now ?? cell.was });
    }
    complain(detail, faults.map(({ message }) => message));
  } catch {
    complain("Nothing was saved: the server did not answer, or you are logged out. Your edits are still here.");
  }
  button.classList.remove("busy");
  refresh();
}

const isOnCell = () => document.activeElement.matches("#grid td");

table.addEventListener("keydown", (event) => {
  if (event.target.tagName !== "TD") return;
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    model.undo();
  } else if (MOVES[key]) step(MOVES[key], shiftKey);
  else if (key === "Enter" || key === "F2") edit();
  else if (save && (key === "Delete" || key === "Backspace")) paste("");
  else if (save && key === "%") document.querySelector("[name=amount]").select();
  else if (key.length === 1) edit(key);
  else return;
  event.preventDefault();
  if (isOnCell()) refresh();
});

table.addEventListener("mousedown", (event) => {
  if (event.target.tagName === "INPUT" || !positionOf(event.target)) return;
  event.preventDefault();
  goTo(positionOf(event.target), event.shiftKey);
});
table.addEventListener("mouseover", ({ buttons, target }) => {
  if (buttons === 1 && isOnCell() && positionOf(target)) goTo(positionOf(target), true);
});
table.addEventListener("dblclick", () => isOnCell() && edit());

table.addEventListener("click", ({ target: { name, value } }) => {
  if (name === "sort") {
    const sign = view.sort?.name === value ? view.sort.sign - 2 : 1;
    view.sort = sign < -1 ? null : { name: value, sign };
    arrange();
  } else if (name === "select") {
    view.anchor = [view.rows.length - 1, columns.indexOf(value)];
    goTo([0, view.anchor[1]], true);
  }
});

document.addEventListener("copy", (event) => {
  if (!isOnCell()) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", copied());
});

if (save) {
  document.addEventListener("paste", (event) => {
    if (!isOnCell()) return;
    event.preventDefault();
    paste(event.clipboardData.getData("text/plain"));
    refresh();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    goTo(view.focus);
    save.requestSubmit();
  });
  addEventListener("beforeunload", (event) => {
    if (!isSaved && model.edits().length) event.preventDefault();
  });
  save.addEventListener("submit", send);
  onApply(() => goTo(view.focus, true));
}

const kindNames = [...new Set(lines.map((line) => line.kind))];
kinds.append(new Option("Everything", ""), ...kindNames.map((kind) => new Option(`Only ${kind}`, kind)));
kinds.hidden = kindNames.length < 2;
filter.addEventListener("input", arrange);
kinds.addEventListener("change", arrange);

const place = JSON.parse(sessionStorage.getItem(PLACE));
sessionStorage.removeItem(PLACE);
[filter.value, kinds.value, view.sort] = place ?? [new URLSearchParams(location.search).get("q"), "", null];
arrange();
if (place) document.addEventListener("DOMContentLoaded", () => goTo(place[3]));
