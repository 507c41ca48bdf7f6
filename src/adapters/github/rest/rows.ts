// Turns REST's rows into items and comments.
import { toId, type Id } from "../../../core/model/id.ts";
import { blankItem, type Comment, type Item, type Login, type Status } from "../../../core/model/item.ts";
import { labelNamed, type HomeRepo } from "../github.ts";
import type { Row } from "./calls.ts";

export type IssueRow = Row<"issues", "get">;
export type CommentRow = Row<"issues", "getComment">;
type PullRow = Row<"pulls", "list"> | Row<"pulls", "get">;

/** REST calls each of Copilot's bots `Copilot`. The address of its App has the name that GraphQL and the settings use. */
export function loginOf(user: { login: string; type: string; html_url?: string } | null | undefined): Login | null {
  if (!user) return null;
  const app = user.type === "Bot" && !user.login.endsWith("[bot]") && user.html_url?.split("/").at(-1);
  return (app ? `${app}[bot]` : user.login).toLowerCase();
}

/** From an address that ends in `repos/OWNER/NAME/issues/NUMBER`. */
function idOfUrl(url: string): Id {
  const [owner, name, , number] = url.split("/").slice(-4);
  return toId(`${owner}/${name}`, Number(number));
}

export function idOfRow(row: IssueRow): Id {
  return idOfUrl(`${row.repository_url}/issues/${row.number}`);
}

export function assigneesOf(row: IssueRow | PullRow): Login[] {
  return row.assignees?.map((user) => loginOf(user) ?? "ghost") ?? [];
}

export function rowToComment(row: CommentRow): Comment {
  return {
    id: row.id,
    nodeId: row.node_id,
    author: loginOf(row.user),
    body: row.body ?? "",
    createdAt: Date.parse(row.created_at),
    updatedAt: Date.parse(row.updated_at),
  };
}

/** A row has only counts of its blockers and children. Until their lists are read, the open ones count as hidden. */
export function issueToItem(row: IssueRow, home: HomeRepo): Item {
  const repo = row.repository_url.split("/").slice(-2).join("/").toLowerCase();
  // Another repository counts as private unless the row says otherwise.
  const hidden = row.repository?.private ?? (repo !== home.repo || home.private);
  const item = textToItem(row, repo, hidden);
  const children = row.sub_issues_summary;
  // A row does not say whether a field is for the organisation's eyes only.
  const priority = row.issue_field_values?.find(
    (field: { node_id: string; issue_field_name?: string }) =>
      hidden && field.issue_field_name?.toLowerCase() === "priority",
  );
  return {
    ...item,
    kind: row.pull_request ? "pr" : "issue",
    status: statusOf(row),
    ...(row.state === "open" && row.state_reason === "reopened" && { reopened: true }),
    ...(row.milestone &&
      !row.pull_request && { milestone: { number: row.milestone.number, title: row.milestone.title } }),
    type: row.type?.name ?? null,
    priorityField: priority?.single_select_option?.name ?? null,
    native: {
      ...item.native,
      parent: row.parent_issue_url ? idOfUrl(row.parent_issue_url) : null,
      hiddenBlockers: row.issue_dependencies_summary?.blocked_by ?? 0,
      hiddenChildren: children ? children.total - children.completed : 0,
    },
  };
}

export function pullToItem(row: PullRow, home: HomeRepo): Item {
  const { head, base } = row;
  const fork = head.repo?.id !== base.repo.id;
  return {
    ...textToItem(row, home.repo, home.private),
    kind: "pr",
    status: row.state === "open" ? "open" : row.merged_at ? "merged" : "unmerged",
    pull: { draft: row.draft ?? false, branch: head.ref, fork, head: head.sha, base: base.ref },
  };
}

function textToItem(row: IssueRow | PullRow, repo: string, hidden: boolean): Item {
  return {
    ...blankItem(toId(repo, row.number)),
    number: row.number,
    nodeId: row.node_id,
    title: row.title,
    url: row.html_url,
    private: hidden,
    author: loginOf(row.user),
    createdAt: Date.parse(row.created_at),
    updatedAt: Date.parse(row.updated_at),
    closedAt: row.closed_at ? Date.parse(row.closed_at) : null,
    body: row.body ?? "",
    labels: row.labels.map((label) => labelNamed(typeof label === "string" ? label : label.name!)),
    assignees: assigneesOf(row),
    locked: row.locked,
  };
}

function statusOf({ state, state_reason: reason, pull_request: pull }: IssueRow): Status {
  if (state === "open") return "open";
  if (pull) return pull.merged_at ? "merged" : "unmerged";
  return reason === "not_planned" ? "not-planned" : reason === "duplicate" ? "duplicate" : "completed";
}
