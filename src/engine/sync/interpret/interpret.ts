// Turns items as GitHub gave them into the facts that the graph evaluates: trust, links, priority and claims.
import { isPlainLabel, signsOf } from "../../../core/graph/states/conventions.ts";
import type { Facts, Priority } from "../../../core/graph/facts.ts";
import { isIn, ownerOf, type Id } from "../../../core/model/id.ts";
import {
  isBot,
  hasLabel,
  type Absence,
  type Comment,
  type Item,
  type Label,
  type Login,
  type Milestone,
  type Time,
} from "../../../core/model/item.ts";
import { firstStackedClaim } from "../../../core/graph/record/work.ts";
import { trunksOf, type Snapshot } from "../../../core/graph/snapshot.ts";
import { memoized } from "../../../core/graph/structures/lazy.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../../core/settings/settings.ts";
import { priorityOfLabel, priorityOfValue } from "../../../core/text/priority.ts";
import { EMPTY_READING } from "../../../core/text/read-body.ts";
import { readIssueData } from "../../../core/text/record/issue-data.ts";
import { scopeOf } from "../../../core/text/scope/read-scope.ts";
import { sizeOfLabel } from "../../../core/text/size.ts";
import { readAcceptedText, withLostTexts } from "../trust/accepted-text.ts";
import { isMergedElsewhere, withCrossLinks, withoutSeenPrivateBlockers } from "./cross-links.ts";
import { findOnceTrusted } from "../trust/former-insiders.ts";
import type { VouchedText } from "./neighbours.ts";
import { isQueueIssue } from "./queue-issue.ts";
import { questionReader } from "./read-question.ts";
import { readTexts } from "./read-texts.ts";
import { closerFinder, entryReader, workReader } from "./read-work.ts";
import type { Readings } from "./readings.ts";
import { resolveNames, type ClosedTitle } from "./resolve-names.ts";
import { settleTimes } from "./settle.ts";
import { statesLinks, trustJudge, type Evidence } from "../trust/trust.ts";
import { labelsLeftBehind } from "./made-labels.ts";
import { isReworkLabelOurs, withRework } from "./read-rework.ts";
import { withStacks } from "./stacks.ts";

export interface World extends Evidence {
  /** Empty for another tracker's export, all of whose items are local. */
  repo: string;
  host: string;
  private: boolean;
  items: readonly Item[];
  absences: readonly Absence[];
  /** The accounts that were found to have no role at all. */
  nonMembers?: readonly Login[];
  /** The repository's labels. */
  labels?: readonly (Label & { description?: string })[];
  milestones?: readonly Milestone[];
  highestIssue?: number;
  defaultBranch?: string;
  closedTitles?: Readonly<Record<Id, ClosedTitle>>;
  linking: readonly { by: Login; at: Time }[];
  /** The text of other repositories' items, where those are read together with this one. */
  vouched?: ReadonlyMap<Id, VouchedText>;
  now: Time;
}

export interface Interpreted {
  snapshot: Snapshot;
  /** The items whose acceptance, claims or merged fix cannot be judged without their history. */
  historyWanted: Id[];
  /** The branches of stacks whose closed pull requests a verdict turns on. */
  branchesWanted: string[];
  /** Whether a text names a blocker that may be a closed issue. */
  wantsClosedTitles: boolean;
  /** The authors of the closed issues that such a name fits. */
  titleAuthors: (Login | null)[];
}

/** The inputs of each snapshot. They are kept outside it, so that the snapshot stays plain data. */
const origins = new WeakMap<Snapshot, { world: World; readings: Readings }>();

