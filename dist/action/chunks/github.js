// src/adapters/github/github.ts
/** Changes usually reach GitHub's lists some seconds late, and in an incident much later. In milliseconds. */
const USUAL_LAG = 6e4;
const LONG_LAG = 36e5;
/** Events give a label by name alone, so over REST the name serves as its id. */
function labelNamed(name) {
	return {
		id: name.toLowerCase(),
		name
	};
}
function isUnbatched(write) {
	return write.kind === "create-label" || write.kind === "status";
}
/** Undefined before the text was written. */
function textAt(versions, time) {
	return versions.findLast(({ at }) => at <= time)?.text;
}
/** Edits of the body are in no timeline, so `edited` has only the changes of title. */
function historyOf(events) {
	const history = {
		labelled: [],
		unlabelled: [],
		edited: [],
		toggled: []
	};
	for (const { type, label, by, at } of events) if (label) history[type === "labeled" ? "labelled" : "unlabelled"].push({
		labelId: label.id,
		by,
		at
	});
	else if (type === "renamed") history.edited.push({
		by,
		at
	});
	else if (type === "base_ref_deleted") history.baseDeletedAt = at;
	else if (type === "closed" || type === "reopened") history.toggled.push({
		open: type === "reopened",
		at,
		by
	});
	return history;
}
export { labelNamed as a, isUnbatched as i, USUAL_LAG as n, textAt as o, historyOf as r, LONG_LAG as t };
