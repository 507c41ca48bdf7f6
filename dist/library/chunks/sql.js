import { d as say, n as UserError, s as field } from "./user-error.js";
import { Dt as array, Jn as string, sr as unknown } from "./schemas.js";
import { gr as toTask } from "./store.js";
import { H as MIGRATIONS, K as VIEW_NAMES, a as noted, m as time, o as object, p as texts, q as openSqlite, t as bool } from "./outputs.js";
import { r as readJournal } from "./past.js";
import { r as verb } from "./verb.js";
import { t as Journal } from "./past-view.js";
import { t as withView } from "./with-view.js";
import { a as described, i as count, t as READS_ANY_QUEUE } from "./inputs.js";
// src/adapters/mirror/query.ts
/** Even if JSON escapes every one, the output then fits in a JavaScript string. */
const MOST_CHARACTERS = 64e6;
const LONGEST_TIMER = 2 ** 31 - 1;
const COMMENTS = /^(?:\s|--[^\n]*|\/\*[^]*?\*\/)*/;
const READING = /^(?:select|with|values)\b/i;
/**
* Runs a user's query on a copy in memory that holds only what the views show. So no query can reach an issue's raw
* text, change the file, or keep it locked against other processes.
*/
async function runQuery(sql, scope, { rows, seconds }) {
	if (!READING.test(sql.replace(COMMENTS, ""))) throw notReading();
	const image = imageFor(sql, scope);
	const { queryInChildProcess } = await import("./query-process.js");
	const startedAt = Date.now();
	const timeout = Math.min(seconds * 1e3, LONGEST_TIMER);
	const answer = await queryInChildProcess({
		image,
		sql,
		mostRows: rows,
		mostCharacters: MOST_CHARACTERS,
		timeout
	});
	if (!("fault" in answer)) return answer;
	if (answer.fault === "writes") throw notReading();
	if (answer.fault === "wrong") {
		const remedy = `Give one SELECT on these views: ${VIEW_NAMES.join(", ")}.`;
		throw new UserError("bad-input", `The query failed: ${answer.message}. ${remedy}`);
	}
	const trouble = answer.fault === "too-large" ? `The result has over ${MOST_CHARACTERS / 1e6} million characters. Select fewer rows or shorter values.` : timeout > 0 && Date.now() - startedAt >= timeout ? say`The query was stopped after ${seconds} s. Narrow it, or allow more seconds with ${field("timeout")}.` : "The query's process was ended, perhaps for lack of memory. Narrow the query.";
	throw new UserError("bad-input", trouble);
}
function imageFor(sql, scope) {
	const db = openSqlite(":memory:");
	try {
		for (const migration of MIGRATIONS) db.exec(migration);
		db.transaction(() => fill(db, sql, scope))();
		db.exec("DROP TABLE items; DROP TABLE absences; DROP TABLE meta");
		return db.serialize();
	} finally {
		db.close();
	}
}
function notReading() {
	return new UserError("bad-usage", "The query must only read. Give one SELECT, such as \"SELECT * FROM ready\".");
}
function fill(db, sql, { tasks, journal }) {
	const put = db.prepare("INSERT INTO verdicts VALUES (?, ?, ?, ?)");
	for (const { task, position } of tasks) put.run(task.id, task.state, position, JSON.stringify(task));
	if (!/\b(?:changes|states)\b/i.test(sql)) return;
	const { files, until } = journal();
	for (const { path } of files) readJournal(path, (source) => copyJournal(source, db, until));
}
/** Leaves out every value, and every key that is not the repository's own. */
function copyJournal(source, db, until) {
	const idOffset = db.prepare("SELECT coalesce(max(id), 0) FROM moments").pluck().get();
	for (const [table, selection] of Object.entries({
		moments: "SELECT id + @idOffset, at, account, settled_at, NULL, NULL FROM moments WHERE at <= @until",
		journal: `SELECT NULL, moment + @idOffset, source, key, number, action, actors, fields, NULL
              FROM journal JOIN moments ON moments.id = moment
              WHERE at <= @until AND (number IS NOT NULL OR source = 'meta') ORDER BY journal.id`,
		transitions: `SELECT NULL, moment + @idOffset, number, state, reason FROM transitions JOIN moments ON moments.id = moment
                  WHERE settled_at <= @until ORDER BY transitions.id`
	})) {
		const rows = source.prepare(selection).raw();
		const places = rows.columns().map(() => "?");
		const put = db.prepare(`INSERT INTO ${table} VALUES (${places.join()})`);
		for (const row of rows.iterate({
			idOffset,
			until
		})) put.run(row);
	}
	return db;
}
// src/verbs/history/sql.ts
const queried = object("Queried", {
	columns: texts,
	rows: array(array(unknown())),
	truncated: noted(bool, "There were more than the limit."),
	syncedAt: time
});
const sql = verb({
	summary: "run a read-only query on the documented views",
	...READS_ANY_QUEUE,
	absentFrom: ["mcp", "http"],
	input: {
		query: described(string("a SELECT statement"), "one SELECT on ready, tasks, labels, assignees, blockers, changes or states", { positional: true }),
		limit: described(count(1e3), "the most rows to list; 0 is all (default: 1000)", { short: "L" }),
		timeout: described(count(10), "stop the query after this many seconds; 0 is never (default: 10)", { value: "seconds" })
	},
	output: queried,
	run: (context, { query, limit, timeout }) => withView(context, [], async ({ queue, syncedAt }) => ({
		...await runQuery(query, {
			tasks: tasksOf(queue),
			journal: () => journalOf(context, queue)
		}, {
			rows: limit || 1e400,
			seconds: timeout
		}),
		syncedAt: new Date(syncedAt).toISOString()
	}))
});
function* tasksOf(queue) {
	for (const { id, rank } of queue.verdicts) yield {
		task: toTask(queue, id),
		position: rank ?? 0
	};
}
function journalOf(context, queue) {
	if (context.source.kind === "export") throw new UserError("bad-usage", say`An export has no journal, which \`changes\` and \`states\` need. Leave out ${field("from")}.`);
	return {
		files: new Journal(context).files,
		until: context.source.kind === "journal" ? queue.snapshot.now : 1e400
	};
}
export { sql };
