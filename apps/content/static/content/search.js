// The search box in the bar: Ctrl+K or / goes there, the arrows choose, and Enter opens.

import { shortcutOf } from "./keyboard.js";

const form = document.querySelector(".finder");
const box = form.elements.q;
const list = document.getElementById("suggestions");
let pending, cameFrom;

function show(isOpen) {
  list.hidden = !isOpen;
  box.ariaExpanded = String(isOpen);
}

function choose(option) {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  option?.setAttribute("aria-selected", "true");
  option?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", option?.id ?? "");
}

// One request at a time: what is typed meanwhile is asked for when it returns.
async function suggest() {
  let query;
  while (query !== box.value) {
    query = box.value;
    const address = `${form.dataset.suggest}?${new URLSearchParams({ q: query })}`;
    const response = await fetch(address, { redirect: "manual" }).catch(() => null);
    list.innerHTML = response?.ok ? await response.text() : "";
  }
  choose(list.querySelector("a"));
  show(Boolean(query.trim() && list.children.length) && document.activeElement === box);
}

box.addEventListener("input", () => {
  pending ??= suggest().finally(() => (pending = null));
});

// Enter waits for the results of what was typed. Without any, the search page says why.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await pending;
  const chosen = !list.hidden && list.querySelector("[aria-selected]");
  if (chosen) location.assign(chosen.href);
  else form.submit();
});

box.addEventListener("keydown", (event) => {
  const options = [...list.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && options.length) {
    event.preventDefault();
    const index = options.findIndex((option) => option.ariaSelected) + step;
    show(true);
    choose(options.at(index % options.length));
  } else if (event.key === "Escape") {
    box.blur();
    cameFrom?.focus();
  }
});

box.addEventListener("blur", () => show(false));
list.addEventListener("mousedown", (event) => event.preventDefault()); // so the box keeps the focus

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest?.("input, textarea, select, [contenteditable]");
  const isSlash = event.key === "/" && !isTyping && !event.defaultPrevented;
  if (!isSlash && shortcutOf(event) !== "k") return;
  event.preventDefault();
  cameFrom = document.activeElement;
  box.focus();
  box.select();
});
