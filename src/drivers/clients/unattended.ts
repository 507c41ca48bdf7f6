// What a descriptor says about running its client with nobody watching, and the helpers that descriptors share.
import type { Env } from "../../adapters/host/env.ts";
import { DAY, MINUTE } from "../../core/model/time.ts";

export interface Unattended {
  /** What makes the client read its prompt from standard input, edit, run what is allowed, and print JSON events. */
  launch(allowed: Allowed): { args: string[]; env?: Env };
  /** What it needs changed in its environment, whoever wrote its command. */
  variables?: (env: Env) => Env;
  /** Whether these arguments make it work without a terminal. */
  isHeadless(args: readonly string[]): boolean;
  /** Typed arguments, with what the client needs in order to behave under `run`. They gain no permission. */
  adapt?(args: readonly string[]): string[];
  /** Its usage has a cost, which `--max-cost` needs. */
  givesCost?: true;
  /** What a line of its JSON output says. */
  readEvent(event: Json, now: number): OutputFact[];
  /** What any other line says. The agent's prose and its tools' output come this way too. */
  readText(line: string, now: number): OutputFact[];
}

/** What an agent may do, besides editing the files in its folder. */
export interface Allowed {
  /** How its shell commands may begin. A client with a sandbox runs any command there instead. */
  commands: readonly string[];
  /** The folders that a commit writes to. Git's hooks and configuration are not in them. */
  gitFolders: readonly string[];
  /** Where a client that prints no usage may write it. */
  usageFile?: string;
}

/** What an agent puts around its tests, as in `npm test | tail`. Some clients allow these by themselves. */
export const PLAIN_COMMANDS = ["cd", "ls", "pwd", "head", "tail", "grep", "wc", "mkdir"];

export interface Usage {
  /** With those that came from a cache. */
  inputTokens: number;
  outputTokens: number;
  /** In US dollars, where the client gives it. */
  cost: number | null;
}

export interface Limit {
  /** Epoch milliseconds. */
  resetsAt: number | null;
}

export type OutputFact =
  | { session: string }
  | { step: string }
  /** It adds to what was reported before. */
  | { usage: Usage }
  /** An edit or a command went ahead. */
  | { allowed: true }
  | { denied: true }
  /** `retrying` means that the client does not exit, but tries again for as long as it takes. */
  | { error: string; limit: Limit | null; retrying?: true }
  /** A line that the client prints after an error, which still stands. */
  | { trailer: true };

/** A client's JSON, read without trusting its shape: whatever is missing or of another type is empty. */
export class Json {
  readonly #value: unknown;

  constructor(value: unknown) {
    this.#value = value;
  }

  /** `path` is keys with dots between them, or a list of keys. */
  at(path: string | readonly string[]): Json {
    const step = (value: unknown, key: string): unknown => (value as Record<string, unknown> | null)?.[key];
    return new Json((typeof path === "string" ? path.split(".") : path).reduce(step, this.#value));
  }

  text(path: string | readonly string[]): string {
    const value = this.at(path).#value;
    return typeof value === "string" ? value : "";
  }

  number(path: string): number | null {
    const value = this.at(path).#value;
    return Number.isFinite(value) && (value as number) >= 0 ? (value as number) : null;
  }

  sum(...paths: string[]): number {
    return paths.reduce((sum, path) => sum + (this.number(path) ?? 0), 0);
  }

  isTrue(path: string): boolean {
    return this.at(path).#value === true;
  }

  isFalse(path: string): boolean {
    return this.at(path).#value === false;
  }

  keys(path: string | readonly string[]): string[] {
    return Object.keys(this.at(path).#value ?? {});
  }

  /** A list's items, or an object's values. */
  items(path: string): Json[] {
    const value = this.at(path).#value;
    return typeof value === "object" && value !== null ? Object.values(value).map((item) => new Json(item)) : [];
  }
}

const SUBJECTS = ["file_path", "filePath", "path", "pattern", "url", "query", "description"];

/** A tool call as a step: the command, or else the tool and what it works on. */
export function toolStep(tool: string, input: Json): OutputFact {
  const subject = SUBJECTS.map((key) => input.text(key)).find(Boolean) ?? "";
  return { step: input.text("command") || `${tool} ${subject}` };
}

/** Whether one of the options is among the arguments, alone or with `=`. */
export function hasOption(args: readonly string[], ...options: string[]): boolean {
  return args.some((arg) => options.includes(arg.split("=")[0]!));
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const RESET =
  /(?:resets|try again at) (?:([a-z]{3}) (\d\d?)(?:st|nd|rd|th)?,? (?:(\d{4}),? )?(?:at )?)?(\d\d?)(?::(\d\d))? ?([ap])m\b/i;

/** The limit whose message may say "resets 6:46pm" or "try again at Jan 1st, 2027 12:32 PM", in this machine's zone. */
export function limitIn(message: string, now: number): Limit {
  const [, month, day, year, hour, minute = "0", half] = RESET.exec(message) ?? [];
  if (!half) return { resetsAt: null };
  const at = new Date(now);
  if (month) at.setFullYear(Number(year ?? at.getFullYear()), MONTHS.indexOf(month.toLowerCase()), Number(day));
  at.setHours((Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0), Number(minute), 0, 0);
  // The message leaves out the seconds.
  const end = (): number => at.getTime() + MINUTE;
  if (!month && end() < now) at.setDate(at.getDate() + 1);
  if (month && !year && end() < now - DAY) at.setFullYear(at.getFullYear() + 1);
  return { resetsAt: end() };
}
