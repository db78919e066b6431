// The review page has many forms, and sending one loads the page anew. What was typed into the
// others comes back, and so does what was sent if the server refused it.

const storageKey = `typed ${location.pathname.match(/drafts\/(\d+)/)[1]}`;
const kept = JSON.parse(sessionStorage.getItem(storageKey)) ?? {};
const unsent = document.getElementById("unsent");
const store = () => sessionStorage.setItem(storageKey, JSON.stringify(kept));

/** Keep a field's text under its `data-keep`, with its `data-about`. */
export function keep({ value, defaultValue, dataset }) {
  if (value === defaultValue) delete kept[dataset.keep];
  else kept[dataset.keep] = { text: value, about: dataset.about };
  store();
}

/** Fill the fields again. Returns what is kept. */
export function restore() {
  const wasRefused = "refused" in unsent.dataset;
  for (const [name, entry] of Object.entries(kept)) {
    const field = document.querySelector(`[data-keep="${name}"]`);
    if (entry.isSent && wasRefused && !field) showUnsent(entry.text);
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

// Its form has gone, as when the draft was closed meanwhile.
function showUnsent(text) {
  unsent.append(Object.assign(document.createElement("pre"), { textContent: text }));
  unsent.hidden = false;
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset.keep) keep(target);
});

addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented) return;
  for (const { dataset } of target.querySelectorAll("[data-keep]")) {
    if (kept[dataset.keep]) kept[dataset.keep].isSent = true;
  }
  store();
});
