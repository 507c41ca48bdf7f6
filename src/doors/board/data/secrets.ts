// The token and the drafts, which the browser keeps until the token is forgotten in any tab.

/** Boards behind one proxy share an origin, and must not send each other's tokens. */
export function privateKey(name: string): string {
  return `readyq ${location.pathname} ${name}`;
}

const TOKEN = `readyq token ${location.pathname}`;
/** Holds when the token was last forgotten: for all tabs, and in each tab the last time that it knows of. */
const FORGOTTEN = `readyq forgotten ${location.pathname}`;

export function storedToken(): string | null {
  return sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN);
}

export function storeToken(token: string, pastThisTab: boolean): void {
  (pastThisTab ? sessionStorage : localStorage).removeItem(TOKEN);
  (pastThisTab ? localStorage : sessionStorage).setItem(TOKEN, token);
}

export function forgetToken(): void {
  localStorage.removeItem(TOKEN);
  localStorage.setItem(FORGOTTEN, String(Date.now()));
  leaveIfForgotten();
}

/** A tab that was asleep, or left for another page, hears no event. It looks when it comes back. */
export function followForgetting(): void {
  wipeIfForgotten();
  addEventListener("storage", leaveIfForgotten);
  addEventListener("pageshow", leaveIfForgotten);
  document.addEventListener("visibilitychange", leaveIfForgotten);
}

function leaveIfForgotten(): void {
  if (!wipeIfForgotten()) return;
  // The page is emptied first, since a reload leaves it in view for as long as the server does not answer.
  document.body.replaceChildren();
  location.reload();
}

function wipeIfForgotten(): boolean {
  const time = localStorage.getItem(FORGOTTEN);
  if (time === null || time === sessionStorage.getItem(FORGOTTEN)) return false;
  for (const key of Object.keys(sessionStorage))
    if (key === TOKEN || key.startsWith(privateKey(""))) sessionStorage.removeItem(key);
  sessionStorage.setItem(FORGOTTEN, time);
  return true;
}
