// A page may have many forms, and sending one loads it anew. What was typed into the fields with
// a `data-keep` comes back: always in the other forms, and in the sent one if it was refused.

const storageKey = `typed ${location.pathname.replace(/^\/draft\/\d+/, "")}`;
const kept = JSON.parse(sessionStorage.getItem(storageKey)) ?? {};
const store = () => sessionStorage.setItem(storageKey, JSON.stringify(kept));
const namesIn = (form) => [...form.querySelectorAll("[data-keep]")].map((f) => f.dataset.keep);

/** Keep a field's text under its `data-keep`, with its `data-about`. */
export function keep({ value, defaultValue, dataset }) {
  if (value === defaultValue) delete kept[dataset.keep];
  else kept[dataset.keep] = { text: value, about: dataset.about };
  store();
}

export function forget(form) {
  for (const name of namesIn(form)) delete kept[name];
  store();
}

/** Fill the fields again. Returns what is kept. */
export function restore() {
  const unsent = document.getElementById("unsent");
  const wasRefused = "refused" in unsent.dataset;
  for (const [name, entry] of Object.entries(kept)) {
    const field = document.querySelector(`[data-keep="${name}"]`);
    if (entry.isSent && wasRefused && !field) {
      // Its form has gone, as when the draft was closed meanwhile.
      unsent.append(Object.assign(document.createElement("pre"), { textContent: entry.text }));
      unsent.hidden = false;
    }
    if (entry.isSent && !(wasRefused && field)) delete kept[name];
    else if (field) {
      entry.isSent = false;
      field.value = entry.text;
      field.closest("details")?.setAttribute("open", "");
    }
  }
  store();
  return kept;
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset.keep) keep(target);
});

addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented) return;
  for (const name of namesIn(target)) if (kept[name]) kept[name].isSent = true;
  store();
});
