import type { Id } from "../../../core/model/id.ts";
import type { History, Item } from "../../../core/model/item.ts";
import type { Api } from "../api.ts";
import { ask, Portion, type Page } from "./query.ts";
import { listField } from "./item-fields.ts";
import { finishLists, TIMELINES_PER_REQUEST } from "./nested-lists.ts";
import { toLogin, type ActorNode } from "./to-item.ts";

interface HistoryNode {
  __typename: "Issue" | "PullRequest";
  id: string;
  timelineItems: Page<{ __typename: string; createdAt: string; actor?: ActorNode | null; label?: { id: string } }>;
  userContentEdits: Page<{ editedAt: string; editor: ActorNode | null }> | null;
}

/** Gives a history for every item. One that cannot be read whole is empty, which proves nothing in anyone's favour. */
export async function readHistories(api: Api, items: readonly Item[]): Promise<Map<Id, History>> {
  const fields = `id ${listField("timelineItems")} ${listField("userContentEdits")}`;
  const nodes: HistoryNode[] = [];
  await new Portion(TIMELINES_PER_REQUEST).each(api.transport, items, async (batch) => {
    const data = await ask<{ nodes: (HistoryNode | null)[] }>(api.transport, {
      query: `query($ids:[ID!]!){nodes(ids:$ids){__typename ...on Issue{${fields}} ...on PullRequest{${fields}}}}`,
      variables: { ids: batch.map((item) => item.nodeId) },
      mayLack: () => true,
    });
    nodes.push(...data.nodes.filter((node) => node !== null));
  });
  const byNodeId = new Map((await finishLists(api, nodes)).map((node) => [node.id, node]));
  return new Map(items.map((item) => [item.id, toHistory(byNodeId.get(item.nodeId))]));
}

function toHistory(node: HistoryNode | undefined): History {
  const history: History = { labelled: [], unlabelled: [], edited: [], toggled: [] };
  if (!node?.userContentEdits || node.userContentEdits.nodes.includes(null) || node.timelineItems.nodes.includes(null))
    return history;

  for (const event of node.timelineItems.nodes) {
    const { __typename: type, createdAt, actor, label } = event!;
    const [by, at] = [toLogin(actor), Date.parse(createdAt)];
    if (label) history[type === "LabeledEvent" ? "labelled" : "unlabelled"].push({ labelId: label.id, by, at });
    else if (type === "RenamedTitleEvent") history.edited.push({ by, at });
    else history.toggled.push({ open: type === "ReopenedEvent", at, by });
  }
  for (const edit of node.userContentEdits.nodes)
    history.edited.push({ by: toLogin(edit!.editor), at: Date.parse(edit!.editedAt) });
  history.edited.sort((a, b) => a.at - b.at);
  return history;
}
