// A caller's new title, body and assignees, joined with what others have changed since the caller read the task.
import * as z from "zod/mini";
import { UserError } from "../../../core/model/user-error.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import type { Item, Login } from "../../../core/model/item.ts";
import { quoted } from "../../../core/model/wording.ts";
import { externalRefsOf, textOf, withData, withDeferral, withExternalRefs } from "../../../core/text/edit/details.ts";
import { shownText, withCommentsOf } from "../../../core/text/edit/hidden.ts";
import { linksIn } from "../../../core/text/edit/lines.ts";
import { mergeEdits, sameText } from "../../../core/text/edit/merge.ts";
import { withPrivateBlockersOf } from "../../../core/text/edit/private-blocker.ts";
import { readIssueData } from "../../../core/text/record/issue-data.ts";
import type { Reader } from "../../../engine/session/last-shown.ts";
import { withPlacedLink } from "../links/add-link.ts";
import type { Editor } from "./editor.ts";

const BASE = "the task as the JSON of `show` gave it, or an object with some of its title, body, labels and assignees";

export const baseField = z.optional(
  z.object(
    {
      title: z.optional(z.string(BASE)),
      body: z.nullish(z.string(BASE)),
      labels: z.optional(z.array(z.string(BASE), BASE)),
      assignees: z.optional(z.array(z.string(BASE), BASE)),
    },
    BASE,
  ),
);

const MOST_QUOTED = 2000;

/**
 * Gives the change for `Editor.rewrite`. New text must not free a task by an oversight, so the old one's links and
 * deferral stay, unless a person took them out of a form. `refuseLifting` then asks whether that is meant.
 */
export function bodyReplacer(editor: Editor, facts: Facts, base: string, text: string): (body: string) => string {
  const { item, trusted } = facts;
  const page = editor.page(item);
  const seen = page.read((editor.session.context as Reader).sendsBase ? base : "");
  return (old) => {
    const { text: merged, conflicts } = mergeEdits(shownText(base), textOf(text), shownText(old));
    if (conflicts.length > 0) {
      const versions = conflicts.map(({ mine, theirs }) => bothVersions(mine, mayQuote(facts, "body", old) && theirs));
      throw conflict(editor, item, "body", versions.join("").slice(0, 4 * MOST_QUOTED));
    }
    if (sameText(merged, shownText(old))) return old;

    const reading = page.read(old);
    let body = withData(withCommentsOf(textOf(old), merged), readIssueData(old));
    body = withExternalRefs(page, body, externalRefsOf(old), []);
    for (const link of linksIn(reading)) {
      if (seen.links[link.type].includes(link.id)) continue;
      if (trusted || link.type === "blockedBy") body = withPlacedLink(editor, { ...link, on: item.id }, body);
    }
    body = withPrivateBlockersOf(page, old, body);
    const until = reading.deferredUntil;
    const lasts =
      until !== null && until !== seen.deferredUntil && until > editor.session.rest.now() && Number.isFinite(until);
    return lasts && page.read(body).deferredUntil === null ? (withDeferral(page, body, until) ?? body) : body;
  };
}

export function titleReplacer(editor: Editor, facts: Facts, base: string, title: string): (title: string) => string {
  return (old) => {
    if (old === base || old === title) return title;
    if (title === base) return old;
    throw conflict(editor, facts.item, "title", bothVersions(title, mayQuote(facts, "title", old) && old));
  };
}

/** Whoever was assigned or unassigned since the edit began stays so. */
export function mergeAssignees(base: readonly string[], wanted: readonly Login[], present: readonly Login[]): Login[] {
  const were = base.map((login) => login.toLowerCase());
  const kept = wanted.filter((login) => present.includes(login) || !were.includes(login));
  return [...new Set([...kept, ...present.filter((login) => !were.includes(login))])];
}

/** A new priority, size or project takes the old one's label off, which must be one that the caller saw. */
export function refuseUnseenLabels(
  editor: Editor,
  item: Item,
  seen: readonly string[],
  going: readonly string[],
): void {
  const unseen = going.find((name) => !seen.some((other) => other.toLowerCase() === name.toLowerCase()));
  if (unseen === undefined) return;
  throw conflict(editor, item, "labels", ` Your edit would remove ${quoted(unseen)}, which is new.`);
}

/** An outsider may have written whatever is newer than the text that was judged. */
function mayQuote({ item, trusted }: Facts, part: "title" | "body", text: string): boolean {
  return trusted && text === item[part];
}

function bothVersions(mine: string, theirs: string | false): string {
  const quote = (text: string): string => JSON.stringify(text.slice(0, MOST_QUOTED));
  return `\nYours:  ${quote(mine)}\nTheirs: ${theirs === false ? "not shown here; read it on GitHub" : quote(theirs)}`;
}

function conflict(editor: Editor, { id }: Item, what: string, versions: string): UserError {
  return new UserError(
    "conflict",
    `Someone has changed the ${what} of ${editor.name(id)} since you read it, and the two edits conflict, so yours was not saved. ` +
      `Read the task again, and make your edit from that.${versions}\n`,
  );
}
