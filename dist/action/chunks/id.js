// src/core/model/item.ts
function isBot(login) {
	return login?.endsWith("[bot]") ?? false;
}
/** The item's labels that are among `names`, without regard to letter case. */
function labelsAmong(item, names) {
	return item.labels.filter(({ name }) => isLabelIn(name, names));
}
function hasLabel(item, names) {
	return item.labels.some(({ name }) => isLabelIn(name, names));
}
function isLabelIn(name, names) {
	return names.some((other) => sameLabel(other, name));
}
function sameLabel(a, b) {
	return a === b || a.length === b.length && a.toLowerCase() === b.toLowerCase();
}
const MARKER_OR_COMMAND = /<!-- readyq:|^\s*\/[a-z]/i;
/** A reference, a plan's id, or a word for blocking or holding in any of the languages that links are read in. */
const MAY_STATE_LINK = /[#＃][\d０-９]|(?:issues?|pull|prs?|task)[/ ]\d|\b[a-z]{1,10}-?\d\d|\b[a-z]-?\d|block|blo[qc]|hold|d[eé]pend|espera|attente|warte|блок|ожида|завис|阻[塞擋挡]|依[赖賴存]|ブロック|保留|待ち|차단|블[로록]|보류|의존/i;
/** Whether a comment is worth keeping: it has a marker of readyq's, or may be a command, or may state or end a link. */
function concernsReadyq(body) {
	return MARKER_OR_COMMAND.test(body) || MAY_STATE_LINK.test(body);
}
const QUESTION_MARKER = /<!-- readyq:handoff [^>]*"asks":true/;
/** Of a thread, oldest first: what `concernsReadyq`, and all that follows a question, since any words may answer it. */
function keptComments(thread) {
	const askedAt = thread.findIndex(({ body }) => QUESTION_MARKER.test(body));
	return thread.filter(({ body }, at) => askedAt >= 0 && at > askedAt || concernsReadyq(body));
}
/** An open issue about which nothing else is known. */
function blankItem(id) {
	return {
		id,
		number: null,
		nodeId: id,
		kind: "issue",
		title: "",
		url: "",
		status: "open",
		private: false,
		author: null,
		createdAt: 0,
		updatedAt: 0,
		closedAt: null,
		outline: false,
		body: "",
		labels: [],
		assignees: [],
		type: null,
		priorityField: null,
		locked: false,
		pinned: false,
		native: {
			blockedBy: [],
			parent: null,
			children: [],
			related: [],
			duplicateOf: null,
			discoveredFrom: [],
			closes: [],
			hiddenBlockers: 0,
			hiddenChildren: 0
		},
		pull: null,
		comments: [],
		history: null
	};
}
// src/core/model/id.ts
/** GitHub numbers no issue above this. */
const HIGHEST_NUMBER = 2 ** 30;
function toId(repo, number) {
	return `${repo.toLowerCase()}#${number}`;
}
/** The two halves of a GitHub id, or null for another tracker's. */
function splitId(id) {
	const match = /^([^#]+\/[^#]+)#(\d+)$/.exec(id);
	return match ? {
		repo: match[1],
		number: Number(match[2])
	} : null;
}
function repoOf(id) {
	return id.slice(0, Math.max(0, id.indexOf("#")));
}
function ownerOf(repoOrId) {
	return repoOrId.split("/", 1)[0];
}
function isIn(repo, id) {
	return id.startsWith(repo) && id[repo.length] === "#";
}
/** The id as it is written inside `repo`: `#12` for its own items, in full for another's. */
function shortId(repo, id) {
	return isIn(repo, id) ? id.slice(repo.length) : id;
}
function idsOf(things) {
	return things.map(({ id }) => id);
}
/** Within one repository, the lowest number first. */
function compareIds(a, b) {
	return a.length - b.length || (a < b ? -1 : Number(a > b));
}
export { sameLabel as _, ownerOf as a, splitId as c, concernsReadyq as d, hasLabel as f, labelsAmong as g, keptComments as h, isIn as i, toId as l, isLabelIn as m, compareIds as n, repoOf as o, isBot as p, idsOf as r, shortId as s, HIGHEST_NUMBER as t, blankItem as u };
