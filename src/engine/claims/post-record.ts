import { say } from "../../core/model/message.ts";
import { asUserError } from "../../core/model/user-error.ts";
import { labelsMeaning } from "../../core/graph/states/conventions.ts";
import type { RecordContent, RecordEntry } from "../../core/graph/record/entry.ts";
import type { Ledger } from "../../core/graph/record/ledger.ts";
import { forPosting } from "../../core/text/record/inert.ts";
import type { Author } from "./author.ts";
import { ownershipOf, notYours, onHold } from "./claim-status.ts";
import { extend, isRenewalDue } from "./protocol.ts";
import type { Thread } from "./thread.ts";
import type { TaskSession } from "../session/task-session.ts";
import { liveClaim } from "../../core/graph/queue.ts";

type Draft = Pick<RecordContent, "kind" | "text" | "failed" | "automatic" | "asks" | "to">;

/** Refuses an agent that was replaced, and anyone but the holder of a claimed task. */
export async function requireOwnership(
  session: TaskSession,
  thread: Thread,
  { agent }: Pick<Author, "agent">,
): Promise<void> {
  const ownership = ownershipOf(thread.ledger, agent);
  // Review ends a claim, and the comments alone do not show that.
  const refused =
    ownership.is === "replaced" ||
    (ownership.is === "bystander" && liveClaim((await session.readTask(thread.item.id)).verdict));
  if (refused) throw notYours(thread.item.number!, agent, ownership);
}

/** Renews the author's claim if that is due, since a record shows that it works on. Under a hold it is told to stop. */
export async function renewInPassing(session: TaskSession, thread: Thread, author: Author): Promise<void> {
  const ownership = ownershipOf(thread.ledger, author.agent);
  if (ownership.is !== "holder" && ownership.is !== "lapsed") return;
  const hasHoldLabel = labelsMeaning(thread.item, "hold", thread.settings).length > 0;
  if (!hasHoldLabel && !isRenewalDue(session, ownership.claim, author)) return;
  // A deferral or an ancestor can hold it too, which the task's own labels do not show.
  const view = await session.readTask(thread.item.id);
  if (view.queue.isHeld(view.verdict.id)) session.notice(onHold(view).text);
  else await extend(session, thread, ownership.claim, author);
}

/** Posts a record under the author's claim, if it has one, and gives the comment's id. Safe to repeat. */
export async function addRecord(session: TaskSession, thread: Thread, author: Author, draft: Draft): Promise<number> {
  const { kind } = draft;
  const ownership = ownershipOf(thread.ledger, author.agent);
  const content: RecordContent = {
    ...author,
    ...draft,
    git: kind === "note" || kind === "handoff" ? author.git : undefined,
    claim: "claim" in ownership ? ownership.claim.id : null,
  };
  thread.render(content);
  if (kind !== "note") await requireOwnership(session, thread, author);
  // The ledger does not show whether an equal question was answered in between.
  const repeated = draft.asks ? null : repeatOf(thread.ledger, content);
  if (repeated) return repeated.id;

  if (kind === "plan" || kind === "summary") await renewInPassing(session, thread, { ...author, git: undefined });
  const commentId = await thread.add(content);
  if (thread.ledger.late.some(({ id }) => id === commentId)) {
    const refusal = notYours(thread.item.number!, author.agent, ownershipOf(thread.ledger, author.agent));
    if (kind !== "note") throw refusal;
    session.notice(say`The note is posted, but briefings set it aside. ${refusal.text}`);
  } else if (kind === "note") {
    // After the post, since a note must get through even if the renewal does not.
    await renewInPassing(session, thread, { ...author, git: undefined }).catch((error: unknown) => {
      session.notice(say`The note is posted, but the claim was not renewed. ${asUserError(error).text}`);
    });
  }
  return commentId;
}

/** The thread's last entry, if it says the same as the draft. */
function repeatOf({ turns, records, late }: Ledger, draft: RecordContent): RecordEntry | null {
  const last = [...records, ...late].sort((a, b) => a.id - b.id).at(-1);
  return last && last.id > (turns.at(-1)?.id ?? 0) && saysTheSame(last, draft) ? last : null;
}

function saysTheSame(posted: RecordEntry, draft: RecordContent): boolean {
  const gist = ({ kind, agent, text, git, failed, asks }: RecordContent): string =>
    JSON.stringify([kind, agent, forPosting(text).trim(), git, failed, asks]);
  return gist(posted) === gist(draft);
}
