import { c as ifOffered, d as say, f as withForce, o as call, s as field, t as UserError } from "./user-error.js";
import { _ as latestGit, a as plainNamer, g as latest } from "./disclose.js";
import { n as toTask } from "./to-task.js";
import { a as listed, s as quoted, t as counted } from "./wording.js";
import { t as composeSummary } from "./summary.js";
import { i as withAuthor, n as readTaskAndThread, r as taskOf, s as moveOwnLabels } from "./refresh-task.js";
import { i as reopenIfHeld, r as refuseLifting, s as Editor } from "./holds.js";
import { i as verb } from "./verb.js";
import { r as requireOwnership, t as addRecord } from "./post-record.js";
import { Jn as string, Pn as optional, Rn as pipe, tr as transform, yt as _enum } from "./schemas2.js";
import { c as summaryFields } from "./records2.js";
import { n as keepingText } from "./unsent-text.js";
import { a as described, c as flag } from "./inputs.js";
import { d as task, o as noted, p as tasks, s as object } from "./outputs.js";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { i as SECOND, r as MINUTE } from "./time.js";
import { a as runGit, n as git } from "./git.js";
import { i as locate, l as findRemote } from "./context.js";
import { d as trunksOf } from "./rework.js";
import { c as isTrunk } from "./waits.js";
// src/adapters/host/git/landed.ts
const FETCH_TIME = MINUTE;
/** The age of the work is by GitHub's clock, which is known only to the second. */
const CLOCK_ERROR = 2 * SECOND;
/** Null if this clone has no such branch, or knows none of the branches that work lands on. */
async function readUnlanded(clone, question) {
	const { remote, branch, isTrunk } = question;
	const ask = (...args) => git(args, clone.env, clone.cwd);
	const exists = (ref) => ask("rev-parse", "--verify", "--quiet", ref) !== null;
	const own = branch === null ? "HEAD" : `refs/heads/${branch}`;
	if (!exists(own)) return null;
	const prefix = `refs/remotes/${remote}/`;
	const listTrunks = () => linesOf(ask("for-each-ref", "--format=%(refname)", prefix)).filter((ref) => isTrunk(ref.slice(prefix.length)));
	const countBeyond = (tips, landed) => tips.length === 0 ? 0 : Number(ask("rev-list", "--count", "--ignore-missing", ...tips, "--not", ...landed, "--"));
	const isSideBranch = branch !== null && !isTrunk(branch);
	if (isSideBranch || countBeyond([own], listTrunks()) > 0) await fetchWhere(clone, remote, (name) => name === branch || isTrunk(name));
	const trunks = listTrunks();
	if (trunks.length === 0) return null;
	const tips = [own, ...isSideBranch && exists(prefix + branch) ? [prefix + branch] : []].filter((tip) => countBeyond([tip], trunks) > 0 && !trunks.some((trunk) => hasChangesOf(clone, trunk, tip)));
	const merged = tips.length > 0 && isSideBranch ? await question.mergedHeads() : [];
	return {
		commits: countBeyond(tips, [...trunks, ...merged]),
		files: countUncommitted(clone, question)
	};
}
function linesOf(text) {
	return text ? text.split("\n") : [];
}
/** If the remote is out of reach, the branches stay as they were last fetched. */
async function fetchWhere(clone, remote, isWanted) {
	const listed = await runGit(clone, [
		"ls-remote",
		"--heads",
		"--",
		remote
	], FETCH_TIME);
	const specs = linesOf(listed.ok ? listed.text : null).map((line) => line.replace(/^\w+\trefs\/heads\//, "")).filter(isWanted).map((branch) => `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`);
	if (specs.length > 0) await runGit(clone, [
		"fetch",
		"--no-tags",
		"--",
		remote,
		...specs
	], FETCH_TIME);
}
/** Whether merging `tip` would change nothing, or `trunk` has had its changes: commit by commit, or all in one. */
function hasChangesOf({ env, cwd }, trunk, tip) {
	const ask = (...args) => git(args, env, cwd);
	const merged = ask("merge-tree", "--write-tree", trunk, tip);
	if (merged !== null && merged === ask("rev-parse", `${trunk}^{tree}`)) return true;
	const isPicked = (commit) => /^(?:- \w+\n?)+$/.test((commit && ask("cherry", trunk, commit)) ?? "");
	const fork = ask("merge-base", trunk, tip);
	const nobody = [
		"-c",
		"user.name=readyq",
		"-c",
		"user.email=readyq@example.invalid"
	];
	const squash = () => fork && ask(...nobody, "commit-tree", "--no-gpg-sign", "-p", fork, "-m", "squash", `${tip}^{tree}`);
	return isPicked(tip) || isPicked(squash());
}
/** In whichever worktree has the branch. A file that git does not track, and that is older than the work, is no part of it. */
function countUncommitted({ env, cwd }, { branch, age }) {
	const worktrees = git([
		"worktree",
		"list",
		"--porcelain"
	], env, cwd)?.split("\n\n").map(linesOf) ?? [];
	const root = branch === null ? git(["rev-parse", "--show-toplevel"], env, cwd) : worktrees.find((lines) => lines.includes(`branch refs/heads/${branch}`))?.[0].slice(9);
	if (!root) return 0;
	const changes = git([
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--untracked-files=all"
	], env, root) ?? "";
	const beganAt = Date.now() - age - CLOCK_ERROR;
	const isOld = (path) => (lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) < beganAt;
	return changes.split("\0").filter((line) => line !== "" && !(line.startsWith("??") && isOld(line.slice(3)))).length;
}
// src/verbs/work/landed.ts
/** The refusal, or null if nothing shows that the task's work has not landed. */
async function unlandedRefusal(session, view, author) {
	const { verdict, queue } = view;
	const number = verdict.facts.item.number;
	const force = withForce({
		needsPerson: true,
		overrules: "Its work has not landed"
	});
	const refusal = (trouble, advice) => new UserError("not-landed", `#${number} stays open, since ${trouble}.`, { advice: say`${advice}${ifOffered(say` If it is done all the same, ${force} closes it.`)}` });
	const pulls = queue.closers(verdict.id).filter(({ counts }) => counts);
	if (pulls.length > 0) {
		const name = plainNamer(queue);
		const names = listed(pulls, ({ id }) => name(id));
		const isDraft = pulls.every(({ id }) => queue.facts(id).item.pull?.draft);
		return refusal(pulls.length === 1 ? `its pull request ${names} is not merged` : `its pull requests ${names} are not merged`, isDraft ? "Mark the draft as ready for review, and the merge will close the task." : "The merge will close it.");
	}
	const work = await describeUnlanded(session, view, author);
	if (work === null) return null;
	const handoff = call("handoff", { task: number });
	return refusal(work, say`Commit and push the work, and open a pull request that says "Closes #${number}"${ifOffered(say`, or leave it to another agent with ${handoff}`)}.`);
}
async function describeUnlanded(session, view, author) {
	const { context } = session;
	const { snapshot } = view.queue;
	const { ledger } = view.verdict.facts.work;
	const first = ledger.turns.find(({ claim }) => claim)?.claim;
	const trunks = trunksOf(snapshot);
	if (!first || trunks.default === void 0) return null;
	const told = latestGit(ledger);
	const last = ledger.turns.at(-1);
	const checkout = last.claim?.agent === author.agent && last.ending?.how !== "review" ? author.git : void 0;
	const { merged } = view.verdict.facts;
	const side = [told?.git.branch, merged && view.queue.facts(merged.pull)?.item.pull?.branch].find((name) => name && !isTrunk(trunks, name));
	const branch = side ?? (checkout ? checkout.branch : told?.git.branch);
	if (branch === void 0) return null;
	const remote = context.remote ? null : findRemote([snapshot.repo, locate(context).repo], context.env, context.cwd);
	const here = remote && (side || checkout) ? await readUnlanded(context, {
		remote,
		branch,
		isTrunk: (name) => isTrunk(trunks, name),
		age: session.rest.now() - first.at,
		mergedHeads: async () => (await landedPulls(session, view, branch)).map(({ pull }) => pull.head)
	}) : null;
	const parts = here ? amounts(here.commits, "commit", here.files) : await unlandedElsewhere(session, view, side ?? null, told?.git.branch === branch ? told : void 0);
	if (parts.length === 0) return null;
	return `${branch === null ? "its checkout" : `${isTrunk(trunks, branch) ? "the local" : "its"} branch ${quoted(branch)}`} has work that is not in ${quoted(trunks.default)} on GitHub: ${parts.join(" and ")}`;
}
/** What GitHub and the last record tell of a branch that this machine does not have. */
async function unlandedElsewhere(session, view, branch, told) {
	const trunks = trunksOf(view.queue.snapshot);
	const landed = branch === null ? [] : await landedPulls(session, view, branch);
	if (branch !== null) {
		const bases = [
			...landed.map(({ pull }) => pull.head),
			trunks.default,
			...trunks.done
		];
		let fewest = 1e400;
		for (const base of bases.filter((name) => !name.includes("*"))) {
			fewest = Math.min(fewest, await session.rest.commitsAhead(base, branch) ?? 1e400);
			if (fewest === 0) break;
		}
		if (fewest > 0 && fewest < 1e400) return [counted(fewest, "commit")];
		const { merged } = view.verdict.facts;
		if (fewest > 0 && landed.length === 0 && merged && !merged.done) return [`what was merged into ${quoted(merged.branch)}`];
	}
	if (!told || landed.some(({ closedAt }) => closedAt >= told.at)) return [];
	const parts = amounts(told.git.unpushedCommits, "unpushed commit", told.git.uncommittedFiles);
	return parts.length > 0 ? [`${parts.join(" and ")}, as last recorded`] : [];
}
function amounts(commits, noun, files) {
	return [commits > 0 && counted(commits, noun), files > 0 && counted(files, "uncommitted file")].filter((part) => part !== false);
}
/** The branch's pull requests that were merged since `after`: into a trunk, or into a branch that then landed. */
async function landedPulls(session, view, branch, after = 0, above = []) {
	const { snapshot } = view.queue;
	if (above.includes(branch)) return [];
	const landed = [];
	for (const item of await session.rest.pullsFrom(snapshot, branch)) {
		if (item.status !== "merged" || item.closedAt < after) continue;
		const base = item.pull.base;
		if (isTrunk(trunksOf(snapshot), base) || (await landedPulls(session, view, base, item.closedAt, [...above, branch])).length > 0) landed.push(item);
	}
	return landed;
}
// src/verbs/work/close.ts
const closed = object("ClosedTask", {
	...task.shape,
	newlyReady: noted(tasks, "What the closing made ready, in rank order.")
});
/** gh writes `not planned`, and the API `not_planned`. */
const reasonField = optional(pipe(pipe(string(), transform(readReason)), _enum(["completed", "not-planned"], "completed or not-planned")));
/** Without GraphQL each of these costs several requests. */
const MOST_DEPENDENTS_READ = 10;
const close = verb({
	summary: "close a task whose work has landed, and say what became ready",
	effect: "changes",
	preapproved: true,
	input: {
		...summaryFields,
		reason: described(reasonField, "completed (the default) or not-planned", {
			short: "r",
			value: "reason"
		}),
		force: described(flag, "close it even if it is on hold, or its work has not landed")
	},
	output: closed,
	run: (context, { task, agent, reason, force, ...parts }) => {
		const summary = composeSummary(parts);
		return keepingText(context, `${task}-summary`, summary, () => withAuthor(context, agent, (session, author) => closeTask(session, task, author, {
			summary,
			reason,
			needsSummary: true,
			force
		}), "close"));
	}
});
async function closeTask(session, name, author, closure) {
	const { summary, reason = "completed", needsSummary, force } = closure;
	const { thread, verdict, queue } = await readTaskAndThread(session, name);
	const { id, number } = thread.item;
	await requireOwnership(session, thread, author);
	const editor = await Editor.at(session);
	const actor = {
		agent: author.agent,
		force
	};
	refuseClosingOnHold(editor, {
		verdict,
		queue
	}, actor);
	if (!closure.isChecked) await requireLanded(session, {
		verdict,
		queue,
		thread
	}, author, closure);
	if (needsSummary && summary === "" && !latest(thread.ledger, "summary")) throw new UserError("bad-usage", `#${number} has no summary, and whoever builds on it will need one.`, {
		field: "body",
		advice: say`Say what was built with ${field("body")}, each decision with ${field("decision")}, and what is not verified with ${field("unverified")}.`
	});
	if (summary !== "") await addRecord(session, thread, author, {
		kind: "summary",
		text: summary
	});
	const affected = [.../* @__PURE__ */ new Set([...queue.frees(id), ...queue.dependents(id)])].filter((other) => queue.verdict(other));
	const before = affected.length > 0 && !session.isNearby ? (await session.readTask(name, affected.slice(0, MOST_DEPENDENTS_READ))).queue : queue;
	const { status } = verdict.facts.item;
	const closes = status === "open" || closure.reason !== void 0 && status !== reason;
	if (closes) {
		if (status !== "open") await session.rest.setStatus(id, "open");
		const asClosed = await session.rest.setStatus(id, reason).catch((error) => {
			if (status === "open" || !(error instanceof UserError)) throw error;
			const left = `#${number} was reopened to change its reason, and may still be open. Close it again.`;
			throw error.followedBy(left);
		});
		if (status === "open") await reopenIfHeld(editor, queue, id, actor, asClosed);
		if (reason === "completed") for (const text of unfinishedWork(queue, id)) session.notice(text);
	} else if (status !== reason) {
		const how = status === "duplicate" ? "a duplicate" : "not planned";
		session.notice(say`#${number} was closed already, as ${how}, and stays so. Giving completed as ${field("reason")} changes that.`);
	}
	const closing = closes ? {
		status: reason,
		closedAt: session.rest.now()
	} : {};
	const after = await moveOwnLabels(session, await session.amend(id, {
		...closing,
		comments: thread.comments
	}));
	const freed = after.queue.ready.filter((other) => before.verdict(other.id)?.state !== "ready");
	return {
		...taskOf(after),
		newlyReady: session.inRankOrder(freed).map((other) => toTask(after.queue, other.id))
	};
}
/** Refuses to close as completed what has not landed. The summary is posted all the same, as the merge will need it. */
async function requireLanded(session, { thread, ...view }, author, { summary, reason, force }) {
	const { status } = view.verdict.facts.item;
	const refusal = (status === "open" ? reason !== "not-planned" : reason === "completed" && status !== reason) && !force ? await unlandedRefusal(session, view, author) : null;
	if (!refusal) return;
	if (summary === "") throw refusal;
	await addRecord(session, thread, author, {
		kind: "summary",
		text: summary
	});
	throw refusal.followedBy("The summary is posted, and need not be given again.");
}
function readReason(text) {
	const reason = text.toLowerCase().replace(/[ _]/, "-");
	if (reason !== "duplicate") return reason;
	const advice = say`Give completed or not-planned; ${call("link", {
		task: null,
		duplicateOf: null
	})} closes a duplicate.`;
	throw new UserError("bad-usage", `reason is ${JSON.stringify(text)}.`, {
		field: "reason",
		advice
	});
}
function refuseClosingOnHold(editor, { verdict: { id }, queue }, actor) {
	refuseLifting(editor, queue, actor, {
		touched: [id],
		change: (item) => item.id === id ? {
			...item,
			status: "completed"
		} : item
	});
}
/** Closing a task frees what waits on it, even if its own children or blockers are not done. */
function unfinishedWork(queue, id) {
	const name = plainNamer(queue);
	const children = queue.children(id).filter((child) => queue.facts(child)?.item.status === "open");
	const undo = say`If that was too early, ${call("update", {
		task: queue.facts(id).item.number,
		reopen: true
	})} reopens it.`;
	return [children.length > 0 && `${name(id)} still has open children: ${listed(children, (child) => name(child))}.`, queue.verdict(id)?.state === "blocked" && `${name(id)} was not free to start. ${queue.reasons(id, name)[0]}`].flatMap((end) => end ? say`${end} ${undo}` : []);
}
export { requireLanded as i, closeTask as n, refuseClosingOnHold as r, close as t };
