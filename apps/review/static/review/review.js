// A change's Comment button brings the page's one comment form for changes to it.

const form = document.getElementById("change-comment");

document.addEventListener("click", ({ target }) => {
  if (!("comment" in target.dataset)) return;
  const { kind, uid, comment } = target.dataset;
  form.elements.kind.value = kind;
  form.elements.uid.value = uid;
  form.elements.field.value = comment;
  target.parentElement.after(form);
  form.hidden = false;
  form.elements.text.focus();
});
