import { createHash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
// src/adapters/host/value-files.ts
/** The first digits of the text's SHA-256, which also serve as a file name for any text. */
function digest(text, length = 16) {
	return createHash("sha256").update(text).digest("hex").slice(0, length);
}
/** Null if the file is missing or damaged. */
function readValue(path) {
	try {
		return JSON.parse(fs.readFileSync(path, "utf8"));
	} catch {
		return null;
	}
}
function writeValue(path, value) {
	const draft = `${path}.${process.pid}.draft`;
	fs.mkdirSync(dirname(path), {
		recursive: true,
		mode: 448
	});
	fs.writeFileSync(draft, JSON.stringify(value));
	fs.renameSync(draft, path);
}
/** Makes an empty value. Of several processes that make the same one, one gets true. */
function createValue(path) {
	fs.mkdirSync(dirname(path), {
		recursive: true,
		mode: 448
	});
	try {
		fs.writeFileSync(path, "", { flag: "wx" });
		return true;
	} catch (error) {
		if (error.code === "EEXIST") return false;
		throw error;
	}
}
/** Of several processes that remove the same value, one gets true. */
function removeValue(path) {
	try {
		fs.unlinkSync(path);
		return true;
	} catch {
		return false;
	}
}
/** It keeps the order of values that are added within one millisecond. */
let lastAddedAt = 0;
function addValue(folder, value) {
	lastAddedAt = Math.max(Date.now(), lastAddedAt + 1);
	writeValue(join(folder, `${lastAddedAt}-${randomBytes(4).toString("hex")}`), value);
}
/** The values in a folder, those of `addValue` oldest first. */
function listValues(folder) {
	return (fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => !name.endsWith(".draft")) : []).sort().flatMap((name) => {
		const path = join(folder, name);
		const value = readValue(path);
		return value === null ? [] : [{
			path,
			value
		}];
	});
}
/** Removes whatever in the folder has not changed since `time`. */
function removeOlder(folder, time) {
	for (const name of fs.readdirSync(folder)) {
		const path = join(folder, name);
		if ((fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) < time) fs.rmSync(path, {
			recursive: true,
			force: true
		});
	}
}
export { readValue as a, writeValue as c, listValues as i, createValue as n, removeOlder as o, digest as r, removeValue as s, addValue as t };
