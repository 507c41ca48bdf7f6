import { t as explainStorage } from "./storage-errors.js";
import { n as asUserError, t as UserError } from "./user-error.js";
import { u as findRepo } from "./context.js";
import { t as DEFAULT_SETTINGS } from "./settings.js";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { a as describe, t as planDryRun } from "./reconcile.js";
import { X as metaOf } from "./assess.js";
import { Kt as _trim, jt as _regex } from "./api.js";
import { Jn as string, Pn as optional } from "./schemas2.js";
import { i as withEngine } from "./open-engine.js";
import { i as warning } from "./finding.js";
import { B as workflow, C as permissionsAsked, H as lineEndingOf, K as checkArchivedLabels, L as permissionsFor, M as PLACEHOLDER, N as WAKE_PATH, P as WORKFLOW_PATH, R as runnerAndSteps, S as parseYaml, T as readyqSteps, U as withLineEnding, V as fingerprint, _ as checkingWorkflows, g as callersOf, i as requireRoot, k as triggersOf, o as clientPieces, q as checkLabelsInUse, r as readLocalSettings, s as wholeFile, t as Clone, u as readReceipt, w as readAutomation, x as mapping, z as wakeWorkflow } from "./clone.js";
import { a as readyListOf, i as checkOnPath, r as checkForcing, t as checkWorkflows } from "./workflow.js";
import { t as command } from "./verb.js";
import { t as addPieces } from "./apply-pieces.js";
import { t as CLIENTS } from "./clients.js";
import { a as described, c as flag } from "./inputs.js";
// src/doors/setup/diagnose/preview.ts
/** `settingsText` stands in for the default branch's settings file, as it will once it is merged. */
async function previewFirstRun(context, settingsText) {
	if (settingsText === null) return withEngine(context, preview);
	const stateDir = mkdtempSync(join(tmpdir(), "readyq-preview-"));
	const settingsFile = {
		text: settingsText,
		bytes: Buffer.byteLength(settingsText)
	};
	try {
		return await withEngine({
			...context,
			stateDir
		}, (engine) => {
			const { github } = engine;
			engine.github = {
				...github,
				overview: async (since) => ({
					...await github.overview(since),
					settingsFile
				})
			};
			return preview(engine);
		});
	} finally {
		rmSync(stateDir, {
			recursive: true,
			force: true
		});
	}
}
async function preview(engine) {
	const { view, pending } = await planDryRun(engine);
	const { queue } = view;
	const { repository, settings, insiders } = metaOf(engine);
	const kinds = /* @__PURE__ */ new Map();
	for (const change of pending) {
		const what = describe(change);
		if (!kinds.has(what)) kinds.set(what, []);
		if (change.id !== null) kinds.get(what).push(queue.facts(change.id).item.number);
	}
	const findings = [...checkLabelsInUse(queue, repository), ...await checkArchivedLabels(engine.github.rest, settings)];
	if (insiders === null) findings.push(warning("permissions", "This token may not list the collaborators, so the preview takes most issues for unaccepted.", "For a true preview, use an account with the write role."));
	return {
		firstRun: {
			repo: repository.repo,
			ready: queue.ready.length,
			blocked: queue.verdicts.filter(({ state, facts }) => state === "blocked" && facts.item.kind === "issue").length,
			triage: queue.verdicts.filter(({ state }) => state === "triage").length,
			writes: pending.length,
			changes: Array.from(kinds, ([what, numbers]) => ({
				what,
				numbers: numbers.toSorted((a, b) => a - b)
			}))
		},
		readyList: readyListOf(queue),
		private: repository.private,
		settings,
		findings
	};
}
// src/doors/setup/files/workflow-piece.ts
function split(text) {
	const at = text.search(/^ {4}runs-on:/m);
	return at < 0 ? {
		head: text,
		tail: ""
	} : {
		head: text.slice(0, at),
		tail: text.slice(at)
	};
}
/** `content` names the Action `uses`. `usualAction` gives the one that an earlier `init` chose if it was told none. */
function workflowPiece(content, uses, usualAction) {
	const whole = wholeFile(WORKFLOW_PATH, content);
	return {
		...whole,
		add(text, trace) {
			const edit = whole.add(text, trace);
			if (!edit.kept || text === null || !trace) return edit;
			const [step] = readyqSteps([parseYaml({
				path: WORKFLOW_PATH,
				text
			})]);
			if (!step || Object.keys(mapping(step.file.data.jobs)).length > 1) return edit;
			const { head, tail } = split(text);
			const isAsWritten = (ending) => fingerprint(head + ending) === trace.fingerprint;
			if (!["", runnerAndSteps(step.uses)].some(isAsWritten) && !isAsWritten(runnerAndSteps(usualAction()))) return edit;
			const newHead = withLineEnding(split(content).head, lineEndingOf(text));
			const upgraded = newHead + tail.replaceAll(step.uses, () => uses);
			if (parseYaml({
				path: ".github/workflows/readyq.yml",
				text: upgraded
			}).brokenAt !== null) return edit;
			return upgraded === text ? {
				text,
				trace
			} : {
				text: upgraded,
				trace: {
					...trace,
					fingerprint: fingerprint(newHead)
				}
			};
		}
	};
}
// src/doors/setup/init.ts
const USES = "the Action as OWNER/REPO@REF, such as acme/readyq@main";
const clientFlags = CLIENTS.map(({ name, title }, at) => {
	const about = at === 0 ? `also set up ${title}: hooks, MCP server, permissions and skills` : `the same for ${title}`;
	return [name, described(flag, about)];
});
const init = command({
	summary: "write the workflow, and show what its first run would change",
	effect: "adds",
	sources: { offline: {
		type: "flag",
		about: "do not preview the first run"
	} },
	input: {
		...Object.fromEntries(clientFlags),
		uses: described(optional(string(USES).check(_trim(), _regex(/^\w[\w-]*(\/[\w.-]+)+@[\w.+/-]+$/, USES))), "the Action to run (default: readyq@main under the repository's owner)", { value: "owner/repo@ref" }),
		dryRun: described(flag, "print the changes and write nothing")
	},
	run: async (context, { dryRun, uses, ...asked }) => {
		const clients = CLIENTS.filter(({ name }) => asked[name]);
		const root = requireRoot(context.env, context.cwd);
		const local = readLocalSettings(new Clone(root));
		stage(new Clone(root), context, local?.settings ?? DEFAULT_SETTINGS, uses, clients);
		const preview = await tryPreview(context, local?.text ?? null);
		const previewed = typeof preview === "string" ? null : preview;
		const settings = local?.settings ?? previewed?.settings ?? DEFAULT_SETTINGS;
		const clone = new Clone(root);
		const staged = stage(clone, context, settings, uses, clients);
		const findings = [
			...previewed?.findings ?? [],
			...checkWorkflows({
				files: readAutomation(clone),
				settings,
				isPublic: previewed?.private === false
			}),
			...checkForcing(clone, clients),
			...clients.length > 0 ? checkOnPath(context.env) : []
		];
		if (!dryRun) clone.save();
		const notPreviewed = typeof preview === "string" ? preview : null;
		const [firstRun, queue] = [previewed?.firstRun ?? null, previewed?.readyList ?? null];
		return {
			dryRun,
			...asked,
			...staged,
			firstRun,
			queue,
			notPreviewed,
			findings
		};
	}
});
function stage(clone, context, settings, given, clients) {
	const pieces = clientPieces(clone, clients);
	const automation = readAutomation(clone);
	const steps = readyqSteps(automation);
	const own = steps.find(({ file }) => file.path === WORKFLOW_PATH);
	if (!own && steps[0]) {
		const { file } = steps[0];
		return {
			files: [{
				path: file.path,
				action: "keep",
				note: "It already runs readyq."
			}, ...addPieces(clone, [...wakePiece(automation, file, settings), ...pieces])],
			uses: null
		};
	}
	const uses = given ?? (own && own.uses !== "OWNER/readyq@main" ? own.uses : defaultAction(context));
	const main = workflowPiece(workflow(settings, uses, checkingWorkflows(automation)), uses, () => defaultAction(context));
	const { text } = main.add(clone.read(WORKFLOW_PATH), readReceipt(clone).files[WORKFLOW_PATH]);
	const wake = wakePiece(automation, parseYaml({
		path: WORKFLOW_PATH,
		text
	}), settings);
	const files = addPieces(clone, [
		main,
		...wake,
		...pieces
	]);
	return {
		files,
		uses: files[0].action === "keep" ? null : uses
	};
}
/** None for a workflow that cannot be called, or that the user has a schedule for. */
function wakePiece(automation, main, settings) {
	const triggers = triggersOf(main);
	const isCalled = callersOf(automation, main).some(({ file }) => file.path !== WAKE_PATH);
	if (!("workflow_call" in triggers && "issues" in triggers) || "schedule" in triggers || isCalled) return [];
	const permissions = {
		...permissionsFor(settings),
		...permissionsAsked(main)
	};
	return [wholeFile(WAKE_PATH, wakeWorkflow(settings, main.path, permissions))];
}
/** A copy of readyq under the repository's own owner, which no stranger can supply. */
function defaultAction({ repo, env, cwd }) {
	try {
		return PLACEHOLDER.replace("OWNER", findRepo(repo, env, cwd).repo.split("/")[0]);
	} catch (error) {
		if (error instanceof UserError && repo === void 0) return PLACEHOLDER;
		throw error;
	}
}
/** The preview, or why there is none. The files are worth writing either way. */
async function tryPreview(context, settingsText) {
	if (context.source.kind === "mirror") return "--offline was given.";
	try {
		return await previewFirstRun(context, settingsText);
	} catch (error) {
		return asUserError(explainStorage(error)).message;
	}
}
export { init };
