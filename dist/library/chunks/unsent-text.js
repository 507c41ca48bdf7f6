import { c as ifOffered, d as say, n as UserError, s as field } from "./user-error.js";
import { t as Secrets } from "./secrets.js";
import { n as keepUnsent } from "./saved-texts.js";
import { Sr as stateDirOf } from "./schemas.js";
// src/engine/session/unsent-text.ts
/** Refuses a text with a secret in it. If `post` fails, the text is saved on this machine and the error says where. */
function keepingText(context, name, text, post) {
	return keeping(context, {
		name,
		text,
		what: "text",
		fileField: "bodyFile"
	}, post);
}
/** The same for a new task's plan. */
function keepingPlan(context, text, post) {
	return keeping(context, {
		name: "new-plan",
		text,
		what: "plan",
		fileField: "planFile"
	}, post);
}
async function keeping(context, unsent, post) {
	new Secrets(context.env, context.token).refuse(unsent.text, `your ${unsent.what}`);
	try {
		return await post();
	} catch (error) {
		if (unsent.text === "" || context.remote || !(error instanceof UserError)) throw error;
		if (error.code === "not-landed") throw error;
		throw error.followedBy(keep(context, unsent));
	}
}
/** Says where the text is. A sandbox that may not write must still hear why the post failed. */
function keep(context, { name, text, what, fileField }) {
	try {
		const path = keepUnsent(stateDirOf(context), name, `${text}\n`);
		return say`Your ${what} is kept in ${path}${ifOffered(say`, which ${field(fileField)} can send`)}.`;
	} catch (error) {
		return `Your ${what} could not be saved either (${error.message}), so here it is:\n${text}`;
	}
}
export { keepingText as n, keepingPlan as t };
