import type { IncomingMessage, ServerResponse } from "node:http";
import type { LoggedRequest, Write } from "../api/traffic.ts";
import { answerGraphql, isMutation } from "../graphql/answer.ts";
import { answerRest } from "../rest/answer.ts";
import { catchUp } from "../world/pull-life.ts";
import type { World } from "../world/world.ts";
import { Apps, isJwt } from "./apps.ts";
import type { Caller } from "./caller.ts";
import { type Exchange, failure, type Reply, type Strike } from "./exchange.ts";
import { Faults } from "./faults.ts";
import { exhaustedReply, gatewayError, limitReply } from "./limit-replies.ts";
import { Quotas } from "./quota.ts";
import { Writer } from "./writer.ts";

type Outcome = Reply | "drop" | "hang";
type RequestHook = (request: LoggedRequest) => unknown;

const MALFORMED = Symbol("malformed JSON");

function parseBody(content: Buffer): unknown {
  try {
    return content.length === 0 ? undefined : JSON.parse(content.toString());
  } catch {
    return MALFORMED;
  }
}

/** Takes an API request through the log, the hooks, the faults and the limits to REST or GraphQL. */
export class ApiServer {
  readonly apiUrl: string;
  readonly graphqlUrl: string;
  readonly quotas: Quotas;
  readonly apps: Apps;
  readonly faults = new Faults();
  readonly callers = new Map<string, Caller>();
  readonly before = new Set<RequestHook>();
  readonly after = new Set<RequestHook>();
  readonly onWrite = new Set<(write: Write) => void>();
  readonly hanging = new Set<ServerResponse>();
  /** What hooks threw and what the fake could not answer. A client might swallow these, so `close` throws them. */
  readonly problems: unknown[] = [];
  requests: LoggedRequest[] = [];
  writes: Write[] = [];
  readonly #world: World;

  constructor(world: World, origin: string) {
    this.#world = world;
    this.quotas = new Quotas(world);
    this.apps = new Apps(world);
    this.apiUrl = world.ghes ? `${origin}/api/v3` : origin;
    this.graphqlUrl = world.ghes ? `${origin}/api/graphql` : `${origin}/graphql`;
  }

  callerOf(token: string): Caller | undefined {
    return this.callers.get(token) ?? this.apps.callerOf(token);
  }

  async handle(incoming: IncomingMessage, url: URL, content: Buffer, response: ServerResponse): Promise<void> {
    const token = /^(?:bearer|token) (.+)$/i.exec(incoming.headers.authorization ?? "")?.[1] ?? "";
    const caller = this.callerOf(token);
    const request = this.#describe(incoming, url, parseBody(content), caller);
    this.requests.push(request);

    await this.#runHooks(this.before, request);
    let outcome: Outcome;
    try {
      outcome = isJwt(token) ? this.apps.answer(request, token) : this.#decide(request, url, caller);
    } catch (error) {
      this.problems.push(error);
      // Not a 5xx, which a client would retry and so hide.
      outcome = failure(400, error instanceof Error ? error.message : String(error));
    }
    if (typeof outcome === "object") request.status = outcome.status;
    await this.#runHooks(this.after, request);

    if (outcome === "drop") response.destroy();
    else if (outcome === "hang") this.hanging.add(response);
    else this.#send(response, outcome, request, caller);
  }

  #describe(incoming: IncomingMessage, url: URL, body: unknown, caller: Caller | undefined): LoggedRequest {
    const method = incoming.method ?? "GET";
    const address = url.origin + url.pathname;
    const api = address === this.graphqlUrl && method === "POST" ? "graphql" : "rest";
    const posted = (api === "graphql" ? (body ?? {}) : {}) as { query?: unknown; variables?: Record<string, unknown> };
    const query = typeof posted.query === "string" ? posted.query : "";
    return {
      index: this.requests.length + 1,
      api,
      method,
      path: address.startsWith(this.apiUrl) ? address.slice(this.apiUrl.length) : url.pathname,
      search: Object.fromEntries(url.searchParams),
      headers: incoming.headers,
      body,
      query,
      variables: posted.variables ?? {},
      isWrite: api === "graphql" ? isMutation(query) : method !== "GET",
      login: caller?.account.login,
      status: 0,
      points: 0,
      writes: [],
    };
  }

  async #runHooks(hooks: Set<RequestHook>, request: LoggedRequest): Promise<void> {
    for (const hook of Array.from(hooks)) {
      try {
        await hook(request);
      } catch (error) {
        this.problems.push(error);
      }
    }
  }

  #decide(request: LoggedRequest, url: URL, caller: Caller | undefined): Outcome {
    const strike = this.faults.pick(request);
    if (request.api === "rest" && !url.href.startsWith(`${this.apiUrl}/`)) return failure(404, "Not Found");
    if (!caller) return failure(401, request.headers.authorization ? "Bad credentials" : "Requires authentication");
    if (request.body === MALFORMED) return failure(400, "Problems parsing JSON");
    if (request.api === "graphql" && !caller.graphql) return failure(403, "GraphQL is not available to this token");

    const world = this.#world;
    for (const repo of world.reposById.values()) catchUp(repo);
    const writer = new Writer(caller, world.clock.now(), (write) => this.#record(write, request, caller));
    const exchange = { request, world, apiUrl: this.apiUrl, caller, quotas: this.quotas, writer, strike };
    return (strike && this.#inflict(strike, exchange)) ?? this.#answer(exchange);
  }

  /** Undefined for the faults that act inside an answer. */
  #inflict(strike: Strike, exchange: Exchange): Outcome | undefined {
    const { fault, options } = strike;
    let outcome: Outcome | undefined = limitReply(exchange, fault, options);
    if (fault === "502-after" || fault === "drop-after" || fault === "cut-after") this.#answer(exchange);
    if (fault === "cut-after") outcome = { status: 200, body: '{"data":{"repo' };
    if (fault === "502" || fault === "502-after" || fault === "504") outcome = gatewayError(Number.parseInt(fault));
    if (fault === "drop" || fault === "drop-after") outcome = "drop";
    if (fault === "hang") outcome = "hang";
    if (outcome) strike.land();
    return outcome;
  }

  #answer(exchange: Exchange): Reply {
    const { api, path } = exchange.request;
    const refused = path === "/rate_limit" ? undefined : exhaustedReply(exchange);
    return refused ?? (api === "graphql" ? answerGraphql(exchange) : answerRest(exchange));
  }

  #record(write: Write, request: LoggedRequest, caller: Caller): void {
    this.quotas.countWrite(caller);
    this.writes.push(write);
    request.writes.push(write);
    for (const hook of this.onWrite) {
      try {
        hook(write);
      } catch (error) {
        this.problems.push(error);
      }
    }
  }

  #send(response: ServerResponse, reply: Reply, { api }: LoggedRequest, caller: Caller | undefined): void {
    const world = this.#world;
    response.setHeader("date", new Date(world.clock.now()).toUTCString());
    if (world.ghes) response.setHeader("x-github-enterprise-version", "3.18.0");
    if (caller && !(world.ghes && world.habits.limits === false)) {
      const usage = { ...this.quotas.usage(caller, api), resource: api === "rest" ? "core" : "graphql" };
      for (const [name, value] of Object.entries(usage)) response.setHeader(`x-ratelimit-${name}`, value);
    }
    const { status, body, headers } = reply;
    if (body !== undefined) response.setHeader("content-type", "application/json; charset=utf-8");
    response.writeHead(status, headers);
    response.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }
}
