// Finds what insiders have said on a claimed task since its claim, and leaves it for the agent's hooks or MCP server.
import type { IssueGlance } from "../../adapters/github/github.ts";
import { AgentMemory, NEWS_ROOM, type TaskNews } from "../../adapters/host/agent-memory.ts";
import { digest } from "../../adapters/host/value-files.ts";
import { verbatim } from "../../core/briefing/echo.ts";
import type { ClaimEntry } from "../../core/graph/record/entry.ts";
import { toId } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import { MINUTE } from "../../core/model/time.ts";
import { counted } from "../../core/model/wording.ts";
import { readEntry } from "../../core/text/record/comments.ts";
import { visibleText } from "../../core/text/visible.ts";
import { locate, stateDirOf, type Context } from "../session/context.ts";
import { readDiscussion } from "../session/read-discussion.ts";
import { numbersOf } from "../session/task-name.ts";
import { withTaskSession, type TaskSession } from "../session/task-session.ts";
import { ownershipOf } from "./claim-status.ts";
import { descriptionDigest, LocalClaims } from "./local-claims.ts";

/** As a glance or a whole read of the task gives it. Only a glance counts the comments. */
export type IssueRead = Pick<IssueGlance, "body" | "updatedAt"> & { commentCount?: number };

/**
 * `read` is a read of the issue that the caller has just made. Nothing more is read unless the issue has changed, and
 * no role is asked for unless the description or a comment other than a record has.
 */
export function lookForNews(
  context: Context,
  { task, agent }: { task: string; agent: string },
  read?: IssueRead | null,
): Promise<void> {
  const memory = new AgentMemory(stateDirOf(context), agent);
  const number = numbersOf(task)[0]!;
  const id = toId(locate(context).repo, number);

  async function look(session: TaskSession): Promise<void> {
    const issue = read ?? (await session.rest.glance(id));
    if (!issue) return;
    const last = memory.lastLook(id);
    const activity = digest(`${issue.updatedAt} ${issue.body}`);
    if (activity === last?.activity && (issue.commentCount ?? last.commentCount) === last.commentCount) return;

    const thread = await session.rest.thread(id);
    const said = thread
      .filter((comment) => !readEntry(comment, number))
      .map(({ id: comment, body }) => [comment, body]);
    const words = digest(JSON.stringify([descriptionDigest(issue.body), said]));
    if (words !== last?.words) {
      const { item, work, trusted } = (await session.readTask(task)).verdict.facts;
      const ownership = ownershipOf(work.ledger, agent);
      if (ownership.is !== "holder" && ownership.is !== "lapsed") return;
      if (trusted) tellOfDescription(context, memory, item, ownership.claim);
      if (said.length > 0) await tellOfComments(session, memory, item, ownership.claim);
      // One of GitHub's two APIs trails the other, so the next look must read again.
      if (item.body !== issue.body) return;
    }
    // A list of comments can trail the issue too, by up to a minute.
    const isListed = thread.length === issue.commentCount || issue.updatedAt < session.rest.now() - MINUTE;
    memory.noteLook(id, { words, activity: isListed ? activity : null, commentCount: thread.length });
  }
  return withTaskSession(context, look, "work");
}

function tellOfDescription(context: Context, memory: AgentMemory, item: Item, claim: ClaimEntry): void {
  const claims = new LocalClaims(context, item);
  // A claim that was made on another machine has no description on record, so this one is taken as known.
  claims.add(claim);
  const [known, present] = [claims.descriptionKnownTo(claim.agent), descriptionDigest(item.body)];
  if (known === present) return;
  if (known !== undefined) {
    const news = worded(item, `The description of #${item.number} was edited. It now reads:`, visibleText(item.body));
    memory.addTaskNews(`${item.id} ${known} ${present} ${item.updatedAt}`, news);
  }
  claims.noteDescription(claim.agent, item.body);
}

async function tellOfComments(session: TaskSession, memory: AgentMemory, item: Item, claim: ClaimEntry): Promise<void> {
  for (const { id, author, body, createdAt, updatedAt } of (await readDiscussion(session, item)).comments) {
    if (id < claim.id && updatedAt <= claim.at) continue;
    const lead = `${author} ${updatedAt > createdAt ? "edited a comment" : "commented"} on your task #${item.number}:`;
    memory.addTaskNews(`${id} ${body}`, worded(item, lead, body));
  }
}

function worded({ number }: Item, lead: string, text: string): TaskNews {
  const within = (room: number, command: string): string => {
    const fits = (message: string): boolean => Buffer.byteLength(message) <= room;
    let message = `${lead}\n${verbatim(text)}`;
    for (let end = Math.min(text.length, room); !fits(message); end = Math.floor(end * 0.95)) {
      const kept = text.slice(0, end).replace(/\p{Cs}$/u, "");
      const missing = counted(text.length - kept.length, "more character");
      message = `${lead}\n${verbatim(kept)}\n(Cut here, before ${missing}. ${command} gives it whole.)`;
    }
    return message;
  };
  return {
    hook: within(NEWS_ROOM.hook, `\`readyq show ${number}\``),
    mcp: within(NEWS_ROOM.mcp, `\`readyq show ${number}\` in a shell`),
  };
}
