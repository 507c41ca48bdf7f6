// The queue after the changes that `what-if` is asked about.
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { ItemRequest } from "../../adapters/github/github.ts";
import { isIn, shortId, type Id } from "../../core/model/id.ts";
import { labelsAmong, type Item } from "../../core/model/item.ts";
import type { Snapshot } from "../../core/graph/snapshot.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { listed } from "../../core/model/wording.ts";
import { lookUpEvidence } from "../../engine/sync/assess.ts";
import { reinterpret } from "../../engine/sync/interpret/interpret.ts";
import { couldExist, referenced } from "../../engine/sync/fetch/referenced.ts";
import { refresh } from "../../engine/sync/fetch/refresh.ts";
import type { Engine } from "../../engine/sync/engine.ts";
import { evaluateIf } from "../../core/graph/evaluate.ts";
import type { Resolved } from "./supposition.ts";

/** The queue after the changes. It first reads what a run would then read, such as a reopened task's blockers. */
export async function predictOnline(engine: Engine, today: Queue, changes: Resolved): Promise<Queue> {
  const { mirror } = engine;
  const asked = new Set<Id>();
  for (;;) {
    let historyWanted: Id[] = [];
    const interpret = (items: Item[]): Snapshot => {
      const interpreted = reinterpret(today.snapshot, items, [...mirror.absences.values()]);
      historyWanted = interpreted.historyWanted;
      return interpreted.snapshot;
    };
    const queue = evaluateIf(today, { ...changes, reread: { items: mirror.items.values(), interpret } });
    const { snapshot } = queue;
    const requests: ItemRequest[] = [];
    for (const [id, role] of referenced(snapshot, [...changes.reopen])) {
      const item = mirror.items.get(id);
      const open = item?.status === "open" || changes.reopen.has(id);
      const inFull = open && (role === "ancestor" || isIn(snapshot.repo, id));
      const lacks = item ? item.outline && inFull && !asked.has(id) : !mirror.absences.has(id) && !engine.fresh.has(id);
      if (!lacks || !couldExist(id)) continue;
      if (inFull) asked.add(id);
      requests.push({ id, outline: !inFull });
    }
    if (requests.length > 0) await refresh(engine, requests, () => true);
    else if (!(await lookUpEvidence(engine, queue, historyWanted))) return queue;
  }
}

/** The same from what is at hand. It says where it had to assume. */
export function predictOffline(today: Queue, changes: Resolved, notice?: (text: string) => void): Queue {
  const { repo, facts, absences, settings } = today.snapshot;
  const outline = [...changes.reopen].find((id) => today.verdict(id)?.facts.item.outline);
  if (outline) {
    throw new UserError(
      "not-found",
      say`Only the status of ${shortId(repo, outline)} is at hand, not its body or links. Ask GitHub, with no ${field("offline")}, ${field("asOf")} or ${field("from")}.`,
    );
  }
  const items = facts.map(({ item }) => item);
  const interpret = (changed: Item[]): Snapshot => reinterpret(today.snapshot, changed, absences).snapshot;
  const strict = evaluateIf(today, { ...changes, reread: { items, interpret } });
  // Nearly every blocked task has a label whose history was never needed. It is readyq's unless shown otherwise.
  const doubtful = new Set(
    strict.historyWanted.filter(
      (id) => today.verdict(id)?.state === "blocked" && strict.verdict(id)?.keepsBlockedLabel,
    ),
  );
  if (doubtful.size === 0) return strict;

  const names = listed([...doubtful], (id) => shortId(repo, id));
  notice?.(`This assumes that the blocked label on ${names} was not set by hand, which only GitHub knows.`);
  const unlabelled = items.map((item) => {
    if (!doubtful.has(item.id)) return item;
    const blocked = labelsAmong(item, settings.labels.blocked);
    return { ...item, labels: item.labels.filter((label) => !blocked.includes(label)) };
  });
  return evaluateIf(today, { ...changes, reread: { items: unlabelled, interpret } });
}
