import { scopeOf } from "../server/caller.ts";
import { sha1 } from "../world/commits.ts";
import { findLabel, labelsOf } from "../world/labels.ts";
import { ITEM_KEYS, type ItemOrder, listedUpdate, sortedBy, sortedItems } from "../world/paging.ts";
import type { Item, Label, Repo } from "../world/records.ts";
import { implementsOnly, Refusal, Unimplemented } from "../world/refusal.ts";
import { timestamp } from "../world/time.ts";
import { DEFAULT_BRANCH } from "../world/world.ts";
import { byId, connection, offsetConnection, type PageArgs } from "./connection.ts";
import type { Context, Resolvers } from "./context.ts";

const ORDERS: Record<string, ItemOrder> = { CREATED_AT: "created", UPDATED_AT: "updated", COMMENTS: "comments" };
const MAX_BLOB_TEXT = 512_000;

interface Filters {
  states?: string[] | null;
  labels?: string[] | null;
}

interface ListArgs extends PageArgs, Filters {
  filterBy?: (Filters & { since?: string | null; createdBy?: string | null; viewerSubscribed?: boolean }) | null;
  headRefName?: string | null;
  baseRefName?: string | null;
}

export function stateOf(item: Item): "OPEN" | "CLOSED" | "MERGED" {
  if (item.open) return "OPEN";
  return item.pull?.mergedAt ? "MERGED" : "CLOSED";
}

function filterFor(repo: Repo, type: Item["__typename"], args: ListArgs): (item: Item) => boolean {
  const { viewerSubscribed, ...filters } = args.filterBy ?? {};
  if (viewerSubscribed) throw new Unimplemented("filterBy.viewerSubscribed");
  implementsOnly("filterBy", filters, ["since", "labels", "states", "createdBy"]);
  const since = filters.since == null ? -Infinity : Date.parse(filters.since);
  if (Number.isNaN(since)) throw new Refusal(422, `Could not coerce value "${filters.since}" to DateTime`);
  const now = repo.world.clock.now();
  const tests = [(item: Item) => item.__typename === type && listedUpdate(item) >= since && item.listedAt <= now];
  for (const { states, labels } of [args, filters]) {
    if (states) tests.push((item) => states.includes(stateOf(item)));
    // Any of the labels, where REST wants all of them.
    const wanted = labels?.flatMap((name) => findLabel(repo, name) ?? []);
    if (wanted) tests.push((item) => wanted.some((label) => item.labels.has(label)));
  }
  if (filters.createdBy != null) {
    const author = repo.world.findAccount(filters.createdBy);
    tests.push((item) => item.author === author);
  }
  if (args.headRefName != null) tests.push((item) => item.pull?.branch === args.headRefName);
  if (args.baseRefName != null) tests.push((item) => item.pull?.base === args.baseRefName);
  if (!(type === "Issue" ? repo.hasIssues : repo.hasPulls)) return () => false;
  return (item) => tests.every((test) => test(item));
}

function listOf(type: Item["__typename"]) {
  return (owner: Repo | Label, args: ListArgs, { caller }: Context) => {
    const repo = owner.__typename === "Label" ? owner.repo : owner;
    caller.requireRead(repo, type === "Issue" ? "issues" : "pull-requests");
    const order = ORDERS[args.orderBy?.field ?? "CREATED_AT"]!;
    const key = ITEM_KEYS[order];
    const rows = owner.__typename === "Label" ? sortedBy(owner.items, key) : sortedItems(repo, order);
    return connection(
      { rows, key, descending: args.orderBy?.direction === "DESC", keep: filterFor(repo, type, args) },
      args,
    );
  };
}

function byNumber(description: string, type?: Item["__typename"]) {
  return (repo: Repo, { number }: { number: number }, { caller }: Context) => {
    const item = repo.items.get(number);
    if (item && (type ?? item.__typename) === item.__typename) {
      caller.requireRead(repo, scopeOf(item));
      if (caller.readsItem(item)) return item;
    }
    throw new Refusal(404, `Could not resolve to ${description} with the number of ${number}.`);
  };
}

export function labelConnection(owner: Repo | Item, args: PageArgs & { query?: string | null }) {
  const { field = "CREATED_AT", direction = "ASC" } = args.orderBy ?? {};
  if (field === "ISSUE_COUNT") throw new Unimplemented("ordering labels by ISSUE_COUNT");
  const query = args.query?.toLowerCase();
  const rows = labelsOf(owner).filter(
    (label) => !query || `${label.name}\n${label.description ?? ""}`.toLowerCase().includes(query),
  );
  if (field === "CREATED_AT") return connection({ rows, key: byId, descending: direction === "DESC" }, args);
  return offsetConnection(
    rows.sort((a, b) => a.name.localeCompare(b.name) * (direction === "DESC" ? -1 : 1)),
    args,
  );
}

