import { json } from "node:stream/consumers";
import { RequestError } from "@octokit/request-error";
import { Octokit } from "@octokit/rest";
import { Secrets } from "../../../core/model/secrets.ts";
import type { Time } from "../../../core/model/item.ts";
import type { GitHubAccess, Quota } from "../types.ts";
import { GitHubFailure, httpFailure, isFailure, type Headers, type GraphQLError } from "./failure.ts";
import { WaitLimit, UNTIL_NOTICE } from "./wait-limit.ts";
import { networkAdvice, networkFetch, type Fetch } from "./proxy.ts";

export interface Reply<T> {
  data: T;
  headers: Headers;
  status: number;
}

const RETRY_PAUSES = [250, 1000, 3000];
/** A job is billed while it waits, and the next run carries on anyway. */
const LONGEST_LIMIT_WAIT = 60_000;
const LIMIT_WAITS = 2;
/** After `waitLonger`, any number of waits may fall within this time. */
const LONGER_WAITING = 600_000;
/** A limit that lifts one write at a time gives short waits, and so the pauses grow to this. */
const LONGEST_BACK_OFF = 16_000;
/** The most that one of readyq's own requests costs, in requests or in points. */
const OWN_COST = { core: 1, graphql: 11 };
const OCTOKIT_OPTIONS = new Set(["method", "baseUrl", "url", "headers", "request", "mediaType"]);
const LOG_TAIL = 1_000_000;
export const PAGE_SIZE = 100;

/** Spread into a read's parameters, it keeps the read from being repeated. */
export const ONE_ATTEMPT = { request: { once: true } };

/** A request as Octokit hands it to a hook. */
type Options = { method: string; url: string; headers: object; request?: object };
type OctokitReply = Awaited<ReturnType<Octokit["request"]>>;
type Send = () => Promise<OctokitReply>;

/**
 * An Octokit whose every request passes through one hook. A GET is repeated through passing faults, and any other
 * request is sent once. It keeps what the replies' headers tell: GitHub's clock and the quota left.
 */
export class Transport {
  readonly rest: Octokit["rest"];
  readonly graphqlUrl: string;
  /** Absent until a reply gives it; Enterprise Server usually has no limits. */
  readonly quota: { core?: Quota; graphql?: Quota } = {};
  readonly secrets: Secrets;
  requests = 0;
  spentByOthers = 0;
  /** The whole second of the latest reply. GitHub's own timestamps are no finer. */
  repliedAt: Time = 0;
  readonly #octokit: Octokit;
  readonly #connection: GitHubAccess;
  readonly #waitLimit: WaitLimit;
  #clockOffset = 0;
  #limitWaits = 0;
  #waitsUntil: Time | undefined;

