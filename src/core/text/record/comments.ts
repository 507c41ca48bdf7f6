import * as z from "zod/mini";
import {
  type Agent,
  type ClaimContent,
  type GitFacts,
  type LedgerEntry,
  RECORD_KINDS,
  type RecordContent,
  type Spent,
} from "../../graph/record/entry.ts";
import type { Comment } from "../../model/item.ts";
import { findMarker, withMarker } from "../marker.ts";
import { asTyped, forPosting } from "./inert.ts";
import { counted, paragraphs, series } from "../../model/wording.ts";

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

const attemptData = z.object({
  ending: z.string().check(z.regex(/^[a-z-]{1,30}$/)),
  interrupted: mark,
  client: z.optional(z.string()),
  seconds: z.optional(count),
  inputTokens: z.optional(count),
  outputTokens: z.optional(count),
  cost: z.optional(z.number().check(z.nonnegative())),
});

const claimData = z.object({
  ...common,
  after: id,
  leaseSeconds: z.number().check(z.positive(), z.lte(LONGEST_LEASE)),
  renewals: count,
  duringReview: mark,
  rework: z.optional(z.object({ pull: z.int(), head: z.string(), causes: z.array(z.string()) })),
  base: z.optional(z.string()),
  afterRejection: mark,
  duringHold: mark,
  labelled: mark,
  vouches: z.optional(z.string()),
  dispatched: mark,
  nameless: mark,
  ended: z.optional(z.enum(["review", "withdrawn"])),
  // A figure that cannot be read must not void the claim.
  attempt: z.catch(z.optional(attemptData), undefined),
});

const recordData = z.object({
  ...common,
  claim: id,
  failed: mark,
  forced: mark,
  automatic: mark,
  asks: mark,
  to: z.optional(z.string()),
});

/** The comment for a claim or a record on the task with this number: a marker, a line for people, and the text. */
export function writeEntry(content: ClaimContent | RecordContent, task: number): string {
  // Parsing drops what the marker does not hold, such as the id of an entry that is being written again.
  if (content.kind === "claim") {
    const data = z.parse(claimData, { ...content, task, leaseSeconds: content.lease / 1000 });
    return withMarker("claim", paragraphs(headline(content), content.added), data);
  }
  const text = paragraphs(headline(content), forPosting(content.text));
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
  return { ...record, text: asTyped(paragraphs(above, withoutHeadline(marker.after, headline(record), true))) };
}

/**
 * What is left of the text after a marker without readyq's own line. If that line is not as this release writes it,
 * a claim's is kept, as a person may have reworded it. A record's first line is never part of its text.
 */
function withoutHeadline(text: string, line: string, dropsFirstLine = false): string {
  const rest = text.includes(line) ? text.replace(line, "") : dropsFirstLine ? text.replace(/^.*/, "") : text;
  return rest.replace(/^(?:[^\S\n]*\n)+|^ (?! )/, "").trimEnd();
}

const TITLES = { plan: "Plan", note: "Note", handoff: "Handoff", summary: "Summary" } as const;

/** The line that tells people what the marker tells readyq. Some agent runners strip the marker. */
function headline(content: ClaimContent | RecordContent): string {
  const spent = content.kind === "claim" && content.attempt && spentSentence(content.attempt);
  return [opening(content), spent, content.git && gitSentence(content.git, code)].filter(Boolean).join(" ");
}

function spentSentence({ client, seconds, inputTokens = 0, outputTokens = 0, cost }: Spent): string {
  const parts = [
    seconds !== undefined && length((seconds < 120 ? seconds : Math.round(seconds / 60) * 60) * 1000),
    inputTokens + outputTokens > 0 && counted(inputTokens + outputTokens, "token"),
    cost !== undefined && `$${cost.toFixed(2)}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `It took ${client ? `${code(client)} ` : ""}${series(parts, String)}.` : "";
}

function opening(content: ClaimContent | RecordContent): string {
  const who = signature(content);
  if (content.kind === "claim") {
    if (content.ended === "withdrawn") return `**Claim** by ${who}, withdrawn before work began.`;
    if (content.ended === "review") return `**Claim** by ${who}, which ended when the task went into review.`;
    if (content.attempt) return `**Claim** by ${who}, which has ended (${content.attempt.ending.replace("-", " ")}).`;
    const forced = content.duringHold ? ", by force, although the task is on hold" : "";
    return `**Claimed** by ${who}${forced}. Unless it is ended or renewed, the claim lapses ${length(content.lease)} after this comment's last edit.`;
  }
  if (content.asks) {
    const to = content.to === undefined ? "" : ` for @${content.to}`;
    return `**Question**${to} from ${who}. The task is on hold until a maintainer answers in a comment.`;
  }
  const outcome = content.failed ? " The attempt failed." : "";
  if (content.kind !== "release") return `**${TITLES[content.kind]}** from ${who}.${outcome}`;
  return `**Released** ${content.forced ? "by force, " : ""}by ${who}.${outcome}`;
}

function signature({ agent, session }: Agent): string {
  return `${code(agent)}${session ? ` (session ${code(`${session.client} ${session.id}`)})` : ""}`;
}

export function gitSentence(git: GitFacts, quote: (text: string) => string): string {
  const { branch, pushed, unpushedCommits, uncommittedFiles } = git;
  const place = branch === null ? "Not on a branch" : `Branch ${quote(branch)}`;
  const remote = pushed === null ? "nothing pushed" : `last pushed commit ${quote(pushed.slice(0, 12))}`;
  const unpushed = [
    unpushedCommits > 0 && counted(unpushedCommits, "commit"),
    uncommittedFiles > 0 && counted(uncommittedFiles, "uncommitted file"),
  ].filter(Boolean);
  return `${place}, ${remote}. ${unpushed.length > 0 ? `Unpushed work: ${unpushed.join(" and ")}.` : "No unpushed work."}`;
}

function code(text: string): string {
  return `\`${text.replace(/[`\p{Cc}\u2028\u2029]/gu, "'")}\``;
}

function length(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds === 0) return "under a second";
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}
