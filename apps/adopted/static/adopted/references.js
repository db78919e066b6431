// The box in a table's heading ticks all its rows.

for (const all of document.querySelectorAll("[data-tick-rows]")) {
  all.addEventListener("change", () => {
    for (const box of all.form.querySelectorAll("[name=ticked]")) box.checked = all.checked;
  });
}
