import * as z from "zod";
import { HIGHEST_NUMBER, toId } from "../../model/id.ts";
import { time } from "../entries.ts";

/** Without these, no verdict can be trusted. */
export const NEEDED_FIELDS = ["number", "title", "state", "url", "body", "labels"];

/** Older versions of gh lack some of these, so an export may do without. Each comes with what is then lost. */
export const WANTED_FIELDS = {
  blockedBy: "native blockers",
  parent: "sub-issues",
  assignees: "assignees",
  closedByPullRequestsReferences: "open pull requests",
};

const URL_FORM = /^https?:\/\/([^/]+)\/([^/#]+\/[^/#]+)\/(issues|pull)\/(\d+)$/;

const address = z
  .string()
  .regex(URL_FORM, "Expected an address such as https://github.com/OWNER/REPO/issues/1")
  .transform((url) => {
    const [, host, repo, kind, digits] = URL_FORM.exec(url)!;
    const number = Number(digits);
    const id = toId(repo!, number);
    return { id, url, number, host: host!.toLowerCase(), repo: repo!.toLowerCase(), isPull: kind === "pull" };
  })
  .refine(({ number }) => number >= 1 && number <= HIGHEST_NUMBER, "Expected a number that GitHub could have given");

const state = z
  .string()
  .toUpperCase()
  .pipe(z.enum(["OPEN", "CLOSED"], "Expected OPEN or CLOSED"));

const linked = z.object({ url: address, title: z.string().nullish(), state });

const connection = z.object({ nodes: z.array(linked.nullable()).nullable(), totalCount: z.number().nullish() });

const account = z.object({ login: z.string().nullish(), is_bot: z.boolean().nullish() }).transform((given) => {
  const name = given.login?.toLowerCase().replace(/^app\//, "");
  if (!name) return null;
  return given.is_bot && !name.endsWith("[bot]") ? `${name}[bot]` : name;
});

const comment = z.object({
  author: account.nullish(),
  authorAssociation: z.string().toUpperCase().nullish(),
  body: z.string(),
  isMinimized: z.boolean().nullish(),
  createdAt: time,
  url: z.string().nullish(),
});

export const ghIssue = z
  .object({
    url: address.refine(({ isPull }) => !isPull, "Expected an issue, not a pull request"),
    number: z.number(),
    title: z.string(),
    state,
    stateReason: z.string().toUpperCase().nullish(),
    body: z.string().nullable(),
    labels: z.array(z.object({ id: z.string().nullish(), name: z.string() })).nullable(),
    assignees: z.array(account).nullish(),
    author: account.nullish(),
    createdAt: time,
    updatedAt: time,
    closedAt: time,
    isPinned: z.boolean().nullish(),
    comments: z.array(comment).nullish(),
    milestone: z.object({ number: z.number(), title: z.string() }).nullish(),
    issueType: z.object({ name: z.string() }).nullish(),
    parent: linked.nullish(),
    blockedBy: connection.nullish(),
    blocking: connection.nullish(),
    subIssues: connection.nullish(),
    closedByPullRequestsReferences: z.array(z.object({ url: address })).nullish(),
  })
  .refine(({ number, url }) => number === url.number, {
    path: ["number"],
    error: "Expected the number at the end of its url",
  });

export type GhIssue = z.output<typeof ghIssue>;
export type Linked = z.output<typeof linked>;
export type Connection = z.output<typeof connection>;
