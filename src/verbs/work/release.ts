import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import type { Turn } from "../../core/graph/record/ledger.ts";
import { quoted } from "../../core/model/wording.ts";
import { latest } from "../../core/graph/record/work.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";
import { addRecord } from "../../engine/claims/post-record.ts";
import { verb } from "../declare/verb.ts";
import type { Author } from "../../engine/claims/author.ts";
import { ownershipOf, notYours } from "../../engine/claims/claim-status.ts";
import { readTaskAndThread, afterWrite, taskOf, withAuthor } from "../../engine/claims/refresh-task.ts";
import type { Thread } from "../../engine/claims/thread.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";
import { failedField, recordFields } from "./records.ts";
import { flag, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

interface Release {
  force: boolean;
  failed: boolean;
  text: string;
  /** readyq gives the task back by itself. */
  automatic?: true;
  /** The id of the claim that is meant. No other is ended. */
  claim?: number | undefined;
}

const ID = "the id of a claim, as `claim.id` in a task's JSON gives it";
const claimId = z.union(
  [z.int(ID).check(z.positive(ID)), z.pipe(z.string().check(z.regex(/^[1-9]\d{0,14}$/, ID)), z.transform(Number))],
  ID,
);

export const release = verb({
  summary: "give up your claim",
  effect: "changes",
  preapproved: true,
  absentFrom: ["mcp"],
  input: {
    ...recordFields("why"),
    force: described(flag, "end another agent's claim"),
    claim: described(z.optional(claimId), "end only the claim with this id", { type: "count", value: "id" }),
    failed: failedField,
  },
  output: out.task,
  run: (context, { task, agent, body: text, ...how }) =>
    keepingText(context, `${task}-release`, text, () =>
      withAuthor(context, agent, async (session, author) =>
        taskOf(await releaseClaim(session, task, author, { ...how, text })),
      ),
    ),
});

/** A comment of its own ends the claim, since the holder's next renewal would overwrite an edit. Safe to repeat. */
export async function releaseClaim(
  session: TaskSession,
  name: string,
  author: Author,
  { force, failed, text, claim, automatic }: Release,
): Promise<TaskView> {
  const { thread } = await readTaskAndThread(session, name);
  // A forced release names the claim that it ends, which must be the one that won.
  if (force) await thread.waitUntilDecided();
  const last = thread.ledger.turns.at(-1);
  if (claim !== undefined) refuseOtherClaim(thread, claim);
  const own = last?.claim?.agent === author.agent && last.ending?.how !== "forced";
  if (!own && !force) throw notYours(thread.item.number!, author.agent, ownershipOf(thread.ledger, author.agent));

  if (last && (claim ?? last.id) === last.id && (!last.ending || last.ending.how === "lapsed")) {
    refuseStaleCommand(last, author);
    const marks = { automatic, ...(failed && { failed }), ...(!own && { forced: true as const }) };
    await thread.add({ ...author, git: undefined, kind: "release", claim: last.id, text, ...marks });
  } else if (text !== "" && latest(thread.ledger, "release")?.text !== text) {
    await addRecord(session, thread, author, { kind: "note", text });
    session.notice(`#${thread.item.number} had no claim left to end, so the text was posted as a note.`);
  }
  return afterWrite(session, thread);
}

function refuseOtherClaim({ ledger: { turns }, item }: Thread, meant: number): void {
  const last = turns.at(-1);
  if (last?.id === meant) return;
  const isLive = last?.claim && !last.ending;
  if (!isLive && turns.some(({ id }) => id === meant)) return;
  const instead = isLive
    ? `It is now claimed by ${quoted(last.claim!.agent)} (claim ${last.id})`
    : "It has no claim now";
  const message = `Claim ${meant} does not hold #${item.number}. ${instead}, and nothing was released.`;
  throw new UserError("not-your-claim", message, { field: "claim" });
}

/** A comment command may be carried out hours late, and did not mean a claim that was asked for after it. */
function refuseStaleCommand({ id, claim }: Turn, { answers }: Author): void {
  if (answers === undefined || (claim?.answers ?? id) < answers) return;
  throw new UserError("not-your-claim", "The present claim is newer than that command, so it was left alone.");
}
