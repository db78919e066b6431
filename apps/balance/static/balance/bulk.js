// Set, add, or change by a percentage, with a preview of the result and its rounding.

import { numberOf, selection, textOf, write } from "./model.js";
import { titleOf } from "./rows.js";
import { element, table } from "./table.js";

const form = document.getElementById("bulk");
const SHOWN = 6;
const shown = (count) => count.toLocaleString("en");
const tidy = (number) => Number(number.toPrecision(15)); // drops the noise of binary fractions

const OPERATIONS = {
  set: (_, amount) => amount,
  add: (value, amount) => value + amount,
  percent: (value, amount) => (value * (100 + amount)) / 100,
};

function results() {
  const { operation, amount, step } = form.elements;
  const by = numberOf(amount.value.replace(/%\s*$/, ""));
  if (by === null) return [];
  return selection().flatMap((cell) => {
    const value = numberOf(textOf(cell));
    if (cell.form === "text" || (value === null && operation.value !== "set")) return [];
    const exact = tidy(OPERATIONS[operation.value](value, by));
    const unit = Math.max(Number(step.value), cell.form === "whole" ? 1 : 0);
    const rounded = unit ? tidy(Math.sign(exact) * Math.round(tidy(Math.abs(exact) / unit)) * unit) : exact;
    return [{ cell, exact, rounded }];
  });
}

function preview() {
  const count = selection().length;
  document.getElementById("selected").textContent = `${shown(count)} cell${count === 1 ? "" : "s"} selected`;
  const all = results();
  const moving = all.filter(({ cell, rounded }) => numberOf(textOf(cell)) !== rounded);
  const items = moving.slice(0, SHOWN).map(({ cell, exact, rounded }) =>
    element(
      "li",
      {},
      `${titleOf(cell.line)}: ${textOf(cell) || "—"} → `,
      element("strong", {}, rounded),
      exact === rounded ? "" : ` (rounded from ${exact})`,
    ),
  );
  const inexact = all.filter(({ exact, rounded }) => exact !== rounded).length;
  const summary = `${shown(moving.length)} of ${shown(all.length)} would change. Rounded: ${shown(inexact)}.`;
  const list = document.getElementById("preview");
  list.replaceChildren(element("li", { className: "summary" }, summary), ...items);
  list.hidden = !all.length;
  form.elements.apply.disabled = !moving.length;
}

export function enableBulk(done) {
  table.addEventListener("refresh", preview);
  form.addEventListener("input", preview);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    write(results().map(({ cell, rounded }) => [cell, String(rounded)]));
    form.elements.amount.value = "";
    done();
  });
}