function gitObject(repo: Repo, args: { expression?: string; oid?: string }, { caller }: Context) {
  caller.requireRead(repo, "contents");
  if (args.oid) return repo.commits.get(args.oid) ?? null;
  const [, ref, path] = /^([^:]*):(.*)$/.exec(args.expression ?? "") ?? [];
  if (path === undefined) throw new Unimplemented(`the expression "${args.expression}"`);
  if (!["HEAD", DEFAULT_BRANCH, `refs/heads/${DEFAULT_BRANCH}`].includes(ref!)) return null;
  const content = repo.files.get(path);
  if (!content) {
    const isFolder = [...repo.files.keys()].some((file) => path === "" || file.startsWith(`${path}/`));
    return isFolder ? { __typename: "Tree", oid: sha1(path) } : null;
  }
  const isBinary = content.includes(0);
  return {
    __typename: "Blob",
    oid: sha1(content),
    byteSize: content.length,
    isBinary,
    isTruncated: content.length > MAX_BLOB_TEXT,
    text: isBinary ? null : content.subarray(0, MAX_BLOB_TEXT).toString(),
  };
}

export const REPOSITORY: Resolvers<Repo> = {
  id: (repo) => repo.nodeId,
  databaseId: (repo) => repo.id,
  name: (repo) => repo.name,
  nameWithOwner: (repo) => repo.fullName,
  url: (repo) => `${repo.world.serverUrl}/${repo.fullName}`,
  owner: (repo) => repo.owner,
  isPrivate: (repo) => repo.private,
  visibility: (repo) => (repo.private ? "PRIVATE" : "PUBLIC"),
  isArchived: (repo) => repo.archived,
  isFork: () => false,
  mergeCommitAllowed: (repo) => repo.mergeMethods.includes("merge"),
  squashMergeAllowed: (repo) => repo.mergeMethods.includes("squash"),
  isInOrganization: (repo) => repo.owner.__typename === "Organization",
  hasIssuesEnabled: (repo) => repo.hasIssues,
  viewerPermission: (repo, _args, { caller }) => caller.role(repo)?.toUpperCase() ?? null,
  defaultBranchRef(repo, _args, { caller }) {
    caller.requireRead(repo, "contents");
    return { name: DEFAULT_BRANCH, prefix: "refs/heads/" };
  },
  assignableUsers(repo, args: PageArgs & { query?: string | null }, { caller }) {
    const matching = caller.assignable(repo).filter(({ login }) => login.toLowerCase().includes(args.query ?? ""));
    return offsetConnection(matching, args);
  },
  collaborators(repo, args: PageArgs, { caller }) {
    const rows = caller.collaborators(repo);
    const accounts = rows.map(([account]) => account);
    const page = offsetConnection(accounts, args);
    const roleOf = (node: unknown) => rows.find(([account]) => account === node)![1].toUpperCase();
    return { ...page, edges: () => page.edges().map((edge) => ({ ...edge, permission: roleOf(edge.node) })) };
  },
  object: gitObject,
  labels: labelConnection,
  milestones(repo, args: PageArgs) {
    const rows = repo.milestones ?? [];
    return offsetConnection(args.orderBy?.direction === "DESC" ? rows.toReversed() : rows, args);
  },
  milestone(repo, { number }: { number: number }) {
    const milestone = repo.milestones?.find((one) => one.number === number);
    const issues = (args: ListArgs) => {
      const [keep, order] = [filterFor(repo, "Issue", args), ORDERS[args.orderBy?.field ?? "CREATED_AT"]!];
      const isIn = (item: Item) => item.milestone === milestone && keep(item);
      const descending = args.orderBy?.direction === "DESC";
      return connection({ rows: sortedItems(repo, order), key: ITEM_KEYS[order], descending, keep: isIn }, args);
    };
    return milestone ? { ...milestone, issues } : null;
  },
  label: (repo, { name }: { name: string }) => findLabel(repo, name) ?? null,
  issues: listOf("Issue"),
  pullRequests: listOf("PullRequest"),
  issue: byNumber("an Issue", "Issue"),
  pullRequest: byNumber("a PullRequest", "PullRequest"),
  issueOrPullRequest: byNumber("an issue or pull request"),
  pinnedIssues(repo, args: PageArgs, { caller }) {
    caller.requireRead(repo, "issues");
    return offsetConnection(
      [...repo.pins].map((issue) => ({ issue })),
      args,
    );
  },
};

export const LABEL: Resolvers<Label> = {
  id: (label) => label.nodeId,
  name: (label) => label.name,
  color: (label) => label.color,
  createdAt: (label) => timestamp(label.createdAt),
  description: (label) => label.description,
  repository: (label) => label.repo,
  issues: listOf("Issue"),
  pullRequests: listOf("PullRequest"),
};
