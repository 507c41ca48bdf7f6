import { claimsToDelete } from "../../../core/graph/record/ledger.ts";
import { lacksNeedsHuman, type Queue, type Verdict } from "../../../core/graph/queue.ts";
import { NEEDS_HUMAN } from "../../../core/settings/settings.ts";
import { readReply } from "../../../core/text/record/commands.ts";
import { writeEntry } from "../../../core/text/record/comments.ts";
import { hasLabel, isBot } from "../../../core/model/item.ts";
import { withMarker } from "../../../core/text/marker.ts";
import { isAnswered } from "./commands-due.ts";
import type { Change } from "./change.ts";
import { questionLabelDifference } from "./labels.ts";
import { STATE } from "../../../core/model/states.ts";

/** Tidies up for agents that have gone: their labels, claims ended by review, lost claims and doubled replies. */
export function planClaimUpkeep(queue: Queue): Change[] {
  return queue.verdicts
    .filter(({ state, facts }) => state !== "closed" && facts.item.comments.length > 0)
    .flatMap((verdict) => [
      ...callForHelp(queue, verdict),
      ...callForAnswer(verdict),
      ...notifyOwnLogin(queue, verdict),
      ...endByReview(verdict),
      ...tidy(queue, verdict),
    ]);
}

function callForHelp({ snapshot }: Queue, verdict: Verdict): Change[] {
  const why = `Its attempts are used up (claims.attempts: ${snapshot.settings.claims.attempts}).`;
  return lacksNeedsHuman(verdict) ? [{ kind: "add-label", id: verdict.id, label: NEEDS_HUMAN, why }] : [];
}

function callForAnswer(verdict: Verdict): Change[] {
  const { id } = verdict;
  const { add, remove } = questionLabelDifference(verdict);
  return [
    ...add.map((label): Change => ({ kind: "add-label", id, label, why: "An agent has asked a question." })),
    ...remove.map((label): Change => ({ kind: "remove-label", id, label, why: "Its question is answered." })),
  ];
}

/**
 * GitHub notifies nobody of a comment on their own login, whatever it mentions. So where a question names no other
 * insider, the run mentions the person whose login the agent used.
 */
function notifyOwnLogin({ snapshot: { settings } }: Queue, { id, facts: { item, work } }: Verdict): Change[] {
  if (!work.question?.isOpen || item.locked || settings.comments === "none") return [];
  const { entry } = work.question;
  const login = item.comments.find((comment) => comment.id === entry.id)?.author;
  if (!login || isBot(login) || settings.runsAs.includes(login) || isAnswered(item, entry.id, settings)) return [];
  const mayNameOutsider = hasLabel(item, settings.accept.labels);
  if (entry.to !== undefined && entry.to !== login && !mayNameOutsider) return [];
  const text = `@${login}, an agent on your login has [a question](${item.url}#issuecomment-${entry.id}). A comment here answers it.`;
  const body = withMarker("reply", text, { answers: entry.id });
  return [{ kind: "post", id, topic: "reply", body, why: "GitHub tells nobody of a question on their own login." }];
}

/** The claim records its end, or it would revive or lapse if the pull request were closed unmerged. */
function endByReview({ id, state, facts: { item, work } }: Verdict): Change[] {
  const { claim, ending } = work.ledger.turns.at(-1) ?? {};
  if (!claim || claim.ended) return [];
  const isInReview = STATE[state].delivered && !claim.duringReview && (!ending || ending.how === "lapsed");
  // The ledger has that ending only once a round of rework has pushed.
  if (!isInReview && ending?.how !== "review") return [];
  const comment = item.comments.find((one) => one.id === claim.id)!;
  const body = writeEntry({ ...claim, ended: "review" }, item.number!);
  return [{ kind: "edit", id, topic: "claim", comment, body, why: "Review has ended it." }];
}

function tidy({ snapshot: { settings, now } }: Queue, { id, facts: { item, work } }: Verdict): Change[] {
  const lost = new Set(claimsToDelete(work.ledger, now).map((claim) => claim.id));
  const answered = new Set<number>();
  return item.comments.flatMap((comment): Change[] => {
    if (lost.has(comment.id))
      return [{ kind: "delete", id, topic: "claim", comment, why: "It lost to an earlier one." }];
    const reply = settings.runsAs.includes(comment.author ?? "") ? readReply(comment) : null;
    if (reply && answered.has(reply.answers))
      return [{ kind: "delete", id, topic: "reply", comment, why: "Two runs posted one each." }];
    if (reply) answered.add(reply.answers);
    return [];
  });
}
