// What an amount makes of the selected cells. Nothing here touches the page.

import { isNumeric, textOf } from "./model.js";

export class BadAmount extends Error {}

const SWITCHES = new Map([["true", "true"], ["yes", "true"], ["false", "false"], ["no", "false"]]);
const OPERATIONS = {
  set: (_, amount) => amount,
  add: (value, amount) => value + amount,
  percent: (value, amount) => (value * (100 + amount)) / 100,
};
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

const tidy = (number) => Number(number.toPrecision(15)); // drops the noise of binary fractions
const plain = (text) => text.normalize("NFKC").replace("−", "-").trim(); // such as full-width digits

function numberOf(text) {
  const isNumber = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain(text)) && !AMBIGUOUS.test(plain(text));
  return isNumber ? Number(plain(text).replace(",", ".")) : null;
}

function amountOf(text, operation) {
  const bare = plain(text).replace(/\s*%$/, "");
  if (AMBIGUOUS.test(bare)) {
    const [low, high] = [".", ""].map((mark) => Number(bare.replace(",", mark)));
    throw new BadAmount(`“${text}” could mean ${low} or ${high}. Write one of those.`);
  }
  if (numberOf(bare) === null) throw new BadAmount(`“${text}” is not a number. Write it like 10, -2.5 or 1200.`);
  if (bare !== plain(text) && operation !== "percent") throw new BadAmount("For a percentage, choose “Change by %”.");
  return numberOf(bare);
}

function changeNumbers(cells, { operation, amount, step }) {
  const by = amountOf(amount, operation);
  const results = cells.flatMap((cell) => {
    const value = numberOf(textOf(cell));
    if (value === null && operation !== "set") return [];
    const exact = tidy(OPERATIONS[operation](value, by));
    const unit = Math.max(Number(step), cell.form === "whole" ? 1 : 0);
    const rounded = unit ? tidy(Math.sign(exact) * Math.round(tidy(Math.abs(exact) / unit)) * unit) : exact;
    if (!Number.isFinite(rounded)) throw new BadAmount(`“${amount}” is too large.`);
    return [{ cell, text: String(rounded), differs: rounded !== value, roundedFrom: exact === rounded ? null : exact }];
  });
  if (!results.length) throw new BadAmount("These cells have no number to change yet. Choose “Set to”.");
  return results;
}

const setTo = (cells, text) => cells.map((cell) => ({ cell, text, differs: text !== textOf(cell), roundedFrom: null }));

// One result for each cell that the amount suits. In a mixed selection, a number is for the
// numbers, true or false for the switches, and anything else for the texts. Throws BadAmount.
export function resultsOf(cells, change) {
  const { operation, amount } = change;
  const numbers = cells.filter(isNumeric);
  const [switches, texts] = ["switch", "text"].map((form) => cells.filter((cell) => cell.form === form));
  if (!cells.length) throw new BadAmount("Select the cells to change first.");
  if (operation !== "set") {
    const suited = numbers.length ? numbers : texts.filter((cell) => numberOf(textOf(cell)) !== null);
    if (!suited.length) throw new BadAmount("No number is selected. For texts and switches, choose “Set to”.");
    return changeNumbers(suited, change);
  }
  const state = SWITCHES.get(amount.trim().toLowerCase());
  if (switches.length && state) return setTo(switches, state);
  if (numbers.length && (!texts.length || /^[\d\s+.,%-]+$/.test(plain(amount)))) return changeNumbers(numbers, change);
  if (texts.length) return setTo(texts, amount);
  throw new BadAmount(`A switch cannot be “${amount}”. Write true or false, or yes or no.`);
}
