import { associationOf, scopeOf } from "../server/caller.ts";
import { listedComments } from "../world/comments.ts";
import { webUrl } from "../world/items.ts";
import { ITEM_KEYS, type Key, sortedBy } from "../world/paging.ts";
import type { Comment, Edit, Item, Links } from "../world/records.ts";
import { childSummary, dependencySummary } from "../world/summaries.ts";
import { optionalTimestamp, timestamp } from "../world/time.ts";
import { nodeId } from "../world/world.ts";
import { byId, connection, offsetConnection, type PageArgs } from "./connection.ts";
import type { Context, Resolvers } from "./context.ts";
import { labelConnection, stateOf } from "./repository.ts";
import { timelineItems } from "./timeline.ts";

/** An end that the caller cannot read is left out, with no error and no placeholder. */
export function linkConnection(links: Links, args: PageArgs, { caller }: Context, wanted = (_item: Item) => true) {
  const key = args.orderBy?.field === "CREATED_AT" ? ITEM_KEYS.created : (item: Item): Key => [links.get(item)!, 0];
  const rows = sortedBy(links.keys(), key).filter((item) => caller.readsItem(item) && wanted(item));
  return connection({ rows, key, descending: args.orderBy?.direction === "DESC" }, args);
}

export const ifReadable = (item: Item | null | undefined, { caller }: Context): Item | null =>
  item && caller.readsItem(item) ? item : null;

/** GitHub keeps the first revision and the latest 99, and lists the newest first. */
const keptEdits = (edits: Edit[]): Edit[] => (edits.length > 100 ? [edits[0]!, ...edits.slice(-99)] : edits);

const TEXT: Resolvers<Item | Comment> = {
  id: (text) => text.nodeId,
  fullDatabaseId: (text) => String(text.id),
  body: (text) => text.body,
  author: (text) => text.author,
  authorAssociation: (text) => associationOf("item" in text ? text.item.repo : text.repo, text.author),
  viewerDidAuthor: (text, _args, { caller }) => text.author === caller.account,
  createdAt: (text) => timestamp(text.createdAt),
  updatedAt: (text) => timestamp(text.updatedAt),
  lastEditedAt: (text) => optionalTimestamp(text.edits.at(-1)?.at),
  editor: (text) => text.edits.at(-1)?.by ?? null,
  includesCreatedEdit: (text) => text.edits.length > 0,
  userContentEdits: (text, args: PageArgs) =>
    connection({ rows: keptEdits(text.edits), key: byId, descending: true }, args, ({ id, by, at, body }) => ({
      id: nodeId("UCE", id),
      editor: by,
      editedAt: timestamp(at),
      createdAt: timestamp(at),
      deletedAt: body === null ? timestamp(at) : null,
      diff: body,
    })),
};

export const COMMENT: Resolvers<Comment> = {
  ...TEXT,
  url: (comment) => `${webUrl(comment.item)}#issuecomment-${comment.id}`,
  repository: (comment) => comment.item.repo,
  isMinimized: (comment) => comment.minimized ?? false,
  issue: ({ item }) => (item.pull ? { ...item, __typename: "Issue" } : item),
  pullRequest: ({ item }) => (item.pull ? item : null),
};

/** What issues and pull requests have in common. */
export const ITEM: Resolvers<Item> = {
  ...TEXT,
  number: (item) => item.number,
  title: (item) => item.title,
  url: webUrl,
  state: stateOf,
  closed: (item) => !item.open,
  closedAt: (item) => optionalTimestamp(item.closedAt),
  locked: (item) => item.locked,
  repository: (item) => item.repo,
  labels: labelConnection,
  assignees: (item, args: PageArgs) =>
    offsetConnection(
      [...item.assignees].filter((a) => a.__typename === "User"),
      args,
    ),
  assignedActors: (item, args: PageArgs) => offsetConnection([...item.assignees], args),
  viewerCanLabel: (item, _args, { caller }) => caller.writes(item.repo, scopeOf(item), "triage"),
  comments(item, args: PageArgs, { caller, request, world }) {
    const key = args.orderBy ? (comment: Comment): Key => [comment.updatedAt, comment.id] : byId;
    const current = request.isWrite && !world.habits.mutationRepliesLag;
    const rows = sortedBy(current ? item.comments : listedComments(item, caller), key);
    return connection({ rows, key, descending: args.orderBy?.direction === "DESC" }, args);
  },
  timelineItems,
};

export const ISSUE: Resolvers<Item> = {
  stateReason: (item) => item.reason?.toUpperCase() ?? null,
  isPinned: (item) => item.repo.pins.has(item),
  milestone: (item) => item.milestone ?? null,
  issueType: ({ type }) => (type === null ? null : { id: `IT_${type}`, name: type }),
  issueFieldValues(item, args: PageArgs, { caller }) {
    const values = [...item.fields]
      .filter(([, { visibility }]) => visibility === "ALL" || caller.isMember(item.repo))
      .map(([name, { value, visibility }]) => ({
        __typename: "IssueFieldSingleSelectValue",
        name: value,
        value,
        field: {
          __typename: "IssueFieldSingleSelect",
          id: `IFSS_${name}`,
          name,
          visibility,
          dataType: "SINGLE_SELECT",
        },
      }));
    return offsetConnection(values, args);
  },
  parent: (item, _args, context) => ifReadable(item.parent, context),
  duplicateOf: (item, _args, context) => ifReadable(item.duplicateOf, context),
  subIssues: (item, args: PageArgs, context) => linkConnection(item.children, args, context),
  subIssuesSummary: childSummary,
  blockedBy(item, args: PageArgs, context) {
    const blockers = linkConnection(item.blockedBy, args, context);
    const { strike } = context;
    if (strike?.fault !== "null-blocker" || blockers.nodes().length === 0) return blockers;
    const nodes = () => {
      strike.land();
      return blockers.nodes().with(0, null);
    };
    return { ...blockers, nodes };
  },
  blocking: (item, args: PageArgs, context) => linkConnection(item.blocking, args, context),
  issueDependenciesSummary: (item, _args, { caller }) =>
    dependencySummary(item, (repo) => caller.reads(repo, "issues")),
  relatesTo: (item, args: PageArgs, context) => linkConnection(item.relatesTo, args, context),
  closedByPullRequestsReferences: (item, args: PageArgs & { includeClosedPrs?: boolean }, context) =>
    linkConnection(item.closing, args, context, (pull) => pull.open || args.includeClosedPrs === true),
};
