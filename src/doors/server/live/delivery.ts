import * as z from "zod/mini";
import { HIGHEST_NUMBER, toId, type Id } from "../../../core/model/id.ts";
import { concernsReadyq, sameLabel } from "../../../core/model/item.ts";
import { NEEDS_ANSWER, OTHER_SETTINGS_PATH, SETTINGS_PATH } from "../../../core/settings/settings.ts";

/** All that is taken from a webhook delivery: where to look. What is true there is read from GitHub. */
export interface WakeUp {
  /** Its repository, and the name that it had if it has just been renamed. */
  repos: string[];
  /** The items to read again by number, since GitHub's lists trail a change. */
  ids: Id[];
  /** The set of repositories may have changed. */
  relist: boolean;
}

/** A field that is missing or of another shape is ignored, and does not spoil the delivery. */
function hint<T extends z.ZodMiniType>(schema: T): z.ZodMiniCatch<z.ZodMiniOptional<T>> {
  return z.catch(z.optional(schema), undefined);
}

const item = hint(
  z.object({
    number: z.int().check(z.gte(1), z.lte(HIGHEST_NUMBER)),
    repository_url: hint(z.string()),
    labels: hint(z.array(z.object({ name: z.string() }))),
  }),
);
const paths = z.catch(z.array(z.string()), []);

const payloadSchema = z.object({
  action: hint(z.string()),
  repository: hint(z.object({ full_name: z.string(), default_branch: hint(z.string()) })),
  changes: hint(z.object({ repository: z.object({ name: z.object({ from: z.string() }) }) })),
  issue: item,
  pull_request: item,
  blocked_issue: item,
  blocking_issue: item,
  parent_issue: item,
  sub_issue: item,
  comment: hint(z.object({ body: z.string() })),
  ref: hint(z.string()),
  forced: hint(z.boolean()),
  commits: hint(z.array(z.object({ added: paths, modified: paths, removed: paths }))),
});
type Payload = z.output<typeof payloadSchema>;

/** `member` changes who is an insider. */
const WAKING = ["issues", "issue_comment", "pull_request", "issue_dependencies", "sub_issues", "label", "member"];
const RELISTING = ["installation", "installation_repositories", "repository"];
/** A push lists no more commits than this. */
const LISTED_COMMITS = 2048;

/** Null if the delivery can change nothing in a queue. */
export function readDelivery(event: string, body: object): WakeUp | null {
  const payload = z.parse(payloadSchema, body);
  const repo = payload.repository?.full_name.toLowerCase() ?? null;
  const relist = RELISTING.includes(event);
  const matters = event === "push" ? mayChangeSettings(payload) : relist || WAKING.includes(event);
  if (!matters || isOrdinaryComment(payload)) return null;

  const { issue, pull_request, blocked_issue, blocking_issue, parent_issue, sub_issue } = payload;
  const ids = [issue, pull_request, blocked_issue, blocking_issue, parent_issue, sub_issue].flatMap((named) => {
    const home = /[^/]+\/[^/]+$/.exec(named?.repository_url ?? "")?.[0] ?? repo;
    return named && home ? [toId(home, named.number)] : [];
  });
  const formerName = payload.changes?.repository.name.from.toLowerCase();
  const former = repo && formerName && `${repo.split("/")[0]}/${formerName}`;
  return { repos: [repo, former].flatMap((name) => name || []), ids, relist };
}

function mayChangeSettings({ ref, repository, forced, commits = [] }: Payload): boolean {
  if (ref !== `refs/heads/${repository?.default_branch}`) return false;
  const touched = commits.flatMap(({ added, modified, removed }) => [...added, ...modified, ...removed]);
  const isTouched = touched.includes(SETTINGS_PATH) || touched.includes(OTHER_SETTINGS_PATH);
  return forced === true || commits.length >= LISTED_COMMITS || isTouched;
}

function isOrdinaryComment({ action, comment, issue }: Payload): boolean {
  if (issue?.labels?.some(({ name }) => sameLabel(name, NEEDS_ANSWER))) return false;
  return action === "created" && comment !== undefined && !concernsReadyq(comment.body);
}
