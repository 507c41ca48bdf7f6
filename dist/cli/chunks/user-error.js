// src/core/model/spelling.ts
/** The values of a list that was given as one text. */
function betweenCommas(text) {
	return text.split(",").map((part) => part.trim()).filter(Boolean);
}
function camelCase(name) {
	return name.replace(/[-_]([a-z])/g, (_, letter) => letter.toUpperCase());
}
function kebabCase(name) {
	return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
function capitalised(text) {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
// src/core/model/message.ts
function inOneLine({ trouble, advice }) {
	return `${trouble} ${advice}`;
}
var Message = class {
	parts;
	constructor(parts) {
		this.parts = parts;
	}
	toString() {
		return word(this, COMMAND_LINE);
	}
};
/** As in say`#${number} is closed. ${call("update", { task: number, reopen: true })} reopens it.` */
function say(texts, ...values) {
	const partsOf = (value = "") => value instanceof Message ? value.parts : [typeof value === "number" || value === null ? String(value) : value];
	return new Message(texts.flatMap((text, at) => [text, ...partsOf(values[at])]));
}
/** Verbs and inputs have the names of the CLI's commands and flags, the flags in camel case. */
function call(verb, input = {}, options) {
	return {
		verb,
		input,
		...options
	};
}
function field(name, value) {
	return {
		field: name,
		value
	};
}
function named(name) {
	return {
		field: name,
		bare: true
	};
}
/** The input `force`, as a way past the refusal. */
function withForce(options) {
	return {
		field: "force",
		remedy: {
			input: { force: true },
			...options
		}
	};
}
/** Words for the doors that offer everything they mention. The other doors say `otherwise`. */
function ifOffered(preferred, otherwise = "") {
	return {
		preferred,
		otherwise
	};
}
function word(text, wording) {
	return partsFor(text, wording).map((part) => typeof part === "string" ? part : wording.word(part)).join("");
}
/** The remedies that a door's wording of the text names, in order. */
function remediesIn(text, wording) {
	return partsFor(text, wording).flatMap((part) => typeof part === "string" ? [] : "field" in part ? part.remedy ?? [] : part);
}
function partsFor(text, wording) {
	if (typeof text === "string") return [text];
	return text.parts.flatMap((part) => {
		if (typeof part === "string" || !("preferred" in part)) return part;
		const parts = partsFor(part.preferred, wording);
		return parts.every((one) => typeof one === "string" || wording.offers(one)) ? parts : part.otherwise;
	});
}
const PLACEHOLDERS = {
	task: "N",
	duplicateOf: "M",
	externalRef: "REF"
};
function argument(name, value) {
	if (name === "body" && value === null) return "--body-file FILE";
	const text = value ?? PLACEHOLDERS[name] ?? "FILE";
	if (name === "task") return String(text);
	return text === true ? `--${kebabCase(name)}` : `--${kebabCase(name)} ${String(text)}`;
}
const COMMAND_LINE = {
	offers: () => true,
	word(mention) {
		if ("field" in mention) return mention.bare ? kebabCase(mention.field) : argument(mention.field, mention.value ?? true);
		const { verb, input } = mention;
		if (verb === "accept") return `\`readyq triage --accept ${String(input.tasks)}\``;
		const args = Object.entries(input).map(([name, value]) => argument(name, value));
		return `\`${[
			"readyq",
			kebabCase(verb),
			...args
		].join(" ")}\``;
	}
};
// src/core/model/user-error.ts
/** The exit code for each error code: 1 failure, 2 bad usage, input or settings, 3 refused by the queue. */
const EXIT_CODES = {
	"bad-usage": 2,
	"bad-input": 2,
	"bad-settings": 2,
	"not-found": 2,
	"read-only": 2,
	"bad-token": 1,
	"no-permission": 1,
	"no-repository": 1,
	"issues-off": 1,
	"no-mirror": 1,
	"no-journal": 1,
	"rate-limited": 1,
	"github-failed": 1,
	"storage-failed": 1,
	"nothing-ready": 3,
	"not-ready": 3,
	"already-claimed": 3,
	"not-your-claim": 3,
	"claim-ended": 3,
	"on-hold": 3,
	"not-landed": 3,
	conflict: 3,
	cycle: 3
};
/** An error that the user can act on. Its text gives the value, what was expected and the remedy. */
var UserError = class UserError extends Error {
	code;
	/** The verb's input that was wrong, where one was. */
	field;
	/** For a door to word. `message` is its wording for the command line. */
	text;
	/** The text's two halves, where the error gave its advice apart. Otherwise all of it is `trouble`. */
	trouble;
	advice;
	constructor(code, trouble, options) {
		const text = options?.advice === void 0 ? trouble : say`${trouble} ${options.advice}`;
		super(String(text), options);
		this.name = "UserError";
		this.code = code;
		this.field = options?.field;
		this.text = text;
		this.trouble = String(trouble);
		this.advice = options?.advice?.toString();
	}
	get exitCode() {
		return EXIT_CODES[this.code];
	}
	get remedy() {
		return remediesIn(this.text, COMMAND_LINE);
	}
	/** The same error, with one more sentence from a caller that knows what was left undone. */
	followedBy(sentence) {
		const text = say`${this.text}${this.message.endsWith("\n") ? "" : " "}${sentence}`;
		return new UserError(this.code, text, {
			cause: this,
			field: this.field
		});
	}
	toData(wording = COMMAND_LINE) {
		const remedy = remediesIn(this.text, wording);
		const message = word(this.text, wording);
		return {
			code: this.code,
			message,
			field: this.field,
			...remedy.length > 0 && { remedy }
		};
	}
};
/** The error as one about `field`, for code that knows which input a value came from. */
function blame(field, error) {
	return error instanceof UserError ? new UserError(error.code, error.text, {
		cause: error,
		field
	}) : error;
}
function blaming(field, read) {
	try {
		return read();
	} catch (error) {
		throw blame(field, error);
	}
}
/** Gives a caught error that is the user's to hear of, and throws any other again. */
function asUserError(error) {
	if (error instanceof UserError) return error;
	throw error;
}
export { kebabCase as _, COMMAND_LINE as a, ifOffered as c, say as d, withForce as f, capitalised as g, camelCase as h, blaming as i, inOneLine as l, betweenCommas as m, asUserError as n, call as o, word as p, blame as r, field as s, UserError as t, named as u };