/** Judges each item by itself, and then by what the others' titles and text say of it. */
export function interpret(world: World, readings: Readings): Interpreted {
  const { repo, roles, now } = world;
  const settings = withPlainLabels(world.settings, labelsLeftBehind(world.settings, world.labels ?? []));
  const read = readings.reader(settings.phrases, world.host);
  const isLocal = (item: Item): boolean => repo === "" || isIn(repo, item.id);
  const { isInsider, judge } = trustJudge({ ...world, items: world.items.filter(isLocal) });
  const issues = world.items.filter((item) => item.kind === "issue" && item.status === "open" && isLocal(item));
  const settling = settleTimes(issues, world.linking, settings.settle, now);
  const pulls = world.items.filter((item) => item.pull !== null && isLocal(item));
  const pullsOf = closerFinder(pulls, read);
  const readWork = workReader({
    entryOf: entryReader(world, isInsider),
    questionOf: questionReader(world, isInsider),
    isInsider,
    pullsOf,
    labels: world.labels ?? [],
    attempts: settings.claims.attempts,
    now,
  });
  const nonMembers = new Set(world.nonMembers);
  const [labelPriority, labelSize] = [memoized(priorityOfLabel), memoized(sizeOfLabel)];
  const historyWanted: Id[] = [];

  const commentsOf = (item: Item): Comment[] =>
    item.comments.filter((comment) => statesLinks(comment, item, isInsider, settings));

  const alone = world.items.map((item): Facts => {
    const local = isLocal(item);
    const open = item.status === "open";
    const { work, turnsOnHistory } = readWork(item);
    const { trusted, unaccepted, wantsHistory, editedAt } = judge(item, local, work.ledger);
    if (wantsHistory || (turnsOnHistory && item.history === null)) historyWanted.push(item.id);
    // A stacked pull request may have been closed only because the branch below it was deleted.
    if (work.ledger.rejections && firstStackedClaim(work.ledger))
      historyWanted.push(...pullsOf(item).flatMap((one) => (one.status === "unmerged" && !one.history ? one.id : [])));
    const isQueue = local && isQueueIssue(item, isInsider, settings);
    // A closed item's blockers still tell whether its blocked label was a person's hold.
    const isRead = open || hasLabel(item, settings.labels.blocked);
    const comments = isRead && !isQueue ? commentsOf(item) : [];
    const texts: Pick<Facts, "reading" | "origins" | "accepted"> =
      editedAt !== undefined
        ? readAcceptedText(item, { until: editedAt, isOffered: unaccepted === null }, comments, read)
        : isRead
          ? readTexts(item, trusted, comments, read)
          : {
              reading: isMergedElsewhere(item, world.defaultBranch)
                ? { ...EMPTY_READING, closes: read(item).closes }
                : EMPTY_READING,
            };
    const { reading } = texts;
    const labels = open ? item.labels.map(({ name }) => name).filter((name) => !isPlainLabel(name, settings)) : [];
    // A claim removes the ready label, which is the only sign of acceptance for a token that may not ask for roles.
    const awaits = unaccepted === "unpublished" && work.claim ? null : unaccepted;
    const offered = settling.has(item.id) && hasLabel(item, settings.labels.ready);
    const metadata = trusted ? readIssueData(item.body).metadata : undefined;
    const scope = open && local && item.kind === "issue" ? scopeOf(item, trusted, metadata, settings.projects) : null;
    const own: Facts = {
      item,
      local,
      trusted,
      unaccepted: awaits ?? (open && local ? whyNotYetATask(item, reading, settings) : null),
      isQueue,
      reading,
      origins: texts.origins,
      priority: open ? (priorityOf(labels.map(labelPriority), item) ?? (trusted ? reading.priority : null)) : null,
      size: open ? (labels.map(labelSize).find(Boolean) ?? (trusted ? reading.size : null)) : null,
      settlesAt: offered ? null : (settling.get(item.id) ?? null),
      work,
      metadata,
      files: scope?.files,
      reviewLevel: scope?.reviewLevel,
    };
    if (local && hasLabel(item, settings.labels.rework)) {
      if (item.history === null) historyWanted.push(item.id);
      if (!isReworkLabelOurs(item, settings)) own.keepsReworkLabel = true;
    }
    if (texts.accepted) own.accepted = texts.accepted;
    if (wasDroppedByBot(item, settings)) own.closedByBot = true;
    if (open && local && roles !== "unknown" && haveAssigneesLeft(item, nonMembers)) own.assigneeLeft = true;
    const text = open && !local ? world.vouched?.get(item.id) : undefined;
    if (text) return withVouchedText(own, text);
    const exposed = !local && !item.private && roles !== "everyone" && ownerOf(item.id) !== ownerOf(repo);
    return exposed ? { ...own, exposed } : own;
  });
  const former = findOnceTrusted(alone, { settings, labels: world.labels ?? [], isInsider });
  const judged = alone.map((facts): Facts => {
    const until = former.until.get(facts.item.id);
    if (until === undefined) return facts;
    const texts = readAcceptedText(facts.item, { until, isOffered: false }, commentsOf(facts.item), read);
    return { ...facts, ...texts, accepted: { ...texts.accepted!, inferred: true } };
  });
  const titleAuthors = new Set<Login | null>();
  const titles = {
    closed: world.closedTitles ?? {},
    isInsider(login: Login | null): boolean {
      titleAuthors.add(login);
      return isInsider(login, world);
    },
  };
  const named = resolveNames(
    withLostTexts(judged, settings).map((one) => withoutSeenPrivateBlockers(one, world.items)),
    titles,
    settings.unlinkedBlockers,
  );
  const { defaultBranch, absences, labels, milestones, highestIssue } = world;
  const trunks = trunksOf({ defaultBranch, settings });
  const crossed = withCrossLinks(named.facts, trunks);
  const closesAny = (pull: Item): boolean => pull.native.closes.length + read(pull).closes.length > 0;
  const stacked =
    settings.pullRequests.stack > 0 ? withStacks(crossed.facts, { pullsOf, closesAny }, trunks) : undefined;
  const facts = withRework((stacked ?? crossed).facts, world);
  const listed = { labels, milestones, highestIssue };
  const snapshot = { repo, private: world.private, defaultBranch, facts, absences, settings, now, ...listed };
  origins.set(snapshot, { world, readings });
  return {
    snapshot,
    historyWanted: [
      ...historyWanted,
      ...former.historyWanted,
      ...crossed.historyWanted,
      ...(stacked?.historyWanted ?? []),
    ],
    branchesWanted: stacked?.branchesWanted ?? [],
    wantsClosedTitles: named.wantsClosed,
    titleAuthors: [...titleAuthors],
  };
}

