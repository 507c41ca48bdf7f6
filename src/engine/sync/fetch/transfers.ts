import { isIn, splitId, type Id } from "../../../core/model/id.ts";
import { requireRequest, spare } from "./quota.ts";
import { couldExist, RELEVANCES, type Relevance } from "./referenced.ts";
import { metaOf, type Engine } from "../engine.ts";

/**
 * How many checks a run may have made and still make one for an id in this role. Each is a request of its own. An
 * unchecked blocker blocks, which is safe, but an unchecked ancestor would free its descendants, so those have no limit.
 */
const MOST_CHECKS: Record<Exclude<Relevance, "ancestor">, number> = { linked: 50, untrusted: 5 };
/** This many checks of ancestors may use the reserved quota, since a postponed run leaves every label stale. */
const RESERVE_CHECKS = 15;
/** A missing number this far past the highest is a typing mistake, and not worth a request. */
const NEVER_USED = 100;

/** Where a missing issue went: null if nowhere, and undefined if this run may not ask. */
export async function findTransfer(engine: Engine, id: Id, relevance: Relevance): Promise<Id | null | undefined> {
  const { repo, highestNumber } = metaOf(engine).repository;
  if (isIn(repo, id) && splitId(id)!.number > highestNumber + NEVER_USED) return null;
  // The Actions cache keeps no answer about another repository, so every run would pay for a stranger's text.
  if (relevance === "untrusted" && !isIn(repo, id)) return undefined;
  if (relevance !== "ancestor") {
    if (engine.transferChecks >= MOST_CHECKS[relevance] || spare(engine.github, "core") < 1) return undefined;
  } else if (engine.transferChecks >= RESERVE_CHECKS) requireRequest(engine.github);
  engine.transferChecks++;
  return engine.github.findTransfer(id);
}

/** Checks the ids that were just found missing, those that matter most first. True if it learnt anything. */
export async function checkTransfers(engine: Engine, relevant: ReadonlyMap<Id, Relevance>): Promise<boolean> {
  const { mirror, fresh } = engine;
  const unchecked = [...relevant]
    .filter(([id]) => fresh.has(id) && !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id))
    .sort(([, a], [, b]) => RELEVANCES.indexOf(b) - RELEVANCES.indexOf(a));
  for (const [id, relevance] of unchecked) {
    const movedTo = await findTransfer(engine, id, relevance);
    if (movedTo !== undefined) mirror.record({ absences: [{ id, movedTo }] });
  }
  return unchecked.some(([id]) => mirror.absences.has(id));
}
