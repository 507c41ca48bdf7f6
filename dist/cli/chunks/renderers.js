import { t as shownComments } from "./shown-comments.js";
import { i as stringWidth, n as table, r as wrapped, t as cut } from "./table.js";
import { n as printable } from "./terminal.js";
import { n as STATE } from "./states.js";
import { i as lines, o as paragraphs, r as figure, t as counted } from "./wording.js";
import { t as pullInWords } from "./pull-words.js";
import { t as UserError } from "./user-error.js";
import { i as timeNear, o as writeTime } from "./typed-time2.js";
import { t as forecastInWords } from "./forecast.js";
import { t as outlineOf } from "./outline.js";
import { c as SETTINGS_PATH } from "./settings.js";
import { n as listed } from "./finding.js";
import { t as CLIENTS } from "./clients.js";
// src/doors/cli/render.ts
function nameOf$1(task) {
	return task.number === null ? task.id : `#${task.number}`;
}
/** How a command names the task. Null for an export's task that is no issue. */
function argumentFor({ id, number }) {
	if (number !== null) return String(number);
	const [repo, digits] = id.split("#");
	return digits === void 0 ? null : `${digits} --repo ${repo}`;
}
/** Other items, by number alone only if this task is named so. */
function names(task, ids) {
	const home = `${task.id.split("#")[0]}#`;
	return ids.map((id) => id === null ? "(not shown)" : task.number !== null && id.startsWith(home) ? id.slice(home.length - 1) : id).join(", ");
}
const MOST_IN_A_CELL = 10;
/** Those that cannot be named are only counted. */
function someNames(task, ids) {
	const shown = ids.filter((id) => id !== null).slice(0, MOST_IN_A_CELL);
	return `${names(task, shown)}${ids.length > shown.length ? ` and ${ids.length - shown.length} more` : ""}`;
}
/** An export names some items that it does not hold. */
function titleOf$1(task) {
	return printable(task.title).replace(/\s+/g, " ").trim() || "(title unknown)";
}
function toMinute(isoTime) {
	return `${isoTime.slice(0, 16).replace("T", " ")} UTC`;
}
function waitsOn(task) {
	const open = task.blockedBy.filter(({ resolved }) => !resolved).map(({ id }) => id);
	return open.some((id) => id !== null) ? someNames(task, open) : task.reasons[0] ?? "";
}
const COLUMNS = {
	TASK: (task) => `${nameOf$1(task)}${task.kind === "pr" ? " PR" : ""}`,
	STATE: (task) => task.state,
	PRI: (task) => `P${task.priority}`,
	TITLE: titleOf$1,
	BLOCKS: (task) => someNames(task, task.blocks),
	"WAITS ON": waitsOn,
	BASE: (task) => printable(task.base ?? ""),
	"PULL REQUEST": (task) => task.pullRequests.map(pullInWords).join(", "),
	"HOLDS UP": (task) => task.pullRequests.length > 0 ? someNames(task, task.blocks) : "",
	WHO: (task) => task.claim?.agent ?? task.assignees.join(", ")
};
const LISTS = {
	ready: {
		columns: [
			"TASK",
			"PRI",
			"TITLE",
			"BLOCKS",
			"BASE"
		],
		none: "Nothing is ready. `readyq prime` says why."
	},
	blocked: {
		columns: [
			"TASK",
			"PRI",
			"TITLE",
			"WAITS ON"
		],
		none: "Nothing is blocked."
	},
	list: {
		columns: [
			"TASK",
			"STATE",
			"PRI",
			"TITLE",
			"WHO",
			"PULL REQUEST",
			"HOLDS UP"
		],
		none: "There are no such tasks."
	}
};
function taskTable(tasks, kind, width) {
	const columns = LISTS[kind].columns.filter((column) => tasks.some((task) => COLUMNS[column](task) !== ""));
	return table(columns, tasks.map((task) => columns.map((column) => COLUMNS[column](task))), width);
}
function renderList({ tasks, total, syncedAt }, kind, width, { offline, filtered }) {
	const notes = [tasks.length < total ? `${tasks.length} of ${total}; --limit 0 shows all.` : "", offline ? `As synced at ${toMinute(syncedAt)}.` : ""];
	const body = total > 0 ? taskTable(tasks, kind, width) : filtered ? "No task fits these filters." : LISTS[kind].none;
	return paragraphs(body, notes.join(" ").trim());
}
function bullets(heading, lines) {
	return lines.length === 0 ? "" : [heading, ...lines.map((line) => `  - ${line}`)].join("\n");
}
function headline(task) {
	return `${nameOf$1(task)} ${titleOf$1(task)}`;
}
function lease({ claim }) {
	return claim ? `Claimed by ${claim.agent} until ${toMinute(claim.until)}.` : "";
}
const HINTS = "This text looks like a blocker but gives no link, so it has no effect:";
function renderTask(task) {
	const linked = task.blockedBy.length - task.unlinkedBlockers;
	const blockers = task.blockedBy.map(({ id, resolved }, at) => at < linked ? `${names(task, [id])}${resolved ? " (resolved)" : ""}` : "something that is no issue");
	const fields = Object.entries({
		State: task.state,
		Priority: `P${task.priority}`,
		...Object.fromEntries(Object.entries(task.metadata).map(([key, value]) => [key === "size" ? "Size" : key, typeof value === "string" ? value : JSON.stringify(value)])),
		Claim: task.claim ? `${task.claim.agent}, until ${task.claim.until}` : "",
		Labels: task.labels.join(", "),
		Assignees: task.assignees.join(", "),
		Parent: task.parent ? names(task, [task.parent]) : "",
		Children: names(task, task.children),
		"Blocked by": blockers.join(", "),
		Blocks: names(task, task.blocks),
		Base: printable(task.base ?? ""),
		"Pull requests": task.pullRequests.map(pullInWords).join(", "),
		Related: names(task, task.related),
		"Duplicate of": names(task, task.duplicateOf),
		"Discovered from": names(task, task.discoveredFrom),
		URL: task.url
	}).filter(([, value]) => value !== "");
	const width = Math.max(...fields.map(([name]) => name.length));
	return paragraphs(headline(task), fields.map(([name, value]) => `${name.padEnd(width)}  ${value}`).join("\n"), bullets("Why:", task.reasons), bullets(HINTS, task.hints), task.body?.trimEnd() ?? "The body is not shown, since it is not from an insider. It can be read at the URL.", shownComments(task));
}
function renderWhy(task, width) {
	const rank = task.rank === null ? "" : `It ranks ${task.rank}${task.rankReasons.length > 0 ? `: ${task.rankReasons.join("; ")}` : ""}.`;
	return paragraphs(headline(task), bullets(`It is ${STATE[task.state].words}:`, task.reasons), task.claim ? `${lease(task)} If that agent is gone, a person can run \`readyq release ${argumentFor(task)} --force\`.` : "", bullets("Pull requests:", task.pullRequests.map(pullInWords)), task.frees.length > 0 && `${task.pullRequests.length > 0 || task.kind === "pr" ? "Merging" : "Finishing"} it makes ${someNames(task, task.frees)} ready.`, rank, bullets(HINTS, task.hints), task.startWith.length > 0 ? `${task.state === "epic" ? "Its work begins" : "Its chains of blockers begin"} with:\n${taskTable(task.startWith, "list", width)}` : "", task.startWithTotal > task.startWith.length ? `These are the first of ${task.startWithTotal}.` : "", bullets("Needs attention:", task.inTheWay));
}
const UNLINKED = "Each of these lines blocks the task until it is struck, ticked or removed. If an issue has the id or title that it names, the task waits for that issue instead:";
function renderParsed(parsed) {
	const { hints, ...links } = parsed;
	const lines = Object.entries(links).map(([type, ids]) => `${type}: ${ids.join(", ")}`);
	return paragraphs(lines.join("\n") || "No links.", bullets(UNLINKED, hints));
}
function renderSynced({ repo, counts, mirror, requests }) {
	const states = Object.entries(counts).filter(([, count]) => count > 0);
	return `Synced ${repo} in ${counted(requests, "request")}: ${states.map(([state, count]) => `${count} ${state}`).join(", ") || "nothing is open"}.\nThe mirror is ${mirror}`;
}
function renderReconcile(report, dryRun, width) {
	const { changes, pendingWrites, repo } = report;
	const rows = changes.map(({ id, what, why, done }) => [
		done ? "done" : "planned",
		id?.replace(repo, "") ?? "",
		what,
		why
	]);
	const made = changes.length - pendingWrites;
	const writes = changes.length === 0 ? "Nothing needs changing." : dryRun ? `Dry run: ${counted(pendingWrites, "write")} planned.` : `${counted(made, "write")} made, ${pendingWrites} pending.`;
	return paragraphs(rows.length > 0 ? table([
		"STATE",
		"TASK",
		"CHANGE",
		"WHY"
	], rows, width) : "", `${report.ready.length} ready, ${report.blocked.length} blocked. ${writes}`, report.withheld ? `Nothing was written. ${report.withheld}` : "");
}
// src/doors/cli/render-edit.ts
function renderEdited(task) {
	const reason = task.state === "ready" || task.state === "closed" ? "" : ` ${task.reasons[0] ?? ""}`;
	return [...task.changes, `${nameOf$1(task)} is ${STATE[task.state].words}.${reason}`].join("\n");
}
function renderCreated(task) {
	return [
		task.created ? `Created ${headline(task)}` : `Found ${headline(task)}\nIt has the key ${task.key}, so no second issue was made. Another --key makes one.`,
		task.url,
		renderEdited(task)
	].join("\n");
}
function renderCreatedMany(result, width) {
	if ("planned" in result) {
		const rows = result.planned.map(({ name, title, existing, labels, links }) => [
			existing ? `#${existing.split("#")[1]}` : "new",
			name.startsWith("\"") ? "" : name,
			title,
			labels.join(", "),
			links.join("; ")
		]);
		const fresh = result.planned.filter(({ existing }) => !existing).length;
		return `${table([
			"TASK",
			"ID",
			"TITLE",
			"LABELS",
			"LINKS"
		], rows, width)}\n\nWould create ${fresh} of ${result.total}. Nothing was changed.`;
	}
	const { tasks, total } = result;
	const rows = tasks.map((task) => [
		nameOf$1(task),
		task.name.startsWith("\"") ? "" : task.name,
		task.state,
		task.title
	]);
	const fresh = tasks.filter(({ created }) => created).length;
	const rest = fresh < total ? "; the others were there already" : "";
	const held = tasks.filter(({ state }) => state === "held");
	const heldFor = (reason) => held.filter(({ reasons }) => reasons[0] === reason).map(nameOf$1);
	const why = Array.from(new Set(held.map(({ reasons }) => reasons[0])), (reason) => `\n${heldFor(reason).join(", ")}: ${reason}`).join("");
	return `${table([
		"TASK",
		"ID",
		"STATE",
		"TITLE"
	], rows, width)}\n\nCreated ${fresh} of ${total}${rest}.${why}`;
}
function renderTriage({ tasks, total }) {
	if (total === 0) return "Nothing needs triage.";
	const awaits = ({ needs }) => needs.includes("acceptance");
	const rows = tasks.map((task) => [
		nameOf$1(task),
		task.needs.join(", "),
		awaits(task) ? task.url : task.title
	]);
	const notes = [tasks.length < total && `${tasks.length} of ${total}; --limit 0 shows all.`, tasks.some(awaits) && "Read an issue on GitHub, then accept it with `readyq triage --accept N`."];
	return [table([
		"TASK",
		"NEEDS",
		"TITLE OR URL"
	], rows), notes.filter(Boolean).join(" ")].filter(Boolean).join("\n\n");
}
// src/doors/cli/render-history.ts
/** One long value pads every row to its width, so a table can be far larger than its data. */
const LARGEST_TABLE = 64e6;
function flat$1(text) {
	return text.replace(/\s+/g, " ").trim();
}
function renderHistory({ task, events }) {
	const rows = events.map(({ at, actor, summary, source }) => [
		writeTime(Date.parse(at)),
		actor ?? "",
		source === "journal" ? `seen: ${summary}` : summary
	]);
	return `#${task.number} ${flat$1(task.title)}\n\n${table([
		"TIME",
		"WHO",
		"WHAT"
	], rows)}`;
}
function renderDiff({ tasks, settings, insiders }) {
	const people = signed(insiders);
	return [
		...tasks.flatMap(taskLines),
		...settings.length > 0 ? [`Settings changed: ${settings.join(", ")}`] : [],
		...people ? [`Insiders: ${people}`] : []
	].join("\n") || "Nothing changed.";
}
function taskLines({ task, from, to, fields }) {
	const reason = to === task.state && task.reasons[0] ? `. ${task.reasons[0]}` : "";
	const details = [...from === to ? [] : [`state: ${from ?? "new"} → ${to}${reason}`], ...fields.map(fieldLine)];
	return [`#${task.number} ${flat$1(task.title)}`, ...details.map((line) => `  ${flat$1(line)}`)];
}
function fieldLine(change) {
	if (change.field === "body") return "body: edited";
	if ("added" in change) return `${change.field === "blockedBy" ? "blocked by" : change.field}: ${signed(change)}`;
	return `${change.field}: ${change.from ?? "none"} → ${change.to ?? "none"}`;
}
function signed({ added, removed }) {
	return [...added.map((name) => `+${name}`), ...removed.map((name) => `-${name}`)].join(", ");
}
function renderRows({ columns, rows, truncated }, width) {
	if (rows.length === 0) return "No rows.";
	const cells = rows.map((row) => row.map((value) => String(value ?? "")));
	if (columns.map((name, at) => cells.reduce((most, row) => Math.max(most, row[at].length), name.length)).slice(0, -1).reduce((sum, width) => sum + width, 0) * rows.length > LARGEST_TABLE) throw new UserError("bad-input", "The result is too large for a table. Add --json, or select shorter values.");
	return `${table(columns, cells, width)}${truncated ? `\n\nThe first ${rows.length} rows; --limit 0 shows all.` : ""}`;
}
function renderRebuilt({ repo, changes, items, mended, restored }) {
	return `Replayed the journal of ${repo} (changes: ${changes}, items: ${items}). ${[mended > 0 && `Rows that differed and were mended: ${mended}.`, restored.length > 0 && `Tables and views that were made again: ${restored.join(", ")}.`].filter(Boolean).join(" ") || "The tables already agreed with it."}`;
}
// src/doors/cli/render-planning.ts
const MOST_LINES = 20;
const titleOf = (task) => headline(task).slice(nameOf$1(task).length + 1);
const sizeOf = ({ metadata: { size } }) => typeof size === "string" ? size : "-";
function some(words) {
	const more = words.length - MOST_LINES;
	return more > 0 ? [...words.slice(0, MOST_LINES), `${more} more, which --json lists`] : [...words];
}
function section(heading, lines) {
	return lines.length === 0 ? "" : [heading, ...some(lines).map((line) => `  ${line}`)].join("\n");
}
function renderWaves({ waves, stuck, criticalPath, schedule, forecast }, width) {
	const tasks = new Map(waves.flatMap((wave) => wave.tasks.map((task) => [task.id, task])));
	const names = (ids) => some(ids.map((id) => nameOf$1(tasks.get(id))));
	const overlaps = waves.flatMap((wave, at) => wave.overlaps.map((overlap) => `Wave ${at + 1}: ${names(overlap.tasks).join(", ")} share ${JSON.stringify(overlap.path)}`));
	const plan = tasks.size === 0 ? [stuck.length === 0 ? "There are no open tasks." : "No task can start."] : [
		schedule ? renderLanes(schedule, tasks, width) : renderLayers(waves, width),
		`Critical path: ${names(criticalPath.tasks).join(" → ")}`,
		forecast ? renderForecast(forecast, width) : "",
		schedule ? "" : section("Overlapping files, which --lanes keeps apart:", overlaps)
	];
	const sidelined = stuck.map((task) => [
		nameOf$1(task),
		titleOf(task),
		task.stuck.reason
	]);
	return paragraphs(...plan, stuck.length > 0 && `Stuck:\n${table([
		"TASK",
		"TITLE",
		"WHY"
	], sidelined, width)}`);
}
function renderLayers(waves, width) {
	const rows = waves.flatMap(({ tasks }, at) => tasks.map((task) => [
		String(at + 1),
		nameOf$1(task),
		task.state,
		`P${task.priority}`,
		sizeOf(task),
		titleOf(task)
	]));
	return table([
		"WAVE",
		"TASK",
		"STATE",
		"PRI",
		"SIZE",
		"TITLE"
	], rows, width);
}
/** Each agent's tasks in turn. Work that takes none of them, such as a review, comes last. */
function renderLanes({ slots }, tasks, width) {
	const turns = /* @__PURE__ */ new Map();
	const rows = slots.toSorted((a, b) => (a.lane ?? Number.MAX_VALUE) - (b.lane ?? Number.MAX_VALUE)).map(({ id, lane }) => {
		const task = tasks.get(id);
		const turn = turns.set(lane, (turns.get(lane) ?? 0) + 1).get(lane);
		return [
			...lane === null ? ["-", "-"] : [lane, turn].map(String),
			nameOf$1(task),
			task.state,
			sizeOf(task),
			titleOf(task)
		];
	});
	return table([
		"LANE",
		"TURN",
		"TASK",
		"STATE",
		"SIZE",
		"TITLE"
	], rows, width);
}
function renderForecast(forecast, width) {
	const words = forecastInWords(forecast, (time) => timeNear(time, Date.parse(forecast.from)));
	return wrapped(words, "", width).join("\n");
}
function renderOutcome(outcome, width) {
	const { newlyReady, noLongerReady, moved, attention, total } = outcome;
	const differences = [
		section("Would become ready:", newlyReady.map((task) => `+ ${headline(task)}`)),
		section("Would no longer be ready:", noLongerReady.map((task) => `- ${headline(task)} (${task.state})`)),
		section("Would change places:", moved.map(({ id, from, to }) => `${id.replace(/^[^#]*(?=#)/, "")} from ${from} to ${to}`))
	].filter(Boolean);
	const list = renderList(outcome, "ready", width, {
		offline: false,
		filtered: false
	});
	return paragraphs(...differences.length > 0 ? differences : ["The ready list would be the same."], section("Would need attention:", attention), total > 0 ? `The ready list would be:\n${list}` : "Nothing would be ready.");
}
// src/doors/cli/render-report.ts
const INDENT = "  ";
const flat = (text) => printable(text).replace(/\s+/g, " ").trim();
const textOf = (cell) => flat(typeof cell === "string" ? cell : cell.text);
function renderReport(report, width) {
	if (report.text !== void 0) return report.text;
	const { title, summary, sections } = outlineOf(report);
	return paragraphs([title, ...summary].flatMap((line) => wrapped(line, "", width)).join("\n"), ...sections.map((section) => {
		const more = section.more ? [`${INDENT}${figure(section.more)} more, which --json lists`] : [];
		return [
			section.heading,
			...linesOf(section, width),
			...more
		].join("\n");
	}));
}
function linesOf(section, width) {
	if ("sentences" in section) return section.sentences.flatMap((one) => wrapped(one, INDENT, width, INDENT.repeat(2)));
	if ("entries" in section) {
		const widest = Math.max(...section.entries.map(({ name }) => stringWidth(textOf(name))));
		return section.entries.flatMap((entry) => entryLines(entry, widest, width));
	}
	const header = section.header.map((name) => name.toUpperCase());
	const rows = section.rows.map((row) => row.map(textOf));
	return table(header, rows, width - 2).split("\n").map((line) => INDENT + line);
}
function entryLines({ name, title, tag, notes, link }, nameWidth, width) {
	const lead = `${INDENT}${textOf(name).padEnd(nameWidth)}  `;
	const under = " ".repeat(lead.length);
	const end = tag ? ` (${tag})` : "";
	return [
		`${lead}${cut(flat(title), Math.max(8, width - lead.length - end.length - 1))}${end}`,
		...notes.flatMap((note) => wrapped(note, under, width)),
		...link ? [under + flat(link)] : []
	];
}
// src/doors/cli/render-setup.ts
const LONGEST_TITLE = 70;
const DRY_RUN = "Dry run: nothing was changed.";
function renderInit(report) {
	const { files, firstRun, uses } = report;
	const changed = files.some(({ action }) => action !== "none" && action !== "keep");
	const steps = [
		uses && `Check that ${uses} is a copy of readyq that is public, or shared with this repository. --uses names another.`,
		"Commit these files, merge them, and start the workflow once from the Actions tab.",
		...CLIENTS.map(({ name, title, nextStep }) => report[name] && nextStep && `In ${title}, ${nextStep}.`),
		"Run `readyq doctor`."
	].filter(Boolean);
	return paragraphs(fileRows(files), changed ? "" : "The files need no change.", report.queue ? renderReadyList(report.queue) : "", firstRun ? renderFirstRun(firstRun) : `The first run was not previewed: ${report.notPreviewed}`, ...report.findings.map((finding) => row(finding.level, withRemedy(finding))), report.dryRun ? DRY_RUN : changed ? `Next:\n${steps.map((step) => `- ${step}`).join("\n")}` : "");
}
function renderReadyList({ ready, first, keptOff }) {
	const lines = first.map((task) => `  ${nameOf(task)} (P${task.priority})`);
	if (ready.length > first.length) lines.push(`  and ${ready.length - first.length} more: \`readyq ready --limit 0\``);
	const kept = keptOff.reduce((sum, { numbers }) => sum + numbers.length, 0);
	return paragraphs([ready.length === 0 ? "No task is ready." : `Ready, best first (${ready.length}):`, ...lines].join("\n"), kept === 0 ? "" : `Kept off that list (${kept}). \`readyq why N\` explains one, and settings go in ${SETTINGS_PATH}.`, ...keptOff.map(renderKeptOff));
}
function renderKeptOff({ reason, numbers, examples, remedy }) {
	const shown = examples.filter(({ title, detail }) => title !== null || detail !== void 0);
	const others = numbers.filter((number) => !shown.some((example) => example.number === number));
	return [
		`${reason} (${numbers.length}):`,
		...shown.map((example) => nameOf(example) + (example.detail ? ` — ${example.detail}` : "")),
		...others.length > 0 ? [listed(others)] : [],
		`→ ${remedy}`
	].join("\n  ");
}
function nameOf({ number, title }) {
	const letters = Array.from((title ?? "(an outsider's)").replace(/\s+/g, " "));
	return `#${number} ${letters.slice(0, LONGEST_TITLE).join("")}${letters.length > LONGEST_TITLE ? "…" : ""}`;
}
function renderFirstRun({ repo, ready, blocked, writes, changes }) {
	const state = `${repo} has ${ready} ready and ${blocked} blocked.`;
	if (writes === 0) return `${state} A run would change nothing.`;
	const lines = changes.map(({ what, numbers }) => `- ${what}${numbers.length > 0 ? ` on ${listed(numbers)}` : ""}`);
	return [`${state} The first run would:`, ...lines].join("\n");
}
function renderDoctor({ checks, findings, queue }) {
	const rows = Object.entries(checks).flatMap(([check, status]) => {
		const own = findings.filter((finding) => finding.check === check);
		return own.length === 0 ? row(status, check) : own.map((one) => row(one.level, `${check}: ${withRemedy(one)}`));
	});
	const tally = (level) => {
		const { length } = findings.filter((finding) => finding.level === level);
		return `${length} ${level}${length === 1 ? "" : "s"}`;
	};
	const skipped = Object.values(checks).includes("skipped") ? " Skipped checks could not read what they need." : "";
	return paragraphs(queue ? renderReadyList(queue) : "", rows.join("\n"), `${tally("problem")}, ${tally("warning")}.${skipped}`);
}
function renderUninstall({ dryRun, files, labels }) {
	const changed = files.some(({ action }) => action === "delete" || action === "update");
	return paragraphs(fileRows(files) || "No file here holds anything that init wrote.", (labels ?? []).map(({ name, action, note }) => row(action, `the label "${name}"`, note)).join("\n"), labels === null ? "The labels, the queue issue and readyq's comments stay on GitHub. --labels deletes the labels." : "The queue issue and readyq's comments stay on GitHub.", "Once the workflow is gone, unpin and close the queue issue: its briefing would go on calling tasks ready.", dryRun ? DRY_RUN : changed ? "Commit this and merge it. Until then the workflow runs, and makes its labels again." : "");
}
function fileRows(files) {
	return files.filter(({ action }) => action !== "none").map(({ path, action, note }) => row(action, path, note)).join("\n");
}
function withRemedy({ message, remedy }) {
	return `${message}\n→ ${remedy}`;
}
function row(word, text, note) {
	const width = 9;
	return word.padEnd(width) + (note ? `${text}\n${note}` : text).replaceAll("\n", `\n${" ".repeat(width)}`);
}
// src/doors/cli/render-transfer.ts
function renderExported({ path, open, closed, leftOut, files }) {
	const lines = [`Exported ${open} open and ${closed} closed tasks to ${path}.`];
	if (files) {
		lines.push(`Pages: ${files.written} written, ${files.unchanged} unchanged, ${files.removed} removed.`);
		for (const name of files.leftAlone) lines.push(`Left alone: ${name} is not as readyq wrote it. Delete it to get the current page.`);
	}
	return [...lines, ...leftOut].join("\n");
}
/** Lines of JSON, with the characters that printing would drop escaped instead. */
function printableLines(text) {
	return text.replace(/[^\n -~]/g, (character) => printable(character) === character ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
const SETTLING = "New tasks turn ready after a short wait (the setting `settle`). `readyq ready` then lists what can start.";
function renderImported(imported, width) {
	const { repo, dryRun, tasks, total, links, notes, writes, minutes } = imported;
	const rows = tasks.map(({ issue, sourceId, status, labels, title }) => [
		issue === null ? "new" : issue.slice(repo.length),
		sourceId,
		status,
		labels.join(", "),
		title
	]);
	const fresh = tasks.filter(({ isNew }) => isNew).length;
	const counts = `${fresh} of ${total} tasks in ${repo}${fresh < total ? "; the others are there already" : ""}`;
	const outcome = dryRun ? [
		`Would create ${counts}. Links: ${links}.`,
		...writes > 0 ? [`That is about ${writes} writes, which take ${minutes} min within GitHub's limits.`] : [],
		"Nothing was changed. Add --yes to import."
	] : [`Created ${counts}. Links: ${links}.`, ...fresh > 0 ? [SETTLING] : []];
	return [
		rows.length > 0 ? table([
			"TASK",
			"ID",
			"STATUS",
			"LABELS",
			"TITLE"
		], rows, width) : "",
		notes.join("\n"),
		outcome.join("\n")
	].filter(Boolean).join("\n\n");
}
// src/doors/cli/render-work.ts
function renderTaken(task) {
	const argument = argumentFor(task);
	const hint = task.claim ? `${lease(task)}\nBefore you begin, run \`readyq prime ${argument}\` for its description, the maintainers' comments and the work so far.` : argument !== null && `\`readyq attach ${argument}\` claims it and prints its briefing.`;
	return lines(headline(task), task.url, hint);
}
function renderLeft(done, task) {
	const state = task.state === "ready" ? "It is ready for the next agent." : `It is now ${STATE[task.state].words}. ${task.reasons[0] ?? ""}`;
	return `${done} ${nameOf$1(task)}. ${state}`;
}
function renderRecorded({ kind, number, agent, url }) {
	return `Posted the ${kind} on #${number} as ${agent}: ${url}`;
}
function stepLines(steps) {
	return steps.map(({ text, done }, index) => `  ${index + 1}. [${done ? "x" : " "}] ${text}`).join("\n");
}
function renderPlanned(planned) {
	return `${renderRecorded(planned)}\n${stepLines(planned.steps)}`;
}
function renderChecked({ number, step, steps }) {
	const next = steps.findIndex(({ done }) => !done);
	const outlook = next < 0 ? "All steps are done." : `Next is ${next + 1}: ${steps[next].text}`;
	const done = steps.filter((one) => one.done).length;
	return `Ticked step ${step} of #${number}: ${steps[step - 1].text}\n${done} of ${steps.length} done. ${outlook}`;
}
function renderClosed({ newlyReady, ...task }) {
	const freed = newlyReady.map((other) => `  ${headline(other)}`);
	return lines(`Closed ${headline(task)}`, freed.length > 0 ? "Now ready:" : "No other task became ready.", ...freed);
}
// src/doors/cli/renderers.ts
const MOST_NAMED = 3;
const FILTERS = [
	"label",
	"project",
	"assignee",
	"parent",
	"milestone",
	"excludeLabel",
	"search",
	"offset"
];
function list(kind) {
	return (result, width, options) => renderList(result, kind, width, {
		offline: options.offline === true && options.from === void 0,
		filtered: FILTERS.some((name) => name in options)
	});
}
const RENDERERS = {
	ready: list("ready"),
	blocked: list("blocked"),
	list: list("list"),
	show: renderTask,
	why: renderWhy,
	parse: renderParsed,
	next: renderTaken,
	claim: renderTaken,
	renew: (task) => `Renewed ${nameOf$1(task)}. ${lease(task)}`,
	release: (task) => renderLeft("Released", task),
	plan: renderPlanned,
	check: renderChecked,
	note: renderRecorded,
	handoff: (task) => renderLeft("Handed off", task),
	ask: (task) => `Asked on ${nameOf$1(task)}, which waits for the answer. Do no more work on it until then.`,
	answer: (task) => renderLeft("Answered the question on", task),
	summarize: renderRecorded,
	close: renderClosed,
	create: renderCreated,
	createMany: renderCreatedMany,
	update: renderEdited,
	link: renderEdited,
	unlink: renderEdited,
	triage: renderTriage,
	accept: ({ tasks }) => tasks.map(renderEdited).join("\n"),
	waves: renderWaves,
	report: renderReport,
	whatIf: renderOutcome,
	history: renderHistory,
	diff: renderDiff,
	sql: renderRows,
	rebuild: renderRebuilt,
	export: (result) => result.text === void 0 ? renderExported(result) : printableLines(result.text),
	import: renderImported,
	sync: renderSynced,
	reconcile: (report, width, { dryRun }) => renderReconcile(report, dryRun === true, width),
	init: renderInit,
	doctor: renderDoctor,
	uninstall: renderUninstall,
	serve: ({ url, repos }, _, { from }) => `Serving ${from ?? (repos.length > MOST_NAMED ? `${repos.length} repositories` : repos.join(", "))} at ${url}`
};
function render(name, result, { options, width }) {
	const isOfSeveral = new Set(options.repo).size > 1 && options.from === void 0;
	return (RENDERERS[name] ?? renderAny)(isOfSeveral ? withFullNames(result) : result, width, options);
}
/** For a verb with no renderer of its own: its `text`, or else a line for each field. */
function renderAny(result) {
	if (typeof result.text === "string") return result.text;
	const inWords = (value) => {
		if (typeof value === "string") return value;
		return value?.blockedBy ? headline(value) : JSON.stringify(value);
	};
	return Object.entries(result).filter(([, value]) => value !== void 0).map(([key, value]) => Array.isArray(value) ? [`${key}:`, ...value.map(inWords)].join("\n  ") : `${key}: ${inWords(value)}`).join("\n");
}
/**
* A result for people who read several repositories together, where a number alone would be ambiguous. Its tasks lose
* their numbers, so they are printed by id.
*/
function withFullNames(result) {
	const { number, tasks, startWith } = result;
	return {
		...result,
		...number !== void 0 && { number: null },
		...tasks && { tasks: tasks.map(withFullNames) },
		...startWith && { startWith: startWith.map(withFullNames) }
	};
}
export { render };
