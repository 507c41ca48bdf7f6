import type { Wish } from "../../adapters/github/graphql/read-items.ts";
import { evaluate } from "../../core/graph/evaluate.ts";
import { isIn, toId, type Id } from "../../core/model/id.ts";
import { labelsAmong, type Item, type Time } from "../../core/model/item.ts";
import type { Queue, Snapshot } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { DEFAULT_SETTINGS } from "../../core/settings/settings.ts";
import { lookUpAcceptedTexts } from "./trust/accepted-text.ts";
import { interpretAmong } from "./interpret/cross-repo.ts";
import { findMergedElsewhere, lookUpClosedTitles, updateClosedTitles } from "./fetch/closed-items.ts";
import { interpret, type World } from "./interpret/interpret.ts";
import { lookUpAccess } from "./trust/look-up-access.ts";
import { Neighbours } from "./interpret/neighbours.ts";
import { lookUpPastBlockers } from "./fetch/past-blockers.ts";
import { stickies } from "./interpret/queue-issue.ts";
import { readQueueNotes } from "./interpret/queue-notes.ts";
import { couldExist, type Role } from "./fetch/referenced.ts";
import { refresh } from "./fetch/refresh.ts";
import { known, type Run } from "./run.ts";
import { renewOlderItems, TIDY_WINDOW } from "./fetch/sweep.ts";
import { DAY, SECOND } from "../../core/model/time.ts";
import { checkTransfers } from "./fetch/transfers.ts";
import { CLOSED_SHOWN, type View } from "./view.ts";

const ROLES_UNKNOWN =
  "This token may not list the repository's collaborators, so readyq goes by the published labels: " +
  "only an issue that has the ready label counts as accepted.";

/** Evaluates the mirror, first reading whatever a verdict turns on that it lacks. `also` are ids to keep in it. */
export async function assess(run: Run, also: readonly Id[] = []): Promise<View> {
  await renewOlderItems(run);
  await findMergedElsewhere(run);
  for (;;) {
    const world = worldOf(run, run.github.now());
    const pinned = pinnedIds(run);
    const roots = [...pinned, ...known(run).repository.closed.ids, ...also];
    const { snapshot, historyWanted, wantsClosedTitles, titleAuthors, roles } = interpretAmong(
      world,
      run.readings,
      neighboursOf(run, world),
      roots,
    );
    if (wantsClosedTitles && (await lookUpClosedTitles(run))) continue;
    const wishes = lacking(run, roles, pinned);
    if (wishes.length > 0) run.progress(`Reading ${wishes.length} linked items`);
    await refresh(run, wishes, () => false);
    if ((await checkTransfers(run, roles)) || wishes.length > 0) continue;
    if (await lookUpAccess(run, titleAuthors)) continue;
    const queue = evaluate(snapshot);
    if (await lookUpEvidence(run, queue, historyWanted)) continue;
    updateClosedTitles(run);
    const forget = leftovers(snapshot, roles);
    run.mirror.record({ forget });
    for (const id of forget) run.fresh.delete(id);
    return viewOf(run, queue);
  }
}

/** Evaluates the mirror as it is, with no network. */
export function assessOffline(run: Pick<Run, "mirror" | "readings" | "neighbours">, now: Time): View {
  const world = worldOf(run, now);
  const { snapshot } = run.neighbours
    ? interpretAmong(world, run.readings, neighboursOf(run, world), [])
    : interpret(world, run.readings);
  return viewOf(run, evaluate(snapshot));
}

function neighboursOf(run: Pick<Run, "neighbours">, { repo }: World): Neighbours {
  return new Neighbours(repo, run.neighbours?.().map(({ queue }) => queue) ?? []);
}

/** Commits the mirror with its verdicts, which the SQL views and offline lists read. */
export function store(run: Run, { queue, syncedAt, notices }: View): void {
  const { repo, settings } = queue.snapshot;
  function* tasks(): Generator<{ task: ReturnType<typeof toTask>; position: number }> {
    for (const { id, rank, facts } of queue.verdicts)
      yield { task: toTask(queue, id), position: rank ?? facts.item.number! };
  }
  run.mirror.commit({
    evaluation: {
      repo,
      syncedAt,
      changesAt: queue.changesAt,
      projects: settings.projects,
      phrases: settings.phrases,
      viewer: known(run).repository.viewer,
      notices,
    },
    tasks: tasks(),
  });
}

