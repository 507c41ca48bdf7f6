import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ct as DAY } from "./outputs.js";
import { ct as digest, lt as readValue } from "./store.js";
// src/adapters/host/saved-texts.ts
const dayOf = (time) => new Date(time).toISOString().slice(0, 10);
/** Today's and yesterday's, in that order. A folder for each day lets old texts go without a look at each file. */
function keptDays() {
	return [dayOf(Date.now()), dayOf(Date.now() - DAY)];
}
function pathOf(stateDir, day, key) {
	return join(stateDir, "shown", day, `${digest(key, 32)}.json`);
}
/** A read must work where nothing can be written. An edit then starts from the mirror's copy. */
function keepShown(stateDir, key, { title, body }) {
	const days = keptDays();
	const folder = join(stateDir, "shown");
	try {
		if (mkdirSync(join(folder, days[0]), {
			recursive: true,
			mode: 448
		}) !== void 0) {
			for (const day of readdirSync(folder)) if (!days.includes(day)) rmSync(join(folder, day), { recursive: true });
		}
		writeFileSync(pathOf(stateDir, days[0], key), JSON.stringify({
			title,
			body
		}), { mode: 384 });
	} catch {}
}
function recallShown(stateDir, key) {
	for (const day of keptDays()) {
		const { title, body } = readValue(pathOf(stateDir, day, key)) ?? {};
		if (typeof title === "string" && typeof body === "string") return {
			title,
			body
		};
	}
}
/** Keeps a text that could not be posted, and gives its path. */
function keepUnsent(stateDir, name, text) {
	const folder = join(stateDir, "unsent");
	const safeName = name.replace(/[^\w.-]/g, "+").slice(0, 80);
	const path = join(folder, `${dayOf(Date.now())}-${safeName}-${randomBytes(3).toString("hex")}.md`);
	mkdirSync(folder, { recursive: true });
	writeFileSync(path, text, { mode: 384 });
	return path;
}
export { keepUnsent as n, recallShown as r, keepShown as t };
