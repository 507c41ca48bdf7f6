import * as z from "zod/mini";
import { asUserError } from "../../../core/model/user-error.ts";
import { labelsAmong } from "../../../core/model/item.ts";
import type { Id } from "../../../core/model/id.ts";
import { liveClaim, type Queue } from "../../../core/graph/queue.ts";
import { latest } from "../../../core/graph/record/work.ts";
import { linkLine } from "../../../core/text/edit/lines.ts";
import { isPending, withoutPending } from "../../../core/text/edit/pending.ts";
import type { Author } from "../../../engine/claims/author.ts";
import { taskOf } from "../../../engine/claims/refresh-task.ts";
import { Thread } from "../../../engine/claims/thread.ts";
import { addRecord } from "../../../engine/claims/post-record.ts";
import { addLink, type Linked } from "../links/add-link.ts";
import { affectedBy, syncLabels, withdrawUnaccepted, editedOutput } from "../write/sync-labels.ts";
import { assign } from "../assign.ts";
import type { CreatePlan, CreateContext } from "./create-plan.ts";
import { firstBody, linksPlacedOn } from "./draft.ts";
import { endsOf } from "../../../core/graph/supposition.ts";
import type { AskedLink } from "../links/asked-link.ts";
import type { Editor } from "../write/editor.ts";
import { Subgraph } from "../write/subgraph.ts";
import * as out from "../../declare/outputs.ts";

export const createdTask = out.object("CreatedTask", {
  ...editedOutput.shape,
  key: out.text,
  created: out.noted(out.bool, "False if an issue carried the key already."),
});
export type Created = z.output<typeof createdTask>;

/**
 * Carries a plan out, in stages that each leave no task ready early: the issues with their links as text, the
 * native links, the plans, and last the removal of the text. If it is stopped anywhere, the same request finishes it.
 */
export function createAll(creation: CreateContext, plan: CreatePlan, author: Author): Promise<Created[]> {
  const remedy = "Part of the work may be done. Repeat this with the same input to finish it; no issue is made twice.";
  return runStages(creation, plan, author).catch((error: unknown) => {
    throw asUserError(error).followedBy(remedy);
  });
}

async function runStages(creation: CreateContext, plan: CreatePlan, author: Author): Promise<Created[]> {
  const { editor } = creation;
  const { real, created } = await makeIssues(creation, plan);
  const links = plan.links.map((link) => withRealEnds(link, real));
  const ids = plan.tasks.map(({ id }) => real.get(id) ?? id);

  const subgraph = new Subgraph(editor, null);
  await subgraph.read([...ids, ...endsOf(links)]);
  const { queue } = subgraph;
  await withdrawUnaccepted(editor, queue, endsOf(links));
  const linked = new Map<AskedLink, Linked>();
  for (const link of links) {
    editor.session.progress(`Linking ${linked.size + 1} of ${links.length}`, { counts: true });
    linked.set(link, await addLink(editor, queue, link));
  }

  const changes: string[][] = [];
  for (const [index, id] of ids.entries()) {
    const { draft, assignees } = plan.tasks[index]!;
    const { item } = queue.facts(id)!;
    // A retry does not take a task from whoever has been given it since.
    const assigned = item.status === "open" && item.assignees.length === 0 ? await assign(editor, item, assignees) : [];
    const planned = await postPlan(editor, queue, id, draft.plan, author);
    const placedLinks = linksPlacedOn(id, links);
    const nativeOnly = placedLinks.filter(({ link }) => linked.get(link)!.writtenOn !== id);
    const lines = nativeOnly.map((placed) => linkLine(editor.repoInfo.repo, placed));
    if (isPending(item.body)) await editor.rewrite(item, (body) => withoutPending(body, lines));
    const sentences = placedLinks.map(({ link }) => linked.get(link)!.describe(created.has(id)));
    changes.push([...sentences, ...assigned, ...planned]);
  }

  const affected = [...ids, ...affectedBy(links), ...ids.flatMap((id) => heldBackBy(queue, id))];
  const views = await syncLabels(editor, affected, { before: plan.before });
  return plan.tasks.map(({ key }, index) => {
    const id = ids[index]!;
    return { ...taskOf(views.get(id)!), key, created: created.has(id), changes: changes[index]! };
  });
}

/** `real` maps each draft's stand-in id to the id of its issue. */
async function makeIssues(
  { editor, keyed }: CreateContext,
  plan: CreatePlan,
): Promise<{ real: Map<Id, Id>; created: Set<Id> }> {
  const { order, queue } = plan;
  const real = new Map<Id, Id>();
  const created = new Set<Id>();
  for (const { key, existing } of plan.tasks) if (existing) await keyed.withdrawDoubles(key, existing);
  const unmade = new Set(order.map(({ task }) => task.id));
  for (const { task, waitsOnLater } of order) {
    editor.session.progress(`Creating ${real.size + 1} of ${order.length}`, { counts: true });
    const { id, draft, key, labels, milestone } = task;
    unmade.delete(id);
    const links = plan.links
      .filter((link) => endsOf([link]).includes(id) && !unmade.has(link.owner) && !unmade.has(link.other))
      .map((link) => withRealEnds(link, real));
    const body = firstBody(editor, id, draft, key, links, waitsOnLater);
    const made = await keyed.make(key, { title: draft.title, body, labels, milestone });
    real.set(id, made.item.id);
    if (made.created) created.add(made.item.id);

    // A task that the new issue blocks loses its ready label now, since the later stages may be minutes away.
    const { ready } = editor.repoInfo.settings.labels;
    const offered = affectedBy(links).filter((other) => {
      const item = queue.facts(other)?.item;
      return item && labelsAmong(item, ready).length > 0;
    });
    if (offered.length > 0) await syncLabels(editor, [made.item.id, ...offered]);
  }
  return { real, created };
}

function withRealEnds(link: AskedLink, real: ReadonlyMap<Id, Id>): AskedLink {
  return { ...link, owner: real.get(link.owner) ?? link.owner, other: real.get(link.other) ?? link.other };
}

/** The tasks that the issue's body keeps from being ready, by readyq's lines or by its author's. */
function heldBackBy(queue: Queue, id: Id): Id[] {
  const { blocks, parent, children } = queue.facts(id)!.reading.links;
  return [...blocks, ...parent, ...children];
}

/** A task that has a plan by now, or that somebody else has taken, is left to its holder. */
async function postPlan(editor: Editor, queue: Queue, id: Id, text: string, author: Author): Promise<string[]> {
  const verdict = queue.verdict(id)!;
  const holder = liveClaim(verdict)?.agent ?? author.agent;
  if (text === "" || verdict.state === "closed" || holder !== author.agent) return [];
  const thread = await Thread.of(editor.session, verdict.facts.item);
  if (latest(thread.ledger, "plan")) return [];
  await editor.pace();
  await addRecord(editor.session, thread, author, { kind: "plan", text });
  return ["Posted its plan."];
}
