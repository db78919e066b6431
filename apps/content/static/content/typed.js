// A page may have many forms, and sending one loads it anew. What was typed comes back: always in
// the other forms, and in the sent one unless the server took it. A field with a `data-keep` is
// also kept while you look at other pages. The record's own form is left to unsaved.js.

import { fate, notices, onSend, withStored } from "./sending.js";

const TYPED_IN = "input, select, textarea";
const NEVER_KEPT = "[type=hidden], [type=password], [type=file], [type=submit], [multiple]";

const page = location.pathname.replace(/^\/draft\/\d+/, "");
const withKept = (change) => withStored("typed", (pages) => change((pages[page] ??= {})));
const isTick = ({ type }) => type === "checkbox" || type === "radio";

/** The page's fields, each under a name that it will have again when the page is loaded anew. */
function fields() {
  const found = new Map();
  for (const field of document.querySelectorAll("form[method=post]:not(.editor) [name]")) {
    if (!field.matches(TYPED_IN) || field.matches(NEVER_KEPT)) continue;
    const place = [field.form.getAttribute("action"), field.name, isTick(field) && field.value];
    let name = field.dataset.keep ?? place.join(" ");
    while (found.has(name)) name += "+";
    found.set(name, field);
  }
  return found;
}

function isChanged(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const first = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
  return field.value !== (first?.value ?? "");
}

function entryOf(field) {
  if (isTick(field)) return { checked: field.checked };
  const { value: text, dataset } = field;
  return { text, about: dataset.about, isChoice: Boolean(field.options), lasts: "keep" in dataset };
}

function fill(field, { checked, text, isChoice }) {
  if (isTick(field)) field.checked = checked;
  else if (!isChoice || [...field.options].some(({ value }) => value === text)) field.value = text;
  field.closest("details")?.setAttribute("open", "");
}

/** For text whose form has gone, as when the draft was closed meanwhile. */
function offerToCopy({ text, isChoice }) {
  if (!text || isChoice) return;
  const notice = notices.querySelector("[data-texts]");
  notice.append(Object.assign(document.createElement("pre"), { textContent: text }));
  notice.hidden = false;
}

/** Keep a field's text under its `data-keep`, with its `data-about`. */
export function keep(field) {
  withKept((kept) => {
    if (isChanged(field)) kept[field.dataset.keep] = entryOf(field);
    else delete kept[field.dataset.keep];
  });
}

export function forget(form) {
  withKept((kept) => {
    for (const field of form.querySelectorAll("[data-keep]")) delete kept[field.dataset.keep];
  });
}

/** Fill the fields that have a `data-keep` again. Returns what is kept. */
export function restore() {
  const kept = withKept((entries) => entries);
  for (const [name, field] of fields()) if (kept[name]) fill(field, kept[name]);
  return kept;
}

function settle(pages) {
  const here = fields();
  for (const [where, kept] of Object.entries(pages)) {
    for (const [name, entry] of Object.entries(kept)) {
      const field = where === page && here.get(name);
      const isDone = entry.isSent && fate === "taken";
      // After an answer the page may ask about something else, so a tick must be given anew.
      if (field && !isDone && (fate === "lost" || !isTick(field))) fill(field, entry);
      const isHomeless = entry.isSent && !isDone && !field;
      if (isHomeless) offerToCopy(entry);
      if (isDone || isHomeless || !entry.lasts) delete kept[name];
      entry.isSent = false;
    }
  }
}

withStored("typed", settle);

document.addEventListener("input", ({ target }) => {
  if (target.dataset.keep) keep(target);
});

onSend((form) =>
  withKept((kept) => {
    for (const [name, field] of fields()) {
      if (isChanged(field)) kept[name] = { ...entryOf(field), isSent: field.form === form };
    }
  }),
);
