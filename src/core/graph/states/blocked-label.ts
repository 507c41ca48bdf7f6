// Tells a blocked label that readyq applied from one that a person or another workflow did, which is a hold.
import { DEFAULT_SETTINGS, type Settings } from "../../settings/settings.ts";
import { nextOriginal } from "../links/duplicates.ts";
import { snapshotFor } from "../snapshot.ts";
import { type History, isLabelIn, type Item, type Label, labelsAmong, type Time } from "../../model/item.ts";
import { lazy } from "../structures/lazy.ts";
import { HERITABLE, isBlocked, type LinkIndex, type Links, linksOf, UNTRUSTED } from "../links/links.ts";
import { idAt, type Node, type Nodes, NONE } from "../nodes.ts";
import { nearestAbove, type Tree } from "../links/tree.ts";
import { MINUTE } from "../../model/time.ts";

/** A blocked label that is not readyq's to remove. */
export interface KeptLabel {
  label: Label;
  /** `by-hand` is proven; with `unrecorded` nobody is known to have applied it; `unproven` lacks a blocker's history. */
  why: "by-hand" | "by-workflow" | "unrecorded" | "unproven";
  /** The items whose history could release it. */
  wanted: Node[];
  /** What the item's past has yet to tell. The answer goes under `hadBlocker` in its history. */
  question?: LabelQuestion;
}

/** Had the item, between `from` and `at`, a blocker that it has lost since? For `byHand` only an unlinked one counts. */
export interface LabelQuestion {
  labelId: string;
  from: Time;
  at: Time;
  byHand: boolean;
}

/** A label can follow this long after the blocker that it stands for has gone, as lists are late and writes wait. */
const LABEL_DELAY = 10 * MINUTE;

/** Whether it can have been an unresolved blocker at any time from `from` on. An unknown item can. */
export function couldBlock(blocker: Item | undefined, from: Time): boolean {
  return !blocker || !["completed", "merged"].includes(blocker.status) || (blocker.closedAt ?? Infinity) >= from;
}

/** `ignore` leaves out links, to ask what would hold without them. */
export type LabelJudge = (node: Node, ignore?: (link: LinkIndex) => boolean) => KeptLabel[];

export function blockedLabelJudge(nodes: Nodes, tree: Tree, links: Links): LabelJudge {
  const settingsAt = (node: Node): Settings => snapshotFor(nodes.snapshot, idAt(nodes, node)).settings;
  const giver = lazy(() => {
    const gives = nodes.facts.map((_, node) => linksOf(links, node, HERITABLE).length > 0);
    return nearestAbove(tree, (ancestor) => gives[ancestor]!);
  });

  /** Own and inherited, with everything on a duplicate's chain, nearest first. */
  function* presentBlockers(node: Node, ignore: (link: LinkIndex) => boolean): Generator<Node> {
    const climbed = new Set<Node>();
    const seen = new Set<Node>([node]);
    for (let blocked = node; blocked !== NONE && !climbed.has(blocked); blocked = giver()[blocked]!) {
      climbed.add(blocked);
      for (const link of linksOf(links, blocked, blocked === node ? 0 : HERITABLE)) {
        if (ignore(link)) continue;
        let blocker = links.linked[link]!;
        for (; blocker !== NONE && blocker !== blocked && !seen.has(blocker); blocker = nextOriginal(nodes, blocker)) {
          seen.add(blocker);
          yield blocker;
        }
      }
    }
  }

  function judge(node: Node, label: Label, ignore?: (link: LinkIndex) => boolean): KeptLabel[] {
    const { item, trusted } = nodes.facts[node]!;
    const { history, author } = item;
    const { labels, runsAs, unlinkedBlockers } = settingsAt(node);
    const applied = history?.labelled.findLast((event) => event.labelId === label.id);
    if (!applied) return [{ label, why: "unrecorded", wanted: history ? [] : [node] }];
    const { by: applier, at } = applied;
    const isOwn = applier !== null && runsAs.includes(applier);
    // Every workflow's own token has the default account, so that alone does not show the label to be readyq's.
    const mayBeOthers = isOwn && DEFAULT_SETTINGS.runsAs.includes(applier) && !servesOtherStates(labels, label);
    const hadBlocker = history!.hadBlocker?.[at];
    const isShared = mayBeOthers && nodes.open[node] && (hadBlocker === false || !isBlocked(links, node));
    if ((isOwn && !isShared) || hadBlocker) return [];

    // An outsider could lift the hold by naming, afterwards, any issue that was open then.
    const rewritten = history!.edited.some((edit) => edit.by === author && edit.at >= at);
    const isLeftOut = (link: LinkIndex): boolean =>
      (rewritten && (links.flags[link]! & UNTRUSTED) !== 0) || (ignore?.(link) ?? false);
    if (isShared) {
      const from = earliestCause(history!, label, at);
      for (const blocker of presentBlockers(node, isLeftOut)) {
        const { item: far } = nodes.facts[blocker]!;
        // A duplicate's original comes next.
        if (far.status === "duplicate" ? far.closedAt! >= from : couldBlock(far, from)) return [];
      }
      if (hadBlocker === false) return [{ label, why: "by-workflow", wanted: [] }];
      return [{ label, why: "by-workflow", wanted: [node], question: { labelId: label.id, from, at, byHand: false } }];
    }

    const wanted: Node[] = [];
    for (const blocker of presentBlockers(node, isLeftOut)) {
      const open = wasOpen(nodes, blocker, at);
      if (open) return [];
      if (open === null) wanted.push(blocker);
    }
    const reworded = history!.edited.some((edit) => edit.at >= at) || item.comments.some((one) => one.updatedAt >= at);
    const asks = reworded && trusted && nodes.open[node] && unlinkedBlockers !== "hint" && hadBlocker === undefined;
    const question = asks ? { labelId: label.id, from: at, at, byHand: true } : undefined;
    return [{ label, why: wanted.length > 0 ? "unproven" : "by-hand", wanted, question }];
  }

  return (node, ignore) =>
    labelsAmong(nodes.facts[node]!.item, settingsAt(node).labels.blocked).flatMap((label) =>
      judge(node, label, ignore),
    );
}

/** Whether the label also stands for another state, so that readyq can have applied it with no blocker at all. */
function servesOtherStates(labels: Settings["labels"], { name }: Label): boolean {
  return Object.entries(labels).some(([state, names]) => state !== "blocked" && isLabelIn(name, names));
}

/** A blocker that had gone when the label last came off is no cause for applying it again. */
function earliestCause({ unlabelled }: History, label: Label, at: Time): Time {
  const removed = unlabelled.findLast((event) => event.labelId === label.id && event.at < at);
  return Math.max(at - LABEL_DELAY, removed ? removed.at + 1 : 0);
}

/** Null when only its history could tell: it may have been closed then and reopened since. */
function wasOpen(nodes: Nodes, node: Node, at: Time): boolean | null {
  const { createdAt, closedAt, history } = nodes.facts[node]!.item;
  if (createdAt > at) return false;
  if (!nodes.open[node] && closedAt !== null && closedAt <= at) return false;
  if (history === null) return null;
  return history.toggled.findLast((event) => event.at <= at)?.open ?? true;
}
