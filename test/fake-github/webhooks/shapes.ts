import {
  commentShape,
  fullRepoShape,
  issueShape,
  labelShape,
  pullShape,
  repoShape,
  userShape,
  type Viewpoint,
} from "../rest/shapes.ts";
import { headOf, pullOf } from "../world/commits.ts";
import { labelsOf } from "../world/labels.ts";
import type { Account, Comment, Item, Label, Repo } from "../world/records.ts";
import { timestamp } from "../world/time.ts";

// The REST shapes, filled out with all that the webhook schemas require, so that a payload has a lifelike size too.

/** The same value under each of the names. */
const each = (names: string, value: unknown) => Object.fromEntries(names.split(" ").map((name) => [name, value]));

const links = (base: string, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [`${name}_url`, `${base}/${name}`]));

const REPO_LINKS =
  "archive assignees blobs branches clone collaborators comments commits compare contents contributors deployments " +
  "downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels " +
  "languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription svn tags " +
  "teams trees";
const USER_LINKS =
  "avatar events followers following gists html organizations received_events repos starred subscriptions";
const REACTIONS = each("total_count +1 -1 laugh confused heart hooray eyes rocket", 0);
const LONG_AGO = timestamp(Date.UTC(2020, 0));

export function user(view: Viewpoint, account: Account | null) {
  const shape = userShape(account);
  const url = `${view.apiUrl}/users/${encodeURIComponent(shape.login)}`;
  return { ...shape, url, ...links(url, USER_LINKS), gravatar_id: "", site_admin: false };
}

export function organization(view: Viewpoint, { login, id, nodeId }: Account) {
  const url = `${view.apiUrl}/orgs/${login}`;
  const names = "avatar events hooks issues members public_members repos";
  return { login, id, node_id: nodeId, url, ...links(url, names), description: null };
}

export function repository(view: Viewpoint, repo: Repo) {
  const shape = fullRepoShape(view, repo);
  return {
    ...shape,
    ...links(shape.url, REPO_LINKS),
    ...each("description homepage language license mirror_url", null),
    ...each("forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count", 0),
    ...each("has_discussions has_downloads has_pages has_projects has_wiki", false),
    ...each("created_at pushed_at updated_at", LONG_AGO),
    owner: user(view, repo.owner),
    topics: [],
  };
}

export function label(view: Viewpoint, record: Label) {
  return {
    ...labelShape(record),
    url: `${repoShape(view, record.repo).url}/labels/${encodeURIComponent(record.name)}`,
  };
}

function people(view: Viewpoint, item: Item) {
  const assignees = [...item.assignees].map((account) => user(view, account));
  return {
    user: user(view, item.author),
    assignee: assignees[0] ?? null,
    assignees,
    labels: labelsOf(item).map((record) => label(view, record)),
    active_lock_reason: null,
  };
}

export function issue(view: Viewpoint, item: Item) {
  const shape = issueShape(view, item);
  return {
    ...shape,
    ...people(view, item),
    ...links(shape.url, "comments events labels"),
    type: shape.type && { ...shape.type, id: 1, node_id: "IT_kwDO1", description: null },
    reactions: { url: `${shape.url}/reactions`, ...REACTIONS },
  };
}

export function comment(view: Viewpoint, record: Comment) {
  const shape = commentShape(view, record);
  return {
    ...shape,
    user: user(view, record.author),
    performed_via_github_app: null,
    reactions: { url: `${shape.url}/reactions`, ...REACTIONS },
  };
}

export function pullRequest(view: Viewpoint, item: Item) {
  const shape = pullShape(view, item);
  const pull = pullOf(item);
  const base = repository(view, item.repo);
  const end = (ref: string, sha: string, repo: typeof base) => ({
    label: `${repo.owner.login}:${ref}`,
    ref,
    sha,
    repo,
    user: repo.owner,
  });
  const head = pull.fork ? { ...base, ...shape.head.repo, owner: user(view, item.author) } : base;
  return {
    ...shape,
    ...people(view, item),
    ...links(shape.url, "comments commits diff patch review_comment review_comments statuses"),
    ...each("auto_merge merge_commit_sha mergeable merged_by", null),
    ...each("additions deletions review_comments", 0),
    ...each("requested_reviewers requested_teams", []),
    _links: each("comments commits html issue review_comment review_comments self statuses", { href: shape.url }),
    head: end(pull.branch, shape.head.sha, head),
    base: end(pull.base, "0".repeat(40), base),
    merged: pull.mergedAt !== null,
    mergeable_state: "unknown",
    maintainer_can_modify: false,
    changed_files: pull.files.length,
    comments: item.comments.length,
    commits: pull.commits.length,
  };
}

