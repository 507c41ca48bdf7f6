import { fstatSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** npx and its like pass on a signal that the terminal has delivered already. */
const ECHO_TIME = 500;

export function exitCodeFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Catches the signals that would end this process, until `close`, so that it can put things in order first. */
export class Interrupts {
  first: NodeJS.Signals | null = null;
  /** One for each command that runs. They take the signals. */
  readonly relays = new Set<(signal: NodeJS.Signals) => void>();
  readonly #first = new AbortController();
  /** Aborts at the first signal. */
  readonly signal = this.#first.signal;
  readonly #notice: (text: string) => void;
  readonly #ignoresHangUp: boolean;
  #lastAt = -Infinity;
  #warned = false;

  /** `outlivesTerminal` makes `nohup` work, whose ignoring of SIGHUP Node undoes as it starts. */
  constructor(notice: (text: string) => void, outlivesTerminal = false) {
    this.#ignoresHangUp = outlivesTerminal && writesToFile();
    this.#notice = notice;
    for (const signal of SIGNALS) process.on(signal, this.#receive);
  }

  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#receive);
  }

  readonly #receive = (signal: NodeJS.Signals): void => {
    if (signal === "SIGHUP" && this.#ignoresHangUp) return;
    if (performance.now() < this.#lastAt + ECHO_TIME) return;
    this.#lastAt = performance.now();
    this.first ??= signal;
    this.#first.abort();
    if (this.relays.size > 0) return this.relays.forEach((relay) => relay(signal));
    if (this.#warned) process.exit(exitCodeFor(signal));
    this.#warned = true;
    this.#notice(
      "Stopping once GitHub is up to date. Another signal quits at once, and leaves any claim to the next run.",
    );
  };
}

function writesToFile(): boolean {
  const errors = fstatSync(2);
  return !isatty(2) && (errors.isFile() || errors.isCharacterDevice());
}
