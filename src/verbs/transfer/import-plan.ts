import { UserError } from "../../core/model/user-error.ts";
import type { Importable } from "../../core/formats/export.ts";
import { matchPlan, nameInPlan, type Match } from "../../core/formats/plans/match.ts";
import type { Incoming } from "../../core/formats/incoming.ts";
import { isIn, type Id } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import { SECOND } from "../../core/model/time.ts";
import { isPending } from "../../core/text/edit/pending.ts";
import { readIssueData } from "../../core/text/record/issue-data.ts";
import { hostsOf, idOfAddress } from "../../core/text/words/reference.ts";
import { planCreation, type CreatePlan, type CreateContext } from "../edit/create/create-plan.ts";
import type { Draft } from "../edit/create/draft.ts";
import type { Editor } from "../edit/write/editor.ts";
import { draftOf, refOf, type Remark } from "./import-draft.ts";
import { append } from "../../core/graph/structures/append.ts";

/** An address with any other anchor is that of a comment or an event. */
const WHOLE_PAGE = /^http[^#]*(?:#(?:issue-\d+)?)?$/;

/** What an import will do, checked as far as can be without writing. */
export interface ImportPlan {
  /** Each task's key, by its id in the file. */
  keys: Map<Id, string>;
  /** What earlier imports made of a planning tool's tasks. */
  match: Match | null;
  /** The issues, by that id, that are there already and are neither made nor edited. */
  existing: Map<Id, Id>;
  /** Those of them that the file was exported from. */
  originals: Set<Id>;
  /** With their links to each other and to the existing issues. */
  open: CreatePlan;
  /** The closed issues whose hold an import that was stopped did not get to take out. */
  stillHeld: Item[];
  /** With no links. */
  closed: CreatePlan;
  /** The keys of the tasks that were closed without being done. */
  dropped: Set<string>;
}

export async function planImport(
  creation: CreateContext,
  source: Importable,
  tasks: readonly Incoming[],
  remark: Remark,
): Promise<ImportPlan> {
  const { editor } = creation;
  const closedByKey = await closedImports(editor);
  const match =
    source.plan === undefined ? null : matchPlan(source, [...creation.keyed.items, ...closedByKey.values()]);
  const keys = match?.keys ?? new Map(source.items.map(({ id }) => [id, `${source.format}:${id}`]));
  const keyed = (task: Incoming): Draft => ({
    // An issue that is there already keeps its text, so the file's is neither checked nor remarked on.
    ...(match?.earlier.has(task.item.id)
      ? draftOf(editor, source.format, { ...task, text: "" }, () => {})
      : draftOf(editor, source.format, task, remark)),
    key: keys.get(task.item.id),
    imported: match?.marks.get(task.item.id),
  });
  const existing = new Map<Id, Id>();
  const originals = await originalsOf(editor, source, tasks, remark);
  for (const task of tasks) {
    const issue = originals.get(task.item.id) ?? closedByKey.get(keys.get(task.item.id)!)?.id;
    if (issue) existing.set(task.item.id, issue);
  }

  const missing = tasks.filter(({ item }) => !existing.has(item.id));
  const open = missing.filter(({ item }) => item.status === "open");
  const openIds = new Set(open.map(({ item }) => item.id));
  const linked = (task: Incoming): Draft => {
    const ends = (type: string): string[] =>
      task.links
        .filter((link) => link.type === type && !wasLinked(match, task.item.id, link.other))
        .flatMap(({ other }) => existing.get(other) ?? (openIds.has(other) ? refOf(other) : []));
    const [blockedBy, related, discoveredFrom] = [ends("blockedBy"), ends("related"), ends("discoveredFrom")];
    return { ...keyed(task), blockedBy, related, discoveredFrom, parent: ends("parent")[0] };
  };
  const closed = missing.filter(({ item }) => item.status !== "open").map(keyed);
  const plan = {
    keys,
    match,
    dropped: new Set(tasks.filter(({ item }) => item.status === "not-planned").map(({ item }) => keys.get(item.id)!)),
    existing,
    originals: new Set(originals.keys()),
    stillHeld: tasks
      .flatMap(({ item }) => closedByKey.get(keys.get(item.id)!) ?? [])
      .filter(({ body }) => isPending(body)),
    open: await planCreation(creation, open.map(linked), null, { imported: true }),
    closed: await planCreation(creation, closed, null),
  };
  const openByKey = new Map([...plan.open.tasks, ...plan.closed.tasks].map(({ key, existing }) => [key, existing]));
  for (const { item } of tasks.filter((task) => !originals.has(task.item.id))) {
    const key = keys.get(item.id)!;
    requireSameTask(item, closedByKey.get(key) ?? openByKey.get(key));
  }
  return plan;
}

/** Whether an earlier import finished making this link. If it is missing now, somebody has removed it. */
function wasLinked(match: Match | null, task: Id, other: Id): boolean {
  const [own, others] = [match?.earlier.get(task), match?.earlier.get(other)];
  if (!own || !others || isPending(own.issue.body) || isPending(others.issue.body)) return false;
  return own.mark.linked.includes(nameInPlan(others.key));
}

/** Two beads databases can use one id. The second's task would pass for imported, and its links go to the first's issue. */
function requireSameTask(task: Item, issue: Item | null | undefined): void {
  const origin = issue && (readIssueData(issue.body).metadata?.beads as { createdAt?: unknown } | undefined);
  if (!issue || typeof origin?.createdAt !== "string" || task.createdAt === 0 || task.title === issue.title) return;
  // An export of this repository gives the issue's own time.
  if ([Date.parse(origin.createdAt), issue.createdAt].some((time) => Math.abs(time - task.createdAt) <= SECOND)) return;
  throw new UserError(
    "bad-input",
    `#${issue.number} was imported from another task with the id ${task.id}: its title and its time of creation differ. ` +
      "Give this file's ids a prefix of their own, as `bd rename-prefix` does, and export it again.",
  );
}

/** `create` lets a key go some weeks after its issue is closed. An imported task must not come back however old it is. */
async function closedImports(editor: Editor): Promise<Map<string, Item>> {
  const { repoInfo, session } = editor;
  session.progress("Listing closed issues");
  const closed = await session.rest.listIssues(repoInfo, { state: "closed", pages: Infinity });
  const found = new Map<string, Item>();
  // The newest come first, so the oldest with a key is the one that stays.
  for (const { item, trusted } of editor.judge(closed.filter(({ kind }) => kind === "issue"))) {
    const { key } = readIssueData(item.body);
    if (key !== undefined && (trusted || (item.author !== null && item.author === repoInfo.viewer)))
      found.set(key, item);
  }
  return found;
}

/** The issues of this repository that tasks' `external_ref` are the addresses of, as in readyq's own exports. */
async function originalsOf(
  { repoInfo, session }: Editor,
  source: Importable,
  tasks: readonly Incoming[],
  remark: Remark,
): Promise<Map<Id, Id>> {
  const place = { repo: repoInfo.repo, hosts: hostsOf(repoInfo.host) };
  // The whole file counts, so that a later import with --all decides the same.
  const addressed = new Map<Item, Id>();
  for (const item of source.items) {
    const { externalRef } = source.sources.get(item.id)!;
    const id = WHOLE_PAGE.test(externalRef ?? "") ? idOfAddress(externalRef!, place) : null;
    if (id !== null) addressed.set(item, id);
  }
  const wanted = tasks.filter(({ item }) => addressed.has(item));
  const present = await session.rest.followRenames(
    repoInfo.repo,
    wanted.map(({ item }) => addressed.get(item)!),
  );
  const rivals = new Map<Id, Item[]>();
  for (const [item, written] of addressed) append(rivals, present(written), item);

  const originals = new Map<Id, Id>();
  for (const task of wanted) {
    const id = present(addressed.get(task.item)!);
    const issue = isIn(repoInfo.repo, id) ? await session.rest.issue(repoInfo, id) : null;
    if (issue?.id !== id || issue.kind !== "issue") continue;
    if (exportedFrom(issue, rivals.get(id)!) === task.item) {
      originals.set(task.item.id, id);
      remark(task, "Taken for the issue that its external_ref names, which gets none of the file's text or links");
    } else remark(task, "Given an issue of its own, since another task has the same external_ref");
  }
  return originals;
}

/** Of the tasks that have an issue's address, the only one, or the only one that has its date or else its title. */
function exportedFrom(issue: Item, rivals: readonly Item[]): Item | undefined {
  const asOld = rivals.filter(({ createdAt }) => Math.abs(createdAt - issue.createdAt) < SECOND);
  const namesakes = rivals.filter(({ title }) => title === issue.title);
  return [rivals, asOld, namesakes].find((some) => some.length === 1)?.[0];
}
