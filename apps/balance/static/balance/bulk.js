// Set, add, or change by a percentage, with a preview of the result and its rounding.

import { BadAmount, resultsOf } from "./amounts.js";
import { selection, textOf, write } from "./model.js";
import { titleOf } from "./rows.js";
import { element, table } from "./table.js";

const form = document.getElementById("bulk");
const SHOWN = 6;
const shown = (count) => count.toLocaleString("en");
let changes = []; // as the preview shows them

function itemOf({ cell, text, roundedFrom }) {
  const rounding = roundedFrom === null ? "" : ` (rounded from ${roundedFrom})`;
  return element("li", {}, `${titleOf(cell.line)}: ${textOf(cell) || "—"} → `, element("strong", {}, text), rounding);
}

function summaryOf(results, selected) {
  const rounded = results.filter(({ roundedFrom }) => roundedFrom !== null).length;
  const skipped = selected - results.length;
  return [
    `${shown(changes.length)} of ${shown(selected)} would change.`,
    rounded ? `Rounded: ${shown(rounded)}.` : "",
    skipped ? `Passed over, as empty or of another type: ${shown(skipped)}.` : "",
  ].join(" ");
}

function preview() {
  const { operation, amount, step, apply } = form.elements;
  const [cells, list] = [selection(), document.getElementById("preview")];
  document.getElementById("selected").textContent = `${shown(cells.length)} cell${cells.length === 1 ? "" : "s"} selected`;
  amount.placeholder = operation.value === "set" ? "Value" : "Amount";
  [changes, amount.ariaInvalid, list.hidden] = [[], null, !amount.value.trim()];
  try {
    const results = list.hidden ? [] : resultsOf(cells, { operation: operation.value, amount: amount.value, step: step.value });
    changes = results.filter(({ differs }) => differs);
    list.replaceChildren(element("li", { className: "summary" }, summaryOf(results, cells.length)), ...changes.slice(0, SHOWN).map(itemOf));
  } catch (error) {
    if (!(error instanceof BadAmount)) throw error;
    list.replaceChildren(element("li", { className: "summary refused" }, error.message));
    amount.ariaInvalid = "true";
  }
  apply.disabled = !changes.length;
}

export function enableBulk(done) {
  table.addEventListener("refresh", preview);
  form.addEventListener("input", preview);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    write(changes.map(({ cell, text }) => [cell, text]));
    form.elements.amount.value = "";
    done();
  });
}
