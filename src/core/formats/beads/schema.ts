import * as z from "zod";
import { time } from "../entries.ts";

const PRIORITY_EXPECTED = "Expected a priority from 0 to 4";

const id = z.string().regex(/^[^\s\p{Cc}]+$/u, "Expected an id such as bd-a1b2");

/** Both `parent-child` and `parent_child` are in use. */
const keyword = z.string().overwrite((text) => text.trim().toLowerCase().replace(/[_ ]/g, "-"));

const words = z.string().nullish();
const comments = z.array(z.object({ author: words, text: words, created_at: words })).nullish();

/** Only an import uses these, so an odd one stops no other reading. */
export const importedText = z.object({
  design: words,
  acceptance_criteria: words,
  notes: words,
  close_reason: words,
  external_ref: words,
  comments,
});

const dependency = z.object({
  issue_id: id.nullish(),
  depends_on_id: id,
  type: keyword.nullish(),
  metadata: z.unknown().optional(),
});

export const beadsIssue = z
  .object({
    id,
    title: z.string().nullish(),
    description: z.string().nullish(),
    status: z.string().trim().toLowerCase().nullish(),
    priority: z.literal([0, 1, 2, 3, 4], PRIORITY_EXPECTED).nullish(),
    issue_type: z.string().nullish(),
    assignee: z.string().trim().toLowerCase().nullish(),
    labels: z.array(z.string()).nullish(),
    pinned: z.boolean().nullish(),
    ephemeral: z.boolean().nullish(),
    /** What some releases call `ephemeral`. */
    wisp: z.boolean().nullish(),
    is_template: z.boolean().nullish(),
    // Only an import refuses an odd one.
    close_reason: words.catch(null),
    created_at: time,
    updated_at: time,
    closed_at: time,
    defer_until: time,
    dependencies: z.array(dependency).nullish(),
    dependency_count: z.number().nullish(),
    metadata: z.unknown().optional(),
  })
  .refine((issue) => issue.title != null || issue.status === "tombstone", {
    path: ["title"],
    error: "Expected a title",
  })
  // `bd list --json` can count an issue's blockers without naming them.
  .refine((issue) => !issue.dependency_count || issue.dependencies, {
    path: ["dependencies"],
    error: "Expected a list",
  });

export type BeadsIssue = z.output<typeof beadsIssue> & z.output<typeof importedText>;
