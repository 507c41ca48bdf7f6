import * as z from "zod/mini";
import { UserError } from "../../../core/model/user-error.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { HIGHEST_NUMBER, splitId, toId, type Id } from "../../../core/model/id.ts";
import { labelNamed } from "../../../adapters/github/github.ts";
import { blankItem } from "../../../core/model/item.ts";
import { textOf, withData } from "../../../core/text/edit/details.ts";
import { PENDING, withHold } from "../../../core/text/edit/pending.ts";
import type { ImportMark } from "../../../core/text/record/issue-data.ts";
import { asPlan } from "../../../core/text/record/steps.ts";
import { recordText, BODY_FLAGS } from "../write/record-text.ts";
import { withPlacedLink, type PlacedLink } from "../links/add-link.ts";
import { withDetails, detailFields, keyField, labelsField, titleField } from "../fields.ts";
import { linkFields, type AskedLink } from "../links/asked-link.ts";
import type { Editor } from "../write/editor.ts";
import { requireRoom } from "../../../engine/session/rewrite.ts";
import { described } from "../../declare/inputs.ts";

export const draftFields = {
  title: described(titleField, "its title", { short: "t" }),
  body: described(recordText, "its body, in Markdown", BODY_FLAGS),
  label: described(labelsField, "labels to give it", { short: "l", value: "names" }),
  ...detailFields,
  ...linkFields,
  plan: described(recordText, "its steps, one a line", { lines: true, file: {} }),
  key: described(z.optional(keyField), "what makes a retry the same task (default: a hash of its content)", {
    value: "key",
  }),
};

/** A task that is to be created. Its plan has been through `checkedPlan`. */
export interface Draft extends z.output<z.ZodMiniObject<typeof draftFields>> {
  /** What the other drafts of its file call it. */
  ref?: string;
  imported?: ImportMark;
}

/** A comment's limit, less room for the plan's marker and heading. */
const MAX_PLAN_LENGTH = 60_000;

/** The plan with its steps as checkboxes. A plan that could not be posted is refused before its issue is made. */
export function checkedPlan(text: string): string {
  const plan = text === "" ? "" : asPlan(text);
  if (plan.length <= MAX_PLAN_LENGTH) return plan;
  throw new UserError(
    "bad-input",
    `The plan has ${plan.length} characters, and the limit is ${MAX_PLAN_LENGTH}. Shorten it.`,
  );
}

/** The id that stands for a draft until it has a number. */
export function standIn(repo: string, index: number): Id {
  return toId(repo, HIGHEST_NUMBER - index);
}

export function nameOfDraft({ ref, title }: Draft): string {
  return ref ?? JSON.stringify(title);
}

/** These links as lines of `id`'s own body. */
export function linksPlacedOn(id: Id, links: readonly AskedLink[]): (PlacedLink & { link: AskedLink })[] {
  return links.flatMap((link): (PlacedLink & { link: AskedLink })[] => {
    const { type, owner, other, secret } = link;
    if (owner === id) return [{ on: id, type, id: other, secret, link }];
    return other === id && type === "blockedBy" ? [{ on: id, type: "blocks", id: owner, secret, link }] : [];
  });
}

/** A new issue's body. Its links are all there as text, so it is never ready before the native ones exist. */
export function firstBody(
  editor: Editor,
  id: Id,
  draft: Draft,
  key: string,
  links: readonly AskedLink[],
  waitsOnLater: boolean,
): string {
  const page = editor.page(id);
  let body = withDetails(page, withData(textOf(draft.body), { key, imported: draft.imported }), draft);
  for (const placed of linksPlacedOn(id, links)) {
    // The body's edit history would keep a private item's name, so that link waits until the issue exists.
    if (placed.secret?.id === placed.id && placed.type !== "blockedBy") continue;
    const isFinal = placed.type === "related" || placed.type === "discoveredFrom";
    body = withPlacedLink(editor, placed, body, isFinal ? "" : PENDING);
  }
  const finished = waitsOnLater ? withHold(page, body) : body;
  if (finished === null)
    throw new UserError(
      "bad-input",
      `The body of ${nameOfDraft(draft)} has an unclosed code fence or comment. Close it.`,
    );
  requireRoom(`the body of ${nameOfDraft(draft)}`, finished);
  return finished;
}

/** The draft as the graph would see it, to try its links out. */
export function factsOfDraft(editor: Editor, id: Id, { title, body }: Draft, labels: readonly string[]): Facts {
  const { settings, viewer, private: hidden } = editor.repoInfo;
  const now = editor.session.rest.now();
  // Only insiders create tasks, and the token's own login may be unknown.
  const author = settings.runsAs[0] ?? viewer;
  const made = { number: splitId(id)!.number, author, private: hidden, createdAt: now, updatedAt: now };
  return editor.judge([{ ...blankItem(id), ...made, title, body, labels: labels.map(labelNamed) }])[0]!;
}
