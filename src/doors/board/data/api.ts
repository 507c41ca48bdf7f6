import type { ErrorReply } from "../../server/contract.ts";
import { storedToken, storeToken } from "./secrets.ts";
import { Store } from "./store.ts";

/** The name that the board's writes carry in a task's record. */
const AGENT = "board";
/** The server may go on waiting for GitHub for minutes. Every write of the board is safe to send again. */
const LONGEST_WRITE = 90_000;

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

  /** Whether a write was turned down before any of it was made. */
  get isRefusal(): boolean {
    return !this.passes && this.status !== 429;
  }

  /** The message, for a write that failed. */
  get ofWrite(): string {
    if (this.status === 0) return `${this.message} The change may not have been made.`;
    return this.isRefusal || /\bmay\b/.test(this.message) ? this.message : `${this.message} Part of it may be saved.`;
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
    signal: AbortSignal.timeout(LONGEST_WRITE),
  });
  return (await response.json()) as T;
}

export function actor(force: boolean): { agent: string; force: boolean } {
  return { agent: AGENT, force };
}

/** A task as the server has it in memory, which answers even while GitHub does not. */
export function shownPath(id: string): string {
  return taskPath(id, "?skipComments");
}

export function taskPath(id: string, rest = ""): string {
  return `tasks/${encodeURIComponent(id)}${rest}`;
}

/** True from a 401 until the server has taken a token. */
export const locked = new Store(false);

export function keepToken(token: string, pastThisTab: boolean): void {
  storeToken(token, pastThisTab);
  locked.set(false);
}
