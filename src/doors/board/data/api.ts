import type { ErrorReply } from "../../server/contract.ts";
import { Store } from "./store.ts";

/** The name that the board's writes carry in a task's record. */
const AGENT = "board";

export class ApiError extends Error {
  /** 0 if nothing answered. */
  readonly status: number;
  readonly code: string;
  readonly field: string | undefined;
  /** What stands in the way, where a person may overrule it. */
  readonly overrulable: string | undefined;

  constructor(status: number, { code, message, field, remedy }: ErrorReply["error"]) {
    super(message);
    this.status = status;
    this.code = code;
    this.field = field;
    this.overrulable = remedy?.find(({ overrules }) => overrules)?.overrules;
  }

  /** Whether the same request may succeed later. */
  get passes(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError(0, { code: "unreachable", message: "The server did not answer." });
}

/** `path` is relative, so that the board works behind a path prefix. */
export async function request(path: string, init: RequestInit = {}, token = storedToken()): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set("x-readyq-reader", "person");
  if (token !== null) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(path, { ...init, headers, cache: "no-store" });
  if (response.ok) return response;
  // A late refusal of the token before this one says nothing of the present one.
  if (response.status === 401 && token === storedToken()) locked.set(true);
  // A proxy's error page is not JSON.
  const reply = (await response.json().catch(() => null)) as Partial<ErrorReply> | null;
  const unexplained = { code: "http", message: `The server answered with status ${response.status}.` };
  throw new ApiError(response.status, reply?.error?.message ? reply.error : unexplained);
}

export async function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await (await request(path, { signal })).json()) as T;
}

export async function post<T>(path: string, body: object): Promise<T> {
  const response = await request(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  return (await response.json()) as T;
}

/** The sentence that reports a write, with what the server added. */
export function reported(done: string, { notices = [] }: object & { notices?: string[] }): string {
  return [done, ...notices].join(" ");
}

export function actor(force: boolean): { agent: string; force: boolean } {
  return { agent: AGENT, force };
}

export function taskPath(id: string, rest = ""): string {
  return `tasks/${encodeURIComponent(id)}${rest}`;
}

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
