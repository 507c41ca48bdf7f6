// What became of each task: its attempts, and whether and when its work landed.
import { isTrunk } from "../../model/branches.ts";
import { repoOf, type Id } from "../../model/id.ts";
import type { Item, Time } from "../../model/item.ts";
import { STATE } from "../../model/states.ts";
import type { Size } from "../facts.ts";
import type { Verdict } from "../queue.ts";
import { firstStackedClaim } from "../record/work.ts";
import { snapshotFor, trunksOf } from "../snapshot.ts";
import { signsOf } from "../states/conventions.ts";
import { append } from "../structures/append.ts";
import { attemptsAt, type Attempt } from "./attempts.ts";
import { childrenIn, issuesOf, sizeOf, type Past } from "./past.ts";

/** Why a closed task has not landed. With `unmerged`, its work is in a pull request, or on the branch of a stack. */
export const DROPS = ["not-planned", "duplicate", "unmerged"] as const;

export interface WorkHistory {
  verdict: Verdict;
  size: Size | null;
  /** Oldest first. */
  attempts: Attempt[];
  landed?: { at: Time; pull: Item | null };
  dropped?: { at: Time; why: (typeof DROPS)[number] };
}

type Outcome = Pick<WorkHistory, "landed" | "dropped">;

/** One for each task, lowest number first. An epic is no task, unless an agent has worked on it. */
export function workHistoriesOf(past: Past): WorkHistory[] {
  const pulls = indexPulls(past);
  const children = childrenIn(past);
  return issuesOf(past).flatMap((verdict): WorkHistory[] => {
    const own = pulls.closing.get(verdict.id) ?? [];
    const attempts = attemptsAt(verdict, own, past.queue.snapshot.now);
    if (attempts.length === 0 && (verdict.state === "epic" || children.has(verdict.id))) return [];
    const outcome = verdict.state === "closed" ? outcomeOfClosed(past, verdict, pulls) : outcomeOfOpen(past, verdict);
    return [{ verdict, size: sizeOf(past, verdict), attempts, ...outcome }];
  });
}

/** Whether work on it is still to come. */
export function isLeft({ verdict, landed }: WorkHistory): boolean {
  return STATE[verdict.state].inQueue && verdict.state !== "epic" && !landed;
}

interface Pulls {
  closing: Map<Id, Item[]>;
  /** By repository and branch. */
  from: Map<string, Item[]>;
}

const branchKey = (id: Id, branch: string): string => `${repoOf(id)} ${branch}`;

function indexPulls({ queue, closed }: Past): Pulls {
  const pulls: Pulls = { closing: new Map(), from: new Map() };
  for (const { id, state, facts } of queue.verdicts) {
    const { item, trusted } = facts;
    if (!item.pull || (state === "closed" && !closed.has(id))) continue;
    // Anyone can open a pull request from a fork that claims to close a task.
    if (item.pull.fork && !trusted && item.status !== "merged") continue;
    const { closes } = closed.get(id)?.reading ?? facts.reading;
    for (const task of new Set([...item.native.closes, ...closes])) append(pulls.closing, task, item);
    if (!item.pull.fork) append(pulls.from, branchKey(id, item.pull.branch), item);
  }
  return pulls;
}

/** GitHub leaves a task open whose work went into one of the `done-branches`, or came down a stack. */
function outcomeOfOpen({ queue }: Past, { facts: { merged } }: Verdict): Outcome {
  if (!merged?.done) return {};
  const last = queue.facts(merged.via?.at(-1) ?? merged.pull)?.item;
  return { landed: { at: last?.closedAt ?? merged.at, pull: queue.facts(merged.pull)?.item ?? null } };
}

function outcomeOfClosed({ queue }: Past, { id, facts: { item, work } }: Verdict, pulls: Pulls): Outcome {
  const at = item.closedAt ?? item.updatedAt;
  if (item.status === "not-planned" || item.status === "duplicate") return { dropped: { at, why: item.status } };
  const snapshot = snapshotFor(queue.snapshot, id);
  const own = pulls.closing.get(id) ?? [];
  const pull = lastMerged(own);
  if (!pull) {
    if (own.some(({ status }) => status === "open")) return { dropped: { at, why: "unmerged" } };
    // GitHub's button closes as completed, whatever the labels say.
    const wasNoWork =
      item.labels.some(({ name }) => WONT_FIX.test(name)) ||
      signsOf(item, "no-task", snapshot.settings).some(({ by }) => by === "label");
    return wasNoWork ? { dropped: { at, why: "not-planned" } } : { landed: { at, pull: null } };
  }

  const trunks = trunksOf(snapshot);
  for (let carrier = pull, passed = new Set([pull]); ; passed.add(carrier)) {
    const { base } = carrier.pull!;
    if (base === undefined || isTrunk(trunks, base)) return { landed: { at: carrier.closedAt!, pull } };
    const mergedAt = carrier.closedAt!;
    const onward = (pulls.from.get(branchKey(id, base)) ?? []).filter(
      (one) => !passed.has(one) && (one.closedAt ?? Infinity) >= mergedAt,
    );
    const next = onward.filter(({ status }) => status === "merged").sort((a, b) => a.closedAt! - b.closedAt!)[0];
    if (next) carrier = next;
    else if (onward.length > 0 || firstStackedClaim(work.ledger)) return { dropped: { at, why: "unmerged" } };
    // The branch is part of no stack, and whoever closed the task has said that it will do.
    else return { landed: { at, pull } };
  }
}

const WONT_FIX = /won.?t.?(?:fix|do)/i;

function lastMerged(pulls: readonly Item[]): Item | undefined {
  return pulls
    .filter(({ status }) => status === "merged")
    .sort((a, b) => a.closedAt! - b.closedAt!)
    .at(-1);
}
