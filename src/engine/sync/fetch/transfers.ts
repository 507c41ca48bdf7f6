import { isIn, splitId, type Id } from "../../../core/model/id.ts";
import { requireRequest, spare } from "./quota.ts";
import { couldExist, ROLES, type Role } from "./referenced.ts";
import { known, type Run } from "../run.ts";

/**
 * How many checks a run may have made and still make one for an id in this role. Each is a request of its own. An
 * unchecked blocker blocks, which is safe, but an unchecked ancestor would free its descendants, so those have no limit.
 */
const MOST_CHECKS: Record<Exclude<Role, "ancestor">, number> = { linked: 50, untrusted: 5 };
/** So many checks of ancestors may come out of the reserve, since a run that is put off leaves every label stale. */
const PETTY_CHECKS = 15;
/** A missing number this far past the highest is a slip of the pen, and not worth a request. */
const NEVER_USED = 100;

/** Where a missing issue went: null if nowhere, and undefined if this run may not ask. */
export async function findTransfer(run: Run, id: Id, role: Role): Promise<Id | null | undefined> {
  const { repo, highestNumber } = known(run).repository;
  if (isIn(repo, id) && splitId(id)!.number > highestNumber + NEVER_USED) return null;
  // The Actions cache keeps no answer about another repository, so every run would pay for a stranger's text.
  if (role === "untrusted" && !isIn(repo, id)) return undefined;
  if (role !== "ancestor") {
    if (run.transferChecks >= MOST_CHECKS[role] || spare(run.github, "core") < 1) return undefined;
  } else if (run.transferChecks >= PETTY_CHECKS) requireRequest(run.github);
  run.transferChecks++;
  return run.github.findTransfer(id);
}

/** Checks the ids that were just found missing, those that matter most first. True if it learnt anything. */
export async function checkTransfers(run: Run, roles: ReadonlyMap<Id, Role>): Promise<boolean> {
  const { mirror, fresh } = run;
  const unchecked = [...roles]
    .filter(([id]) => fresh.has(id) && !mirror.items.has(id) && !mirror.absences.has(id) && couldExist(id))
    .sort(([, a], [, b]) => ROLES.indexOf(b) - ROLES.indexOf(a));
  for (const [id, role] of unchecked) {
    const movedTo = await findTransfer(run, id, role);
    if (movedTo !== undefined) mirror.record({ absences: [{ id, movedTo }] });
  }
  return unchecked.some(([id]) => mirror.absences.has(id));
}
