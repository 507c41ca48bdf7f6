// Turns the mirror into a view of the queue.
import type { ItemRequest } from "../../adapters/github/github.ts";
import { evaluate } from "../../core/graph/evaluate.ts";
import { isIn, toId, type Id } from "../../core/model/id.ts";
import { hasLabel, type Item, type Time } from "../../core/model/item.ts";
import type { Snapshot } from "../../core/graph/snapshot.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { withDefaults } from "../../core/settings/settings.ts";
import { lookUpAcceptedTexts } from "./trust/accepted-text.ts";
import { interpretWithNeighbours } from "./interpret/cross-repo.ts";
import {
  findClosedClosers,
  findMergedElsewhere,
  lookUpBranches,
  lookUpClosedTitles,
  updateClosedTitles,
} from "./fetch/closed-items.ts";
import { interpret, type World } from "./interpret/interpret.ts";
import { basisOf } from "./near/ties.ts";
import { answerQuestions, questionsAbout } from "./trust/look-up-access.ts";
import { Neighbours } from "./interpret/neighbours.ts";
import { lookUpPastBlockers } from "./fetch/past-blockers.ts";
import { postedBriefings } from "./interpret/queue-issue.ts";
import { readQueueNotes } from "./interpret/queue-notes.ts";
import { couldExist, type Relevance } from "./fetch/referenced.ts";
import { refresh } from "./fetch/refresh.ts";
import { metaOf, type Engine } from "./engine.ts";
import { renewOlderItems, TIDY_WINDOW } from "./fetch/sweep.ts";
import { DAY, SECOND } from "../../core/model/time.ts";
import { checkTransfers } from "./fetch/transfers.ts";
import { CLOSED_SHOWN, type View } from "./view.ts";
import { dropOtherStandings, lookUpStandings, watchedPulls } from "./fetch/standings.ts";

const ROLES_UNKNOWN =
  "This token may not list the repository's collaborators, so readyq goes by the published labels: " +
  "only an issue that has the ready label counts as accepted.";

/** Evaluates the mirror, after reading any item or evidence that a verdict needs. The items `also` are kept in it. */
export async function assess(engine: Engine, also: readonly Id[] = []): Promise<View> {
  await renewOlderItems(engine);
  await findMergedElsewhere(engine);
  await findClosedClosers(engine);
  for (;;) {
    const world = worldOf(engine, engine.github.now());
    const neighbours = neighboursOf(engine, world);
    const judged = interpretWithNeighbours(world, engine.readings, neighbours, rootsOf(engine, also));
    const { snapshot, historyWanted, wantsClosedTitles, titleAuthors, relevant } = judged;
    if (wantsClosedTitles && (await lookUpClosedTitles(engine))) continue;
    if (await readLacking(engine, relevant)) continue;
    if (await lookUpBranches(engine, judged.branchesWanted)) continue;
    const questions = questionsAbout(engine, engine.mirror.items.values(), titleAuthors);
    if (await answerQuestions(engine, questions)) continue;
    const queue = evaluate(snapshot);
    const pulls = watchedPulls(queue);
    if ((await lookUpStandings(engine, pulls)) || dropOtherStandings(engine, pulls)) continue;
    if (await lookUpEvidence(engine, queue, historyWanted)) continue;
    const { mirror } = engine;
    updateClosedTitles(engine, mirror.items.values());
    const forget = leftovers(snapshot, relevant);
    mirror.record({ forget });
    for (const id of forget) engine.fresh.delete(id);
    // A neighbour's links are in no index, and neither are those of a text that was lost.
    if (engine.neighbours || snapshot.facts.some(({ accepted }) => accepted?.lost)) return viewOf(engine, queue);
    const unchecked = [...relevant].filter(
      ([id]) => !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id),
    );
    const assessment = { basis: basisOf(engine), questions, unchecked, pulls };
    return { ...viewOf(engine, queue), assessed: { revision: mirror.revision, assessment } };
  }
}

/** The items that are read although no open item may link to them. */
export function rootsOf(engine: Engine, also: readonly Id[]): Id[] {
  return [...queueIssueIds(engine), ...metaOf(engine).repository.closed.ids, ...also];
}

/** Reads the relevant items that the mirror lacks, or finds where they went. True if there were any. */
export async function readLacking(engine: Engine, relevant: Map<Id, Relevance>): Promise<boolean> {
  const requests = lacking(engine, relevant, queueIssueIds(engine));
  if (requests.length > 0) engine.progress(`Reading ${requests.length} linked items`);
  await refresh(engine, requests, () => false);
  return (await checkTransfers(engine, relevant)) || requests.length > 0;
}

/** Evaluates the mirror as it is, with no network. */
export function assessOffline(engine: Pick<Engine, "mirror" | "readings" | "neighbours">, now: Time): View {
  const world = worldOf(engine, now);
  const { snapshot } = engine.neighbours
    ? interpretWithNeighbours(world, engine.readings, neighboursOf(engine, world), [])
    : interpret(world, engine.readings);
  return viewOf(engine, evaluate(snapshot));
}

