import { fork } from "node:child_process";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import Database from "better-sqlite3";
// src/adapters/mirror/query-process.ts
/** What a cell costs in JSON, or in a table, beside its text. */
const CELL_OVERHEAD = 4;
async function queryInChildProcess(job) {
	const child = fork(import.meta.filename, {
		execArgv: [],
		serialization: "advanced",
		stdio: "ignore"
	});
	let answer = { fault: "killed" };
	child.on("message", (message) => answer = message);
	child.send(job);
	await once(child, "close");
	return answer;
}
function select({ image, sql, mostRows, mostCharacters }) {
	const db = new Database(image);
	db.pragma("query_only = ON");
	const statement = db.prepare(sql);
	if (!statement.reader || !statement.readonly) return { fault: "writes" };
	const columns = statement.columns().map(({ name }) => name);
	const rows = [];
	let characters = 0;
	for (const row of statement.raw().safeIntegers().iterate()) {
		if (rows.length === mostRows) return {
			columns,
			rows,
			truncated: true
		};
		for (const value of row) characters += lengthOf(value) + CELL_OVERHEAD;
		if (characters > mostCharacters) return { fault: "too-large" };
		rows.push(row.map(plain));
	}
	return {
		columns,
		rows,
		truncated: false
	};
}
function lengthOf(value) {
	return value instanceof Buffer ? 2 * value.length : String(value).length;
}
/** As JSON can carry it without loss. */
function plain(value) {
	if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
	return value instanceof Buffer ? value.toString("hex") : value;
}
/** The process ends itself, from another thread, so that the limit holds even if its parent is killed. */
function serve(job) {
	const watchdog = `setTimeout(() => process.kill(process.pid, "SIGKILL"), ${job.timeout})`;
	if (job.timeout > 0) new Worker(watchdog, { eval: true }).unref();
	let answer;
	try {
		answer = select(job);
	} catch (error) {
		answer = {
			fault: "wrong",
			message: error.message
		};
	}
	process.send(answer, () => process.exit());
}
if (process.argv[1] === import.meta.filename) process.once("message", (job) => serve(job));
export { queryInChildProcess };
