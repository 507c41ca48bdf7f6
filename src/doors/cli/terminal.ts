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

export type Output = Pick<NodeJS.WritableStream, "write"> & { isTTY?: boolean; columns?: number; rows?: number };

/** A command's output, above a status line or a panel that it clears first. */
export class Terminal {
  readonly #stdout: Output;
  readonly #stderr: Output;
  readonly #hasStatusLine: boolean;
  #showingProgress = false;
  #panel: readonly string[] = [];

  constructor({ stdout, stderr, env }: { stdout: Output; stderr: Output; env: Env }) {
    this.#stdout = stdout;
    this.#stderr = stderr;
    this.#hasStatusLine = stderr.isTTY === true && env.TERM !== "dumb";
  }

  readonly progress = (text: string): void => {
    if (!this.#hasStatusLine || this.#panel.length > 0) return;
    this.#stderr.write(`${CLEAR_LINE}${text.slice(0, (this.#stderr.columns || 80) - 2)}…`);
    this.#showingProgress = true;
  };

  /** The room for a panel. Null where lines cannot be drawn again. */
  get panelSize(): { columns: number; rows: number } | null {
    return this.#hasStatusLine ? { columns: this.#stderr.columns || 80, rows: this.#stderr.rows || 24 } : null;
  }

  /** Keeps these lines at the foot of the screen, in place of the last ones. They must fit `panelSize`. */
  showPanel(lines: readonly string[]): void {
    const erased = this.#erase();
    this.#panel = lines.map((line) => printable(line).replace(/\s/g, " "));
    this.#stderr.write(erased + this.#panel.map((line) => `${line}\n`).join(""));
  }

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
    const [panel, erased] = [this.#panel, this.#erase()];
    if (erased) this.#stderr.write(erased);
    stream.write(`${line}\n`);
    if (panel.length > 0) this.showPanel(panel);
  }

  /** The codes that clear the status line or the panel. */
  #erase(): string {
    const rows = this.#panel.length;
    const codes = rows > 0 ? `\r\u001b[${rows}A\u001b[J` : this.#showingProgress ? CLEAR_LINE : "";
    this.#showingProgress = false;
    this.#panel = [];
    return codes;
  }
}
