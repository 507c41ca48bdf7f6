import { UserError } from "../../core/model/user-error.ts";
import type { Item, Login } from "../../core/model/item.ts";
import type { Editor } from "./write/editor.ts";

/** The logins that `names` stand for. Called before any write, so that a refusal leaves nothing half done. */
export function loginsOf({ repoInfo: { viewer } }: Editor, names: readonly string[]): Login[] {
  if (names.includes("@me") && (viewer === null || viewer.endsWith("[bot]")))
    throw new UserError("bad-usage", "The token is an App's, so @me is nobody who can be assigned. Give a login.");
  return [...new Set(names.map((name) => (name === "@me" ? viewer! : name)))];
}

/** Makes these the item's assignees. Gives a sentence for each thing that happened, and for each that did not. */
export async function assign(
  editor: Editor,
  { id, assignees: before }: Item,
  wanted: readonly Login[],
): Promise<string[]> {
  const less = (some: readonly Login[], others: readonly Login[]): string =>
    some.filter((login) => !others.includes(login)).join(", ");
  if (!less(wanted, before) && !less(before, wanted)) return [];
  const after = await editor.write((rest) => rest.replaceAssignees(id, before, wanted));
  const [added, removed] = [less(after, before), less(before, after)];
  const [dropped, kept] = [less(wanted, after), less(after, wanted)];
  const refusal =
    dropped &&
    `GitHub would not assign ${dropped}. Check the login, and that both of you have access to the repository.`;
  // A server's callers are told of what did not happen in the notices, which the board keeps in sight.
  if (refusal && editor.session.context.remote) editor.session.notice(refusal);
  return [
    added && `Assigned ${added}.`,
    removed && `Unassigned ${removed}.`,
    refusal,
    kept && `Still assigned: ${kept}.`,
  ].filter(Boolean);
}
