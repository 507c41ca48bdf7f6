import { n as dated, o as paragraphs, t as counted } from "./wording.js";
import { M as visibleText } from "./waits.js";
import { c as verbatim } from "./pull-words.js";
// src/core/briefing/shown-comments.ts
/** The comments and the open question that `show` gives, for a door that prints text. Each is fenced, so that none can pass for another's. */
function shownComments({ comments, commentsWithheld, question }) {
	const asked = question && `Open question from ${question.agent}:\n${verbatim(visibleText(question.text))}`;
	if (comments === null) return paragraphs(asked, "Its comments were not read.");
	const withheld = `Not shown: ${counted(commentsWithheld, "comment")} by strangers or bots, or hidden on GitHub.`;
	return paragraphs(...comments.map((one) => `Comment by ${one.author} on ${dated(Date.parse(one.createdAt))}:\n${verbatim(one.body)}`), asked, commentsWithheld > 0 && withheld);
}
export { shownComments as t };
