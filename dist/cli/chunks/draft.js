import { t as UserError } from "./user-error.js";
import { c as splitId, l as toId, t as HIGHEST_NUMBER } from "./id.js";
import { a as labelNamed } from "./github.js";
import { t as blankItem } from "./item.js";
import { Pn as optional } from "./schemas2.js";
import { n as textOf, r as withData } from "./details.js";
import { f as withoutLines, u as withLine } from "./private-blocker.js";
import { t as asPlan } from "./steps.js";
import { n as recordText, t as BODY_FLAGS } from "./record-text.js";
import { o as withPlacedLink, u as linkFields } from "./add-link.js";
import { a as titleField, i as labelsField, o as withDetails, r as keyField, t as detailFields } from "./fields.js";
import { t as requireRoom } from "./rewrite.js";
import { a as described } from "./inputs.js";
// src/core/text/edit/pending.ts
/** Marks a line as readyq's, to tell it from one that a person wrote, which is never taken out. */
const PENDING = " <!-- readyq:pending -->";
const HOLD = `Deferred until: 9999-12-31 (until \`readyq create --file\` has made the tasks that this one waits on)${PENDING}`;
function isPending(body) {
	return body.includes(PENDING);
}
/** For a task whose children or blockers have no numbers yet. Null if no place for the line will do. */
function withHold(page, body) {
	return withLine(body, HOLD, (edited) => (page.read(edited).deferredUntil ?? 0) >= Date.UTC(9999, 0));
}
/** Takes out the hold and the `spent` lines. Any other pending line stays, as an ordinary one. */
function withoutPending(body, spent) {
	const gone = /* @__PURE__ */ new Set([HOLD, ...spent.map((line) => line + PENDING)]);
	return withoutLines(body, (line) => gone.has(line)).replaceAll(PENDING, "");
}
// src/verbs/edit/create/draft.ts
const draftFields = {
	title: described(titleField, "its title", { short: "t" }),
	body: described(recordText, "its body, in Markdown", BODY_FLAGS),
	label: described(labelsField, "labels to give it", {
		short: "l",
		value: "names"
	}),
	...detailFields,
	...linkFields,
	plan: described(recordText, "its steps, one a line", {
		lines: true,
		file: {}
	}),
	key: described(optional(keyField), "what makes a retry the same task (default: a hash of its content)", { value: "key" })
};
/** A comment's limit, less room for the plan's marker and heading. */
const MAX_PLAN_LENGTH = 6e4;
/** The plan with its steps as checkboxes. A plan that could not be posted is refused before its issue is made. */
function checkedPlan(text) {
	const plan = text === "" ? "" : asPlan(text);
	if (plan.length <= MAX_PLAN_LENGTH) return plan;
	throw new UserError("bad-input", `The plan has ${plan.length} characters, and the limit is ${MAX_PLAN_LENGTH}. Shorten it.`);
}
/** The id that stands for a draft until it has a number. */
function standIn(repo, index) {
	return toId(repo, HIGHEST_NUMBER - index);
}
function nameOfDraft({ ref, title }) {
	return ref ?? JSON.stringify(title);
}
/** These links as lines of `id`'s own body. */
function linksPlacedOn(id, links) {
	return links.flatMap((link) => {
		const { type, owner, other, secret } = link;
		if (owner === id) return [{
			on: id,
			type,
			id: other,
			secret,
			link
		}];
		return other === id && type === "blockedBy" ? [{
			on: id,
			type: "blocks",
			id: owner,
			secret,
			link
		}] : [];
	});
}
/** A new issue's body. Its links are all there as text, so it is never ready before the native ones exist. */
function firstBody(editor, id, draft, key, links, waitsOnLater) {
	const page = editor.page(id);
	let body = withDetails(page, withData(textOf(draft.body), {
		key,
		imported: draft.imported
	}), draft);
	for (const placed of linksPlacedOn(id, links)) {
		if (placed.secret?.id === placed.id && placed.type !== "blockedBy") continue;
		const isFinal = placed.type === "related" || placed.type === "discoveredFrom";
		body = withPlacedLink(editor, placed, body, isFinal ? "" : PENDING);
	}
	const finished = waitsOnLater ? withHold(page, body) : body;
	if (finished === null) throw new UserError("bad-input", `The body of ${nameOfDraft(draft)} has an unclosed code fence or comment. Close it.`);
	requireRoom(`the body of ${nameOfDraft(draft)}`, finished);
	return finished;
}
/** The draft as the graph would see it, to try its links out. */
function factsOfDraft(editor, id, { title, body }, labels) {
	const { settings, viewer, private: hidden } = editor.repoInfo;
	const now = editor.session.rest.now();
	const author = settings.runsAs[0] ?? viewer;
	const made = {
		number: splitId(id).number,
		author,
		private: hidden,
		createdAt: now,
		updatedAt: now
	};
	return editor.judge([{
		...blankItem(id),
		...made,
		title,
		body,
		labels: labels.map(labelNamed)
	}])[0];
}
export { linksPlacedOn as a, isPending as c, firstBody as i, withoutPending as l, draftFields as n, nameOfDraft as o, factsOfDraft as r, standIn as s, checkedPlan as t };
