import type { KeptLabel, LabelJudge } from "./blocked-label.ts";
import { labelsMeaning } from "./conventions.ts";
import { isTrustedReading, type Facts } from "../facts.ts";
import { sameLabel, type Label, type Time } from "../../model/item.ts";
import { NEEDS_ANSWER, type Settings } from "../../settings/settings.ts";
import { isBlocked, type Links, UNRESOLVED } from "../links/links.ts";
import { type Node, type Nodes, NONE } from "../nodes.ts";
import type { Parents } from "../links/parents.ts";
import { AWAITS_ANSWER, HAS_BLOCKED_LABEL, HAS_HOLD_LABEL, IS_IGNORED, IS_TIMED } from "../traits.ts";
import { nearestAbove, type Tree } from "../links/tree.ts";
import type { Stack } from "../links/stacks.ts";

export const BY_LABEL = 1;
export const BY_DEFERRAL = 2;
export const BY_EXPORT = 4;
export const BY_BLOCKED_LABEL = 8;
export const BY_QUESTION = 32;
/** Added when at least one of the item's holds reaches its descendants. */
export const REACHES_DOWN = 16;

export interface Holds {
  /** For each open item, its own holds as a sum of the flags above. */
  own: Uint8Array;
  holdingAncestor: Int32Array;
  /** For closed items too. */
  keptLabels: Map<Node, KeptLabel[]>;
  /** When the first of them, or the first claim, runs out. Infinity if none does. */
  nextEnd: Time;
}

interface Inputs {
  nodes: Nodes;
  parents: Parents;
  tree: Tree;
  links: Links;
  judgeLabel: LabelJudge;
  stacks: ReadonlyMap<Node, Stack>;
}

export function findHolds({ nodes, parents, tree, links, judgeLabel, stacks }: Inputs): Holds {
  const { traits } = nodes;
  const { now, settings } = nodes.snapshot;
  const own = new Uint8Array(nodes.facts.length);
  const keptLabels = new Map<Node, KeptLabel[]>();
  let nextEnd = Infinity;

  function lasts(until: Time): boolean {
    if (until > now && until < nextEnd) nextEnd = until;
    return until > now;
  }

  function read(node: Node): void {
    const facts = nodes.facts[node]!;
    const { item, local, reading, work } = facts;
    const trusted = isTrustedReading(facts);
    const counts = nodes.open[node] === 1 && parents.live[node] === 1;
    let holds = 0;
    // A blocked item keeps the label anyway, unless an earlier rule in `stateIf` decides its state.
    const mayStack = stacks.get(node)?.obstacle === null;
    const mayLoseLabel =
      !isBlocked(links, node) || mayStack || (local && (!nodes.open[node] || traits[node]! & IS_IGNORED));
    if (traits[node]! & HAS_BLOCKED_LABEL && (local || counts) && mayLoseLabel) {
      // Whoever labelled it by hand while its blockers were open meant it to wait for them.
      const kept = judgeLabel(node, mayStack ? (link) => (links.flags[link]! & UNRESOLVED) !== 0 : undefined);
      if (kept.length > 0) {
        keptLabels.set(node, kept);
        holds |= BY_BLOCKED_LABEL | REACHES_DOWN;
      }
    }
    if (!counts) return;
    if (traits[node]! & HAS_HOLD_LABEL && (!work.hasSpentLabel || holdLabelsOf(facts, settings).length > 0))
      holds |= BY_LABEL | REACHES_DOWN;
    if (traits[node]! & AWAITS_ANSWER) holds |= BY_QUESTION | REACHES_DOWN;
    if (item.exported?.state === "held" && lasts(item.exported.until ?? Infinity)) holds |= BY_EXPORT | REACHES_DOWN;
    if (reading.deferredUntil !== null && (local || trusted) && lasts(reading.deferredUntil)) {
      holds |= trusted ? BY_DEFERRAL | REACHES_DOWN : BY_DEFERRAL;
    }
    if (work.claim !== null && local) lasts(work.claim.until);
    own[node] = holds;
  }

  const mayHold = HAS_BLOCKED_LABEL | HAS_HOLD_LABEL | IS_TIMED | AWAITS_ANSWER;
  for (let node = 0; node < own.length; node++) if (traits[node]! & mayHold) read(node);
  const holdingAncestor = nearestAbove(tree, (ancestor) => (own[ancestor]! & REACHES_DOWN) !== 0);
  return { own, holdingAncestor, keptLabels, nextEnd };
}

export function isHeld(holds: Holds, node: Node): boolean {
  return holds.own[node] !== 0 || holds.holdingAncestor[node] !== NONE;
}

export function holdLabelsOf({ item, work }: Facts, settings: Settings): Label[] {
  return labelsMeaning(item, "hold", settings).filter(
    ({ name }) => !(work.hasSpentLabel && sameLabel(name, NEEDS_ANSWER)),
  );
}
