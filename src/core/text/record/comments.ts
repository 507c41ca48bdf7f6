import * as z from "zod/mini";
import { RECORD_KINDS, type ClaimContent, type LedgerEntry, type RecordContent } from "../../graph/record/entry.ts";
import type { Comment } from "../../model/item.ts";
import { findMarker, withMarker } from "../marker.ts";
import { headline } from "./headline.ts";

/** GitHub refuses a longer comment, and silently ignores a longer edit. */
export const MAX_COMMENT_LENGTH = 65_536;

const id = z.nullable(z.int().check(z.positive()));
const count = z.int().check(z.nonnegative());
const mark = z.optional(z.literal(true));

const common = {
  task: z.int(),
  agent: z.string().check(z.minLength(1)),
  session: z.optional(z.object({ client: z.string(), id: z.string() })),
  nonce: z.string(),
  git: z.optional(
    z.object({
      branch: z.nullable(z.string()),
      pushed: z.nullable(z.string()),
      unpushedCommits: count,
      uncommittedFiles: count,
    }),
  ),
  answers: z.optional(z.int()),
};

const LONGEST_LEASE = 365 * 86_400;

const claimData = z.object({
  ...common,
  after: id,
  leaseSeconds: z.number().check(z.positive(), z.lte(LONGEST_LEASE)),
  renewals: count,
  duringReview: mark,
  duringHold: mark,
  labelled: mark,
  vouches: z.optional(z.string()),
  dispatched: mark,
  nameless: mark,
  ended: z.optional(z.enum(["review", "withdrawn"])),
});

const recordData = z.object({ ...common, claim: id, failed: mark, forced: mark });

/** The comment for a claim or a record on the task with this number: a marker, a line for people, and the text. */
export function writeEntry(content: ClaimContent | RecordContent, task: number): string {
  // Parsing drops what the marker does not hold, such as the id of an entry that is being written again.
  if (content.kind === "claim") {
    const data = z.parse(claimData, { ...content, task, leaseSeconds: content.lease / 1000 });
    return withMarker("claim", paragraphs(headline(content), content.added), data);
  }
  const text = paragraphs(headline(content), content.text);
  return withMarker(content.kind, text, z.parse(recordData, { ...content, task }));
}

/**
 * Null if the comment holds no claim or record. The caller must check its author. The ids in a comment that was
 * copied or transferred from another issue mean nothing here, so such a claim is no claim.
 */
export function readEntry(comment: Comment, task: number): LedgerEntry | null {
  const marker = findMarker(comment.body);
  if (!marker) return null;
  const above = marker.before.trim();
  // readyq posts the marker first, so in a comment that nobody has edited, one further down is a copy.
  if (above !== "" && comment.updatedAt === comment.createdAt) return null;
  const posted = {
    id: comment.id,
    at: comment.createdAt,
    editedAt: comment.updatedAt,
    ...(above !== "" && { displaced: true as const }),
  };

  if (marker.kind === "claim") {
    const { data } = z.safeParse(claimData, marker.data);
    if (data?.task !== task) return null;
    const claim = { ...data, ...posted, kind: "claim" as const, lease: data.leaseSeconds * 1000 };
    const added = paragraphs(above, withoutHeadline(marker.after, headline(claim)));
    return added === "" ? claim : { ...claim, added };
  }
  const kind = RECORD_KINDS.find((known) => known === marker.kind);
  const data = kind && z.safeParse(recordData, marker.data).data;
  if (!kind || !data) return null;
  const record = { ...data, ...posted, kind, text: "", claim: data.task === task ? data.claim : null };
  return { ...record, text: paragraphs(above, withoutHeadline(marker.after, headline(record), true)) };
}

/**
 * What is left of the text after a marker without readyq's own line. If that line is not as this release writes it,
 * a claim's is kept, as a person may have reworded it. A record's first line is never part of its text.
 */
function withoutHeadline(text: string, line: string, dropsFirstLine = false): string {
  const rest = text.includes(line) ? text.replace(line, "") : dropsFirstLine ? text.replace(/^.*/, "") : text;
  return rest.replace(/^(?:[^\S\n]*\n)+|^ (?! )/, "").trimEnd();
}

function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