/** What each event of a finished check says of the head commit. */
export function checkEvents(view: Viewpoint, item: Item) {
  const { head, base, url, id, number } = pullRequest(view, item);
  const { oid: sha, at, checks } = headOf(item);
  const isFork = pullOf(item).fork;
  const ids = { id, node_id: "CR_kwDO1", url, html_url: url, ...each("created_at updated_at", timestamp(at)) };
  const people = each("author committer", {
    name: "Maintainer",
    email: "maintainer@github.localhost",
    date: timestamp(at),
  });
  const run = {
    ...ids,
    head_sha: sha,
    head_branch: isFork ? null : head.ref,
    head_commit: { id: sha, tree_id: sha, message: "", timestamp: timestamp(at), ...people },
    status: "completed",
    conclusion: checks.at(-1)?.conclusion ?? null,
    pull_requests: isFork ? [] : [{ id, number, url, head, base }],
  };
  const verification = { verified: false, reason: "unsigned", ...each("signature payload verified_at", null) };
  const commit = { ...people, message: "", tree: { sha, url }, url, comment_count: 0, verification };
  const action = "completed";
  return {
    check_run: {
      action,
      check_run: {
        ...run,
        ...each("started_at completed_at", timestamp(at)),
        ...each("name external_id", "test"),
        details_url: url,
        check_suite: {},
        app: null,
        output: { ...each("title summary text", null), annotations_count: 0, annotations_url: url },
      },
    },
    check_suite: {
      action,
      check_suite: {
        ...run,
        ...each("before after", null),
        app: { ...ids, name: "CI", ...each("owner description external_url", null) },
        latest_check_runs_count: checks.length,
        check_runs_url: url,
      },
    },
    workflow_run: {
      action,
      workflow: null,
      workflow_run: {
        ...run,
        ...links(url, "artifacts cancel check_suite jobs logs rerun workflow"),
        ...each("actor triggering_actor previous_attempt_url", null),
        ...each("check_suite_id run_attempt run_number workflow_id", 1),
        ...each("name path check_suite_node_id", "CI"),
        event: "pull_request",
        run_started_at: timestamp(at),
        repository: base.repo,
        head_repository: head.repo,
      },
    },
    status: {
      ...ids,
      ...each("target_url description", null),
      sha,
      name: base.repo.full_name,
      context: "ci",
      state: "success",
      commit: { ...ids, sha, commit, comments_url: url, ...each("author committer", null), parents: [] },
      branches: isFork ? [] : [{ name: head.ref, commit: { sha, url }, protected: false }],
    },
  };
}

/** The words in them are made up, since a receiver must read the reviews from GitHub. */
export function reviewEvents(view: Viewpoint, item: Item, author: ReturnType<typeof user>) {
  const pull = pullRequest(view, item);
  const { url } = pull;
  const said = {
    id: 1,
    node_id: "PRR_kwDO1",
    user: author,
    body: "Some words",
    author_association: "NONE",
    ...each("url html_url pull_request_url", url),
    ...each("commit_id original_commit_id", pull.head.sha),
    ...each("created_at updated_at submitted_at", timestamp(item.updatedAt)),
    _links: each("self html pull_request", { href: url }),
  };
  const remark = {
    ...said,
    ...each("pull_request_review_id position original_position line original_line", 1),
    ...each("start_line original_start_line start_side", null),
    diff_hunk: "",
    path: "README.md",
    side: "RIGHT",
    reactions: { url, ...REACTIONS },
  };
  return {
    pull_request_review: { action: "submitted", review: { ...said, state: "commented" }, pull_request: pull },
    pull_request_review_comment: { action: "created", comment: remark, pull_request: pull },
    pull_request_review_thread: {
      action: "resolved",
      thread: { node_id: "PRRT_1", comments: [remark] },
      pull_request: pull,
    },
  };
}

export function installation(view: Viewpoint, owner: Account) {
  const url = `${view.apiUrl}/app/installations/${owner.id}`;
  return {
    ...links(url, "access_tokens html repositories"),
    ...each("single_file_name suspended_at suspended_by", null),
    ...each("created_at updated_at", LONG_AGO),
    id: owner.id,
    app_id: 1,
    app_slug: "readyq",
    account: user(view, owner),
    target_id: owner.id,
    target_type: owner.__typename,
    repository_selection: "selected",
    permissions: {},
    events: [],
  };
}
