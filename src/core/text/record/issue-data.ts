import * as z from "zod/mini";
import { readMarker, withMarker } from "../marker.ts";

const issueData = z.looseObject({
  /** The content key by which `create` finds the issue again. */
  key: z.catch(z.optional(z.string()), undefined),
  metadata: z.catch(z.optional(z.record(z.string(), z.unknown())), undefined),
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
