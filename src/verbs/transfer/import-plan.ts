import { UserError } from "../../core/model/user-error.ts";
import { keyOfBeadsId } from "../../core/formats/beads/key.ts";
import type { BeadsIssue } from "../../core/formats/beads/schema.ts";
import type { BeadsExport } from "../../core/formats/beads/read.ts";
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
  /** The issues, by beads id, that are there already and are neither made nor edited. */
  existing: Map<Id, Id>;
  /** Those of them that the file was exported from. */
  originals: Set<Id>;
  /** With their links to each other and to the existing issues. */
  open: CreatePlan;
  /** The closed issues whose hold an import that was stopped did not get to take out. */
  stillHeld: Item[];
  /** With no links. */
  closed: CreatePlan;
}

export async function planImport(
  creation: CreateContext,
  source: BeadsExport,
  tasks: readonly Incoming[],
  remark: Remark,
): Promise<ImportPlan> {
  const { editor } = creation;
  const closedByKey = await closedImports(editor);
  const existing = new Map<Id, Id>();
  const originals = await originalsOf(editor, source, tasks, remark);
  for (const task of tasks) {
    const issue = originals.get(task.item.id) ?? closedByKey.get(keyOfBeadsId(task.item.id))?.id;
    if (issue) existing.set(task.item.id, issue);
  }

  const missing = tasks.filter(({ item }) => !existing.has(item.id));
  const open = missing.filter(({ item }) => item.status === "open");
  const openIds = new Set(open.map(({ item }) => item.id));
  const linked = (task: Incoming): Draft => {
    const ends = (type: string): string[] =>
      task.links
        .filter((link) => link.type === type)
        .flatMap(({ other }) => existing.get(other) ?? (openIds.has(other) ? refOf(other) : []));
    const [blockedBy, related, discoveredFrom] = [ends("blockedBy"), ends("related"), ends("discoveredFrom")];
    return { ...draftOf(editor, task, remark), blockedBy, related, discoveredFrom, parent: ends("parent")[0] };
  };
  const closed = missing.filter(({ item }) => item.status !== "open").map((task) => draftOf(editor, task, remark));
  const plan = {
    existing,
    originals: new Set(originals.keys()),
    stillHeld: tasks
      .flatMap(({ item }) => closedByKey.get(keyOfBeadsId(item.id)) ?? [])
      .filter(({ body }) => isPending(body)),
    open: await planCreation(creation, open.map(linked), null),
    closed: await planCreation(creation, closed, null),
  };
  const openByKey = new Map([...plan.open.tasks, ...plan.closed.tasks].map(({ key, existing }) => [key, existing]));
  for (const { item } of tasks.filter((task) => !originals.has(task.item.id))) {
    const key = keyOfBeadsId(item.id);
    requireSameTask(item, closedByKey.get(key) ?? openByKey.get(key));
  }
  return plan;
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
  source: BeadsExport,
  tasks: readonly Incoming[],
  remark: Remark,
): Promise<Map<Id, Id>> {
  const place = { repo: repoInfo.repo, hosts: hostsOf(repoInfo.host) };
  // The whole file counts, so that a later import with --all decides the same.
  const addressed = new Map<BeadsIssue, Id>();
  for (const { id: beadsId } of source.items) {
    const issue = source.issues.get(beadsId)!;
    const id = WHOLE_PAGE.test(issue.external_ref ?? "") ? idOfAddress(issue.external_ref!, place) : null;
    if (id !== null) addressed.set(issue, id);
  }
  const wanted = tasks.filter(({ issue }) => addressed.has(issue));
  const present = await session.rest.followRenames(
    repoInfo.repo,
    wanted.map(({ issue }) => addressed.get(issue)!),
  );
  const rivals = new Map<Id, BeadsIssue[]>();
  for (const [issue, written] of addressed) append(rivals, present(written), issue);

  const originals = new Map<Id, Id>();
  for (const task of wanted) {
    const id = present(addressed.get(task.issue)!);
    const item = isIn(repoInfo.repo, id) ? await session.rest.issue(repoInfo, id) : null;
    if (item?.id !== id || item.kind !== "issue") continue;
    if (exportedFrom(item, rivals.get(id)!) === task.issue) {
      originals.set(task.item.id, id);
      remark(task, "Taken for the issue that its external_ref names, which gets none of the file's text or links");
    } else remark(task, "Given an issue of its own, since another task has the same external_ref");
  }
  return originals;
}

/** Of the tasks that have an issue's address, the only one, or the only one that has its date or else its title. */
function exportedFrom(item: Item, rivals: readonly BeadsIssue[]): BeadsIssue | undefined {
  const asOld = rivals.filter(({ created_at: at }) => at !== null && Math.abs(at - item.createdAt) < SECOND);
  const namesakes = rivals.filter(({ title }) => title === item.title);
  return [rivals, asOld, namesakes].find((some) => some.length === 1)?.[0];
}
