// Decides which ids and titles may be repeated, so that no private or untrusted text gets out.
import { type Facts, isTrustedText, type Unlinked } from "../facts.ts";
import { type Id, shortId } from "../../model/id.ts";
import { isLocalId, type Snapshot } from "../snapshot.ts";
import type { Namer, Queue } from "../queue.ts";

/** Stands in for an id that may not be repeated. */
export const UNNAMED = "an item in another repository";

/** Null when the title is a stranger's words, is not known, or must stay in its private repository. */
export function titleOf(queue: Queue, id: Id): string | null {
  const facts = queue.facts(id);
  return facts && mayRepeat(queue, facts) ? facts.item.title : null;
}

/** `from` is the item whose text gave the id, if text did: a repository's name is that author's words too. */
export function mayName(queue: Queue, id: Id, from?: Id): boolean {
  if (isLocalId(queue.snapshot, id)) return true;
  const facts = queue.facts(id);
  if (facts && isSecret(queue, facts)) return false;
  if (from === undefined) return true;
  const writer = queue.facts(from);
  return (
    writer !== undefined && (mayRepeat(queue, writer) || (writer.accepted !== undefined && !writer.accepted.inferred))
  );
}

/** Names an item as `#12` or `acme/lib#3`, or by a neutral phrase when it may not be named. */
export function plainNamer(queue: Queue): Namer {
  return (id, from) => (mayName(queue, id, from) ? shortId(queue.snapshot.repo, id) : UNNAMED);
}

/** Why a task is in its state, as one plain text. */
export function plainReasons(queue: Queue, id: Id): string {
  return queue.reasons(id, plainNamer(queue)).join(" ");
}

/** The words of an unlinked blocker, or null where they are a stranger's or must stay in their private repository. */
export function lineOf(snapshot: Snapshot, facts: Facts, { line, origin }: Unlinked): string | null {
  if (facts.accepted?.inferred && origin?.in === "accepted-text") return null;
  return isTrustedText(facts, origin) && !facts.exposed && !isSecret({ snapshot }, facts) ? line : null;
}

/** The stated blockers that `unlinked-blockers: hint` keeps from blocking. */
export function hintsOf(queue: Queue, facts: Facts): string[] {
  return facts.hints?.flatMap((hint) => lineOf(queue.snapshot, facts, hint) ?? []) ?? [];
}

function mayRepeat(queue: Queue, facts: Facts): boolean {
  return facts.trusted && !facts.exposed && !isSecret(queue, facts);
}

function isSecret(queue: Pick<Queue, "snapshot">, facts: Facts): boolean {
  return facts.item.private && !queue.snapshot.private;
}