/** Reads the histories, earlier texts and earlier links that the verdicts turn on. True if it read any. */
export async function lookUpEvidence(run: Run, queue: Queue, historyWanted: readonly Id[]): Promise<boolean> {
  return (
    (await lookUpHistories(run, [...historyWanted, ...queue.historyWanted])) ||
    (await lookUpAcceptedTexts(run, queue, (ids) => lookUpHistories(run, ids))) ||
    lookUpPastBlockers(run, queue)
  );
}

/** True if it looked any up. */
export async function lookUpHistories(run: Run, ids: readonly Id[]): Promise<boolean> {
  const items = [...new Set(ids)]
    .flatMap((id) => run.mirror.items.get(id) ?? [])
    .filter((item) => item.history === null);
  if (items.length === 0) return false;
  run.progress(`Reading the history of ${items.length} items`);
  const second = Math.floor(run.github.now() / SECOND) * SECOND;
  const histories = await run.github.histories(items);
  for (const { id } of items) run.lookedUp.set(id, second);
  run.mirror.record({ items: items.map((item) => ({ ...item, history: histories.get(item.id)! })) });
  return true;
}

function worldOf(run: Pick<Run, "mirror">, now: Time): World {
  const { repository, settings, insiders, members = {}, linking = [], closedTitles } = known(run);
  const items = [...run.mirror.items.values()];
  const briefings = insiders === null ? items.flatMap((item) => stickies(item, "queue", settings)) : [];
  return {
    repo: repository.repo,
    host: new URL(repository.url).host,
    private: repository.private,
    items,
    absences: [...run.mirror.absences.values()],
    roles: insiders ?? "unknown",
    unproven:
      insiders === null
        ? Object.keys(members)
            .filter((login) => members[login])
            .sort()
        : undefined,
    digests: readQueueNotes(briefings[0]).accepted,
    nonMembers: Object.keys(members).filter((login) => !members[login]),
    viewer: repository.viewer,
    labels: repository.labels,
    defaultBranch: repository.defaultBranch,
    closedTitles,
    linking,
    // Settings that an earlier release stored lack the keys added since.
    settings: { ...DEFAULT_SETTINGS, ...settings },
    now,
  };
}

function viewOf(run: Pick<Run, "mirror">, queue: Queue): View {
  const { repository, insiders } = known(run);
  const isTask = (id: Id): boolean => queue.facts(id)?.isQueue === false;
  const closedQueues = pinnedIds(run).filter((id) => queue.facts(id)?.isQueue && queue.verdict(id)?.state === "closed");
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
function pinnedIds(run: Pick<Run, "mirror">): Id[] {
  const { repository, settings } = known(run);
  const { issue } = settings.briefing;
  return typeof issue === "number"
    ? [toId(repository.repo, issue), ...repository.closedQueues]
    : repository.closedQueues;
}

function lacking(run: Run, roles: Map<Id, Role>, pinned: readonly Id[]): Wish[] {
  const { items, absences } = run.mirror;
  const { repo } = known(run).repository;
  const wishes: Wish[] = [];
  for (const [id, role] of roles) {
    const item = items.get(id);
    const inFull = pinned.includes(id) || (item?.status === "open" && (role === "ancestor" || isIn(repo, id)));
    const lacks = item ? item.outline && inFull : !absences.has(id) && !run.fresh.has(id) && couldExist(id);
    if (lacks) wishes.push({ id, outline: !inFull });
  }
  return wishes;
}

/** What nothing refers to any more. A closed item stays a day, or every overlapping catch-up would read it again. */
function leftovers({ facts, absences, settings, now }: Snapshot, roles: Map<Id, Role>): Id[] {
  const stateLabels = Object.values(settings.labels).flat();
  const matters = (item: Item): boolean =>
    item.status === "open" ||
    item.updatedAt > now - DAY ||
    ((item.closedAt ?? 0) > now - TIDY_WINDOW &&
      (settings.labels.closed.length > 0 || labelsAmong(item, stateLabels).length > 0));
  const spent = facts.filter(({ item, local }) => !local || !matters(item)).map(({ item }) => item.id);
  return [...spent, ...absences.map(({ id }) => id)].filter((id) => !roles.has(id));
}
