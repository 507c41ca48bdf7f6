import * as z from "zod/mini";
import { HIGHEST_NUMBER, toId, type Id } from "../../../core/model/id.ts";
import { concernsReadyq, sameLabel } from "../../../core/model/item.ts";
import { NEEDS_ANSWER, OTHER_SETTINGS_PATH, SETTINGS_PATH } from "../../../core/settings/settings.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { watchedPulls } from "../../../engine/sync/fetch/standings.ts";

/** All that is taken from a webhook delivery: where to look. What is true there is read from GitHub. */
export interface WakeUp {
  /** Its repository, and the name that it had if it has just been renamed. */
  repos: string[];
  /** The items to read again by number, since GitHub's lists trail a change. */
  ids: Id[];
  /** The set of repositories may have changed. */
  relist: boolean;
  /** Set if it matters only where a pull request that closes a task has this head commit, or one of these bases. */
  only?: { commit?: string; branches: string[] };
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
const run = hint(z.object({ head_sha: z.string(), head_branch: hint(z.string()) }));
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
  check_run: run,
  check_suite: run,
  workflow_run: run,
  sha: hint(z.string()),
  context: hint(z.string()),
  branches: hint(z.array(z.object({ name: z.string() }))),
  ref: hint(z.string()),
  forced: hint(z.boolean()),
  commits: hint(z.array(z.object({ added: paths, modified: paths, removed: paths }))),
});
type Payload = z.output<typeof payloadSchema>;

/** `member` changes who is an insider. */
const WAKING = ["issues", "issue_comment", "pull_request", "issue_dependencies", "sub_issues", "label", "member"];
const REVIEWING = ["pull_request_review", "pull_request_review_comment", "pull_request_review_thread"];
const CHECKING = ["check_run", "check_suite", "workflow_run", "status"];
const RELISTING = ["installation", "installation_repositories", "repository"];
/** A push lists no more commits than this. */
const LISTED_COMMITS = 2048;

/** Null if the delivery can change nothing in a queue. */
export function readDelivery(event: string, body: object): WakeUp | null {
  const payload = z.parse(payloadSchema, body);
  const repo = payload.repository?.full_name.toLowerCase() ?? null;
  const relist = RELISTING.includes(event);
  if (CHECKING.includes(event) || (event === "push" && !mayChangeSettings(payload))) {
    // readyq's own status comes back as a delivery too.
    return repo && payload.context !== "readyq" ? { repos: [repo], ids: [], relist, only: placeOf(payload) } : null;
  }
  const matters = relist || event === "push" || WAKING.includes(event) || REVIEWING.includes(event);
  if (!matters || (event === "issue_comment" && isOrdinaryComment(payload))) return null;

  const { issue, pull_request, blocked_issue, blocking_issue, parent_issue, sub_issue } = payload;
  const ids = [issue, pull_request, blocked_issue, blocking_issue, parent_issue, sub_issue].flatMap((named) => {
    const home = /[^/]+\/[^/]+$/.exec(named?.repository_url ?? "")?.[0] ?? repo;
    return named && home ? [toId(home, named.number)] : [];
  });
  const formerName = payload.changes?.repository.name.from.toLowerCase();
  const former = repo && formerName && `${repo.split("/")[0]}/${formerName}`;
  return { repos: [repo, former].flatMap((name) => name || []), ids, relist };
}

/** A fork's checks name no pull request, so all are matched by their commit. */
function placeOf({ check_run, check_suite, workflow_run, sha, branches = [], ref }: Payload): WakeUp["only"] {
  const ran = check_run ?? check_suite ?? workflow_run;
  const names = [ran?.head_branch, ref?.replace("refs/heads/", ""), ...branches.map(({ name }) => name)];
  return { commit: ran?.head_sha ?? sha, branches: names.filter((name) => name !== undefined) };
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

/** Whether a pull request that closes a task has this head commit, or one of these branches as its base. */
export function hasPullAt(queue: Queue, { commit, branches }: NonNullable<WakeUp["only"]>): boolean {
  return watchedPulls(queue).some((id) => {
    const { head, base = "" } = queue.facts(id)!.item.pull!;
    return head === commit || branches.includes(base);
  });
}
