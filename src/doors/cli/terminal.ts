import type { Env } from "../../adapters/host/env.ts";

// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
const CONTROL = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Issue text must not move the cursor, recolour the screen or reorder a line. */
export function printable(text: string): string {
  return text
    .replace(COLOUR_CODE, "")
    .replace(/\r(?!\n)|[\v\f]/g, "\n")
    .replace(CONTROL, (control) => (control === "\r" ? control : ""));
}

const CLEAR_LINE = "\r\u001b[K";

export type Output = Pick<NodeJS.WritableStream, "write"> & { isTTY?: boolean; columns?: number };

/** A command's output, under a status line that it clears first. */
export class Terminal {
  readonly #stdout: Output;
  readonly #stderr: Output;
  readonly #hasStatusLine: boolean;
  #showingProgress = false;

  constructor({ stdout, stderr, env }: { stdout: Output; stderr: Output; env: Env }) {
    this.#stdout = stdout;
    this.#stderr = stderr;
    this.#hasStatusLine = stderr.isTTY === true && env.TERM !== "dumb";
  }

  readonly progress = (text: string): void => {
    if (!this.#hasStatusLine) return;
    this.#stderr.write(`${CLEAR_LINE}${text.slice(0, (this.#stderr.columns || 80) - 2)}…`);
    this.#showingProgress = true;
  };

  readonly warn = (text: string): void => this.#write(this.#stderr, `readyq: ${printable(text)}`);

  /** The room for a table. A pipe has no edge. */
  get width(): number {
    return this.#stdout.columns || Infinity;
  }

  print(text: string): void {
    this.#write(this.#stdout, printable(text).trimEnd());
  }

  printJson(value: unknown): void {
    const json = JSON.stringify(value, null, this.#stdout.isTTY ? 2 : undefined);
    // JSON allows some control characters as they are, and it is read on terminals too.
    const escaped = json.replace(CONTROL, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
    this.#write(this.#stdout, escaped);
  }

  #write(stream: Output, line: string): void {
    if (this.#showingProgress) this.#stderr.write(CLEAR_LINE);
    this.#showingProgress = false;
    stream.write(`${line}\n`);
  }
}