/** What a snapshot from `interpret` was judged from. */
export function originOf(snapshot: Snapshot): { world: World; readings: Readings } {
  return origins.get(snapshot)!;
}

/** Judges other items under the same roles, settings and clock. The snapshot must have come from `interpret`. */
export function reinterpret(snapshot: Snapshot, items: readonly Item[], absences: readonly Absence[]): Interpreted {
  const { world, readings } = originOf(snapshot);
  return interpret({ ...world, items, absences }, readings);
}

/** Adds the text that the item's own repository trusted, as this copy may be newer. Blockers found here still count. */
function withVouchedText(facts: Facts, { title, reading, unlinked }: VouchedText): Facts {
  const here = facts.trusted ? facts.reading : EMPTY_READING;
  const blockedBy = [...new Set([...reading.links.blockedBy, ...here.links.blockedBy])];
  const parent = here.links.parent.length > 0 ? here.links.parent : reading.links.parent;
  const deferrals = [reading.deferredUntil, here.deferredUntil].filter((time) => time !== null);
  return {
    ...facts,
    ...(title === null
      ? { accepted: { until: facts.item.updatedAt, title: "" } }
      : { item: { ...facts.item, title }, trusted: true }),
    vouched: true,
    unlinked,
    priority: facts.priority ?? reading.priority,
    reading: {
      ...reading,
      links: { ...reading.links, blockedBy, parent },
      deferredUntil: deferrals.length > 0 ? Math.max(...deferrals) : null,
      overLimit: reading.overLimit ?? here.overLimit,
    },
  };
}

function withPlainLabels(settings: Settings, more: readonly { name: string }[]): Settings {
  if (more.length === 0) return settings;
  return { ...settings, plainLabels: [...settings.plainLabels, ...more.map(({ name }) => name)] };
}

function whyNotYetATask(item: Item, { links }: Facts["reading"], settings: Settings): Facts["unaccepted"] {
  if (item.kind !== "issue" || hasLabel(item, settings.accept.labels)) return null;
  if (signsOf(item, "no-task", settings).length > 0) return "no-task";
  const isDiscovered = links.discoveredFrom.length + item.native.discoveredFrom.length > 0;
  return isDiscovered && settings.accept.requiredFor === "agents" ? "discovered" : null;
}

/** readyq's own account closes issues only on request, but the default account is shared with stale bots. */
function wasDroppedByBot({ status, history }: Item, { trusted, runsAs }: Settings): boolean {
  const by = (status === "not-planned" && history?.toggled.findLast(({ open }) => !open)?.by) || null;
  return isBot(by) && (DEFAULT_SETTINGS.runsAs.includes(by!) || ![...trusted, ...runsAs].includes(by!));
}

/** In a public repository an issue's author and its commenters can be assigned without ever having had a role. */
function haveAssigneesLeft(item: Item, nonMembers: ReadonlySet<Login>): boolean {
  const needsRole = (login: Login): boolean =>
    item.private || (login !== item.author && !item.assigneesWhoCommented?.includes(login));
  const hasLeft = (login: Login): boolean => login === "ghost" || (nonMembers.has(login) && needsRole(login));
  return item.assignees.length > 0 && item.assignees.every(hasLeft);
}

/** The most urgent label, else the issue field. */
function priorityOf(ofLabels: readonly (Priority | null)[], item: Item): Priority | null {
  const labelled = ofLabels.filter((priority) => priority !== null);
  if (labelled.length > 0) return Math.min(...labelled) as Priority;
  return item.priorityField === null ? null : priorityOfValue(item.priorityField);
}
