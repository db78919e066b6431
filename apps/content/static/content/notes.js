// Notes are sent in the background, so that unsaved edits of the record stay in its form.

import { forget, restore } from "./typed.js";

const REFUSED = 409;

function release(form) {
  form.ariaBusy = null;
  form.querySelector(".busy")?.classList.remove("busy");
}

function refuse(form, reason) {
  release(form);
  Object.assign(form.querySelector("[role=alert]"), { textContent: reason, hidden: false });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const section = form.closest("#notes");
  if (!section || event.defaultPrevented || "inForeground" in form.dataset) return;
  event.preventDefault();
  const response = await fetch(submitter?.getAttribute("formaction") ?? form.action, {
    method: "POST",
    body: new FormData(form),
    headers: { "Notes-Only": "yes" },
    redirect: "manual",
  }).catch(() => null);
  if (!response) return refuse(form, "The server did not answer. Try again in a moment.");
  if (response.status === REFUSED) return refuse(form, await response.text());
  if (!response.ok) {
    // Sent in the ordinary way, it gets a page that asks for the login, or says what is wrong.
    release(form);
    form.dataset.inForeground = "";
    return form.requestSubmit(submitter);
  }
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
