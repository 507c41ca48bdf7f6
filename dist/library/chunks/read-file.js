import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { n as UserError } from "./user-error.js";
// src/adapters/host/read-file.ts
const CAUSES = {
	ENOENT: "there is no such file. Check the path",
	ENOTDIR: "there is no such file. Check the path",
	EISDIR: "it is a folder. Name a file in it",
	EACCES: "permission is denied. Check who may read it"
};
/** The text of a UTF-8 file, or of standard input for `-`. A pipe has no size to ask for, so the bytes are counted. */
async function readTextFile({ cwd, stdin }, file, maxBytes) {
	const piped = file === "-" ? stdin?.() : void 0;
	const name = piped ? "standard input" : resolve(cwd, file);
	const chunks = [];
	let total = 0;
	try {
		for await (const chunk of piped ?? createReadStream(name)) {
			if ((total += chunk.length) > maxBytes) throw new Error(`it is larger than the limit of ${size(maxBytes)}`);
			chunks.push(chunk);
		}
	} catch (cause) {
		const { code, message } = cause;
		throw new UserError("bad-input", `Cannot read ${name}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
	}
	return new TextDecoder().decode(Buffer.concat(chunks));
}
function size(bytes) {
	if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MB`;
	return bytes % 1024 === 0 ? `${bytes / 1024} KB` : `${bytes} bytes`;
}
export { readTextFile as t };
