// A change's Comment button brings the page's one comment form for changes to it.

import { keep, restore } from "../content/typed.js";

const form = document.getElementById("change-comment");
const subjectOf = ({ dataset }) => JSON.stringify([dataset.kind, dataset.uid, dataset.comment]);

function bringFormTo(button) {
  const { kind, uid, field, text } = form.elements;
  text.dataset.about = subjectOf(button);
  [kind.value, uid.value, field.value] = JSON.parse(text.dataset.about);
  button.parentElement.after(form);
  form.hidden = false;
}

document.addEventListener("click", ({ target }) => {
  if (!("comment" in target.dataset)) return;
  bringFormTo(target);
  keep(form.elements.text);
  form.elements.text.focus();
});

const typed = restore()["change-comment"];
if (typed && form) {
  const buttons = [...document.querySelectorAll("[data-comment]")];
  const button = buttons.find((each) => subjectOf(each) === typed.about);
  if (button) bringFormTo(button);
}
