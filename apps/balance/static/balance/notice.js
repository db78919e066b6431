// The notice above the grid, which says why something was not done.

import { LoggedOut, Refused } from "./server.js";
import { element } from "./table.js";

const notice = document.getElementById("refusal");

export function complain(text, ...details) {
  notice.replaceChildren(element("strong", {}, text), ...details);
  notice.hidden = false;
}

export function dismiss() {
  notice.hidden = true;
}

// Whether the work with the server was done. If not, the notice says so, after what `outcome` gives.
export async function attempt(outcome, work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const link = element("a", { href: notice.dataset.login, target: "_blank" }, "Log in again in a new tab");
    const advice = error instanceof LoggedOut ? [" ", link, ", then come back and try again."] : [];
    complain(`${outcome()} ${error.message}`, ...advice);
    return false;
  }
}
