// The record editor: adding, removing and moving items, and showing only the fields that apply.

import { shortcutOf } from "./keyboard.js";
import { fate } from "./sending.js";

const editor = document.querySelector(".editor");
const controls = (node) => [...node.querySelectorAll("input:not([type=hidden]), select, textarea")];

function holdsValue(field) {
  if (field.querySelector(".item")) return true;
  return controls(field).some((control) =>
    control.type === "checkbox"
      ? control.checked !== ("onByDefault" in control.dataset)
      : control.value !== "",
  );
}

function applies(field) {
  const scope = field.parentElement;
  const picked = scope.querySelector(":scope > .field > [data-picker]")?.value;
  return Object.entries(JSON.parse(field.dataset.applies)).every(([key, allowed]) => {
    const sibling = [...scope.children].find((child) => child.dataset.key === key);
    if (!sibling) return picked === key;
    return allowed ? allowed.includes(controls(sibling)[0].value) : holdsValue(sibling);
  });
}

function refresh() {
  for (const picker of editor.querySelectorAll("[data-picker]")) {
    const parts = ":scope > [data-for], :scope > .field > [data-for]";
    for (const part of picker.closest(".fields").querySelectorAll(parts)) {
      part.hidden = part.dataset.for !== picker.value;
    }
  }
  for (const field of editor.querySelectorAll("[data-applies]")) {
    const ignored = !applies(field);
    // What a new row was merely started with goes away. What somebody chose stays in sight.
    if (ignored && "suggested" in field.dataset) field.querySelector("select").value = "";
    field.classList.toggle("is-ignored", ignored);
    field.hidden = ignored && !holdsValue(field) && !field.querySelector(".note");
  }
  showEachHelpOnce();
}

// On a weapon of many actions, the same lines again and again would double the page.
function showEachHelpOnce() {
  const shown = new Set();
  for (const help of editor.querySelectorAll(".field > small[id]")) {
    help.hidden = shown.has(help.textContent);
    help.parentElement.title = help.hidden ? help.textContent : "";
    if (!help.closest("[hidden]")) shown.add(help.textContent);
  }
}

// A range has bounds, or is "any".
function keepRangeConsistent({ target }) {
  for (const other of target.closest(".range")?.querySelectorAll("input") ?? []) {
    if (other.type === target.type) continue;
    if (other.type === "checkbox") other.checked = false;
    else if (target.checked) other.value = "";
  }
}

// After a save the page comes back where it was, with the outcome beside the button.
function keepPlace() {
  const key = `place ${location.pathname}`;
  const place = Number(sessionStorage.getItem(key));
  sessionStorage.removeItem(key);
  editor.addEventListener("submit", () => sessionStorage.setItem(key, scrollY));
  document.addEventListener("DOMContentLoaded", () => {
    const isSaved = fate === "taken" && !("unsaved" in editor.dataset);
    const error = "unsaved" in editor.dataset && editor.querySelector(".note.error");
    if (error) error.scrollIntoView({ block: "nearest" });
    // A save that has caused errors says so at the top, which must stay in view.
    else if (place && isSaved && !document.querySelector(".errornote")) {
      scrollTo(0, place);
      editor.querySelector(".outcome").textContent = "All changes are saved.";
    }
  });
}

function markSuggestions(node) {
  for (const select of node.querySelectorAll("[data-applies] > select")) {
    select.parentElement.dataset.suggested = "";
  }
}

function add(button) {
  const list = button.closest("[data-list]");
  const items = list.querySelector(".items");
  const token = `n${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  const html = document.getElementById(list.dataset.blank).innerHTML;
  items.insertAdjacentHTML(
    "beforeend",
    html.replaceAll("__list__", list.dataset.list).replaceAll("__token__", token),
  );
  const item = items.lastElementChild;
  const { value } = button.dataset;
  if (value) {
    const chip = item.querySelector(".chip");
    item.querySelector("[data-chip]").value = chip.dataset.value = value;
    chip.textContent = value[0];
    chip.ariaLabel = `Remove ${value.toLowerCase()}`;
  }
  markSuggestions(item);
  controls(item)[0]?.focus();
}

function move(button) {
  const item = button.closest(".item");
  if (button.dataset.move === "up") item.previousElementSibling?.before(item);
  else item.nextElementSibling?.after(item);
  button.focus();
}

// Each group of a rename's plain mentions has a tick that stands for all of its ticks.
function keepTicksConsistent(event) {
  for (const all of editor.querySelectorAll("[data-ticks-all]")) {
    const ticks = [...all.closest(".mentions").querySelectorAll("[name]")];
    if (event?.target === all) for (const tick of ticks) tick.checked = all.checked;
    all.checked = ticks.every((tick) => tick.checked);
    all.indeterminate = !all.checked && ticks.some((tick) => tick.checked);
  }
}

function changed() {
  editor.dataset.unsaved = "";
  refresh();
}

function makeEditable() {
  keepPlace();
  keepTicksConsistent();
  if ("new" in editor.dataset) markSuggestions(editor);
  editor.addEventListener("click", ({ target }) => {
    if ("add" in target.dataset) add(target);
    else if ("move" in target.dataset) move(target);
    else if ("remove" in target.dataset) target.closest(".item").remove();
    else return;
    changed();
  });
  editor.addEventListener("input", (event) => {
    delete event.target.parentElement.dataset.suggested;
    keepRangeConsistent(event);
    keepTicksConsistent(event);
    changed();
  });
  addEventListener("beforeunload", (event) => {
    if ("unsaved" in editor.dataset) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (shortcutOf(event) !== "s") return;
    event.preventDefault();
    editor.requestSubmit();
  });
}

function makeReadOnly() {
  for (const control of controls(editor)) control.disabled = true;
  for (const chip of editor.querySelectorAll(".chip")) chip.disabled = true;
  for (const field of editor.querySelectorAll(".fields > [data-key]")) {
    if (!holdsValue(field) && !field.querySelector(".note")) field.hidden = true;
  }
}

refresh();
if (editor.tagName === "FORM") makeEditable();
else makeReadOnly();
