// What each status does to a task.
import { say, withForce } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { plainReasons } from "../../../core/graph/reasons/disclose.ts";
import { ownHold } from "../../../core/graph/reasons/hold-reasons.ts";
import { sameLabel, type Item } from "../../../core/model/item.ts";
import { holdingLabels } from "../../../core/graph/states/lifted.ts";
import { quoted } from "../../../core/model/wording.ts";
import { liveClaim } from "../../../core/graph/queue.ts";
import { SETTINGS_PATH } from "../../../core/settings/settings.ts";
import type { Author } from "../../../engine/claims/author.ts";
import { claimTask } from "../claim.ts";
import { taskOf } from "../../../engine/claims/refresh-task.ts";
import { releaseClaim } from "../release.ts";
import type { TaskSession, TaskView } from "../../../engine/session/task-session.ts";
import type { Edited } from "../../edit/write/sync-labels.ts";
import { Editor } from "../../edit/write/editor.ts";
import { refuseClaimed, type Actor } from "../../edit/write/holds.ts";
import {
  NO_CHANGES,
  NOTHING_CHANGED,
  performUpdate,
  checkUpdate,
  type CheckedUpdate,
  type UpdateInput,
} from "../../edit/update.ts";
import { closeTask, refuseClosingOnHold, requireLanded } from "../close.ts";
import { echo } from "../../../core/briefing/echo.ts";
import type { TimelineEvent } from "../../../adapters/github/github.ts";
import { splitId, type Id } from "../../../core/model/id.ts";
import { readMarker, withMarker } from "../../../core/text/marker.ts";
import type { Thread } from "../../../engine/claims/thread.ts";

export const STATUSES = ["open", "in_progress", "blocked", "closed", "superseded"] as const;
export type Status = (typeof STATUSES)[number];

interface Move {
  session: TaskSession;
  view: TaskView & { thread: Thread };
  author: Author;
  force: boolean;
  summary: string;
  lastRead: Item | undefined;
}

type Step = () => Promise<Edited>;

/** Each status refuses what it can foresee, and gives the step that writes. */
export const MOVES: Record<Status, (move: Move) => Step | Promise<Step>> = {
  in_progress: (move) => () => take(move),
  blocked(move) {
    const label = holdLabel(move.view);
    return () => hold(move, label);
  },
  closed: (move) => closingAs(move, undefined),
  superseded: (move) => closingAs(move, "not-planned"),
  /** One step at a time, so that giving a task back never lifts a hold that was put on it meanwhile. */
  async open(move) {
    const { verdict, queue } = move.view;
    if (verdict.state === "closed") return () => edit(move, { reopen: true });
    if (liveClaim(verdict)) return () => release(move);
    const [label] = holdingLabels(queue, verdict);
    return label ? liftingLabel(move, label.name) : () => keepAsItIs(move);
  },
};

async function liftingLabel(move: Move, label: string): Promise<Step> {
  if (!move.force) await refuseOthersHold(move, label);
  return () => edit(move, { removeLabel: [label] }, { ownHold: [label] });
}

/** Lifts the task's first hold, and says if another stays. Whatever else has become of the task is left alone. */
export async function liftingHold(move: Move): Promise<Step> {
  const { session, view } = move;
  const { verdict, queue } = view;
  if (verdict.state === "closed")
    throw new UserError("conflict", `#${verdict.facts.item.number} is closed by now. Nothing was changed.`);
  const hold = ownHold(queue.graph, queue.graph.nodes.find(verdict.id));
  if (!hold) return () => keepAsItIs(move);
  const lift =
    hold.by === "deferral"
      ? () => edit(move, { defer: null })
      : await liftingLabel(move, holdingLabels(queue, verdict)[0]!.name);
  return async () => {
    const lifted = await lift();
    const { queue: after } = await session.readTask(verdict.id);
    if (after.isHeld(verdict.id))
      session.notice(`#${lifted.number} is still on hold. ${plainReasons(after, verdict.id)}`);
    return lifted;
  };
}

export function checkEdit(
  move: Move,
  input: Partial<UpdateInput>,
  rights: Partial<Actor> = {},
): Promise<CheckedUpdate> {
  const { session, view, author, force, lastRead } = move;
  const actor = { agent: author.agent, force, ...rights };
  return checkUpdate(session, view.verdict.id, { ...NO_CHANGES, ...input }, actor, lastRead);
}

export async function edit(move: Move, input: Partial<UpdateInput>, rights: Partial<Actor> = {}): Promise<Edited> {
  return performUpdate(await checkEdit(move, input, rights));
}

