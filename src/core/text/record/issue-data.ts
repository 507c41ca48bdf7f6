import * as z from "zod/mini";
import { readMarker, withMarker } from "../marker.ts";

/** What a plan's task was when it was imported. Edits on GitHub leave it alone, so it shows what changed in the plan. */
const importMark = z.looseObject({
  /** Digests of the plan's name, the task's title and its text. */
  plan: z.string(),
  title: z.string(),
  text: z.string(),
  id: z.string(),
  status: z.string(),
  /** The tasks that an import has linked it to. A link to one of them that is missing was removed on purpose. */
  linked: z.array(z.string()),
});
export type ImportMark = z.output<typeof importMark>;

const issueData = z.looseObject({
  /** The content key by which `create` finds the issue again. */
  key: z.catch(z.optional(z.string()), undefined),
  metadata: z.catch(z.optional(z.record(z.string(), z.unknown())), undefined),
  imported: z.catch(z.optional(importMark), undefined),
});

/** What readyq keeps on the first line of an issue's body. Fields of later releases are carried along. */
export type IssueData = z.output<typeof issueData>;

const NO_DATA: IssueData = {};

export function readIssueData(body: string): IssueData {
  const marker = readMarker(body);
  return marker?.kind === "issue" ? z.parse(issueData, marker.data) : NO_DATA;
}

/** `text` must not begin with such a line already. */
export function withIssueData(text: string, data: IssueData): string {
  return withMarker("issue", `\n${text}`, data);
}
