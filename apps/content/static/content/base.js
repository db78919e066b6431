// What every page does: a busy state while the server works, small buttons, and filters.

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm;
  if (form.ariaBusy || (question && !confirm(question))) return event.preventDefault();
  if (form.method !== "post" || event.defaultPrevented) return;
  form.ariaBusy = "true";
  (event.submitter ?? form.querySelector(".button"))?.classList.add("busy");
});

// The second half of a double click may land on the next page, whose buttons nobody has read yet.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (event.detail > 1 && button?.form && button.type === "submit") event.preventDefault();
});

// The Back button can bring a page back as it was left.
addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
  for (const button of document.querySelectorAll(".busy")) button.classList.remove("busy");
});

function onChange(event) {
  if (!event.target.matches(".cdb :is(select, [type=file])")) return;
  // Unfold listens on every file input, and fails on one that is not its own widget.
  if (event.target.type === "file") event.stopPropagation();
  if (event.target.closest("[data-submit-on-change]")) event.target.form.requestSubmit();
}
document.addEventListener("change", onChange, { capture: true });

document.addEventListener("click", ({ target }) => {
  if (!("tickAll" in target.dataset)) return;
  for (const box of target.closest("fieldset").querySelectorAll("input")) box.checked = true;
});

// What a form has fetched is hidden once the form says something else.
document.addEventListener("input", ({ target }) => {
  const outdated = target.closest("[data-outdates]")?.dataset.outdates;
  if (outdated) document.getElementById(outdated)?.setAttribute("hidden", "");
});

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    menu.open = menu.contains(event.target);
  }
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  // navigator.clipboard is missing on plain HTTP, which is how a small team may run this.
  getSelection().selectAllChildren(document.getElementById(button.dataset.copy));
  if (document.execCommand("copy")) button.textContent = "Copied";
});
