// src/doors/cli/terminal.ts
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
const CONTROL = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
/** Issue text must not move the cursor, recolour the screen or reorder a line. */
function printable(text) {
	return text.replace(COLOUR_CODE, "").replace(/\r\n?|[\v\f]/g, "\n").replace(CONTROL, "");
}
const CLEAR_LINE = "\r\x1B[K";
/** A command's output, under a status line that it clears first. */
var Terminal = class {
	#stdout;
	#stderr;
	#hasStatusLine;
	#showingProgress = false;
	constructor({ stdout, stderr, env }) {
		this.#stdout = stdout;
		this.#stderr = stderr;
		this.#hasStatusLine = stderr.isTTY === true && env.TERM !== "dumb";
	}
	progress = (text) => {
		if (!this.#hasStatusLine) return;
		this.#stderr.write(`${CLEAR_LINE}${text.slice(0, (this.#stderr.columns || 80) - 2)}…`);
		this.#showingProgress = true;
	};
	warn = (text) => this.#write(this.#stderr, `readyq: ${printable(text)}`);
	/** The room for a table. A pipe has no edge. */
	get width() {
		return this.#stdout.columns || 1e400;
	}
	print(text) {
		this.#write(this.#stdout, printable(text).trimEnd());
	}
	printJson(value) {
		const escaped = JSON.stringify(value, null, this.#stdout.isTTY ? 2 : void 0).replace(CONTROL, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
		this.#write(this.#stdout, escaped);
	}
	#write(stream, line) {
		if (this.#showingProgress) this.#stderr.write(CLEAR_LINE);
		this.#showingProgress = false;
		stream.write(`${line}\n`);
	}
};
export { printable as n, Terminal as t };
