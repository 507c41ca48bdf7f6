// Picks the tasks that fit a filter. A filter that names nothing is an error, since a typo would pass for an empty queue.
import { liveClaim, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { isIn, shortId, splitId, toId, type Id } from "../../core/model/id.ts";
import { hasLabel, isLabelIn, sameLabel, type Item } from "../../core/model/item.ts";
import { nearest } from "../../core/model/nearest.ts";
import { STATE, type State } from "../../core/model/states.ts";
import { blaming, UserError } from "../../core/model/user-error.ts";
import { NEEDS_ANSWER, NEEDS_HUMAN } from "../../core/settings/settings.ts";
import { snapshotFor, type Snapshot } from "../../core/graph/snapshot.ts";
import { isFiltered, labelsIn, matcher, type Filter, type Filtered } from "./task-filter.ts";
import { idInQueue, readTaskName } from "./task-name.ts";
import type { View } from "../sync/view.ts";

type Viewed = Pick<View, "queue" | "viewer">;

/** State by state: ready tasks in rank order, the others by number. */
export function select(view: Viewed, states: readonly State[], filter: Filter): Verdict[] {
  const { queue } = view;
  const inStates = states.map((state) =>
    state === "ready" ? queue.ready : queue.verdicts.filter((verdict) => verdict.state === state),
  );
  const found = ([] as Verdict[]).concat(...inStates);
  return isFiltered(filter) ? found.filter(scopeTest(view, filter)) : found;
}

/** What agents are offered, best first. */
export function selectOffered(view: Viewed, filter: Filter): Id[] {
  const { claimable } = view.queue;
  return (isFiltered(filter) ? claimable.filter(scopeTest(view, filter)) : claimable).map(({ id }) => id);
}

/** The tasks that fit and are not done, epics aside. */
export function openTasksIn(view: Viewed, filter: Filter): Verdict[] {
  return view.queue.verdicts
    .filter(({ state, facts }) => STATE[state].inQueue && state !== "epic" && facts.item.kind === "issue")
    .filter(scopeTest(view, filter));
}

export function scopeTest({ queue, viewer }: Viewed, filter: Filter): (verdict: Verdict) => boolean {
  const { snapshot } = queue;
  // Each repository may have its own label for a project. Its names come first, since they may differ in case.
  const matchers = new Map(
    membersOf(snapshot).map(({ repo, settings: { projects } }) => [
      repo,
      matcher(filter, { ...projects, ...snapshot.settings.projects, ...projects }, viewer),
    ]),
  );
  blaming("label", () => existingLabels(snapshot, filter.label));
  const excluded = blaming("excludeLabel", () => existingLabels(snapshot, filter.excludeLabel ?? []));
  const { milestone, parent } = filter;
  const isInMilestone = milestone === undefined ? null : blaming("milestone", () => milestoneTest(snapshot, milestone));
  const below = parent === undefined ? null : descendants(queue, parent);
  return (verdict) =>
    (below?.has(verdict.id) ?? true) &&
    (isInMilestone?.(verdict.facts.item) ?? true) &&
    !hasLabel(verdict.facts.item, excluded) &&
    matchers.get(snapshotFor(snapshot, verdict.id).repo)!(filtered(verdict));
}

export function filtered(verdict: Verdict): Filtered {
  const { labels, assignees } = verdict.facts.item;
  return { labels: labels.map(({ name }) => name), assignees, claim: liveClaim(verdict) };
}

const membersOf = (snapshot: Snapshot): Snapshot[] => (snapshot.members ? [...snapshot.members.values()] : [snapshot]);

const localItems = ({ facts }: Snapshot): Item[] => facts.filter(({ local }) => local).map(({ item }) => item);

/** The labels that readyq or its settings name count too, since nothing makes them before they are first needed. */
function existingLabels(snapshot: Snapshot, typed: readonly string[]): string[] {
  if (typed.length === 0) return [];
  const all = membersOf(snapshot).flatMap((member) => {
    const { labels, holdLabels, claims, accept } = member.settings;
    const made = [...(member.labels ?? []), ...localItems(member).flatMap((item) => item.labels)];
    const named = [
      Object.values(labels).flat(),
      holdLabels,
      claims.skipLabels,
      accept.labels,
      NEEDS_HUMAN,
      NEEDS_ANSWER,
    ].flat();
    return [...made.map(({ name }) => name), ...named];
  });
  const known = [...new Set(all)];
  const names = typed.flatMap((text) => labelsIn(text, known));
  const unknown = names.find((name) => !isLabelIn(name, known));
  if (unknown !== undefined) throw namesNothing("label", unknown, known);
  return names;
}

function milestoneTest(snapshot: Snapshot, typed: string): (item: Item) => boolean {
  const known = membersOf(snapshot).flatMap((member) => [
    ...(member.milestones ?? []),
    ...localItems(member).flatMap((item) => item.milestone ?? []),
  ]);
  const wanted = typed.trim();
  // A title such as "2027" goes before the milestone with that number.
  const found =
    known.find(({ title }) => sameLabel(title.trim(), wanted)) ??
    known.find(({ number }) => String(number) === wanted.replace(/^#/, ""));
  if (!found) throw namesNothing("milestone", wanted, [...new Set(known.map(({ title }) => title))]);
  return ({ milestone }) => milestone !== undefined && sameLabel(milestone.title, found.title);
}

function namesNothing(kind: string, typed: string, known: readonly string[]): UserError {
  const remedy = known.length > 0 ? `The nearest is ${JSON.stringify(nearest(typed, known))}.` : "None is known.";
  return new UserError("bad-usage", `There is no ${kind} ${JSON.stringify(typed)}. ${remedy}`);
}

/** An issue whose last child has closed can look like one that never had any, so unattended work must not fail on this. */
export class Childless extends UserError {}

function descendants(queue: Queue, typed: string): Set<Id> {
  const named = readTaskName(typed);
  const given = named?.repo ? toId(named.repo, named.number) : blaming("parent", () => idInQueue(queue, typed));
  const top = queue.facts(given)?.item;
  const below = new Set(top ? queue.children(top.id) : []);
  for (const id of below) for (const child of queue.children(id)) below.add(child);
  // An epic that is finished has nothing left below it, and was no slip.
  const isParent = top
    ? top.status !== "open" || top.native.children.length > 0 || queue.verdict(top.id)?.state === "epic"
    : isForgotten(queue.snapshot, given);
  if (below.size > 0 || isParent) return below;

  const { repo } = queue.snapshot;
  const distance = (id: Id): number => Math.abs((splitId(id)?.number ?? 0) - (named?.number ?? 0));
  const [closest] = queue.verdicts
    .filter(({ state }) => state === "epic")
    .sort((a, b) => distance(a.id) - distance(b.id));
  const remedy = closest ? `The nearest epic is ${shortId(repo, closest.id)}.` : "Give an issue that has children.";
  throw new Childless("bad-usage", `No open task is below ${shortId(repo, given)}. ${remedy}`, { field: "parent" });
}

/** For an id that is not among the facts. A closed issue is not kept once no open item links to it. */
function isForgotten(snapshot: Snapshot, id: Id): boolean {
  const { repo, highestIssue = 0 } = snapshotFor(snapshot, id);
  return isIn(repo, id) && splitId(id)!.number <= highestIssue;
}
