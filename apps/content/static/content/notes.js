// Notes are sent in the background, so that unsaved edits of the record stay in its form.

import { forget, restore } from "./typed.js";

addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const section = form.closest("#notes");
  if (!section || event.defaultPrevented) return;
  event.preventDefault();
  form.action = submitter?.getAttribute("formaction") ?? form.action;
  const response = await fetch(form.action, {
    method: "POST",
    body: new FormData(form),
    headers: { "Notes-Only": "yes" },
    redirect: "manual",
  }).catch(() => null);
  // Sent in the ordinary way, it gets a page that says what is wrong, or asks for the login.
  if (!response?.ok) return form.submit();
  forget(form);
  section.outerHTML = await response.text();
  restore();
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.open && target.closest("#notes")) target.querySelector("textarea").focus();
  },
  { capture: true },
);

restore();
