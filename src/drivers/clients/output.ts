// Reads what a client prints, a line at a time.
import type { Client } from "./client.ts";
import { Json, type Limit, type OutputFact, type Usage } from "./unattended.ts";

/** `step` and `error` are the client's words, which may hold a secret. They are not for GitHub. */
export interface ClientOutput {
  step: string | null;
  session: string | null;
  usage: Usage | null;
  limit: Limit | null;
  /** Why a client that exited with 0 did no work, if it was allowed none. */
  refused: string | null;
  /** The error that it last reported, unless it went on afterwards. */
  error: string | null;
}

const LONGEST = 300;

export class OutputReader {
  readonly #client: Client;
  readonly #seen: Pick<ClientOutput, "step" | "session" | "usage"> = { step: null, session: null, usage: null };
  #failure: (Extract<OutputFact, { error: string }> & { isEvent: boolean }) | null = null;
  #allowed = false;
  #denied = false;

  constructor(client: Client) {
    this.#client = client;
  }

  /** Takes a line of standard output or of standard error. */
  read(line: string, now: number): void {
    const event = parseObject(line);
    const { unattended } = this.#client;
    const facts = event ? unattended.readEvent(event, now) : unattended.readText(line, now);
    // An error in plain text may be the agent's prose or a tool's output, unless it is the last thing said.
    const goesOn = !event && line.trim() !== "" && facts.length === 0;
    if (goesOn && !this.#failure?.isEvent && !this.#failure?.retrying) this.#failure = null;
    for (const fact of facts) this.#take(fact, event !== null);
  }

  /** `limit` is set only while the client is waiting for one to pass. */
  get soFar(): ClientOutput {
    const failure = this.#failure;
    const [limit, error] = [failure?.retrying ? failure.limit : null, failure && oneLine(failure.error)];
    return { ...this.#seen, limit, error, refused: null };
  }

  /** `exitCode` is null for a client that a signal ended. */
  finish(exitCode: number | null): ClientOutput {
    if (exitCode === null) return this.soFar;
    if (exitCode !== 0) return { ...this.soFar, limit: this.#failure?.limit ?? null };
    const refused =
      this.#denied && !this.#allowed
        ? `${this.#client.title} exited with 0, but was not allowed to edit a file or run a command.`
        : null;
    return { ...this.soFar, error: null, refused };
  }

  #take(fact: OutputFact, isEvent: boolean): void {
    const seen = this.#seen;
    if ("session" in fact) seen.session ??= fact.session || null;
    if ("usage" in fact) seen.usage = added(seen.usage, fact.usage);
    if ("allowed" in fact) this.#allowed = true;
    if ("denied" in fact) this.#denied = true;
    if ("step" in fact && fact.step.trim() !== "") [seen.step, this.#failure] = [oneLine(fact.step), null];
    if ("error" in fact && (isEvent || !this.#failure?.isEvent)) {
      // A client may report one limit twice, and give its reset only once.
      const earlier = this.#failure?.limit?.resetsAt ?? null;
      this.#failure = { ...fact, isEvent, limit: fact.limit && { resetsAt: earlier ?? fact.limit.resetsAt } };
    }
  }
}

function parseObject(line: string): Json | null {
  try {
    return line.startsWith("{") ? new Json(JSON.parse(line)) : null;
  } catch {
    return null;
  }
}

function added(a: Usage | null, b: Usage): Usage {
  if (!a) return b;
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cost: a.cost === null && b.cost === null ? null : (a.cost ?? 0) + (b.cost ?? 0),
  };
}

/** Safe to draw on a terminal. */
function oneLine(text: string): string {
  return text
    .trim()
    .slice(0, LONGEST)
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ");
}
