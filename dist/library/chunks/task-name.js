import { c as ifOffered, d as say, n as UserError, o as call, s as field } from "./user-error.js";
import { l as toId, t as HIGHEST_NUMBER } from "./id.js";
import { vr as locate } from "./schemas.js";
// src/engine/session/task-name.ts
const OWN_SERVER = "This server serves one repository, so that queue needs a server of its own.";
const TASK_NAME_FORMS = "an issue's number, such as 12, or its owner/repo#12 or URL";
const NAME = /^(?:#|gh-|(?:https?:\/\/[^/]+\/)?([\w.-]+\/[\w.-]+)(?:#|\/issues\/|\/pull\/))?(\d+)(?:[/?#].*)?$/i;
/** The repository, if it is given, and the number. Null if this does not name an item on GitHub. */
function readTaskName(name) {
	const match = NAME.exec(name);
	const number = Number(match?.[2]);
	return match && number >= 1 && number <= HIGHEST_NUMBER ? {
		repo: match[1]?.toLowerCase() ?? null,
		number
	} : null;
}
function numbersOf(name) {
	const number = name === void 0 ? void 0 : readTaskName(name)?.number;
	return number === void 0 ? [] : [number];
}
/** Gives the bare number for a task named under the repository's former name, and otherwise `name` itself. */
function underAnyName(context, repo, name) {
	const named = readTaskName(name);
	if (!named?.repo || named.repo === repo || [
		"export",
		"repos",
		"view"
	].includes(context.source.kind)) return name;
	return named.repo === locate(context).repo ? String(named.number) : name;
}
/** The id of a task of `repo`, which is empty for another tracker's export. */
function idOfName(repo, name) {
	if (repo === "") return name;
	const named = readTaskName(name);
	if (!named) throw new UserError("bad-usage", `${JSON.stringify(name)} does not name a task. Give ${TASK_NAME_FORMS}.`);
	if (named.repo && named.repo !== repo) throw new UserError("bad-usage", say`${name} is not in ${repo}. ${ifOffered(say`Add ${field("repo", named.repo)} to use that repository's queue.`, OWN_SERVER)}`);
	return toId(repo, named.number);
}
/** The id of a task of this queue. Among several repositories, a bare number means the only open task that has it. */
function idInQueue(queue, name) {
	const { repo, members } = queue.snapshot;
	const named = readTaskName(name);
	if (!members || !named) return idOfName(repo, name);
	if (named.repo) {
		if (members.has(named.repo)) return toId(named.repo, named.number);
		throw new UserError("bad-usage", say`${name} is in none of ${repo}. Add ${field("repo", named.repo)} to include it.`);
	}
	const all = [...members.keys()].map((member) => toId(member, named.number));
	const open = all.filter((id) => queue.facts(id)?.item.id === id && queue.facts(id).item.status === "open");
	if (open.length === 1) return open[0];
	const trouble = `#${named.number} is open in ${open.length > 0 ? "more than one" : "none"} of these repositories`;
	throw new UserError("bad-usage", `${trouble}. Give one of: ${(open.length > 0 ? open : all).join(", ")}.`);
}
function findTask(queue, name, source) {
	const id = idInQueue(queue, name);
	const verdict = queue.verdict(id);
	if (verdict) return verdict;
	const movedTo = queue.snapshot.absences.find((absence) => absence.id === id)?.movedTo;
	const message = {
		github: movedTo ? say`${id} was transferred to ${movedTo}. ${ifOffered(say`Use that repository's queue, with ${field("repo")}.`, OWN_SERVER)}` : `${id} does not exist, or was deleted. Check the number.`,
		mirror: say`The mirror does not hold ${id}: it keeps open items and what they link to. Leave out ${field("offline")} to read it from GitHub.`,
		export: say`The export does not hold ${id}. ${call("list", { from: null })} shows what it does.`
	}[source];
	throw new UserError("not-found", message);
}
export { numbersOf as a, idOfName as i, findTask as n, readTaskName as o, idInQueue as r, underAnyName as s, TASK_NAME_FORMS as t };
