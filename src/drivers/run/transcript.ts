import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Time } from "../../core/model/item.ts";
import type { Clock } from "../../adapters/host/clock.ts";
import type { OutputListener } from "../../adapters/host/processes/child.ts";
import { OutputReader, type ClientOutput } from "../clients/output.ts";
import type { Runner } from "./runners.ts";

/** A line can hold a whole file that the agent read. One that is longer than this says nothing that readyq needs. */
const LONGEST_LINE = 2 ** 22;
const LONGEST_STEP = 300;
const NOTHING_SAID: ClientOutput = { step: null, session: null, usage: null, limit: null, refused: null, error: null };

/** One attempt's output: it goes to a log file, and is read for what the agent is doing and what it has used. */
export class Transcript {
  readonly path: string;
  readonly #clock: Clock;
  readonly #partLines = { stdout: "", stderr: "" };
  #reader: OutputReader | null = null;
  #lastLine: string | null = null;

  constructor(path: string, clock: Clock) {
    this.path = path;
    this.#clock = clock;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    appendFileSync(path, "", { mode: 0o600 });
  }

  /** What follows is this client's output. */
  readAs(client: Runner["client"]): void {
    this.#reader = client && new OutputReader(client);
    this.#lastLine = null;
    Object.assign(this.#partLines, { stdout: "", stderr: "" });
  }

  readonly write: OutputListener = (text, stream) => {
    try {
      appendFileSync(this.path, text, { mode: 0o600 });
    } catch {
      // A full disk costs the log, and not the agent's work.
    }
    const lines = (this.#partLines[stream] + text).split(/\r\n?|\n/);
    const rest = lines.pop()!;
    this.#partLines[stream] = rest.length > LONGEST_LINE ? "" : rest;
    for (const line of lines) this.#read(line);
  };

  get soFar(): ClientOutput {
    return this.#reader?.soFar ?? { ...NOTHING_SAID, step: this.#lastLine };
  }

  /** `exitCode` is null for a command that was stopped. */
  finish(exitCode: number | null, usageFile: string): ClientOutput {
    for (const line of Object.values(this.#partLines)) this.#read(line);
    if (existsSync(usageFile)) this.#reader?.read(readFileSync(usageFile, "utf8"), this.#clock.now());
    return this.#reader?.finish(exitCode) ?? { ...this.soFar, error: exitCode === 0 ? null : this.#lastLine };
  }

  #read(line: string): void {
    if (line.trim() === "") return;
    if (this.#reader) this.#reader.read(line, this.#clock.now());
    else this.#lastLine = stripVTControlCharacters(line.trim().slice(0, LONGEST_STEP));
  }
}

/** What a log says of an attempt that no run saw end. Null if it cannot be read. */
export function readLog(path: string, client: Runner["client"]): (ClientOutput & { endedAt: Time }) | null {
  try {
    const [text, endedAt] = [readFileSync(path, "utf8"), statSync(path).mtimeMs];
    const reader = client && new OutputReader(client);
    for (const line of text.split(/\r\n?|\n/)) reader?.read(line, endedAt);
    return { ...(reader?.soFar ?? NOTHING_SAID), endedAt };
  } catch {
    return null;
  }
}
