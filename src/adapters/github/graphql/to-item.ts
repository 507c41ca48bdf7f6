import { toId, type Id } from "../../../core/model/id.ts";
import {
  keptComments,
  type Comment,
  type Item,
  type Label,
  type Login,
  type Milestone,
  type Status,
} from "../../../core/model/item.ts";
import { withoutHoles, visible, type Page } from "./query.ts";

export interface ActorNode {
  __typename: string;
  login: string;
}

export interface RefNode {
  number: number;
  repository: { nameWithOwner: string };
}

export interface CommentNode {
  id: string;
  fullDatabaseId: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  author: ActorNode | null;
}

/** What `issueFields` and `pullFields` select. */
export interface ItemNode {
  __typename: "Issue" | "PullRequest";
  id: string;
  number: number;
  title: string;
  url: string;
  createdAt: string;
  updatedAt: string;
  closedAt: string | null;
  locked: boolean;
  author: ActorNode | null;
  repository: { nameWithOwner: string; isPrivate: boolean };
  state?: "OPEN" | "CLOSED";
  stateReason?: string | null;
  pullState?: "OPEN" | "CLOSED" | "MERGED";
  isDraft?: boolean;
  isCrossRepository?: boolean;
  headRefName?: string;
  headRefOid?: string;
  baseRefName?: string;
  lastEditedAt?: string | null;
  body?: string;
  isPinned?: boolean | null;
  milestone?: Milestone | null;
  issueType?: { name: string } | null;
  parent?: RefNode | null;
  duplicateOf?: RefNode | null;
  subIssuesSummary?: { total: number; completed: number };
  labels?: Page<Label> | null;
  assignedActors?: Page<ActorNode>;
  assignees?: Page<ActorNode>;
  comments?: Page<CommentNode>;
  blockedBy?: Page<RefNode>;
  subIssues?: Page<RefNode & { state: "OPEN" | "CLOSED" }>;
  relatesTo?: Page<RefNode>;
  closingIssuesReferences?: Page<RefNode> | null;
  issueFieldValues?: Page<{ name?: string; field?: { name?: string; visibility?: string } | null }> | null;
}

/** GraphQL drops the `[bot]` that REST and the settings use, and a person may have the same name without it. */
export function toLogin(actor: ActorNode | null | undefined): Login | null {
  if (!actor) return null;
  const login = actor.login.toLowerCase();
  return actor.__typename === "Bot" && !login.endsWith("[bot]") ? `${login}[bot]` : login;
}

export function toComment(node: CommentNode): Comment {
  return {
    id: Number(node.fullDatabaseId),
    nodeId: node.id,
    author: toLogin(node.author),
    body: node.body,
    createdAt: Date.parse(node.createdAt),
    updatedAt: Date.parse(node.updatedAt),
  };
}

/** `home` is the repository whose queue the item is read for. */
export function toItem(node: ItemNode, home: { private: boolean }): Item {
  const isPull = node.__typename === "PullRequest";
  const blockedBy = visibleIds(node.blockedBy);
  const assignees = (node.assignedActors ?? node.assignees)?.nodes.map((actor) => toLogin(actor) ?? "ghost") ?? [];
  const comments = node.comments ? withoutHoles(node.comments) : [];
  const commented = assignees.filter((login) => comments.some(({ author }) => toLogin(author) === login));
  return {
    id: refId(node),
    number: node.number,
    nodeId: node.id,
    kind: isPull ? "pr" : "issue",
    title: node.title,
    url: node.url,
    status: statusOf(node),
    ...(node.state === "OPEN" && node.stateReason === "REOPENED" && { reopened: true }),
    private: node.repository.isPrivate,
    author: toLogin(node.author),
    createdAt: Date.parse(node.createdAt),
    updatedAt: Date.parse(node.updatedAt),
    closedAt: node.closedAt ? Date.parse(node.closedAt) : null,
    outline: node.body === undefined,
    body: node.body ?? "",
    labels: node.labels === undefined ? [] : withoutHoles(node.labels).map(({ id, name }) => ({ id, name })),
    assignees,
    ...(commented.length > 0 && { assigneesWhoCommented: commented }),
    ...(node.milestone && { milestone: node.milestone }),
    type: node.issueType?.name ?? null,
    priorityField: priorityField(node, home.private),
    locked: node.locked,
    pinned: node.isPinned ?? false,
    native: {
      blockedBy,
      parent: node.parent ? refId(node.parent) : null,
      children: visibleIds(node.subIssues),
      related: visibleIds(node.relatesTo),
      duplicateOf: node.duplicateOf ? refId(node.duplicateOf) : null,
      discoveredFrom: [],
      closes: visibleIds(node.closingIssuesReferences),
      hiddenBlockers: Math.max(node.blockedBy?.totalCount ?? 0, node.blockedBy?.nodes.length ?? 0) - blockedBy.length,
      hiddenChildren: hiddenChildren(node),
    },
    pull: isPull
      ? {
          draft: node.isDraft!,
          branch: node.headRefName!,
          fork: node.isCrossRepository!,
          head: node.headRefOid!,
          base: node.baseRefName!,
          ...(node.lastEditedAt && { editedAt: Date.parse(node.lastEditedAt) }),
        }
      : null,
    comments: keptComments(comments).map(toComment),
    history: null,
  };
}

export function refId(ref: RefNode): Id {
  return toId(ref.repository.nameWithOwner, ref.number);
}

export function visibleIds(page: Page<RefNode> | null | undefined): Id[] {
  return visible(page).map(refId);
}

export function statusOf({
  pullState,
  state,
  stateReason,
}: Pick<ItemNode, "pullState" | "state" | "stateReason">): Status {
  if (pullState) return pullState === "OPEN" ? "open" : pullState === "MERGED" ? "merged" : "unmerged";
  if (state === "OPEN") return "open";
  return stateReason === "NOT_PLANNED" ? "not-planned" : stateReason === "DUPLICATE" ? "duplicate" : "completed";
}

/** An organisation-only value would show through the order of a public queue, so it is not read there. */
function priorityField({ issueFieldValues }: ItemNode, queueIsPrivate: boolean): string | null {
  const value = issueFieldValues?.nodes.find((node) => node?.field?.name?.toLowerCase() === "priority");
  return value?.name && (queueIsPrivate || value.field?.visibility === "ALL") ? value.name : null;
}

/** The summary counts children that the list leaves out. It trails a write, so both of its figures must disagree. */
function hiddenChildren({ subIssuesSummary: summary, subIssues }: ItemNode): number {
  if (!summary) return 0;
  const children = visible(subIssues);
  const open = children.filter((child) => child.state === "OPEN");
  return Math.max(0, Math.min(summary.total - children.length, summary.total - summary.completed - open.length));
}
