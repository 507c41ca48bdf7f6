import { Store } from "./store.ts";

// Boards behind one proxy share an origin, and must not send each other's tokens.
const key = (): string => `readyq token ${location.pathname}`;

/** True from a 401 until the server has taken a token. */
export const locked = new Store(false);

export function storedToken(): string | null {
  return sessionStorage.getItem(key()) ?? localStorage.getItem(key());
}

export function keepToken(token: string, pastThisTab: boolean): void {
  forgetToken();
  (pastThisTab ? localStorage : sessionStorage).setItem(key(), token);
  locked.set(false);
}

export function forgetToken(): void {
  sessionStorage.removeItem(key());
  localStorage.removeItem(key());
}