  constructor(connection: GitHubAccess) {
    // `fetch` would refuse such a header with a message that repeats the token.
    if (typeof connection.token === "string" && !/^[!-~]+$/.test(connection.token)) {
      const trouble = "The token has a space, a line break or a character such as a curly quote in it.";
      throw new GitHubFailure("bad-token", trouble, { advice: "Copy it again, by itself." });
    }
    this.#connection = connection;
    this.secrets = new Secrets(connection.env, typeof connection.token === "string" ? connection.token : undefined);
    this.#waitLimit = new WaitLimit(connection.apiUrl, connection.clock, connection.notice ?? (() => {}));
    this.graphqlUrl = connection.graphqlUrl;
    this.#octokit = new Octokit({
      baseUrl: connection.apiUrl,
      // Octokit would print every 404, which is often the expected answer.
      log: { ...console, debug() {}, info() {}, error() {} },
      ...(typeof connection.token !== "string" && { authStrategy: () => connection.token }),
    });
    this.#octokit.hook.wrap("request", (send, options) => {
      const attempt = (): Promise<OctokitReply> => this.#attempt(options, async () => send(options));
      return options.method === "GET" && !options.request?.once ? this.retrying(attempt) : attempt();
    });
    this.rest = this.#octokit.rest;
  }

  now(): Time {
    return this.#connection.clock.now() + this.#clockOffset;
  }

  graphql<T>(query: string, variables?: object): Promise<Reply<{ data?: T | null; errors?: GraphQLError[] }>> {
    return this.#octokit.request(`POST ${this.graphqlUrl}`, { query, variables });
  }

  async #attempt(options: Options, send: Send): Promise<OctokitReply> {
    if (options.method !== "GET") this.secrets.refuseIn(parametersOf(options));
    const { apiUrl } = this.#connection;
    const silence = (): GitHubFailure =>
      new GitHubFailure("transient", `${apiUrl} did not answer in time.`, {
        advice: `${networkAdvice()} Or try again later.`,
      });
    if (this.#waitLimit.isSpent) throw silence();
    const fetch = await networkFetch();
    const { signal, end } = this.#waitLimit.begin();
    try {
      const reply = await this.#exchange(options, send, fetch, signal);
      end(true);
      return reply;
    } catch (error) {
      end(!signal.aborted && !isFailure(error, "transient"));
      throw signal.aborted ? silence() : error;
    }
  }

  async #exchange(options: Options, send: Send, fetch: Fetch, signal: AbortSignal): Promise<OctokitReply> {
    const { apiUrl, token } = this.#connection;
    const replies = options.method === "GET" ? this.#connection.replies : undefined;
    const key = replies ? JSON.stringify([options.url, parametersOf(options)]) : "";
    const earlier = replies?.get(key) as OctokitReply | undefined;
    // Octokit's inner hooks are bound to this object, so a changed copy would not reach them.
    options.headers = {
      ...options.headers,
      ...(typeof token === "string" && { authorization: `Bearer ${token}` }),
      ...(earlier && { "if-none-match": earlier.headers.etag }),
      "user-agent": "readyq",
      "x-github-api-version": "2022-11-28",
    };
    options.request = {
      fetch: (url: string, init: RequestInit) => fetchKeepingMethod(fetch, url, init),
      signal,
      // Octokit's parser looks at every value for a big integer, at many times the cost. No id is that big.
      parseSuccessResponseBody: false,
    };
    const sentAt = this.#connection.clock.now();
    this.requests++;
    try {
      const reply = await send();
      this.#noteHeaders(options.url, reply.headers, sentAt);
      if (reply.status >= 300) {
        const moved = `${reply.url} has moved to ${reply.headers.location} (${reply.status}), so nothing was done.`;
        throw new GitHubFailure("refused", `${moved} Use the new address. An issue moves when it is transferred.`);
      }
      const read = options.url.endsWith("/logs") ? readTail : readJson;
      const data = reply.status === 204 ? null : await read(reply.data as ReadableStream, apiUrl);
      const answer = { ...reply, data };
      // A full last page can gain a next one, and stay the same itself.
      const mayGrow = Array.isArray(data) && data.length >= PAGE_SIZE && nextPage(answer) === undefined;
      if (reply.headers.etag && !mayGrow) replies?.set(key, answer);
      return answer;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (!error.response) {
        throw new GitHubFailure("transient", `Could not reach ${apiUrl}: ${rootCause(error)}.`, {
          advice: networkAdvice(),
        });
      }
      this.#noteHeaders(options.url, error.response.headers, sentAt);
      if (error.status === 304 && earlier) return earlier;
      throw httpFailure(error.status, error.message, error.response.headers, this.now());
    }
  }

  /** Repeats a read or a harmless write through passing faults. `shrink` makes the next try smaller, if it can. */
  async retrying<T>(read: () => Promise<T>, { shrink = (): boolean => false, waits = true } = {}): Promise<T> {
    for (let failures = 0; ;) {
      try {
        return await read();
      } catch (error) {
        if (waits && isFailure(error, "limited") && (await this.waitOut(error))) continue;
        if (!isFailure(error, "transient") || this.#waitLimit.isSpent) throw error;
        const pause = shrink() ? RETRY_PAUSES[0] : RETRY_PAUSES[failures++];
        if (pause === undefined) throw error;
        await this.#connection.clock.sleep(pause);
      }
    }
  }

  /** Waits for a rate limit that GitHub says will lift soon. False if the run should stop instead. */
  async waitOut(limit: GitHubFailure): Promise<boolean> {
    const wait = limit.retryAt === null ? Infinity : limit.retryAt - this.now();
    if (wait > LONGEST_LIMIT_WAIT) return false;
    const waits = this.#limitWaits++;
    if (waits >= LIMIT_WAITS && this.now() >= (this.#waitsUntil ?? 0)) return false;
    if (wait >= UNTIL_NOTICE)
      this.#connection.notice?.(`Waiting ${Math.ceil(wait / 1000)} seconds for GitHub's rate limit.`);
    await this.#connection.clock.sleep(Math.max(wait, Math.min(2 ** waits * 1000, LONGEST_BACK_OFF)));
    return true;
  }

  waitLonger(): void {
    this.#waitsUntil ??= this.now() + LONGER_WAITING;
  }

  #noteHeaders(url: string, headers: Headers, sentAt: number): void {
    this.repliedAt = Date.parse(String(headers.date)) || Math.floor(this.now() / 1000) * 1000;
    // The header only bounds GitHub's clock, so the offset moves no further than it must.
    const [least, most] = [this.repliedAt - this.#connection.clock.now(), this.repliedAt + 1000 - sentAt];
    this.#clockOffset = Math.min(Math.max(this.#clockOffset, least), most);

    const quota = { limit: Number(headers["x-ratelimit-limit"]), remaining: Number(headers["x-ratelimit-remaining"]) };
    if (!(quota.limit > 0 && quota.remaining >= 0)) return;
    const resource = url === this.graphqlUrl ? "graphql" : "core";
    const spent = (this.quota[resource]?.remaining ?? 0) - quota.remaining;
    this.spentByOthers = Math.max(this.spentByOthers, spent - OWN_COST[resource]);
    this.quota[resource] = quota;
  }
}

/** The values for a request's path, query and body, which Octokit keeps in one object with its own options. */
function parametersOf(options: Options): [string, unknown][] {
  return Object.entries(options).filter(([name]) => !OCTOKIT_OPTIONS.has(name));
}

export function nextPage({ headers }: Reply<unknown>): string | undefined {
  return /<([^<>]+)>;\s*rel="next"/.exec(String(headers.link ?? ""))?.[1];
}

/** On a 301, as from a transferred issue, `fetch` would turn a POST into a GET, whose success would pass for the write's. */
async function fetchKeepingMethod(fetch: Fetch, url: string, init: RequestInit): Promise<Response> {
  if (init.method !== "POST") return fetch(url, init);
  const response = await fetch(url, { ...init, redirect: "manual" });
  if (response.status !== 307 && response.status !== 308) return response;
  // These two keep the method, and `fetch` knows where the token may follow.
  await response.body?.cancel();
  return fetch(url, init);
}

/** `fetch` wraps the telling error, such as a proxy's refusal or a bad certificate, in one or two that say nothing. */
function rootCause(error: Error): string {
  return (error.cause instanceof Error && rootCause(error.cause)) || error.message.replace(/\.$/, "");
}

/** A body that was cut short, or a proxy's page, is a passing fault. */
async function readJson(body: ReadableStream, apiUrl: string): Promise<object> {
  const data = await json(body).catch(() => null);
  if (typeof data === "object" && data !== null) return data;
  throw new GitHubFailure("transient", `The reply from ${apiUrl} was not JSON.`, {
    advice: "Check the address and any proxy.",
  });
}

/** A job's log is plain text of any size, and only its end is wanted. */
async function readTail(body: ReadableStream): Promise<{ tail: string }> {
  let tail = "";
  try {
    for await (const text of body.pipeThrough(new TextDecoderStream())) tail = (tail + text).slice(-LOG_TAIL);
  } catch {
    throw new GitHubFailure("transient", "A job's log was cut short.");
  }
  // A line that has lost its start could hold the rest of a secret, which nothing would recognise.
  return { tail: tail.length < LOG_TAIL ? tail : tail.slice(tail.indexOf("\n") + 1) };
}
