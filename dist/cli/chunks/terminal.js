// src/doors/cli/terminal.ts
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
const CONTROL = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
/** Issue text must not move the cursor, recolour the screen or reorder a line. */
function printable(text) {
	return text.replace(COLOUR_CODE, "").replace(/\r(?!\n)|[\v\f]/g, "\n").replace(CONTROL, (control) => control === "\r" ? control : "");
}
const CLEAR_LINE = "\r\x1B[K";
/** A command's output, above a status line or a panel that it clears first. */
var Terminal = class {
	#stdout;
	#stderr;
	#hasStatusLine;
	#showingProgress = false;
	#panel = [];
	constructor({ stdout, stderr, env }) {
		this.#stdout = stdout;
		this.#stderr = stderr;
		this.#hasStatusLine = stderr.isTTY === true && env.TERM !== "dumb";
	}
	progress = (text) => {
		if (!this.#hasStatusLine || this.#panel.length > 0) return;
		this.#stderr.write(`${CLEAR_LINE}${text.slice(0, (this.#stderr.columns || 80) - 2)}…`);
		this.#showingProgress = true;
	};
	/** The room for a panel. Null where lines cannot be drawn again. */
	get panelSize() {
		return this.#hasStatusLine ? {
			columns: this.#stderr.columns || 80,
			rows: this.#stderr.rows || 24
		} : null;
	}
	/** Keeps these lines at the foot of the screen, in place of the last ones. They must fit `panelSize`. */
	showPanel(lines) {
		const erased = this.#erase();
		this.#panel = lines.map((line) => printable(line).replace(/\s/g, " "));
		this.#stderr.write(erased + this.#panel.map((line) => `${line}\n`).join(""));
	}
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
		const [panel, erased] = [this.#panel, this.#erase()];
		if (erased) this.#stderr.write(erased);
		stream.write(`${line}\n`);
		if (panel.length > 0) this.showPanel(panel);
	}
	/** The codes that clear the status line or the panel. */
	#erase() {
		const rows = this.#panel.length;
		const codes = rows > 0 ? `\r\u001b[${rows}A\u001b[J` : this.#showingProgress ? CLEAR_LINE : "";
		this.#showingProgress = false;
		this.#panel = [];
		return codes;
	}
};
export { printable as n, Terminal as t };
