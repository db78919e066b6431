// The list under an input that names a record. Typing searches, the arrows choose, and Enter picks.

const list = document.getElementById("choices");
let box, pending; // the input whose list it is

/** The part of the text that is the name, or null where the cursor is in none. */
function nameSpan() {
  const { value, selectionStart: at, dataset } = box;
  const { before, after } = dataset;
  if (!before) return box.matches(".json") && /^\s*[[{]/.test(value) ? null : [0, value.length];
  const start = value.slice(0, at).lastIndexOf(before) + before.length;
  if (start < before.length || value.slice(start, at).includes(after)) return null;
  const end = value.indexOf(after, at);
  return [start, end < 0 || value.slice(at, end).includes(before) ? at : end];
}

function close() {
  list.hidden = true;
  box?.setAttribute("aria-expanded", "false");
  box?.removeAttribute("aria-activedescendant");
  box = null;
}

// One request at a time: what is typed meanwhile is asked for when it returns.
function open(input, isSearch) {
  box = input;
  if (!nameSpan()) return close();
  const typed = isSearch ? box.value.slice(...nameSpan()).replace(/^"|"$/g, "") : "";
  list.dataset.address = `${box.dataset.names}&${new URLSearchParams({ q: typed })}`;
  choose(null);
  pending ??= load().finally(() => (pending = null));
}

async function load() {
  let address, response, html;
  while (address !== list.dataset.address) {
    address = list.dataset.address;
    response = await fetch(address, { redirect: "manual" }).catch(() => null);
    html = response?.ok && (await response.text());
  }
  if (!box || !html) return close();
  list.innerHTML = html;
  list.hidden = false;
  box.setAttribute("aria-expanded", "true");
  place();
  list.scrollTop = 0;
}

function place() {
  if (!box || list.hidden) return;
  const { left, top, bottom } = box.getBoundingClientRect();
  const isBelow = bottom + list.offsetHeight < innerHeight || top < list.offsetHeight;
  list.style.top = `${isBelow ? bottom + 2 : top - list.offsetHeight - 2}px`;
  list.style.left = `${Math.max(0, Math.min(left, innerWidth - list.offsetWidth - 16))}px`;
}

function choose(option) {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  option?.setAttribute("aria-selected", "true");
  option?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", option?.id ?? "");
}

function write(control, value) {
  const isJson = control.matches(".json") || typeof value === "object";
  if (control.type === "checkbox") control.checked = value;
  else control.value = value === null ? "" : isJson ? JSON.stringify(value) : value;
}

function pick(option) {
  const [input, [start, end]] = [box, nameSpan()];
  const { text, copies } = option.dataset;
  const { after } = input.dataset;
  if (after) {
    const isClosed = input.value.startsWith(after, end);
    input.setRangeText(text + after, start, isClosed ? end + after.length : end, "end");
  } else write(input, "number" in input.dataset ? Number(text) : text);
  const siblings = [...input.closest(".field").parentElement.children];
  for (const [key, value] of Object.entries(JSON.parse(copies))) {
    const field = siblings.find((each) => each.dataset.key === key && !each.dataset.list);
    if (field) write(field.querySelector("input, select, textarea"), value);
  }
  input.dispatchEvent(new Event("input", { bubbles: true }));
  const links = input.parentElement.querySelector(".targets");
  const link = option.querySelector("template")?.content;
  if (link && ![...links.children].some((each) => each.dataset.text === text)) links.append(link);
  close();
}

function dropStaleLinks(input) {
  const { before, after } = input.dataset;
  for (const link of input.parentElement.querySelectorAll(".targets > a")) {
    const { text } = link.dataset;
    const stays = before ? input.value.includes(before + text + after) : input.value === text;
    if (!stays) link.remove();
  }
}

async function onKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const chosen = box && list.querySelector("[aria-selected]");
  if (event.isComposing) return;
  if (event.key === "Enter" && chosen) {
    event.preventDefault();
    pick(chosen);
  } else if (step && box) {
    event.preventDefault();
    await pending;
    const options = [...list.querySelectorAll("[role=option]")];
    const index = options.findIndex((option) => option.ariaSelected);
    if (box) choose(options.at((index < 0 && step < 0 ? -1 : index + step) % options.length));
  } else if (step > 0) open(event.target, false);
  else if (event.key === "Escape") close();
}

function on(type, listener) {
  addEventListener(type, (event) => event.target.dataset?.names && listener(event));
}

on("input", ({ target }) => {
  dropStaleLinks(target);
  open(target, true);
});
on("click", ({ target }) => open(target, false));
on("keydown", onKey);
on("keyup", () => box && !nameSpan() && close());
on("focusout", close);
addEventListener("scroll", place, { capture: true });
list.addEventListener("mousedown", (event) => event.preventDefault()); // so the input keeps the focus
list.addEventListener("click", ({ target }) => {
  const option = target.closest("[role=option]");
  if (option) pick(option);
});
