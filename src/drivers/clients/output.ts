// Reads what a client prints, a line at a time.
import type { Client } from "./client.ts";
import { Json, type Limit, type Report, type Usage } from "./unattended.ts";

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
  #failure: (Extract<Report, { error: string }> & { isEvent: boolean }) | null = null;
  #allowed = false;
  #denied = false;

  constructor(client: Client) {
    this.#client = client;
  }

  /** Takes a line of standard output or of standard error. */
  read(line: string, now: number): void {
    const event = parseObject(line);
    const { unattended } = this.#client;
    const reports = event ? unattended.readEvent(event, now) : unattended.readText(line, now);
    // An error in plain text may be the agent's prose or a tool's output, unless it is the last thing said.
    const goesOn = !event && line.trim() !== "" && reports.length === 0;
    if (goesOn && !this.#failure?.isEvent && !this.#failure?.retrying) this.#failure = null;
    for (const report of reports) this.#take(report, event !== null);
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

  #take(report: Report, isEvent: boolean): void {
    const seen = this.#seen;
    if ("session" in report) seen.session ??= report.session || null;
    if ("usage" in report) seen.usage = added(seen.usage, report.usage);
    if ("allowed" in report) this.#allowed = true;
    if ("denied" in report) this.#denied = true;
    if ("step" in report && report.step.trim() !== "") [seen.step, this.#failure] = [oneLine(report.step), null];
    if ("error" in report && (isEvent || !this.#failure?.isEvent)) {
      // A client may report one limit twice, and give its reset only once.
      const earlier = this.#failure?.limit?.resetsAt ?? null;
      this.#failure = { ...report, isEvent, limit: report.limit && { resetsAt: earlier ?? report.limit.resetsAt } };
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
