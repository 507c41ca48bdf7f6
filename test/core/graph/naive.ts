import type { Facts } from "../../../src/core/graph/facts.ts";
import type { Id } from "../../../src/core/model/id.ts";
import type { Snapshot } from "../../../src/core/graph/snapshot.ts";
import type { State } from "../../../src/core/model/states.ts";

export interface NaiveAnswer {
  states: Record<Id, State>;
  priorities: Record<Id, number>;
  ready: Id[];
  kept: Id[];
  inCycle: Id[];
}

interface Link {
  /** The blocker, then what it is a duplicate of, and so on. Empty if it is missing. */
  chain: Facts[];
  original: Facts | undefined;
  unresolved: boolean;
  trusted: boolean;
}

/** The rules as the manual states them, by brute force. It shares no code with `evaluate`. Histories must be present. */
export function evaluateNaively({ facts, absences, settings, now }: Snapshot): NaiveAnswer {
  const isOpen = (one: Facts) => one.item.status === "open";
  const isIssue = (one: Facts) => one.item.kind === "issue";
  const byNumber = (a: Facts, b: Facts) => a.item.number! - b.item.number!;
  const locals = facts.filter((one) => one.local).sort(byNumber);
  const tasks = locals.filter(isOpen);
  const labelled = (one: Facts, names: string[]) => one.item.labels.filter(({ name }) => names.includes(name));

  function find(id: Id | null, hops = 0): Facts | undefined {
    if (id === null || hops > absences.length) return undefined;
    return (
      facts.find((one) => one.item.id === id) ?? find(absences.find((one) => one.id === id)?.movedTo ?? null, hops + 1)
    );
  }
  const names = (ids: Id[], one: Facts) => ids.some((id) => find(id) === one);
  const textOf = (one: Facts, type: "parent" | "children" | "blocks") =>
    one.trusted && isOpen(one) ? one.reading.links[type] : [];
  const nativeLister = (one: Facts) => tasks.find((p) => p !== one && isIssue(p) && names(p.item.native.children, one));
  const textLister = (one: Facts) => tasks.find((p) => p !== one && isIssue(p) && names(textOf(p, "children"), one));
  const isListed = (one: Facts) => isIssue(one) && Boolean(nativeLister(one) ?? textLister(one));

  const live = new Set(tasks);
  function parentOf(one: Facts): Facts | undefined {
    if (!isIssue(one)) return undefined;
    const native = find(one.item.native.parent);
    return [
      native && (live.has(one) || live.has(native) || isListed(native)) ? native : undefined,
      nativeLister(one),
      ...(live.has(one) ? textOf(one, "parent").map((id) => find(id)) : []),
      isOpen(one) ? textLister(one) : undefined,
    ].find((parent) => parent && parent !== one && isIssue(parent));
  }
  for (const one of live) if (parentOf(one)) live.add(parentOf(one)!);

  function reach(from: Facts, step: (one: Facts) => (Facts | undefined)[]): Facts[] {
    const found = new Set(step(from));
    for (const one of found) if (one) for (const next of step(one)) found.add(next);
    return [...found].filter((one) => one !== undefined);
  }
  const ancestors = memo((one) => reach(one, (child) => [parentOf(child)]));
  const openAncestors = (one: Facts) => ancestors(one).filter((above) => above !== one && isOpen(above));
  const openChildren = (one: Facts) =>
    facts.filter((c) => isOpen(c) && parentOf(c) === one && (c.local || isListed(c)));

  function link(id: Id, blocked: Facts, trusted: boolean): Link[] {
    const first = find(id);
    if (first === blocked) return [];
    if (!first) return [{ chain: [], original: undefined, unresolved: true, trusted }];
    const next = (one: Facts) => (one.item.status === "duplicate" ? find(one.item.native.duplicateOf) : undefined);
    const chain = [first, ...reach(first, (one) => [next(one)]).filter((one) => one !== first)];
    const last = chain.at(-1)!;
    if (next(last) || last === blocked) return [{ chain, original: first, unresolved: false, trusted }];
    const { status, native } = last.item;
    const unresolved =
      status === "open" ||
      status === "unmerged" ||
      (status === "not-planned" && settings.notPlanned === "blocks") ||
      (status === "duplicate" && native.duplicateOf !== null);
    return [{ chain, original: last, unresolved, trusted }];
  }
  const ownLinks = memo((one) => [
    ...one.item.native.blockedBy.flatMap((id) => link(id, one, true)),
    ...(one.trusted || (one.local && !one.item.author?.endsWith("[bot]"))
      ? one.reading.links.blockedBy.flatMap((id) => link(id, one, one.trusted))
      : []),
    ...tasks.filter((other) => names(textOf(other, "blocks"), one)).flatMap((other) => link(other.item.id, one, true)),
  ]);
  function descends(one: Facts | undefined, ancestor: Facts): boolean {
    const parent = one && isIssue(one) ? (parentOf(one) ?? textLister(one)) : undefined;
    return parent !== undefined && (parent === ancestor || ancestors(parent).includes(ancestor));
  }
  const inheritedLinks = (one: Facts) =>
    openAncestors(one).flatMap((above) =>
      ownLinks(above)
        .filter(({ trusted, original }) => trusted && !descends(original, above))
        .map((own) => ({ ...own, chain: own.chain.filter((blocker) => blocker !== above) })),
    );
  const allLinks = memo((one) => [...ownLinks(one), ...inheritedLinks(one)]);

  const isBlocked = (one: Facts) =>
    allLinks(one).some(({ unresolved }) => unresolved) ||
    [one, ...openAncestors(one)].some(
      (it) =>
        it.item.native.hiddenBlockers > 0 ||
        (it.reading.overLimit !== null && isOpen(it) && (it === one || it.trusted)),
    );

  function wasOpen({ item }: Facts, at: number): boolean {
    const toggles = item.history!.toggled.filter((toggle) => toggle.at <= at);
    if (item.createdAt > at || (item.closedAt !== null && item.closedAt <= at)) return false;
    return toggles.length === 0 || toggles.at(-1)!.open;
  }
  const keepsLabel = (one: Facts) =>
    (!isBlocked(one) || (one.local && (!isOpen(one) || labelled(one, settings.ignoreLabels).length > 0))) &&
    (isOpen(one) || now - one.item.closedAt! <= 30 * 86_400_000) &&
    labelled(one, settings.labels.blocked).some(({ id }) => {
      const last = one.item.history!.labelled.findLast(({ labelId }) => labelId === id);
      if (!last) return true;
      if (one.item.history!.hadBlocker?.[last.at]) return false;
      if (settings.runsAs.includes(last.by!)) {
        const blockedThen = ({ item: { status, closedAt } }: Facts) =>
          !["completed", "merged", "duplicate"].includes(status) || closedAt! >= last.at - 600_000;
        return (
          isOpen(one) && !allLinks(one).some(({ chain }) => chain.some((other) => other !== one && blockedThen(other)))
        );
      }
      return !allLinks(one).some(({ chain }) => chain.some((blocker) => blocker !== one && wasOpen(blocker, last.at)));
    });
  const isHeld = (one: Facts) =>
    [one, ...openAncestors(one)].some(
      (it) =>
        labelled(it, settings.holdLabels).length > 0 ||
        ((it.reading.deferredUntil ?? 0) > now && (it === one || it.trusted)) ||
        (it.item.exported?.state === "held" && (it.item.exported.until ?? Infinity) > now) ||
        keepsLabel(it),
    );

  const pulls = (one: Facts) =>
    tasks.filter((pr) => !isIssue(pr) && names([...pr.item.native.closes, ...pr.reading.closes], one));
  const counts = (pr: Facts) => pr.trusted || !pr.item.pull!.fork;

  function stateOf(one: Facts): State {
    const { item, work } = one;
    const closers = pulls(one).filter(counts);
    if (!isOpen(one)) return "closed";
    if (one.isQueue || labelled(one, settings.ignoreLabels).length > 0) return "ignored";
    if (isBlocked(one)) return "blocked";
    if (!isIssue(one)) return "in-review";
    if (one.unaccepted) return "triage";
    if (isHeld(one)) return "held";
    if (closers.some((pr) => !pr.item.pull!.draft)) return "in-review";
    if (work.claim || item.exported?.state === "in-progress" || (closers.length > 0 && !work.left))
      return "in-progress";
    if (item.assignees.length > 0 && settings.assigned === "in-progress") return "in-progress";
    const unseen =
      item.native.hiddenChildren > 0 || [...item.native.children, ...textOf(one, "children")].some((id) => !find(id));
    if (unseen || openChildren(one).length > 0) return "epic";
    if (labelled(one, settings.epicLabels).length > 0 || item.type === "Epic") return "epic";
    return (one.settlesAt ?? 0) > now ? "held" : "ready";
  }

  const waitsOn = (links: Link[]) => links.filter((one) => one.unresolved && one.original && isOpen(one.original));
  const blocksIn = (links: Link[], blocker: Facts) =>
    waitsOn(links).some((one) => one.trusted && one.original === blocker);
  const waiters = memo((one) => tasks.filter((task) => blocksIn(allLinks(task), one)));

  const declared = (one: Facts) => [one, ...openAncestors(one)].find((it) => it.priority !== null)?.priority ?? 2;
  const urges = (one: Facts) => [...waiters(one), one.priority === null ? openAncestors(one)[0] : undefined];
  const priority = (one: Facts) => Math.min(...[one, ...reach(one, urges)].map(declared));

  const behind = memo((one) => reach(one, waiters));
  const chain: (one: Facts) => number = memo((one) => {
    const knot = [one, ...behind(one).filter((other) => other !== one && behind(other).includes(one))];
    const beyond = knot.flatMap(waiters).filter((other) => !knot.includes(other));
    return knot.length - 1 + Math.max(0, ...beyond.map((other) => 1 + chain(other)));
  });
  const rankKey = (one: Facts) => [
    Number(pulls(one).some((pr) => !counts(pr))),
    priority(one),
    Number(one.work.left === null),
    -chain(one),
    -tasks.filter((task) => blocksIn(ownLinks(task), one)).length,
    one.item.number!,
  ];
  const byRank = (a: Facts, b: Facts) =>
    rankKey(a)
      .map((key, at) => key - rankKey(b)[at]!)
      .find((gap) => gap !== 0) ?? 0;

  const needs = (one: Facts) =>
    live.has(one)
      ? [
          ...waitsOn(allLinks(one)).map(({ original }) => original),
          ...[...live].filter((c) => isOpen(c) && parentOf(c) === one),
        ]
      : [];
  const idsOf = (some: Facts[]) => some.map((one) => one.item.id);
  return {
    states: Object.fromEntries(locals.map((one) => [one.item.id, stateOf(one)])),
    priorities: Object.fromEntries(tasks.map((one) => [one.item.id, priority(one)])),
    ready: idsOf(tasks.filter((one) => stateOf(one) === "ready").sort(byRank)),
    kept: idsOf(locals.filter(keepsLabel)),
    inCycle: idsOf(tasks.filter((one) => reach(one, needs).includes(one))),
  };
}

function memo<T>(compute: (one: Facts) => T): (one: Facts) => T {
  const known = new Map<Facts, T>();
  return (one) => {
    if (!known.has(one)) known.set(one, compute(one));
    return known.get(one)!;
  };
}
