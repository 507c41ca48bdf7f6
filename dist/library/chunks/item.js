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
export { isLabelIn as a, sameLabel as c, isBot as i, concernsReadyq as n, keptComments as o, hasLabel as r, labelsAmong as s, blankItem as t };
