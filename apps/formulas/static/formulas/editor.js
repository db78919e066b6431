// Shows what a rule or a figure gives on the real records, while it is typed.

const panel = document.getElementById("formula-panel");
const kind = document.querySelector("[name='record.kind']");
const text = document.querySelector("[name='record.must'], [name='record.formula']");
const PAUSE = 250;
let timer, request, helpIsFor;

async function show() {
  request?.abort();
  const { signal } = (request = new AbortController());
  const query = new URLSearchParams({ kind: kind.value, text: text.value.trim() });
  const answer = document.createElement("template");
  try {
    const response = await fetch(`${panel.dataset.preview}?${query}`, { signal, redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    answer.innerHTML = await response.text();
  } catch {
    if (signal.aborted) return;
    helpIsFor = undefined;
    return panel.replaceChildren("The results cannot be shown. Check your connection, and that you are logged in.");
  }
  // The keys stay while the kind does, and with them what is unfolded.
  if (helpIsFor === kind.value) panel.firstElementChild.replaceWith(answer.content.firstElementChild);
  else panel.replaceChildren(answer.content);
  helpIsFor = kind.value;
}

function showSoon() {
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE);
}

panel.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-insert], [data-example]");
  if (!button || text.disabled) return;
  text.focus();
  if (!button.dataset.insert) text.select();
  // Unlike setting the value, this can be undone with Ctrl+Z.
  document.execCommand("insertText", false, button.dataset.insert ?? button.textContent);
});
text.spellcheck = false;
text.addEventListener("input", showSoon);
kind.addEventListener("change", show);
show();
