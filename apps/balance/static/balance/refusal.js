// A refused save: its faults, and the choices that they leave.

import { drop, rebase } from "./model.js";
import { goToCell, refresh } from "./navigation.js";
import { complain } from "./notice.js";
import { element } from "./table.js";

const LISTED = 100;
const dropEdits = (faults) => drop(faults.map(({ cell }) => cell));

// `carryOn` saves what is left, once a choice has been made, and takes the keys of the accepted `lessons`.
export function showRefusal(detail, faults, lessons, carryOn) {
  document.querySelector("#main > div > div > ul")?.remove(); // the message of an earlier save
  for (const { cell, message } of faults) cell.fault = message;

  function choice(label, change, className = "", accepted = []) {
    const onclick = (event) => {
      if (event.detail > 1) return; // the rest of a double click, which began on something else
      change();
      refresh();
      carryOn(accepted);
    };
    return element("button", { className: `button small ${className}`, onclick }, label);
  }

  const conflicts = faults.filter(({ now }) => now !== null);
  const gone = faults.filter((fault) => fault.gone);
  const choices = [];
  if (conflicts.length) {
    const [cells, values] = conflicts.length === 1 ? ["this cell", "their value"] : [`${conflicts.length} cells`, `their ${conflicts.length} values`];
    choices.push([
      `A colleague has changed ${cells} too. Choose, and your other edits are saved as well.`,
      choice("Keep theirs", () => dropEdits(conflicts)),
      choice(`Replace ${values} with mine`, () => conflicts.forEach(rebase), "danger"),
    ]);
  }
  if (gone.length) {
    const edits = gone.length === 1 ? "this edit" : `these ${gone.length} edits`;
    choices.push(["What has been deleted cannot be changed.", choice(`Drop ${edits} and save the rest`, () => dropEdits(gone))]);
  }
  const keys = Object.keys(lessons);
  if (keys.length) {
    const question = `Does the game load it as you typed it? Then relax what was guessed: ${Object.values(lessons).join(" ")}`;
    choices.push([question, choice(`Relax the guess${keys.length > 1 ? "es" : ""} and save`, () => {}, "", keys)]);
  }
  complain(detail, listOf(faults), ...choices.map((parts) => element("p", { className: "bar" }, ...parts)));
}

function listOf(faults) {
  const items = faults.slice(0, LISTED).map(({ cell, message, gone }) => {
    const onclick = () => goToCell(cell.line, cell.column);
    return element("li", {}, gone ? message : element("button", { onclick }, message));
  });
  if (faults.length > LISTED) items.push(element("li", {}, `And ${faults.length - LISTED} more.`));
  return element("ul", { className: "bullets" }, ...items);
}
