import { isDeepStrictEqual } from "node:util";
import { n as asUserError, t as UserError } from "./user-error.js";
import { u as findRepo } from "./context.js";
import { c as SETTINGS_PATH, s as QUEUE_LABEL, t as DEFAULT_SETTINGS } from "./settings.js";
import { r as isFailure } from "./failure.js";
import { i as withEngine, l as readSettings } from "./open-engine.js";
import { X as metaOf, vt as chosenQueueIssue } from "./assess.js";
import { i as warning, n as listed, r as problem, t as CHECKS } from "./finding.js";
import { D as text, E as stepsOf, G as checkAdoption, K as checkArchivedLabels, M as PLACEHOLDER, O as texts, S as parseYaml, T as readyqSteps, b as listAutomation, g as callersOf, k as triggersOf, n as findRoot, r as readLocalSettings, t as Clone, v as fetchFiles, w as readAutomation, x as mapping, y as hasJobToken } from "./clone.js";
import { a as readyListOf, n as checkAgents, t as checkWorkflows } from "./workflow.js";
import { O as explainAttention } from "./store.js";
import { a as plainNamer, l as readMarker } from "./disclose.js";
import { i as isBot } from "./item.js";
import { n as STATE } from "./states.js";
import { t as planDryRun } from "./reconcile.js";
import { a as ownerOf } from "./id.js";
import { t as command } from "./verb.js";
// src/doors/setup/diagnose/survey.ts
function survey(queue) {
	const open = queue.verdicts.filter(({ state }) => STATE[state].inQueue);
	const blockers = /* @__PURE__ */ new Set();
	const privatelyBlocked = {
		native: /* @__PURE__ */ new Set(),
		text: /* @__PURE__ */ new Set()
	};
	for (const { id, facts } of open) for (const { standsFor, source, resolved } of queue.blockers(id)) {
		const blocker = queue.facts(standsFor);
		if (blocker?.local && blocker.item.kind === "issue" && blocker.item.status === "open") blockers.add(blocker.item);
		const misjudged = source === "text" || !resolved;
		if (blocker && !blocker.local && blocker.item.private && misjudged) privatelyBlocked[source].add(facts.item.number);
	}
	const items = open.map(({ facts }) => facts.item);
	const queueIssue = chosenQueueIssue(queue);
	return {
		private: queue.snapshot.private,
		blockers: Array.from(blockers, outline).toSorted((a, b) => a.number - b.number),
		queueIssue: queueIssue ? outline(queueIssue) : null,
		bots: findBots(items),
		privatelyBlocked: {
			native: [...privatelyBlocked.native],
			text: [...privatelyBlocked.text]
		},
		hiddenlyBlocked: items.filter(({ native }) => native.hiddenBlockers > 0).map(({ number }) => number)
	};
}
function outline({ number, labels, assignees }) {
	return {
		number,
		labels: labels.map(({ name }) => name),
		assigned: assignees.length > 0
	};
}
function findBots(items) {
	const bots = /* @__PURE__ */ new Map();
	const count = (login, deed, { number }) => {
		if (login === null || !isBot(login)) return;
		if (!bots.has(login)) bots.set(login, {
			opened: [],
			recorded: []
		});
		const numbers = bots.get(login)[deed];
		if (numbers.at(-1) !== number) numbers.push(number);
	};
	for (const item of items) {
		count(item.author, "opened", item);
		for (const { author, body } of item.comments) if (readMarker(body)) count(author, "recorded", item);
	}
	return bots;
}
const MOST_GRAPH_FINDINGS = 20;
/** Links that cannot be as their author meant them are problems. The rest is the ordinary upkeep of a backlog. */
function checkGraph(queue) {
	const isProblem = (entry) => entry.kind === "cycle" || (entry.kind === "missing-blocker" || entry.kind === "too-many-references") && queue.facts(entry.id).trusted;
	const entries = queue.attention().toSorted((a, b) => Number(isProblem(b)) - Number(isProblem(a)));
	const findings = entries.slice(0, MOST_GRAPH_FINDINGS).map((entry) => {
		const { trouble, advice } = explainAttention(queue, entry, plainNamer(queue));
		return (isProblem(entry) ? problem : warning)("graph", trouble, advice);
	});
	if (entries.length === findings.length) return findings;
	const message = `${entries.length - findings.length} more need attention.`;
	return [...findings, warning("graph", message, "Deal with these, then run doctor again.")];
}
// src/doors/setup/diagnose/examine.ts
const CHECK_OF = {
	"bad-settings": "settings",
	"no-permission": "permissions",
	"issues-off": "permissions"
};
/** Reads as a run would, and writes nothing to GitHub. */
async function examine(context, wantsFiles) {
	const found = { findings: [] };
	try {
		await withEngine(context, async (engine) => {
			const { rest } = engine.github;
			const { repo, mayTriage, settingsFile } = await rest.repository();
			found.repo = repo;
			found.findings.push(...await checkRole(rest, mayTriage));
			const paths = await listAutomation(rest);
			found.automation = {
				paths,
				files: wantsFiles ? await fetchFiles(rest, paths) : []
			};
			found.settings = await readSettings(settingsFile);
			await examineQueue(engine, found);
		});
	} catch (error) {
		found.findings.push(describeFailure(asUserError(error), found));
	}
	return found;
}
async function checkRole(rest, mayTriage) {
	const viewer = mayTriage ? null : await rest.viewer();
	if (viewer === null) return [];
	const message = `${viewer} has only the read role, so this token cannot move labels or close tasks.`;
	return [warning("permissions", message, "To take tasks with it, ask for the write role.")];
}
async function examineQueue(engine, found) {
	const { queue } = (await planDryRun(engine)).view;
	const { repository, insiders } = metaOf(engine);
	if (repository.archived) {
		const message = `${repository.repo} is archived, so nothing in it can be changed.`;
		found.findings.push(problem("permissions", message, "Unarchive it under Settings → General."));
	}
	if (insiders === null) {
		const message = `${repository.viewer} may not list the collaborators, so with this token only published ready labels count.`;
		found.findings.push(warning("permissions", message, "Give the account the write role, and a classic token the read:org scope."));
	}
	found.findings.push(...checkAdoption(queue, repository), ...checkGraph(queue));
	found.findings.push(...await checkArchivedLabels(engine.github.rest, queue.snapshot.settings));
	found.survey = survey(queue);
	found.readyList = readyListOf(queue);
}
function describeFailure(error, { settings }) {
	if (error.code === "rate-limited") return warning("token", error.trouble, error.advice ?? "Try again later.");
	if (error.code === "bad-settings") return problem("settings", `On the default branch: ${error.message}`, "Correct the file and merge it. Until then every run fails.");
	if (isFailure(error, "forbidden")) {
		const remedy = settings ? "Let the token read issues and pull requests. If a sandbox refuses GraphQL, run doctor outside it." : "Let the token read the repository's contents, issues and pull requests.";
		return problem("permissions", error.message, remedy);
	}
	return problem(CHECK_OF[error.code] ?? "token", error.trouble, error.advice ?? "Check the token, then try again.");
}
async function examineActions(context, installation) {
	try {
		return await withEngine(context, async ({ github: { rest } }) => {
			const findings = await checkEnabled(rest, installation);
			const copies = new Set(installation.actions.flatMap((uses) => /^[\w-]+\/[\w.-]+(?=[/@])/.exec(uses) ?? []));
			for (const copy of copies) findings.push(...await checkCopy(rest, copy, installation));
			return findings;
		});
	} catch (error) {
		const { trouble, advice = "Try again later." } = asUserError(error);
		return [warning("workflow", `GitHub could not be asked whether the workflow can run. ${trouble}`, advice)];
	}
}
async function checkEnabled(rest, { workflows }) {
	const states = await rest.workflowStates();
	return workflows.flatMap(({ path, alone }) => {
		const state = states.get(path);
		if (!state?.startsWith("disabled")) return [];
		const how = state === "disabled_inactivity" ? `GitHub turned off ${path} after 60 days without activity` : `${path} is turned off`;
		const effect = alone ? "nothing keeps the labels" : "native dependencies, deferrals and lapsed claims show only at the next event";
		const remedy = `Turn it on in the Actions tab, or with \`gh workflow enable ${path.split("/").at(-1)}\`.`;
		return problem("workflow", `${how}, so ${effect}.`, remedy);
	});
}
async function checkCopy(rest, copy, installation) {
	if (copy.toLowerCase() === installation.repo) return [];
	const sharing = await rest.sharing(copy);
	const share = `Share it under Settings → Actions → General → Access in ${copy}, or make it public.`;
	if (sharing === null) {
		if (await rest.viewer() === null) return [];
		const message = `The workflow uses the Action in ${copy}, which does not exist or is hidden from this token.`;
		return [warning("workflow", message, "Push a copy of readyq there, or name yours with `readyq init --uses`.")];
	}
	if (!sharing.private) return [];
	const unusable = `${copy} is private, so a public repository cannot use its Action.`;
	if (!installation.private) return [problem("workflow", unusable, "Make that copy public.")];
	if (sharing.shared === false) return [problem("workflow", `${copy} is private and not shared, so the workflow cannot fetch its Action.`, share)];
	if (sharing.owner !== ownerOf(installation.repo)) {
		const message = `${copy} is private and has another owner, so only one enterprise that holds both could share its Action.`;
		return [warning("workflow", message, "Make that copy public, or push one to this repository's owner.")];
	}
	const message = `${copy} is private, and only its admins can see whether its Action is shared.`;
	return sharing.shared ? [] : [warning("workflow", message, share)];
}
// src/doors/setup/checks/stale.ts
function checkStaleBots(files, settings, survey) {
	const actions = stepsOf(files).filter(({ uses }) => /^actions\/stale@/i.test(uses));
	const apps = files.filter(({ path, brokenAt }) => path.startsWith(".github/stale.") && brokenAt === null);
	return [...actions.flatMap(fromAction), ...apps.flatMap(fromApp)].flatMap((bot) => [...checkBlockers(bot, settings, survey), ...checkQueueIssue(bot, settings, survey)]);
}
function checkBlockers(bot, settings, { blockers }) {
	if (bot.notPlanned && settings.notPlanned === "blocks") return [];
	const exposed = blockers.filter((issue) => takes(bot, issue)).map(({ number }) => number);
	if (exposed.length === 0) return [];
	const closes = `${bot.path} closes idle issues, and may close the blockers ${listed(exposed)}.`;
	const exempt = `Give them a label that is in its \`${bot.exemptKey}\``;
	if (bot.notPlanned && bot.actsAsBot) return [warning("stale", `${closes} What waits on them would stay blocked until a person steps in.`, `${exempt}.`)];
	const message = `${closes} What waits on them would turn ready with the work not done.`;
	const remedy = bot.notPlanned ? `${exempt}, or put "not-planned: blocks" in ${SETTINGS_PATH}.` : `${exempt}.`;
	return [(bot.certain ? problem : warning)("stale", message, remedy)];
}
function checkQueueIssue(bot, { briefing }, { queueIssue }) {
	if (briefing.issue === "off") return [];
	const issue = queueIssue ?? {
		labels: ["readyq"],
		assigned: false
	};
	if (!takes(bot, issue)) return [];
	const message = `${bot.path} may close the queue issue. Its briefing would go on, but where few people look.`;
	const label = issue.labels.includes("readyq") ? "" : ", and put that label on the issue";
	return [warning("stale", message, `Add ${QUEUE_LABEL} to its \`${bot.exemptKey}\`${label}.`)];
}
function takes(bot, { labels, assigned }) {
	const has = (name) => labels.some((label) => label.toLowerCase() === name.toLowerCase());
	if (bot.exempt.some(has) || assigned && bot.sparesAssigned) return false;
	return bot.allOf.every(has) && (bot.anyOf.length === 0 || bot.anyOf.some(has));
}
function fromAction(step) {
	const { file, inputs } = step;
	const input = (...names) => names.map((name) => text(inputs[name])).find(Boolean) ?? "";
	const list = (...names) => texts(input(...names).split(","));
	if (Number(input("days-before-issue-close", "days-before-close")) < 0 || isTrue(input("debug-only"))) return [];
	const marksNothing = Number(input("days-before-issue-stale", "days-before-stale")) < 0;
	const filters = Object.keys(inputs).filter((name) => /^(exempt|only|any-of|days|start)-/.test(name) && !/-pr(-|$)/.test(name));
	const isOpaque = (name) => text(inputs[name]).includes("${{") || /milestones$|types$|^start-date$|^exempt-(issue-)?assignees$/.test(name) && !/^(false)?$/i.test(text(inputs[name]));
	return {
		path: file.path,
		exemptKey: "exempt-issue-labels",
		exempt: list("exempt-issue-labels"),
		allOf: [...list("only-issue-labels", "only-labels"), ...marksNothing ? [input("stale-issue-label") || "Stale"] : []],
		anyOf: list("any-of-issue-labels", "any-of-labels"),
		sparesAssigned: isTrue(input("exempt-all-issue-assignees", "exempt-all-assignees")),
		notPlanned: input("close-issue-reason") !== "completed",
		actsAsBot: hasJobToken(step, "repo-token"),
		certain: !filters.some(isOpaque)
	};
}
/** Probot's stale app. Its file outlives the app in many repositories. */
function fromApp({ path, data }) {
	const options = {
		...data,
		...mapping(data.issues)
	};
	if (text(options.only) === "pulls" || /^false$/i.test(text(options.daysUntilClose))) return [];
	return {
		path,
		exemptKey: "exemptLabels",
		exempt: texts(options.exemptLabels),
		allOf: texts(options.onlyLabels),
		anyOf: [],
		sparesAssigned: isTrue(text(options.exemptAssignees)),
		notPlanned: false,
		actsAsBot: true,
		certain: false
	};
}
function isTrue(value) {
	return value.toLowerCase() === "true";
}
// src/doors/setup/doctor.ts
const doctor = command({
	summary: "check the token, settings, workflow and links, and give each fault's remedy",
	effect: "reads",
	input: {},
	run: checkAll
});
/** Checks the clone's files, or outside a clone of the repository those of its default branch. Changes nothing. */
async function checkAll(context) {
	const clone = cloneOf(context);
	const { findings, repo, settings: merged, automation, survey, readyList } = await examine(context, clone === null);
	const attempt = (check, read) => {
		try {
			return read();
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			findings.push(problem(check, error.trouble, error.advice ?? "Correct the file."));
			return;
		}
	};
	const local = clone && attempt("settings", () => readLocalSettings(clone));
	const files = clone ? attempt("workflow", () => readAutomation(clone)) : automation?.files.map(parseYaml);
	const settings = local?.settings ?? merged ?? DEFAULT_SETTINGS;
	if (local && merged) findings.push(...checkSettingsMerged(local.settings, merged));
	if (files) findings.push(...checkWorkflows({
		files,
		settings,
		isPublic: survey?.private === false
	}));
	if (files && automation) findings.push(...checkWorkflowMerged(files, automation.paths));
	if (files && survey) {
		findings.push(...checkStaleBots(files, settings, survey), ...checkBots(files, settings, survey));
		findings.push(...checkUnseenBlockers(files, survey));
		findings.push(...await examineActions(context, {
			repo,
			private: survey.private,
			...installed(files)
		}));
	}
	if (clone) findings.push(...checkAgents(clone, context.env));
	const both = files && survey;
	const read = {
		token: repo,
		permissions: both,
		settings: merged,
		workflow: files,
		graph: survey,
		agents: clone,
		stale: both,
		bots: both,
		blockers: both
	};
	const statusOf = (check) => {
		const levels = findings.filter((finding) => finding.check === check).map(({ level }) => level);
		return levels.includes("problem") ? "problem" : levels[0] ?? (read[check] ? "ok" : "skipped");
	};
	return {
		ok: findings.every(({ level }) => level !== "problem"),
		repo: repo ?? null,
		checks: Object.fromEntries(CHECKS.map((check) => [check, statusOf(check)])),
		findings: CHECKS.flatMap((check) => findings.filter((finding) => finding.check === check)),
		queue: readyList ?? null
	};
}
/** Null outside a clone, and in the clone of another repository than `--repo` names. */
function cloneOf({ env, cwd, repo }) {
	const root = findRoot(env, cwd);
	const named = repo === void 0 ? null : findRepo(repo, env, cwd).repo;
	try {
		if (named !== null && named !== findRepo(void 0, {
			...env,
			GITHUB_REPOSITORY: ""
		}, cwd).repo) return null;
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
	}
	return root === null ? null : new Clone(root);
}
function checkSettingsMerged(local, merged) {
	if (isDeepStrictEqual(local, merged)) return [];
	const message = `${SETTINGS_PATH} differs from the default branch's, which is the one in force.`;
	return [warning("settings", message, "Merge your change, or pull theirs.")];
}
function installed(files) {
	const steps = readyqSteps(files);
	const running = new Set(steps.map(({ file }) => file));
	const all = new Set([...running].flatMap((file) => [file, ...callersOf(files, file).map((caller) => caller.file)]));
	return {
		workflows: Array.from(all, (file) => ({
			path: file.path,
			alone: "issues" in triggersOf(file)
		})),
		actions: steps.map(({ uses }) => uses).filter((uses) => !uses.startsWith(PLACEHOLDER.split("@")[0]))
	};
}
function checkWorkflowMerged(files, merged) {
	return installed(files).workflows.filter(({ path }) => !merged.includes(path)).map(({ path }) => warning("workflow", `${path} is not on the default branch, so it does not run yet.`, "Commit it and merge it."));
}
/** Other bots, such as those that bump versions, are rightly outsiders. */
const AGENT = /^(claude|copilot|chatgpt-codex|codex|cursor|devin|google-labs-jules|openhands|opencode|amazon-q)\b/;
const CLAUDE = "claude[bot]";
/** Agents whose claims, records and issues do not count, because they act as a bot that is not trusted. */
function* checkBots(files, settings, { bots }) {
	const { trusted, runsAs } = settings;
	const isOutsider = (login) => !trusted.includes(login) && !runsAs.includes(login);
	const remedy = (login) => `If only insiders can direct it, put this in ${SETTINGS_PATH}: trusted: [${[...trusted, login].map((name) => `"${name}"`).join(", ")}]`;
	for (const [login, { opened, recorded }] of [...bots].filter(([name]) => isOutsider(name))) {
		const lead = `${login} is not trusted, so`;
		if (recorded.length > 0) yield problem("bots", `${lead} its claims and records on ${listed(recorded)} are ignored.`, remedy(login));
		else if (AGENT.test(login)) yield warning("bots", `${lead} the text of ${listed(opened)} counts as an outsider's.`, remedy(login));
	}
	const step = stepsOf(files).find(({ uses, inputs }) => /^anthropics\/claude-code-action@/i.test(uses) && !text(inputs.github_token));
	if (!step || !isOutsider(CLAUDE) || bots.has(CLAUDE)) return;
	const message = `${step.file.path} runs an agent as ${CLAUDE}, which is not trusted, so its claims would be ignored.`;
	yield warning("bots", message, remedy(CLAUDE));
}
/** Blockers that this token can see and the workflow's cannot, and those that neither can. */
function* checkUnseenBlockers(files, survey) {
	const { native, text } = survey.privatelyBlocked;
	const steps = readyqSteps(files);
	if (steps.length === 0 || steps.some((step) => hasJobToken(step))) {
		const level = steps.length === 0 ? warning : problem;
		const unseen = "a blocker in another private repository, which a workflow's own token cannot see";
		const remedy = "Give the step a `token` that can read that repository, and put its account first under runs-as.";
		if (native.length > 0) yield level("blockers", `${listed(native)} can be labelled ready despite ${unseen}.`, remedy);
		if (text.length > 0) yield level("blockers", `${listed(text)} will stay blocked for good by ${unseen}.`, remedy);
	} else if (native.length + text.length > 0) {
		const message = `Another private repository holds a blocker of ${listed([.../* @__PURE__ */ new Set([...native, ...text])])}, and the workflow's token cannot be tried from here.`;
		yield warning("blockers", message, "Run `readyq doctor` with that token as GH_TOKEN, and compare `readyq blocked`.");
	}
	if (survey.hiddenlyBlocked.length > 0) {
		const message = `GitHub counts a blocker of ${listed(survey.hiddenlyBlocked)} that this token cannot see.`;
		yield warning("blockers", message, "Use a token that can read the blocker's repository, in the workflow too.");
	}
}
export { doctor };
