import { blaming, UserError } from "../../../core/model/user-error.ts";
import { toId, type Id } from "../../../core/model/id.ts";
import type { Item, Login } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { linksIn } from "../../../core/text/edit/lines.ts";
import { checkEnds, isLinked, checkLink } from "../links/add-link.ts";
import { loginsOf } from "../assign.ts";
import { blockersOf, cycleError, refuseNewCycle } from "../links/cycles.ts";
import { factsOfDraft, firstBody, nameOfDraft, standIn, type Draft } from "./draft.ts";
import { endsOf } from "../../../core/graph/supposition.ts";
import { linksNamed, idOfEnd, withoutRepeats, type AskedLink } from "../links/asked-link.ts";
import { Editor } from "../write/editor.ts";
import { refuseClaimed, refuseLifting, type Actor } from "../write/holds.ts";
import { asDiscovered, finderOf, joinFinders } from "./discovered.ts";
import { contentKey, KeyedIssues } from "./keys.ts";
import { labelChanges } from "../labels.ts";
import { otherParents } from "../links/link.ts";
import { Subgraph } from "../write/subgraph.ts";
import { evaluateIf } from "../../../core/graph/evaluate.ts";
import { withMirrorLock } from "../../../adapters/mirror/lock.ts";
import { SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { readEntry } from "../../../core/text/record/comments.ts";
import { withTaskSession } from "../../../engine/session/task-session.ts";
import { locate, type Context } from "../../../engine/session/context.ts";

export interface PlannedTask {
  draft: Draft;
  key: string;
  /** The issue that carries its key already, if one does. */
  existing: Item | null;
  /** The existing issue's id, else a stand-in. */
  id: Id;
  labels: string[];
  assignees: Login[];
  /** The number of the milestone that it joins. */
  milestone?: number;
}

/** What a `create` will do, checked as far as can be without writing. */
export interface CreatePlan {
  /** In the order given. */
  tasks: PlannedTask[];
  /** The new tasks, each after its parent and blockers. One that `waitsOnLater` tasks is on hold until they exist. */
  order: { task: PlannedTask; waitsOnLater: boolean }[];
  links: AskedLink[];
  /** The queue without the new tasks. */
  before: Queue;
  /** The queue as it will be. */
  queue: Queue;
  name: (id: Id) => string;
}

export interface CreateContext {
  editor: Editor;
  subgraph: Subgraph;
  keyed: KeyedIssues;
  actor: Actor;
}

/** Opens all that creating tasks needs. Processes that share a mirror take turns, so that no issue is made twice. */
export function withCreateContext<T>(
  context: Context,
  actor: Actor,
  use: (creation: CreateContext, queue: Queue | null) => Promise<T>,
): Promise<T> {
  return withTaskSession(context, (session) =>
    withMirrorLock(`${locate(context).mirrorPath}.create`, async () => {
      const queue = await session.wholeQueue();
      const editor = await Editor.at(session);
      await refuseOutsider(editor);
      const keyed = await KeyedIssues.read(editor, queue);
      return use({ editor, keyed, actor, subgraph: new Subgraph(editor, queue) }, queue);
    }),
  );
}

/** The task of the agent's newest live claim. `queue` is null where there is no mirror. */
export async function claimedTask({ editor, actor }: CreateContext, queue: Queue | null): Promise<Id | null> {
  const { session, repoInfo } = editor;
  const candidates = queue?.verdicts.map(({ facts }) => facts) ?? [];
  if (!queue) {
    // A live claim was posted or renewed within one lease.
    const recent = await session.rest.recentComments(session.rest.now() - repoInfo.settings.claims.lease);
    const own = recent.filter(({ number, comment }) => readEntry(comment, number)?.agent === actor.agent);
    for (const number of new Set(own.map((one) => one.number)))
      candidates.push(await session.readComments(toId(repoInfo.repo, number)));
  }
  const claimed = candidates.filter(({ work }) => work.claim?.agent === actor.agent);
  return claimed.toSorted((a, b) => b.work.claim!.id - a.work.claim!.id)[0]?.item.id ?? null;
}

/** GitHub would drop an outsider's labels without a word, and no retry would find the issue by its key. */
async function refuseOutsider({ session, repoInfo }: Editor): Promise<void> {
  const { viewer, roles, settings, repo } = repoInfo;
  if (viewer === null || roles === "everyone" || (repoInfo.private && !viewer.endsWith("[bot]"))) return;
  if ([...settings.trusted, ...settings.runsAs].includes(viewer)) return;
  if (roles === "unknown" ? (await session.rest.repository()).mayTriage : roles.includes(viewer)) return;
  throw new UserError(
    "no-permission",
    `Only insiders create tasks, and ${viewer} is not one in ${repo}. Give it the triage role, ` +
      `add it under \`trusted\` in ${SETTINGS_PATH}, or open an ordinary issue with \`gh issue create\`.`,
  );
}

/**
 * `origin` is the task that an unmade draft was discovered from, unless it says otherwise. An `imported` draft
 * stays where its file has it, and does not join its finder's parent or milestone.
 */
export async function planCreation(
  creation: CreateContext,
  drafts: readonly Draft[],
  origin: Id | null,
  { imported = false } = {},
): Promise<CreatePlan> {
  const { editor, subgraph, actor } = creation;
  // Each write is checked as it is sent, but by then other tasks of the file would have been made.
  editor.session.rest.secrets.refuseIn(drafts);
  const tasks = await identify(creation, drafts);
  const unmade = tasks.filter(({ existing }) => !existing);
  const names = new Map(unmade.map(({ id, draft }) => [id, nameOfDraft(draft)]));
  const name = (id: Id): string => names.get(id) ?? editor.name(id);
  const byRef = new Map(tasks.map(({ draft, id }) => [draft.ref, id]));
  const asked = tasks.flatMap(({ draft, id, existing }) => [
    ...linksNamed(id, draft, (end) => byRef.get(end) ?? idOfEnd(editor.repoInfo.repo, end)),
    ...(origin && !existing ? [{ type: "discoveredFrom", owner: id, other: origin } as const] : []),
  ]);

  const drafted = unmade.map(({ id, draft, labels }) => factsOfDraft(editor, id, draft, labels));
  const isReal = (id: Id): boolean => !names.has(id);
  const ends = endsOf(asked).filter(isReal);
  await subgraph.read([...ends, ...tasks.map(({ id }) => id).filter(isReal)]);
  await subgraph.follow([...ends, ...drafted.flatMap(({ reading }) => linksIn(reading).map(({ id }) => id))]);

  const unlinked = evaluateIf(subgraph.queue, { facts: drafted });
  const finished = new Set(tasks.filter(({ existing }) => existing && existing.status !== "open").map(({ id }) => id));
  // A retry does not undo what has happened to a task since: its closing, or its move to another parent.
  const given = withoutRepeats(asked.map((link) => checkEnds(unlinked, link, name))).filter(
    (link) => !finished.has(link.owner) && !(isReal(link.owner) && hasMoved(editor, unlinked, link)),
  );
  const joining = imported ? [] : unmade;
  const { links, queue } = joinFinders(unlinked, given, joining);
  refuseNewCycle(subgraph.queue, queue, names);
  const missing = links.filter((link) => !isLinked(editor, unlinked, link));
  const written = missing.flatMap((link) => checkLink(editor, unlinked, link));
  refuseClaimed(unlinked, written, actor);
  refuseLifting(editor, subgraph.queue, actor, {
    added: drafted.map(({ item }) => asDiscovered(item, links)),
    link: missing,
    touched: [...endsOf(missing), ...drafted.flatMap(({ reading }) => reading.links.children)],
    name,
  });

  for (const task of joining) task.milestone = finderOf(queue, links, task.id)?.facts.item.milestone?.number;
  const order = inSafeOrder(queue, unmade);
  for (const { task, waitsOnLater } of order) firstBody(editor, task.id, task.draft, task.key, links, waitsOnLater);
  return { tasks, order, links, before: subgraph.queue, queue, name };
}

function hasMoved(editor: Editor, queue: Queue, link: AskedLink): boolean {
  return otherParents(queue, link).length > 0 && !isLinked(editor, queue, link);
}

async function identify({ editor, keyed }: CreateContext, drafts: readonly Draft[]): Promise<PlannedTask[]> {
  const { repo, settings } = editor.repoInfo;
  const spellings = (await editor.session.labels()).map(({ name }) => name);
  const tasks: PlannedTask[] = [];
  for (const [index, draft] of drafts.entries()) {
    const key = keyOf(repo, drafts, draft, []);
    const twin = tasks.find((task) => task.key === key);
    if (twin) {
      throw new UserError(
        "bad-input",
        `${nameOfDraft(twin.draft)} and ${nameOfDraft(draft)} would be one issue, with the key ${key}. Give each a title, body or key of its own.`,
      );
    }
    const asked = { ...draft, add: draft.label, remove: [], field: "label" };
    const labels = labelChanges(settings, spellings, [], asked).add;
    const assignees = loginsOf(editor, draft.assignee ?? []);
    const existing = await keyed.find(key);
    tasks.push({ draft, key, existing, id: existing?.id ?? standIn(repo, index), labels, assignees });
  }
  return tasks;
}

/** The parent and the project count, since "Write the tests" under two epics is two tasks. */
function keyOf(repo: string, drafts: readonly Draft[], draft: Draft, below: readonly Draft[]): string {
  if (draft.key !== undefined) return draft.key;
  if (below.includes(draft)) throw cycleError([draft, ...below.slice(0, below.indexOf(draft) + 1)].map(nameOfDraft));
  const drafted = draft.parent === undefined ? undefined : drafts.find(({ ref }) => ref === draft.parent);
  const parent = drafted
    ? keyOf(repo, drafts, drafted, [draft, ...below])
    : draft.parent && blaming("parent", () => idOfEnd(repo, draft.parent!));
  return contentKey(draft.title, draft.body, parent ?? "", draft.project?.toLowerCase() ?? "");
}

function inSafeOrder(queue: Queue, unmade: readonly PlannedTask[]): CreatePlan["order"] {
  const byId = new Map(unmade.map((task) => [task.id, task]));
  const entered = new Set<Id>();
  const placed = new Set<Id>();
  const order: CreatePlan["order"] = [];
  const place = (id: Id): void => {
    const task = byId.get(id);
    if (!task || entered.has(id)) return;
    entered.add(id);
    const family = new Set([id]);
    for (const member of family) for (const child of queue.children(member)) family.add(child);
    const blockers = blockersOf(queue, id);
    const parent = queue.verdict(id)!.parent;
    const before = [...(parent ? [parent] : []), ...blockers.filter((blocker) => !family.has(blocker))];
    before.forEach(place);
    const waitsOnLater = [...before, ...blockers, ...queue.children(id)].some(
      (other) => byId.has(other) && !placed.has(other),
    );
    order.push({ task, waitsOnLater });
    placed.add(id);
  };
  for (const { id } of unmade) place(id);
  return order;
}
