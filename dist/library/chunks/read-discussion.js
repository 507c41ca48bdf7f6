import { c as splitId } from "./id.js";
import { i as isBot } from "./item.js";
import { n as UserError } from "./user-error.js";
import { $ as DEFAULT_SETTINGS } from "./outputs.js";
import { $t as speakerTest, Qt as discussionOf } from "./store.js";
import { hr as GITHUB } from "./schemas.js";
import { r as repoInfoOf } from "./task-session.js";
import { i as withEngine } from "./open-engine.js";
// src/engine/session/read-discussion.ts
/** Over REST each account's role costs a request, so of more commenters only those who have some role are asked about. */
const MOST_ASKED_OVER_REST = 3;
/** One request for each hundred comments, and one more if an insider's comment was ever edited. */
async function readDiscussion(reader, item) {
	const thread = await reader.rest.thread(item.id);
	const roleInfo = await reader.repoInfo(reader.hasMirror || item.private ? thread : await byMembers(reader, thread));
	const speaks = speakerTest(roleInfo, item);
	const edited = thread.filter((comment) => comment.updatedAt > comment.createdAt && discussionOf([comment], item, roleInfo).comments.length > 0);
	if (edited.length === 0 || !reader.hasMirror) return discussionOf(thread, item, roleInfo);
	const editors = await reader.rest.lastEditors(edited.map(({ nodeId }) => nodeId));
	const known = thread.map((comment) => ({
		...comment,
		editor: editors.get(comment.nodeId)
	}));
	const doubtful = known.flatMap(({ editor, ...comment }) => editor && !speaks(editor) ? [{
		...comment,
		author: editor
	}] : []);
	return discussionOf(known, item, doubtful.length > 0 ? await reader.repoInfo(doubtful) : roleInfo);
}
async function byMembers({ rest }, comments) {
	const authors = [...new Set(comments.flatMap(({ author }) => author === null || isBot(author) ? [] : author))];
	if (authors.length <= MOST_ASKED_OVER_REST) return comments;
	const { logins } = await rest.members(authors);
	return comments.filter(({ author }) => logins.has(author));
}
/**
* The discussion as the context's source has it. Null where that has no network, and after a failure, which is given as
* a notice: a claim may have been made already, and its briefing must reach the agent all the same.
*/
async function discussionIn(context, item, session) {
	const { source } = context;
	if (item.number === null) return null;
	if (source.kind === "export") return discussionOf(item.comments, item, {
		roles: "everyone",
		settings: DEFAULT_SETTINGS
	});
	return readLive(context, item, session, "The comments", (reader) => readDiscussion(reader, item));
}
/** As `discussionIn`, for anything else of an item that no mirror holds. `what` names it in the notice. */
async function readLive(context, item, session, what, read) {
	try {
		if (session) return await read(session);
		const live = await liveContext(context, item);
		if (!live) return null;
		const readerOf = (engine) => ({
			rest: engine.github.rest,
			hasMirror: true,
			repoInfo: (comments) => repoInfoOf(engine, comments)
		});
		return await withEngine(live, (engine) => read(readerOf(engine)), { partial: true });
	} catch (error) {
		if (!(error instanceof UserError)) throw error;
		context.notice?.(`${what} could not be read. ${error.message}`);
		return null;
	}
}
function liveContext(context, { id }) {
	const { source } = context;
	if (source.kind === "view") return source.liveContext?.(id);
	return source.kind === "repos" && !source.offline ? {
		...context,
		source: GITHUB,
		repo: splitId(id).repo
	} : void 0;
}
export { readDiscussion as n, readLive as r, discussionIn as t };
