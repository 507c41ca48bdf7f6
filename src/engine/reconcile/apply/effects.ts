// Turns a planned change into a write for GitHub, and the write's result into a change of the mirror.
import type { WriteResult, Write } from "../../../adapters/github/github.ts";
import type { Id } from "../../../core/model/id.ts";
import { sameLabel, type Item } from "../../../core/model/item.ts";
import { QUEUE_LABEL } from "../../../core/settings/settings.ts";
import type { Change } from "../plan/change.ts";
import { QUEUE_BODY, QUEUE_TITLE } from "../../sync/interpret/queue-issue.ts";
import { metaOf, type Engine } from "../../sync/engine.ts";
import { commentKey, EMPTY_LOG, labelKey, otherKey, type Written } from "../../sync/write-log.ts";

export interface Sent {
  change: Change;
  outcome: WriteResult;
}

type Success = Exclude<WriteResult, { failure: object }>;

function labelId(engine: Engine, name: string): string | undefined {
  return metaOf(engine).repository.labels.find((label) => sameLabel(label.name, name))?.id;
}

/** Null if the change needs a label that could not be created. */
export function toWrite(engine: Engine, change: Change): Write | null {
  const item = change.id === null ? undefined : engine.mirror.items.get(change.id);
  switch (change.kind) {
    case "create-label":
      return { kind: "create-label", name: change.label, color: change.color, description: change.description };
    case "create-queue": {
      const id = labelId(engine, QUEUE_LABEL);
      const on = metaOf(engine).repository.nodeId;
      return id ? { kind: "create-issue", on, title: QUEUE_TITLE, body: QUEUE_BODY, labelIds: [id] } : null;
    }
    case "add-label":
    case "remove-label": {
      const id = item!.labels.find(({ name }) => name === change.label)?.id ?? labelId(engine, change.label);
      return id ? { kind: change.kind, on: item!.nodeId, labelId: id } : null;
    }
    case "pin-queue":
      return { kind: "pin", on: item!.nodeId };
    case "unpin-queue":
      return { kind: "unpin", on: item!.nodeId };
    case "close-queue":
      return { kind: "close", on: item!.nodeId };
    case "close-task":
      return { kind: "complete", on: item!.nodeId };
    case "retarget":
      return { kind: "retarget", on: item!.nodeId, base: change.base };
    case "post":
      return { kind: "add-comment", on: item!.nodeId, body: change.body };
    case "edit":
      return { kind: "edit-comment", on: change.comment.nodeId, body: change.body };
    case "delete":
      return { kind: "delete-comment", on: change.comment.nodeId };
    case "status":
      return { kind: "status", head: change.head, status: change.status };
  }
}

/** Notes in the mirror what one request did, and what it may have done. */
export function recordOutcomes(engine: Engine, sent: readonly Sent[]): void {
  const { writes = EMPTY_LOG, stale = [] } = engine.mirror.meta;
  const written: Written[] = [];
  const doubtful: Id[] = [];
  for (const { change, outcome } of sent) {
    const fault = outcome.failure?.kind;
    if (!outcome.failure) recordEffect(engine, change, outcome);
    if (!fault || fault === "transient") written.push([writeKey(change, outcome), engine.github.now()]);
    if (change.id !== null && (fault === "transient" || fault === "not-found")) doubtful.push(change.id);
  }
  engine.mirror.record({
    meta: { writes: { ...writes, written: [...writes.written, ...written] }, stale: [...stale, ...doubtful] },
  });
}

/** The key under which this write would show in the write log if it were seen on GitHub. */
function writeKey(change: Change, outcome: WriteResult): string {
  if (change.kind === "add-label" || change.kind === "remove-label") {
    return labelKey(change.id, change.label, change.kind === "add-label");
  }
  if (!outcome.failure && outcome.comment) return commentKey(outcome.comment.id);
  return otherKey(change.kind, change.kind === "create-label" ? change.label : change.id);
}

/**
 * Notes a write in the mirror, so that the next plan lacks it. `updatedAt` is left as it was read: the next catch-up
 * must read the item again, or it would miss what somebody else changed meanwhile.
 */
function recordEffect(engine: Engine, change: Change, outcome: Success): void {
  const { repository } = metaOf(engine);
  if (change.kind === "create-label") {
    const labels = [
      ...repository.labels,
      { ...outcome.label!, description: change.description, createdAt: engine.github.now() },
    ];
    engine.mirror.record({ meta: { repository: { ...repository, labels } } });
  } else if (change.id !== null) {
    const item = engine.mirror.items.get(change.id)!;
    engine.mirror.record({ items: [{ ...item, ...effectOn(engine, item, change, outcome) }] });
  }
}

function effectOn(engine: Engine, item: Item, change: Change, { comment }: Success): Partial<Item> {
  switch (change.kind) {
    case "add-label": {
      const { viewer, labels } = metaOf(engine).repository;
      const { id, name } = labels.find((label) => sameLabel(label.name, change.label))!;
      const event = { labelId: id, by: viewer, at: engine.github.now() };
      const history = item.history && { ...item.history, labelled: [...item.history.labelled, event] };
      return { labels: [...item.labels, { id, name }], history };
    }
    case "remove-label":
      return { labels: item.labels.filter(({ name }) => name !== change.label) };
    case "pin-queue":
      return { pinned: true };
    case "unpin-queue":
      return { pinned: false };
    case "close-queue":
      return { status: "not-planned", closedAt: engine.github.now() };
    case "close-task":
      return { status: "completed", closedAt: engine.github.now() };
    case "retarget":
      return { pull: { ...item.pull!, base: change.base } };
    case "post":
      return { comments: comment ? [...item.comments, comment] : item.comments };
    case "edit":
      return { comments: item.comments.map((old) => (old.id === change.comment.id ? (comment ?? old) : old)) };
    case "delete":
      return { comments: item.comments.filter(({ id }) => id !== change.comment.id) };
    default:
      return {};
  }
}
