import type { Incoming } from "../../core/formats/incoming.ts";
import type { Id } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import { isPending, withoutPending } from "../../core/text/edit/pending.ts";
import { addLink } from "../edit/links/add-link.ts";
import type { Site } from "../edit/create/create-plan.ts";
import { firstBody } from "../edit/create/draft.ts";
import { endsOf } from "../../core/graph/supposition.ts";
import type { Edge } from "../edit/links/link-ends.ts";
import type { Editor } from "../edit/write/editor.ts";
import { Survey } from "../edit/write/survey.ts";
import type { ImportPlan } from "./import-plan.ts";

/** GitHub makes every issue open, so each is made with a hold, which goes once it is closed. Gives their ids, by key. */
export async function makeClosed(
  { editor, keyed }: Site,
  { closed: { tasks }, stillHeld }: ImportPlan,
): Promise<Map<string, Id>> {
  const dropHold = (item: Item): Promise<unknown> => editor.rewrite(item, (body) => withoutPending(body, []));
  for (const item of stillHeld) await dropHold(item);
  const issues = new Map<string, Id>();
  for (const { id, draft, key, labels } of tasks) {
    editor.session.progress(`Creating closed task ${issues.size + 1} of ${tasks.length}`, { counts: true });
    const { item } = await keyed.make(key, {
      title: draft.title,
      body: firstBody(editor, id, draft, key, [], true),
      labels,
    });
    issues.set(key, item.id);
    // Without the hold, it is an earlier import's open task, or somebody has reopened it.
    if (item.status !== "open" || !isPending(item.body)) continue;
    await editor.pace();
    await editor.session.rest.editIssue(item.id, { state: "closed", state_reason: "completed" });
    await dropHold(item);
  }
  return issues;
}

/** Makes the links that have a closed task at one end. They keep nothing back, so they come last. */
export async function linkClosed(
  editor: Editor,
  tasks: readonly Incoming[],
  issues: ReadonlyMap<Id, Id>,
  skipped: ReadonlySet<Id>,
): Promise<void> {
  const closed = new Set(tasks.filter(({ item }) => item.status !== "open").map(({ item }) => item.id));
  const edges = tasks.flatMap(({ item, links }) =>
    links
      .filter(({ other }) => !skipped.has(item.id) && (closed.has(item.id) || closed.has(other)))
      .map(({ type, other }): Edge => ({ type, owner: issues.get(item.id)!, other: issues.get(other)! })),
  );
  const survey = new Survey(editor, null);
  await survey.read(endsOf(edges));
  const { queue } = survey;
  const isOpen = (id: Id): boolean => queue.facts(id)?.item.status === "open";
  for (const [index, edge] of edges.entries()) {
    editor.session.progress(`Linking closed tasks, ${index + 1} of ${edges.length}`, { counts: true });
    // What has been reopened or moved on GitHub since an earlier import stays so.
    const hasMoved = edge.type === "parent" && queue.facts(edge.owner)?.item.native.parent !== null;
    const isReopened = isOpen(edge.owner) && (edge.type === "duplicateOf" || isOpen(edge.other));
    if (!hasMoved && !isReopened) await addLink(editor, queue, edge);
  }
}
