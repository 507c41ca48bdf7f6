import { toId, type Id } from "../../../core/model/id.ts";
import { noNativeLinks, type Item, type Label, type Login, type Status } from "../../../core/model/item.ts";

export type UserRow = { login: string; type?: string; html_url?: string } | null;

interface TextRow {
  id: number;
  node_id: string;
  number: number;
  title: string;
  body?: string | null;
  html_url: string;
  state: string;
  user: UserRow;
  created_at: string;
  updated_at: string;
  closed_at: string | null;
  locked: boolean;
  labels: { name: string }[];
  assignees?: UserRow[] | null;
}

export interface IssueRow extends TextRow {
  repository_url: string;
  repository?: { private: boolean };
  state_reason?: string | null;
  type?: { name: string } | null;
  pull_request?: { merged_at?: string | null };
  parent_issue_url?: string | null;
  sub_issues_summary?: { total: number; completed: number };
  issue_dependencies_summary?: { blocked_by: number };
  issue_field_values?: { issue_field_name?: string; single_select_option?: { name: string } | null }[];
}

export interface PullRow extends TextRow {
  draft?: boolean;
  head: { ref: string; sha: string; repo: { id: number } | null };
  merged_at?: string | null;
  base: { ref: string; repo: { id: number } };
}

/** The repository that is being asked about. */
export interface Home {
  repo: string;
  private: boolean;
}

/** REST calls each of Copilot's bots `Copilot`. The address of its App has the name that GraphQL and the settings use. */
export function loginOf(user: UserRow | undefined): Login | null {
  if (!user) return null;
  const app = user.type === "Bot" && !user.login.endsWith("[bot]") && user.html_url?.split("/").at(-1);
  return (app ? `${app}[bot]` : user.login).toLowerCase();
}

/** Events give a label by name alone, so over REST the name serves as its id. */
export function labelNamed(name: string): Label {
  return { id: name.toLowerCase(), name };
}

/** From an address that ends in `repos/OWNER/NAME/issues/NUMBER`. */
export function idOfUrl(url: string): Id {
  const [owner, name, , number] = url.split("/").slice(-4);
  return toId(`${owner}/${name}`, Number(number));
}

/** A row has only counts of its blockers and children. Until their lists are read, the open ones count as hidden. */
export function issueToItem(row: IssueRow, home: Home): Item {
  const repo = row.repository_url.split("/").slice(-2).join("/").toLowerCase();
  // Another repository counts as private unless the row says otherwise.
  const hidden = row.repository?.private ?? (repo !== home.repo || home.private);
  const item = textToItem(row, repo, hidden);
  const children = row.sub_issues_summary;
  // A row does not say whether a field is for the organisation's eyes only.
  const priority = row.issue_field_values?.find(
    (field) => hidden && field.issue_field_name?.toLowerCase() === "priority",
  );
  return {
    ...item,
    kind: row.pull_request ? "pr" : "issue",
    status: statusOf(row),
    ...(row.state === "open" && row.state_reason === "reopened" && { reopened: true }),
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

export function pullToItem(row: PullRow, home: Home): Item {
  const { ref, sha, repo } = row.head;
  return {
    ...textToItem(row, home.repo, home.private),
    kind: "pr",
    status: row.state === "open" ? "open" : row.merged_at ? "merged" : "unmerged",
    pull: {
      draft: row.draft ?? false,
      branch: ref,
      fork: repo?.id !== row.base.repo.id,
      head: sha,
      base: row.base.ref,
    },
  };
}

function textToItem(row: TextRow, repo: string, hidden: boolean): Item {
  return {
    id: toId(repo, row.number),
    number: row.number,
    nodeId: row.node_id,
    kind: "issue",
    title: row.title,
    url: row.html_url,
    status: "open",
    private: hidden,
    author: loginOf(row.user),
    createdAt: Date.parse(row.created_at),
    updatedAt: Date.parse(row.updated_at),
    closedAt: row.closed_at ? Date.parse(row.closed_at) : null,
    outline: false,
    body: row.body ?? "",
    labels: row.labels.map(({ name }) => labelNamed(name)),
    assignees: row.assignees?.map((user) => loginOf(user) ?? "ghost") ?? [],
    type: null,
    priorityField: null,
    locked: row.locked,
    pinned: false,
    native: noNativeLinks(),
    pull: null,
    comments: [],
    history: null,
  };
}

function statusOf({ state, state_reason: reason, pull_request: pull }: IssueRow): Status {
  if (state === "open") return "open";
  if (pull) return pull.merged_at ? "merged" : "unmerged";
  return reason === "not_planned" ? "not-planned" : reason === "duplicate" ? "duplicate" : "completed";
}
