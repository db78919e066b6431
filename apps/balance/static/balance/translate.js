// The keys that a translator expects, and a question before typed texts would be lost.

import { shortcutOf } from "../content/keyboard.js";

const form = document.getElementById("translations");

form?.addEventListener("input", ({ target }) => {
  form.dataset.unsaved = "";
  target.classList.toggle("edited", target.value !== target.defaultValue);
});

form?.addEventListener("keydown", (event) => {
  const cell = event.target.closest("td");
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !cell) return;
  event.preventDefault();
  if (event.ctrlKey || event.metaKey) return form.requestSubmit();
  const below = cell.parentElement.nextElementSibling?.cells[cell.cellIndex];
  (below?.querySelector("textarea") ?? form.querySelector("button")).focus();
});

addEventListener("keydown", (event) => {
  if (!form?.querySelector("textarea") || shortcutOf(event) !== "s") return;
  event.preventDefault();
  form.requestSubmit();
});

form?.addEventListener("submit", () => delete form.dataset.unsaved);

addEventListener("beforeunload", (event) => {
  if (form && "unsaved" in form.dataset) event.preventDefault();
});
