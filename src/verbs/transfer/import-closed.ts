import type { Incoming } from "../../core/formats/incoming.ts";
import type { Id } from "../../core/model/id.ts";
import type { Item } from "../../core/model/item.ts";
import { isPending, withoutPending } from "../../core/text/edit/pending.ts";
import { addLink } from "../edit/links/add-link.ts";
import type { CreateContext } from "../edit/create/create-plan.ts";
import { firstBody } from "../edit/create/draft.ts";
import { endsOf } from "../../core/graph/supposition.ts";
import type { AskedLink } from "../edit/links/asked-link.ts";
import type { Editor } from "../edit/write/editor.ts";
import { Subgraph } from "../edit/write/subgraph.ts";
import type { ImportPlan } from "./import-plan.ts";

/** GitHub makes every issue open, so each is made with a hold, which goes once it is closed. Gives their ids, by key. */
export async function makeClosed(
  { editor, keyed }: CreateContext,
  { closed: { tasks }, stillHeld, dropped }: ImportPlan,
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
    await editor.session.rest.setStatus(item.id, dropped.has(key) ? "not-planned" : "completed");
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
  const asked = tasks.flatMap(({ item, links }) =>
    links
      .filter(({ other }) => !skipped.has(item.id) && (closed.has(item.id) || closed.has(other)))
      .map(({ type, other }): AskedLink => ({ type, owner: issues.get(item.id)!, other: issues.get(other)! })),
  );
  const subgraph = new Subgraph(editor, null);
  await subgraph.read(endsOf(asked));
  const { queue } = subgraph;
  const isOpen = (id: Id): boolean => queue.facts(id)?.item.status === "open";
  for (const [index, link] of asked.entries()) {
    editor.session.progress(`Linking closed tasks, ${index + 1} of ${asked.length}`, { counts: true });
    // What has been reopened or moved on GitHub since an earlier import stays so.
    const hasMoved = link.type === "parent" && queue.facts(link.owner)?.item.native.parent !== null;
    const isReopened = isOpen(link.owner) && (link.type === "duplicateOf" || isOpen(link.other));
    if (!hasMoved && !isReopened) await addLink(editor, queue, link);
  }
}
