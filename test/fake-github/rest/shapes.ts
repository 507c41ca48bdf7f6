import { associationOf } from "../server/caller.ts";
import type { Exchange } from "../server/exchange.ts";
import { listedComments } from "../world/comments.ts";
import { headOf, pullOf } from "../world/commits.ts";
import { webUrl } from "../world/items.ts";
import { labelsOf } from "../world/labels.ts";
import type { Account, Comment, Item, Label, Repo } from "../world/records.ts";
import { childSummary, dependencySummary } from "../world/summaries.ts";
import { optionalTimestamp, timestamp } from "../world/time.ts";
import { DEFAULT_BRANCH } from "../world/world.ts";

// Records as REST shows them: GitHub's own property names, without most of the link templates.

export type Viewpoint = Pick<Exchange, "apiUrl" | "caller" | "world">;

const repoUrl = ({ apiUrl }: Viewpoint, repo: Repo) => `${apiUrl}/repos/${repo.fullName}`;

const issueUrl = (exchange: Viewpoint, item: Item) => `${repoUrl(exchange, item.repo)}/issues/${item.number}`;

export function userShape(account: Account | null) {
  if (!account) return { login: "ghost", id: 10137, node_id: "MDQ6VXNlcjEwMTM3", type: "User" };
  const shape = { login: account.login, id: account.id, node_id: account.nodeId, type: account.__typename };
  const copilot = /^(copilot-.+)\[bot\]$/.exec(account.login)?.[1];
  return copilot ? { ...shape, login: "Copilot", html_url: `https://github.localhost/apps/${copilot}` } : shape;
}

export function repoShape(exchange: Viewpoint, repo: Repo) {
  return {
    id: repo.id,
    node_id: repo.nodeId,
    name: repo.name,
    full_name: repo.fullName,
    owner: userShape(repo.owner),
    private: repo.private,
    fork: false,
    url: repoUrl(exchange, repo),
    html_url: `${repo.world.serverUrl}/${repo.fullName}`,
  };
}

export function fullRepoShape(exchange: Viewpoint, repo: Repo) {
  return {
    ...repoShape(exchange, repo),
    visibility: repo.private ? "private" : "public",
    archived: repo.archived,
    disabled: false,
    has_issues: repo.hasIssues,
    default_branch: DEFAULT_BRANCH,
  };
}

export function labelShape({ id, nodeId, name, color, description, archivedAt }: Label) {
  const archived_at = archivedAt === undefined ? null : timestamp(archivedAt);
  return { id, node_id: nodeId, name, color, description, default: false, archived_at };
}

function textShape(text: Item | Comment, repo: Repo) {
  return {
    id: text.id,
    node_id: text.nodeId,
    user: userShape(text.author),
    author_association: associationOf(repo, text.author),
    body: text.body === "" ? null : text.body,
    created_at: timestamp(text.createdAt),
    updated_at: timestamp(text.updatedAt),
  };
}

export function commentShape(exchange: Viewpoint, comment: Comment) {
  const { item } = comment;
  return {
    ...textShape(comment, item.repo),
    url: `${repoUrl(exchange, item.repo)}/issues/comments/${comment.id}`,
    html_url: `${webUrl(item)}#issuecomment-${comment.id}`,
    issue_url: issueUrl(exchange, item),
    minimized: comment.minimized ? { reason: "outdated" } : null,
  };
}

function itemShape(item: Item) {
  return {
    ...textShape(item, item.repo),
    number: item.number,
    title: item.title,
    html_url: webUrl(item),
    state: item.open ? "open" : "closed",
    closed_at: optionalTimestamp(item.closedAt),
    locked: item.locked,
    labels: labelsOf(item).map(labelShape),
    assignees: [...item.assignees].map(userShape),
    milestone: item.milestone ? { ...item.milestone } : null,
  };
}

function relationsShape(exchange: Viewpoint, item: Item) {
  const { caller } = exchange;
  const children = childSummary(item);
  const dependencies = dependencySummary(item, (repo) => caller.reads(repo, "issues"));
  return {
    parent_issue_url: item.parent && caller.readsItem(item.parent) ? issueUrl(exchange, item.parent) : null,
    sub_issues_summary: {
      total: children.total,
      completed: children.completed,
      percent_completed: children.percentCompleted,
    },
    issue_dependencies_summary: {
      blocked_by: dependencies.blockedBy,
      blocking: dependencies.blocking,
      total_blocked_by: dependencies.totalBlockedBy,
      total_blocking: dependencies.totalBlocking,
    },
    issue_field_values: [...item.fields]
      .filter(([, { visibility }]) => visibility === "ALL" || caller.isMember(item.repo))
      .map(([name, { value }]) => ({
        issue_field_name: name,
        data_type: "single_select",
        value,
        single_select_option: { name: value },
      })),
  };
}

export function issueShape(exchange: Viewpoint, item: Item) {
  const { pull } = item;
  return {
    ...itemShape(item),
    url: issueUrl(exchange, item),
    repository_url: repoUrl(exchange, item.repo),
    state_reason: item.reason,
    comments: listedComments(item, exchange.caller).length,
    type: item.type === null ? null : { name: item.type },
    ...(pull && {
      draft: pull.draft,
      pull_request: { html_url: webUrl(item), merged_at: optionalTimestamp(pull.mergedAt) },
    }),
    ...(!pull && !exchange.world.ghes && relationsShape(exchange, item)),
  };
}

/** Where the issue may belong to another repository. */
export function linkedIssueShape(exchange: Viewpoint, item: Item) {
  return { ...issueShape(exchange, item), repository: repoShape(exchange, item.repo) };
}

export function pullShape(exchange: Viewpoint, item: Item) {
  const pull = pullOf(item);
  const base = repoShape(exchange, item.repo);
  const owner = userShape(item.author);
  const fork = {
    id: base.id + 1_000_000,
    name: base.name,
    full_name: `${owner.login}/${base.name}`,
    owner,
    fork: true,
  };
  return {
    ...itemShape(item),
    url: `${base.url}/pulls/${item.number}`,
    issue_url: issueUrl(exchange, item),
    draft: pull.draft,
    merged_at: optionalTimestamp(pull.mergedAt),
    head: { ref: pull.branch, sha: headOf(item).oid, repo: pull.fork ? fork : base },
    base: { ref: pull.base, repo: base },
  };
}
