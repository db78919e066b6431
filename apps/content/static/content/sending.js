// What became of the form that this tab sent last. Only the admin's own pages load this, so the
// login, a held form and an error page leave the question open.

export const notices = document.getElementById("unsent");

/** Read, change and write back what this tab has stored under a key. */
export function withStored(key, change) {
  const value = JSON.parse(sessionStorage.getItem(key)) ?? {};
  const result = change(value);
  sessionStorage.setItem(key, JSON.stringify(value));
  return result;
}

/** Call this for each form that is about to take the tab to another page. */
export function onSend(listener) {
  addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if (defaultPrevented || form.getAttribute("method") !== "post") return;
    if (form.getAttribute("action")?.endsWith("/logout/")) sessionStorage.clear();
    else listener(form);
  });
}

function lastFate() {
  const isBack = performance.getEntriesByType("navigation")[0].type === "back_forward";
  const isAnswer = !isBack && document.referrer === sessionStorage.getItem("sent from");
  if (!isAnswer) return "lost";
  return "refused" in notices.dataset ? "refused" : "taken";
}

/** "taken" or "refused" if this page is the server's answer to it, and otherwise "lost". */
export const fate = lastFate();

sessionStorage.removeItem("sent from");
onSend(() => sessionStorage.setItem("sent from", location.href.split("#")[0]));
