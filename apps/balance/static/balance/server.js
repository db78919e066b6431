// Asking the server. A failure is a Refused, whose message is for the person at the grid.

export class Refused extends Error {}
export class LoggedOut extends Refused {}
// The server may have done what was asked, or not.
export class NoAnswer extends Refused {
  message = "The server did not answer.";
}

export async function ask(route, options = {}) {
  const response = await fetch(location.pathname + route, options).catch(() => null);
  if (!response || response.status >= 500) throw new NoAnswer();
  if (response.redirected && new URL(response.url).pathname.endsWith("/login/")) {
    throw new LoggedOut("You are logged out.");
  }
  if (response.redirected) throw new Refused("This draft has been published or closed.");
  if (response.status === 403) throw new Refused("Your role does not allow this.");
  if (response.status === 404) throw new Refused("These records are no longer in the game.");
  return response;
}

export async function askForJson(route, options) {
  const response = await ask(route, options);
  return response.json().catch(() => {
    throw response.ok ? new NoAnswer() : new Refused("The server refused the request. It may be too large.");
  });
}
