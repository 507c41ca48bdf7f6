// Reads what insiders have said under one item. The mirror keeps only the comments that verdicts turn on.
import type { Rest, ThreadComment } from "../../adapters/github/github.ts";
import type { Discussion } from "../../core/model/discussion.ts";
import { splitId } from "../../core/model/id.ts";
import { isBot, type Comment, type Item } from "../../core/model/item.ts";
import { UserError } from "../../core/model/user-error.ts";
import { DEFAULT_SETTINGS } from "../../core/settings/settings.ts";
import { discussionOf, speakerTest } from "../sync/trust/discussion.ts";
import type { RoleInfo } from "../sync/trust/trust.ts";
import { GITHUB, type Context } from "./context.ts";
import { repoInfoOf } from "./mirror-reader.ts";
import { withEngine } from "./open-engine.ts";
import type { TaskSession } from "./task-session.ts";
import type { Engine } from "../sync/engine.ts";

/** Over REST each account's role costs a request, so of more commenters only those who have some role are asked about. */
const MOST_ASKED_OVER_REST = 3;

/** What the reading needs of a `TaskSession`. */
export interface Reader {
  rest: Rest;
  hasMirror: boolean;
  repoInfo(comments: readonly Comment[]): Promise<RoleInfo>;
}

/** One request for each hundred comments, and one more if an insider's comment was ever edited. */
export async function readDiscussion(reader: Reader, item: Pick<Item, "id" | "private" | "url">): Promise<Discussion> {
  const thread = await reader.rest.thread(item.id);
  const roleInfo = await reader.repoInfo(reader.hasMirror || item.private ? thread : await byMembers(reader, thread));

  const speaks = speakerTest(roleInfo, item);
  const edited = thread.filter(
    (comment) => comment.updatedAt > comment.createdAt && discussionOf([comment], item, roleInfo).comments.length > 0,
  );
  // REST does not name editors. Only an account with write access, or an installed App, can edit another's comment.
  if (edited.length === 0 || !reader.hasMirror) return discussionOf(thread, item, roleInfo);
  const editors = await reader.rest.lastEditors(edited.map(({ nodeId }) => nodeId));
  const known = thread.map((comment): ThreadComment => ({ ...comment, editor: editors.get(comment.nodeId) }));
  const doubtful = known.flatMap(({ editor, ...comment }) =>
    editor && !speaks(editor) ? [{ ...comment, author: editor }] : [],
  );
  return discussionOf(known, item, doubtful.length > 0 ? await reader.repoInfo(doubtful) : roleInfo);
}

async function byMembers({ rest }: Reader, comments: readonly Comment[]): Promise<readonly Comment[]> {
  const authors = [...new Set(comments.flatMap(({ author }) => (author === null || isBot(author) ? [] : author)))];
  if (authors.length <= MOST_ASKED_OVER_REST) return comments;
  const { logins } = await rest.members(authors);
  return comments.filter(({ author }) => logins.has(author!));
}

/**
 * The discussion as the context's source has it. Null where that has no network, and after a failure, which is given as
 * a notice: a claim may have been made already, and its briefing must reach the agent all the same.
 */
export async function discussionIn(context: Context, item: Item, session?: TaskSession): Promise<Discussion | null> {
  const { source } = context;
  // Another tracker's comments are not kept in its items.
  if (item.number === null) return null;
  if (source.kind === "export")
    return discussionOf(item.comments, item, { roles: "everyone", settings: DEFAULT_SETTINGS });
  return readLive(context, item, session, "The comments", (reader) => readDiscussion(reader, item));
}

/** As `discussionIn`, for anything else of an item that no mirror holds. `what` names it in the notice. */
export async function readLive<T>(
  context: Context,
  item: Item,
  session: TaskSession | undefined,
  what: string,
  read: (reader: Reader) => Promise<T>,
): Promise<T | null> {
  try {
    if (session) return await read(session);
    const live = await liveContext(context, item);
    if (!live) return null;
    const readerOf = (engine: Engine): Reader => ({
      rest: engine.github.rest,
      hasMirror: true,
      repoInfo: (comments) => repoInfoOf(engine, comments),
    });
    return await withEngine(live, (engine) => read(readerOf(engine)), { partial: true });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.notice?.(`${what} could not be read. ${error.message}`);
    return null;
  }
}

function liveContext(context: Context, { id }: Item): Promise<Context> | Context | undefined {
  const { source } = context;
  if (source.kind === "view") return source.liveContext?.(id);
  return source.kind === "repos" && !source.offline
    ? { ...context, source: GITHUB, repo: splitId(id)!.repo }
    : undefined;
}