function neighboursOf(engine: Pick<Engine, "neighbours">, { repo }: World): Neighbours {
  return new Neighbours(repo, engine.neighbours?.().map(({ queue }) => queue) ?? []);
}

/** Reads the histories, earlier texts and earlier links that the verdicts turn on. True if it read any. */
export async function lookUpEvidence(engine: Engine, queue: Queue, historyWanted: readonly Id[]): Promise<boolean> {
  return (
    (await lookUpHistories(engine, [...historyWanted, ...queue.historyWanted])) ||
    (await lookUpAcceptedTexts(engine, queue, (ids) => lookUpHistories(engine, ids))) ||
    lookUpPastBlockers(engine, queue)
  );
}

/** Reads the histories that these items lack. True if it read any. */
export async function lookUpHistories(engine: Engine, ids: readonly Id[]): Promise<boolean> {
  const items = [...new Set(ids)]
    .flatMap((id) => engine.mirror.items.get(id) ?? [])
    .filter((item) => item.history === null);
  if (items.length === 0) return false;
  engine.progress(`Reading the history of ${items.length} items`);
  const second = Math.floor(engine.github.now() / SECOND) * SECOND;
  const histories = await engine.github.histories(items);
  for (const { id } of items) engine.lookedUp.set(id, second);
  engine.mirror.record({ items: items.map((item) => ({ ...item, history: histories.get(item.id)! })) });
  return true;
}

export function worldOf(engine: Pick<Engine, "mirror">, now: Time, items = [...engine.mirror.items.values()]): World {
  const { repository, settings, insiders, members = {}, linking = [], closedTitles, cursor } = metaOf(engine);
  const logins = Object.keys(members);
  const briefings = insiders === null ? items.flatMap((item) => postedBriefings(item, "queue", settings)) : [];
  return {
    repo: repository.repo,
    host: new URL(repository.url).host,
    private: repository.private,
    items,
    absences: [...engine.mirror.absences.values()],
    roles: insiders ?? "unknown",
    unproven: insiders === null ? logins.filter((login) => members[login]).sort() : undefined,
    digests: readQueueNotes(briefings[0]).accepted,
    nonMembers: logins.filter((login) => !members[login]),
    viewer: repository.viewer,
    labels: repository.labels,
    milestones: repository.milestones,
    highestIssue: cursor?.highestIssue,
    defaultBranch: repository.defaultBranch,
    closedTitles,
    linking,
    settings: withDefaults(settings),
    now,
  };
}

function viewOf(engine: Pick<Engine, "mirror">, queue: Queue): View {
  const { repository, insiders } = metaOf(engine);
  const isTask = (id: Id): boolean => queue.facts(id)?.isQueue === false;
  const closedQueues = queueIssueIds(engine).filter(
    (id) => queue.facts(id)?.isQueue && queue.verdict(id)?.state === "closed",
  );
  return {
    queue,
    closed: {
      ids: repository.closed.ids.filter(isTask).slice(0, CLOSED_SHOWN),
      total: repository.closed.total - new Set(closedQueues).size,
    },
    syncedAt: repository.at,
    viewer: repository.viewer,
    notices: insiders ? [] : [ROLES_UNKNOWN],
  };
}

/** The issues that may hold the queue briefing although they are closed. They are read in full. */
function queueIssueIds(engine: Pick<Engine, "mirror">): Id[] {
  const { repository, settings } = metaOf(engine);
  const { issue } = settings.briefing;
  return typeof issue === "number"
    ? [toId(repository.repo, issue), ...repository.closedQueues]
    : repository.closedQueues;
}

function lacking(engine: Engine, relevant: Map<Id, Relevance>, queueIds: readonly Id[]): ItemRequest[] {
  const { items, absences } = engine.mirror;
  const { repo } = metaOf(engine).repository;
  const requests: ItemRequest[] = [];
  for (const [id, relevance] of relevant) {
    const item = items.get(id);
    const inFull = queueIds.includes(id) || (item?.status === "open" && (relevance === "ancestor" || isIn(repo, id)));
    const lacks = item ? item.outline && inFull : !absences.has(id) && !engine.fresh.has(id) && couldExist(id);
    if (lacks) requests.push({ id, outline: !inFull });
  }
  return requests;
}

/** The ids that the mirror can forget. A closed item stays a day, or every overlapping catch-up would read it again. */
function leftovers({ facts, absences, settings, now }: Snapshot, relevant: Map<Id, Relevance>): Id[] {
  const stateLabels = Object.values(settings.labels).flat();
  const matters = (item: Item): boolean =>
    item.status === "open" ||
    item.updatedAt > now - DAY ||
    ((item.closedAt ?? 0) > now - TIDY_WINDOW && (settings.labels.closed.length > 0 || hasLabel(item, stateLabels)));
  const spent = facts.filter(({ item, local }) => !local || !matters(item)).map(({ item }) => item.id);
  return [...spent, ...absences.map(({ id }) => id)].filter((id) => !relevant.has(id));
}
