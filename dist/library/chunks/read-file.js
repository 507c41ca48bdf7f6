import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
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
			if ((total += chunk.length) > maxBytes) throw tooLarge(maxBytes);
			chunks.push(chunk);
		}
	} catch (cause) {
		throw unreadable(name, cause);
	}
	return new TextDecoder().decode(Buffer.concat(chunks));
}
const SKIPPED_FOLDERS = ["node_modules", ".git"];
const MOST_ENTRIES = 1e5;
/** A file's text, or the text of a folder's wanted files by their paths within it, which have forward slashes. */
async function readFileOrFolder(access, given, { maxFileBytes, maxFolderBytes, depth, wants }) {
	const root = resolve(access.cwd, given);
	const found = given === "-" ? null : await stat(root).catch(() => null);
	if (found && found.size > maxFileBytes) throw unreadable(root, tooLarge(maxFileBytes));
	if (!found?.isDirectory()) return readTextFile(access, given, maxFileBytes);
	const paths = [];
	const folders = [""];
	let [bytes, seen] = [0, 0];
	try {
		for (const folder of folders) for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
			const path = folder + entry.name;
			if (++seen > MOST_ENTRIES) throw new Error(`it holds over ${MOST_ENTRIES} files. Give the plan's own folder`);
			if (entry.isDirectory()) {
				if (path.split("/").length < depth && !SKIPPED_FOLDERS.includes(entry.name)) folders.push(`${path}/`);
			} else if (wants(path)) {
				if (!entry.isFile()) throw new Error(`${path} is a link or a device. Put the file itself there`);
				if ((bytes += (await stat(join(root, path))).size) > maxFolderBytes) throw tooLarge(maxFolderBytes);
				paths.push(path);
			}
		}
	} catch (cause) {
		throw unreadable(cause.path ?? root, cause);
	}
	const files = /* @__PURE__ */ new Map();
	for (const path of paths.sort(new Intl.Collator("en", { numeric: true }).compare)) files.set(path, await readTextFile(access, join(root, path), maxFolderBytes));
	return files;
}
function tooLarge(maxBytes) {
	return /* @__PURE__ */ new Error(`it is larger than the limit of ${size(maxBytes)}`);
}
function unreadable(name, cause) {
	const { code, message } = cause;
	return new UserError("bad-input", `Cannot read ${name}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
}
function size(bytes) {
	if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MB`;
	return bytes % 1024 === 0 ? `${bytes / 1024} KB` : `${bytes} bytes`;
}
export { readTextFile as n, readFileOrFolder as t };
