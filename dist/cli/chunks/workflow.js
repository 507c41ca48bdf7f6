import { t as UserError } from "./user-error.js";
import { f as variable } from "./context.js";
import { i as Json, t as CLIENTS } from "./clients.js";
import { n as git } from "./git.js";
import { c as SETTINGS_PATH, t as DEFAULT_SETTINGS } from "./settings.js";
import { a as listed, s as quoted } from "./wording.js";
import { p as isTrustedText } from "./rework.js";
import { a as plainNamer, s as titleOf } from "./disclose.js";
import { i as warning, r as problem } from "./finding.js";
import { A as BOT_COMMENT, B as workflow, C as permissionsAsked, D as text, F as asPattern, I as botsThatCount, L as permissionsFor, M as PLACEHOLDER, N as WAKE_PATH, O as texts, P as WORKFLOW_PATH, S as parseYaml, T as readyqSteps, _ as checkingWorkflows, a as ALLOW_LISTS, c as parse, f as nodeAt, g as callersOf, h as parse$1, j as FOR_CHECKS, k as triggersOf, m as valueOf, o as clientPieces, p as parseJson, u as readReceipt, x as mapping, y as hasJobToken } from "./clone.js";
import { delimiter, dirname, join, resolve } from "node:path";
import { existsSync, readFileSync } from "node:fs";
// src/doors/setup/diagnose/ready-list.ts
const MOST_READY_SHOWN = 20;
const EXAMPLES = 3;
const ACCEPT = "`readyq triage --accept N`";
/** In the order of the list. What readyq inferred comes first, since that is where a maintainer may disagree. */
const WORDS = {
	"unlinked-blocker": ["Waiting for something that is not an issue", "Once that is settled, strike the line or comment /unblock."],
	"hold-label": (cause) => [`Held by the label ${quoted(cause.label)}`, `Remove the label. ${orListAsPlain(cause.label)}`],
	"no-task": (cause) => [`Not a task, going by ${describeSign(cause.sign)}`, `Accept one that is work with ${ACCEPT}. ${cause.sign.by === "label" ? orListAsPlain(cause.sign.name) : ""}`.trim()],
	"merged-elsewhere": (cause, settings) => [`Fixed in ${quoted(cause.branch)}, which is not the default branch`, settings.doneBranches.includes(cause.branch) ? "Close it, or close and reopen it if the fix fell short." : "Close it, or list the branch under done-branches so that the tasks that wait for it can start."],
	"dead-blocker": ["Blocked by something that is missing or was dropped", "Correct or remove the link, or reopen the blocker."],
	"blocked-label": ["Labelled as blocked by a person or another workflow", "Remove the label, or link the blocker."],
	epic: ["Epics", "Their children are the tasks. If a label only looks like an epic's, list it under plain-labels."],
	unaccepted: ["Awaiting acceptance", `Read it on GitHub, then accept it with ${ACCEPT}.`],
	"open-blocker": ["Blocked by open issues or pull requests", "Finish the blocker. If the link is wrong, `readyq unlink` ends it."],
	"blocked-ancestor": ["Part of a task that is blocked", "Finish that task's blocker."],
	deferred: ["Deferred", "Wait for the date, or run `readyq update N --defer none`."],
	question: ["Waiting for the answer to an agent's question", "Answer it in a comment."],
	"other-hold": ["Held through a parent, or after failed attempts", "`readyq why N` names the hold to lift."],
	rework: ["In need of rework", "`readyq next --claim` hands it to an agent."],
	"in-review": ["In review", "Merge or close its pull request."],
	"in-progress": ["Assigned, claimed or in a draft", `A claim ends with its work, or lapses. If an assignee does not mean work under way, set "assigned: ready" in ${SETTINGS_PATH}.`],
	settling: ["Too new, since links may still be coming", "It turns ready by itself."],
	ignored: ["Ignored by a label", "Remove the label, or take it out of ignore-labels."]
};
const ORDER = Object.keys(WORDS);
function readyListOf(queue) {
	const groups = /* @__PURE__ */ new Map();
	for (const verdict of queue.verdicts) {
		const cause = verdict.facts.item.kind === "issue" && !verdict.facts.isQueue && queue.cause(verdict.id);
		if (!cause) continue;
		const key = JSON.stringify(cause).toLowerCase();
		if (!groups.has(key)) groups.set(key, {
			cause,
			tasks: []
		});
		groups.get(key).tasks.push(verdict);
	}
	const named = (verdict) => ({
		number: numberOf(verdict),
		title: titleOf(queue, verdict.id)
	});
	const keptOff = [...groups.values()].toSorted((a, b) => ORDER.indexOf(a.cause.kind) - ORDER.indexOf(b.cause.kind) || b.tasks.length - a.tasks.length).map(({ cause, tasks }) => {
		const words = WORDS[cause.kind];
		const [reason, remedy] = typeof words === "function" ? words(cause, queue.snapshot.settings) : words;
		const examples = tasks.toSorted((a, b) => Number(b.facts.trusted) - Number(a.facts.trusted)).slice(0, EXAMPLES).map((task) => Object.assign(named(task), { detail: detailOf(queue, task, cause) }));
		return {
			cause,
			reason,
			numbers: tasks.map(numberOf),
			examples,
			remedy
		};
	});
	return {
		ready: queue.ready.map(numberOf),
		first: queue.ready.slice(0, MOST_READY_SHOWN).map((task) => Object.assign(named(task), { priority: task.priority })),
		keptOff
	};
}
function numberOf({ facts }) {
	return facts.item.number;
}
const EXPLAINED = [
	"open-blocker",
	"dead-blocker",
	"blocked-ancestor",
	"deferred",
	"question",
	"other-hold",
	"epic"
];
function detailOf(queue, { id, facts }, { kind }) {
	if (kind !== "unlinked-blocker") return EXPLAINED.includes(kind) ? queue.reasons(id, plainNamer(queue))[0] : void 0;
	const line = facts.unlinked?.find(({ origin }) => isTrustedText(facts, origin))?.line;
	return line === void 0 ? void 0 : quoted(line);
}
function describeSign(sign) {
	if (sign.by === "pin") return "its pin";
	return sign.by === "title" ? `${quoted(sign.name)} in its title` : `the ${sign.by} ${quoted(sign.name)}`;
}
function orListAsPlain(label) {
	return `If it means no such thing here, list ${quoted(label)} under plain-labels.`;
}
// src/doors/setup/checks/trust.ts
function checkTrust(clients, root, env) {
	const home = variable(env, "HOME") ?? variable(env, "USERPROFILE");
	if (home === void 0) return [];
	const main = dirname(resolve(root, git(["rev-parse", "--git-common-dir"], env, root) ?? ".git"));
	const files = {
		checkouts: [.../* @__PURE__ */ new Set([root, main])],
		folder: (name, inHome) => variable(env, name) ?? join(home, inHome),
		read
	};
	return clients.flatMap((client) => client.checkTrust?.(files) ?? []).map((fault) => warning("agents", ...fault));
}
/** Such a file can hold a key, so no error that might quote it is passed on. */
function read(...path) {
	try {
		const text = readFileSync(join(...path), "utf8");
		return new Json(path.at(-1).endsWith(".toml") ? parse(text) : parse$1(text));
	} catch {
		return null;
	}
}
// src/doors/setup/checks/agents.ts
const CLIENT_SETTINGS = /\.(json|toml)$/;
/** Whether the hooks and servers that `init` registered can still start, and are trusted. */
function checkAgents(clone, env) {
	try {
		const { files } = readReceipt(clone);
		const settingsOf = (client) => clientPieces(clone, [client]).filter(({ path }) => CLIENT_SETTINGS.test(path));
		const clients = CLIENTS.filter((client) => settingsOf(client)[0].path in files);
		const incomplete = clients.flatMap((client) => settingsOf(client).flatMap((piece) => piece.path in files ? {
			client,
			piece
		} : [])).flatMap(({ client, piece: { path, add } }) => {
			const text = clone.read(path);
			if (add(text, files[path]).text === text) return [];
			const remedy = `Unless that is meant, run \`readyq init --${client.name}\`.`;
			return warning("agents", `${path} lacks some of readyq's entries, or has older ones.`, remedy);
		});
		if (clients.length === 0) return [];
		return [
			...checkForcing(clone, CLIENTS),
			...incomplete,
			...checkTrust(clients, clone.root, env),
			...checkOnPath(env)
		];
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		return [problem("agents", error.trouble, error.advice ?? "Correct it.")];
	}
}
/** Whether the settings of any of these clients let an agent force unasked. */
function checkForcing(clone, clients) {
	const readJson = (path, keys) => {
		const node = nodeAt(parseJson(clone.read(path)?.trim() || "{}", path), keys);
		return node && valueOf(node);
	};
	return clients.flatMap((client) => client.checkForcing?.(readJson, ALLOW_LISTS) ?? []).map((fault) => problem("agents", ...fault));
}
function checkOnPath(env) {
	if ((env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, "readyq")))) return [];
	return [warning("agents", "`readyq` is not on PATH, so the hooks and the MCP server cannot start.", "In a clone of readyq, run: npm install -g \"$(npm pack --silent)\"")];
}
// src/doors/setup/checks/triggers.ts
const WITHOUT = {
	issues: "changes of issues wait for a later run",
	issue_comment: "commands, claims and blockers in comments wait for a later run",
	label: "renamed and deleted labels wait for a later run",
	pull_request: "changes of pull requests wait for a later run",
	merge_group: "a merge queue waits in vain for the status readyq",
	push: "new conflicts and changes of the settings wait for a later run",
	workflow_dispatch: "it cannot be started by hand",
	workflow_run: "reviews, checks and pull requests from forks wait for a later run"
};
/** The types that can change a state, for the events of which `init` takes every type. */
const NEEDED_TYPES = {
	issues: "opened edited deleted transferred closed reopened assigned unassigned labeled unlabeled typed untyped pinned unpinned".split(" "),
	issue_comment: [
		"created",
		"edited",
		"deleted"
	]
};
/** The types that start a workflow that names none. For other events that is all of them. */
const PULL_DEFAULTS = [
	"opened",
	"synchronize",
	"reopened"
];
/** Compares the triggers of all the workflows that run readyq, taken together, with those that `init` writes. */
function checkTriggers(steps, setup) {
	const files = [...new Set(steps.map(({ file }) => file))];
	const context = files.map(({ path }) => path).join(" with ");
	const given = files.flatMap((file) => [triggersOf(file), ...callersOf(setup.files, file).map(({ file: caller, job }) => job.if === void 0 ? triggersOf(caller) : only("schedule", triggersOf(caller)))]);
	const has = (event) => given.some((triggers) => event in triggers);
	if (!has("issues") && !has("schedule")) {
		if (has("workflow_call")) {
			const message = `${context} is called by other workflows, whose triggers were not checked.`;
			return [warning("workflow", message, "Give the caller the triggers of the workflow that `readyq init` writes.")];
		}
		const message = `${context} runs neither on issues nor on a schedule, so the labels go out of date.`;
		return [problem("workflow", message, "Add `issues` and `schedule` under `on`.")];
	}
	const model = triggersOf(parseYaml({
		path: WORKFLOW_PATH,
		text: workflow(setup.settings, PLACEHOLDER)
	}));
	delete model.workflow_call;
	const { rework } = setup.settings.pullRequests;
	if (!setup.isPublic && !rework) delete model.workflow_run;
	const findings = Object.entries(model).flatMap(([event, options]) => checkEvent(context, event, NEEDED_TYPES[event] ?? typesOf(options), given));
	if (!has("schedule")) {
		const message = `No schedule runs ${context}, so a new native dependency goes unseen until some other event, and its task stays ready.`;
		const remedy = `Give it the trigger \`workflow_call\`, and run \`readyq init\` to get ${WAKE_PATH}.`;
		findings.push(warning("workflow", message, remedy));
	}
	if (rework) findings.push(...checkReworkTriggers(context, given, setup.files));
	return [...findings, ...setup.isPublic ? files.flatMap((file) => [...checkPublic(file)]) : []];
}
function checkEvent(context, event, wanted, given) {
	const names = event === "pull_request" ? [event, "pull_request_target"] : [event];
	const lists = given.flatMap((triggers) => names.filter((name) => name in triggers).map((name) => typesOf(triggers[name])));
	if (lists.length === 0) {
		const message = `${context} has no \`${event}\` trigger, so ${WITHOUT[event]}.`;
		return [warning("workflow", message, `Add \`${event}\` under \`on\`, as in readyq's docs/examples/readyq.yml.`)];
	}
	const covered = lists.flatMap((types) => types.length > 0 ? types : event === "pull_request" ? PULL_DEFAULTS : wanted);
	const lacking = wanted.filter((type) => !covered.includes(type)).join(", ");
	if (lacking === "") return [];
	const message = `${context} does not run on these \`${event}\` types: ${lacking}. Such ${WITHOUT[event]}.`;
	return [warning("workflow", message, "Add them to `types`.")];
}
/** A trigger that is missing altogether has a finding of its own. */
function* checkReworkTriggers(context, given, files) {
	const optionsOf = (event) => given.flatMap((on) => event in on ? [mapping(on[event])] : []);
	const pushes = optionsOf("push");
	if (pushes.length > 0 && pushes.every(({ paths }) => paths !== void 0)) {
		const message = `${context} runs on pushes to some paths only, so a new conflict waits for a later run.`;
		yield warning("workflow", message, "Take `paths` out from under `push`, or run `readyq init`.");
	}
	if (optionsOf("workflow_run").length === 0) return;
	const followed = optionsOf("workflow_run").flatMap(({ workflows }) => texts(workflows));
	const isFollowed = (name) => followed.some((other) => [
		name,
		asPattern(name),
		"*",
		"**"
	].includes(other));
	const unfollowed = checkingWorkflows(files).filter((name) => !isFollowed(name));
	if (unfollowed.length > 0) {
		const message = `${context} does not run after ${listed(unfollowed, quoted)}, so a failing check waits for a later run.`;
		yield warning("workflow", message, "Add that to `workflows` under `workflow_run`, or run `readyq init`.");
	}
	const wakers = files.filter(({ data }) => isFollowed(text(data.name))).map(triggersOf);
	if (wakers.length > 0 && ![...given, ...wakers].some((on) => "pull_request_review" in on)) {
		const message = `No review starts ${context}, so a request for changes waits for a later run.`;
		yield warning("workflow", message, `Add \`pull_request_review\` under \`on\` in ${WAKE_PATH}, or run \`readyq init\`.`);
	}
}
function* checkPublic(file) {
	const triggers = triggersOf(file);
	if ("schedule" in triggers && "issues" in triggers) {
		const message = `${file.path} has a schedule, so GitHub turns all of it off after 60 days without a commit.`;
		yield warning("workflow", message, "Put `workflow_call` in the schedule's place, and run `readyq init`.");
	}
	if ("pull_request_target" in triggers) {
		const message = `${file.path} uses \`pull_request_target\`, which GitHub blocks in a public repository unless a policy allows it.`;
		yield warning("workflow", message, `Use \`pull_request\`, and ${WAKE_PATH} for forks.`);
	}
}
function only(event, triggers) {
	return event in triggers ? { [event]: triggers[event] } : {};
}
function typesOf(options) {
	return texts(mapping(options).types);
}
// src/doors/setup/checks/workflow.ts
const JOB_ACCOUNT = DEFAULT_SETTINGS.runsAs[0];
function checkWorkflows(setup) {
	const { files, settings } = setup;
	const broken = files.filter((file) => file.brokenAt !== null && /readyq/i.test(file.path + file.text)).map(({ path, brokenAt }) => problem("workflow", `${path}, line ${brokenAt}: it is not valid YAML, so GitHub will not run it.`, "Correct it."));
	const steps = readyqSteps(files);
	if (steps.length === 0) return broken.length > 0 ? broken : [describeAbsence(settings)];
	const writing = steps.filter(({ inputs }) => !/^true$/i.test(text(inputs["dry-run"])));
	const dry = `${steps[0].file.path} makes a dry run, so it changes nothing.`;
	const judged = writing.length > 0 ? writing : steps;
	const narrow = judged.flatMap(checkNarrowness);
	return [
		...broken,
		...writing.length > 0 ? [] : [warning("workflow", dry, "Take out `dry-run: true` when you are ready.")],
		...narrow.length > 0 ? narrow : checkTriggers(judged, setup),
		...[...new Set(judged.map(({ file }) => file))].flatMap((file) => checkCallers(files, file)),
		...writing.flatMap((step) => [...checkWriter(step, settings), ...checkPermissions(step, settings)]),
		...judged.flatMap((step) => [...checkJob(step, settings)])
	];
}
function describeAbsence({ runsAs: [writer] }) {
	const message = "No workflow runs readyq";
	return writer === JOB_ACCOUNT ? problem("workflow", `${message}, so nothing keeps the labels.`, "Run `readyq init`.") : warning("workflow", `${message}.`, `Unless ${writer} reconciles from somewhere else, run \`readyq init\`.`);
}
function checkWriter(step, { runsAs: [writer] }) {
	const { path } = step.file;
	if (hasJobToken(step) === (writer === JOB_ACCOUNT)) return [];
	if (hasJobToken(step)) {
		const message = `${path} runs as ${JOB_ACCOUNT}, but only ${writer} writes here, so it only reports its plan.`;
		const remedy = `Give the step a \`token\` of ${writer}, or put "${JOB_ACCOUNT}" first under runs-as.`;
		return [problem("workflow", message, remedy)];
	}
	const message = `${path} gives readyq a token of its own, but only ${JOB_ACCOUNT} writes here.`;
	return [(/github\.token|secrets\.GITHUB_TOKEN/i.test(text(step.inputs.token)) ? warning : problem)("workflow", message, `Put that token's account first under runs-as in ${SETTINGS_PATH}.`)];
}
function checkPermissions(step, settings) {
	if (!hasJobToken(step)) return [];
	const { file, job } = step;
	const wanted = permissionsFor(settings);
	if ((job.permissions ?? file.data.permissions) === void 0) {
		const message = `${file.path} sets no permissions, and a repository's default is usually read-only.`;
		return [warning("permissions", message, `Add ${spell(Object.entries(wanted))} under \`permissions\`.`)];
	}
	const { rework, stack } = settings.pullRequests;
	const needed = Object.entries(wanted).filter(([scope, level]) => FOR_CHECKS[scope] !== level);
	const unseen = rework || stack > 0 ? lackedBy(step, FOR_CHECKS) : [];
	const message = `${file.path} lacks ${spell(unseen)}, so a failing check or its log may go unseen.`;
	const remedy = "Add those lines under `permissions`, there and in any workflow that calls it.";
	return [...checkGranted(step, Object.fromEntries(needed), ""), ...unseen.length > 0 ? [warning("permissions", message, remedy)] : []];
}
/** GitHub refuses to start a called workflow that asks for more than its caller has. */
function checkCallers(files, called) {
	return callersOf(files, called).flatMap((caller) => checkGranted(caller, permissionsAsked(called), `, so it cannot start ${called.path}`));
}
function lackedBy({ file, job }, wanted) {
	const given = job.permissions ?? file.data.permissions;
	if (given === void 0) return [];
	const levelOf = (scope) => /^(read|write)-all$/.exec(text(given))?.[1] ?? text(mapping(given)[scope]);
	return Object.entries(wanted).filter(([scope, level]) => levelOf(scope) !== level && levelOf(scope) !== "write");
}
function checkGranted({ file, job }, wanted, effect) {
	const lacking = lackedBy({
		file,
		job
	}, wanted);
	if (lacking.length === 0) return [];
	const remedy = `Add that to the ${job.permissions === void 0 ? "workflow's" : "job's"} \`permissions\`.`;
	return [problem("permissions", `${file.path} lacks ${spell(lacking)}${effect}.`, remedy)];
}
function spell(permissions) {
	return permissions.map(([scope, level]) => `\`${scope}: ${level}\``).join(", ");
}
/** What a job's `if` skips that can change a state. Workflows from an earlier `init` skip all of them. */
const SKIPS = [
	[/!contains\(fromJSON\(.*github\.event\.label\.name\)/s, "a blocked label that is set or removed by hand"],
	[/startsWith\(github\.event\.comment\.body, *'\/'\)/, "a claim, a handoff or a blocker in a comment"],
	[/^(?!.*needs-answer).*\(github\.event\.comment\.body, *'[/#]'\)/s, "the answer to an agent's question"]
];
function checkNarrowness({ file, job, uses }) {
	const skipped = SKIPS.filter(([pattern]) => pattern.test(text(job.if))).map(([, what]) => what);
	if (skipped.length === 0) return [];
	const message = `${file.path} is out of date. It starts no run for ${skipped.join(", nor for ")}, so a task can keep a wrong label for hours.`;
	const remedy = `Run \`readyq init\`, which upgrades a workflow that it wrote. If it keeps yours, delete that, run \`readyq init --uses ${uses}\`, and carry your changes over.`;
	return [warning("workflow", message, remedy)];
}
function* checkJob({ file, job, uses }, settings) {
	const { path } = file;
	if (uses.startsWith("OWNER/readyq@main".split("@")[0])) yield problem("workflow", `${path} uses ${uses}, which is a placeholder.`, "Put the account that holds your copy of readyq in place of OWNER.");
	if (job.concurrency === void 0 && file.data.concurrency === void 0) {
		const message = `${path} has no concurrency group, so runs can overlap and repeat each other's writes.`;
		yield warning("workflow", message, "Add `concurrency: readyq` to the job.");
	}
	const bots = botsThatCount(settings);
	if (bots.length > 0 && text(job.if).includes("github.event.comment.user.type == 'Bot'")) {
		const message = `${path} skips bots' comments in a private repository, but those of ${bots.join(", ")} count.`;
		yield warning("workflow", message, `Run \`readyq init\`, or take \`${BOT_COMMENT}\` out of the job's \`if\`.`);
	}
	if (settings.pullRequests.status && (text(job.name) || jobId(file, job)) === "readyq") {
		const message = `A job in ${path} has the name of the commit status, so a branch rule that requires readyq requires both.`;
		yield warning("workflow", message, "Give the job `name: readyq reconcile`.");
	}
}
function jobId(file, job) {
	return Object.entries(mapping(file.data.jobs)).find(([, other]) => other === job)?.[0];
}
export { readyListOf as a, checkOnPath as i, checkAgents as n, checkForcing as r, checkWorkflows as t };