async function take({ session, view, author, force }: Move): Promise<Edited> {
  const claimed = await claimTask(session, view.verdict.id, author, force, { renews: true });
  const agent = quoted(author.agent);
  const isRenewed = liveClaim(view.verdict)?.agent === author.agent;
  return { ...taskOf(claimed), changes: [isRenewed ? `Renewed the claim of ${agent}.` : `Claimed it for ${agent}.`] };
}

async function release({ session, view, author, force }: Move): Promise<Edited> {
  const released = await releaseClaim(session, view.verdict.id, author, { force, failed: false, text: "" });
  return { ...taskOf(released), changes: ["Released its claim."] };
}

async function keepAsItIs({ session, view }: Move): Promise<Edited> {
  const { verdict, queue } = await session.readTask(view.verdict.id);
  if (queue.isHeld(verdict.id)) session.notice(plainReasons(queue, verdict.id));
  return { ...taskOf({ verdict, queue }), changes: [NOTHING_CHANGED] };
}

async function hold(move: Move, label: string): Promise<Edited> {
  const { session, author } = move;
  const checked = await checkEdit(move, { addLabel: [label] });
  const held = await performUpdate(checked);
  if (checked.labels.add.length > 0) await recordHold(session, held.id, label, author.agent);
  if (held.state === "closed")
    session.notice(`#${held.number} is closed, so the label holds it only if it is reopened.`);
  return held;
}

function holdLabel({ queue }: TaskView): string {
  const [label] = queue.snapshot.settings.holdLabels;
  if (label !== undefined) return label;
  throw new UserError(
    "bad-settings",
    `No label holds a task here. Name one under \`hold-labels\` in ${SETTINGS_PATH}.`,
  );
}

async function refuseOthersHold({ session, view, author }: Move, label: string): Promise<void> {
  const { id, number } = view.verdict.facts.item;
  if (await isOwnHold(session, id, label, author.agent)) return;
  const force = withForce({ needsPerson: true, overrules: `The label ${quoted(label)} was not put on from here` });
  throw new UserError(
    "on-hold",
    say`#${number} is held by the label ${quoted(label)}, which ${quoted(author.agent)} did not put on it through this server. Nothing was changed; ${force} lifts it.`,
  );
}

/** A task that is closed already counts as `closed`, whatever the reason. */
async function closingAs(move: Move, reason: "not-planned" | undefined): Promise<Step> {
  const { session, view, author, force, summary } = move;
  const { id, state, facts } = view.verdict;
  const actor = { agent: author.agent, force };
  refuseClaimed(view.queue, [id], actor);
  refuseClosingOnHold(await Editor.at(session), view, actor);
  const closure = { summary, reason, needsSummary: false, force, isChecked: true };
  await requireLanded(session, view, author, closure);
  return async () => {
    if ((liveClaim(view.verdict)?.agent ?? author.agent) !== author.agent) await release(move);
    const closed = await closeTask(session, id, author, closure);
    const wasSo = state === "closed" && (reason ?? facts.item.status) === facts.item.status;
    return { ...closed, changes: [wasSo ? "It was closed already." : "Closed it."] };
  };
}

// Who put a hold on through the server. The timeline shows only the server's account, so a comment names the agent.

/** To be called just after the label went on. `applied` counts its applications, so that a later one is not the agent's. */
async function recordHold(session: TaskSession, id: Id, label: string, agent: string): Promise<void> {
  const applied = (await applications(session, id, label)).length;
  const text = `${echo(agent, 130)} put this task on hold, with the label ${echo(label)}.`;
  await session.rest.postComment(id, withMarker("hold", text, { agent, label, applied }));
}

/** Whether the label's latest application is one that was recorded for this agent, by the account that made it. */
async function isOwnHold(session: TaskSession, id: Id, label: string, agent: string): Promise<boolean> {
  const events = await applications(session, id, label);
  const by = events.at(-1)?.by ?? null;
  const { viewer } = await session.repoInfo();
  if (by === null || by !== (viewer ?? by)) return false;
  return (await session.rest.comments(id)).some(({ author, body }) => {
    const { kind, data } = readMarker(body) ?? {};
    return (
      author === by &&
      kind === "hold" &&
      data!.agent === agent &&
      data!.applied === events.length &&
      sameLabel(String(data!.label), label)
    );
  });
}

async function applications(session: TaskSession, id: Id, name: string): Promise<TimelineEvent[]> {
  // Only the labels are used, so the visibility that mentioned items would get does not matter.
  const timeline = await session.rest.timeline({ repo: splitId(id)!.repo, private: true }, id);
  return timeline.filter(({ type, label }) => type === "labeled" && sameLabel(label?.name ?? "", name));
}
