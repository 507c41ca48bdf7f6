import { type Id, isIn, shortId } from "../../model/id.ts";
import { blankItem, concernsReadyq, type Comment, type Item, type Status } from "../../model/item.ts";
import { DEFAULT_SETTINGS } from "../../settings/settings.ts";
import { readMarker } from "../../text/marker.ts";
import { again, badInput, checked, type JsonEntry } from "../entries.ts";
import { dropRepeatedLinks, type Export, nameSome } from "../export.ts";
import { type Connection, ghIssue, type GhIssue, type Linked, NEEDED_FIELDS, WANTED_FIELDS } from "./schema.ts";
import type { Format } from "../format.ts";

const GH_COMMAND =
  "gh issue list --state all --limit 100000 --json number,title,state,stateReason,url,body,labels,assignees,author," +
  "createdAt,updatedAt,closedAt,issueType,isPinned,comments,parent,blockedBy,closedByPullRequestsReferences > issues.json";

/** How many issues `gh issue list` prints when it is given no `--limit`. */
const GH_DEFAULT_LIMIT = 30;

/** Reads the entries of `gh issue list --json`, of which there is at least one. */
function readGh(entries: JsonEntry[], name: string): Export {
  const lacks = (field: string): boolean => entries.some(({ value }) => !(field in Object(value)));
  const lacking = NEEDED_FIELDS.filter((field) => !(field in Object(entries[0]!.value)));
  if (lacking.length > 0) {
    throw badInput(
      `${entries[0]!.place} lacks ${lacking.join(", ")}, which readyq needs for a right answer. ${again(GH_COMMAND)}`,
    );
  }

  const issues = entries.map((entry) => checked(ghIssue, entry, again(GH_COMMAND)));
  const { repo, host } = issues[0]!.url;
  const stranger = issues.findIndex(({ url }) => url.repo !== repo);
  if (stranger >= 0) {
    throw badInput(
      `${entries[stranger]!.place} is from ${issues[stranger]!.url.repo}, and the first is from ${repo}. ` +
        `Expected the issues of one repository. ${again(GH_COMMAND)}`,
    );
  }

  // An issue that changes while gh is paging can be listed twice.
  const latest = new Map<Id, GhIssue>();
  for (const issue of issues) {
    if ((issue.updatedAt ?? 0) >= (latest.get(issue.url.id)?.updatedAt ?? 0)) latest.set(issue.url.id, issue);
  }
  const items = new Map([...latest].map(([id, issue]) => [id, toItem(issue)]));
  for (const issue of latest.values()) addOutlines(issue, items, repo);
  for (const issue of latest.values()) linkOtherEnds(issue, items);
  items.forEach(dropRepeatedLinks);

  const doubts = [lackedFields(lacks), gaps([...latest.values()]), unread([...items.values()], repo)];
  const found = doubts.filter((doubt) => doubt !== null);
  const warnings =
    found.length > 0 ? [`${found.map((doubt) => `${name} ${doubt}.`).join(" ")} ${again(GH_COMMAND)}`] : [];
  return { repo, host, items: [...items.values()], warnings };
}

function toItem(issue: GhIssue): Item {
  const item = blankItem(issue.url.id);
  return {
    ...item,
    number: issue.number,
    title: issue.title,
    url: issue.url.url,
    status: statusOf(issue),
    author: issue.author ?? null,
    createdAt: issue.createdAt ?? 0,
    updatedAt: issue.updatedAt ?? issue.closedAt ?? issue.createdAt ?? 0,
    closedAt: issue.state === "OPEN" ? null : issue.closedAt,
    body: issue.body ?? "",
    labels: (issue.labels ?? []).map(({ id, name }) => ({ id: id ?? name, name })),
    assignees: (issue.assignees ?? []).filter((login) => login !== null),
    ...(issue.milestone && { milestone: issue.milestone }),
    type: issue.issueType?.name ?? null,
    pinned: issue.isPinned ?? false,
    comments: commentsOf(issue),
    history: staleClosing(issue),
    native: {
      ...item.native,
      blockedBy: nodes(issue.blockedBy).map(({ url }) => url.id),
      parent: issue.parent?.url.id ?? null,
      children: nodes(issue.subIssues).map(({ url }) => url.id),
      hiddenBlockers: hidden(issue.blockedBy),
      hiddenChildren: hidden(issue.subIssues),
    },
  };
}

/** gh does not say who closed an issue, but a stale bot leaves its label on what it drops. */
function staleClosing(issue: GhIssue): Item["history"] {
  if (statusOf(issue) !== "not-planned" || !issue.labels?.some(({ name }) => /\bstale\b/i.test(name))) return null;
  const closing = { open: false, at: issue.closedAt ?? 0, by: "stale[bot]" };
  return { labelled: [], unlabelled: [], edited: [], toggled: [closing] };
}

/** An export has no roles, and whatever it holds is trusted. So a comment's association decides whether it is kept. */
const INSIDE = ["OWNER", "MEMBER", "COLLABORATOR"];

function commentsOf({ comments }: GhIssue): Comment[] {
  return (comments ?? []).flatMap(
    ({ author: given, authorAssociation, body, createdAt: at, url, isMinimized }, index) => {
      // In a comment, gh does not mark a bot as one.
      const author = given === "github-actions" ? `${given}[bot]` : (given ?? null);
      const isInside = INSIDE.includes(authorAssociation ?? "") || DEFAULT_SETTINGS.runsAs.includes(author ?? "");
      if (!isInside || (isMinimized && !concernsReadyq(body))) return [];
      const id = Number(/#issuecomment-(\d+)$/.exec(url ?? "")?.[1] ?? index + 1);
      return { id, nodeId: "", author, body, createdAt: at ?? 0, updatedAt: (at ?? 0) + longestRenewed(body) };
    },
  );
}

/** gh leaves out when a comment was edited. A claim is taken to have been renewed as late as it could have been. */
function longestRenewed(body: string): number {
  const { renewals, leaseSeconds } = (readMarker(body)?.data ?? {}) as Record<string, unknown>;
  return Number(renewals) * Number(leaseSeconds) * 1000 || 0;
}

function statusOf({ state, stateReason }: GhIssue): Status {
  if (state === "OPEN") return "open";
  return stateReason === "NOT_PLANNED" ? "not-planned" : stateReason === "DUPLICATE" ? "duplicate" : "completed";
}

function nodes(connection: Connection | null | undefined): Linked[] {
  return connection?.nodes?.filter((node) => node !== null) ?? [];
}

function hidden(connection: Connection | null | undefined): number {
  return Math.max(0, (connection?.totalCount ?? connection?.nodes?.length ?? 0) - nodes(connection).length);
}

/** Adds the items that this issue names and the export does not hold. */
function addOutlines(issue: GhIssue, items: Map<Id, Item>, repo: string): void {
  const outline = ({ id, number, url }: Linked["url"]): Item => ({ ...blankItem(id), number, url, outline: true });

  for (const linked of [...nodes(issue.blockedBy), ...nodes(issue.subIssues)]) {
    if (items.has(linked.url.id)) continue;
    const open = linked.state === "OPEN";
    const item: Item = { ...outline(linked.url), title: linked.title ?? "", status: open ? "open" : "completed" };
    // Its own blockers and labels are unknown, so it must not come out as ready.
    if (open && linked.url.repo === repo) item.exported = { state: "held", name: "unknown" };
    items.set(item.id, item);
  }

  // gh does not give these pull requests' states. One that closes a closed issue is most likely merged, not in review.
  if (issue.state !== "OPEN") return;
  for (const { url } of issue.closedByPullRequestsReferences ?? []) {
    const pull = items.get(url.id) ?? {
      ...outline(url),
      kind: "pr",
      pull: { draft: false, branch: "", fork: false, head: "" },
    };
    pull.native.closes.push(issue.url.id);
    items.set(pull.id, pull);
  }
}

function linkOtherEnds(issue: GhIssue, items: Map<Id, Item>): void {
  const { id } = issue.url;
  if (issue.parent) items.get(issue.parent.url.id)?.native.children.push(id);
  for (const { url } of nodes(issue.subIssues)) items.get(url.id)!.native.parent ??= id;
  for (const { url } of nodes(issue.blocking)) items.get(url.id)?.native.blockedBy.push(id);
}

function lackedFields(lacks: (field: string) => boolean): string | null {
  const lacked = Object.entries(WANTED_FIELDS).filter(([field]) => lacks(field));
  if (lacked.length === 0) return null;
  const fields = lacked.map(([field]) => field).join(", ");
  return `lacks ${fields}, so tasks may look ready in spite of their ${lacked.map(([, lost]) => lost).join(" or ")}`;
}

/** Signs that gh's defaults cut the list short. */
function gaps(issues: GhIssue[]): string | null {
  if (issues.every(({ number }) => number <= issues.length)) return null;
  if (issues.length === GH_DEFAULT_LIMIT)
    return `holds exactly ${GH_DEFAULT_LIMIT} issues, which is gh's default limit`;
  if (issues.some(({ state }) => state === "CLOSED")) return null;
  return "holds no closed issues, so a closed blocker that is named only in text counts as missing and blocks";
}

function unread(items: Item[], repo: string): string | null {
  const held = new Set(items.filter((item) => !item.outline).map((item) => item.id));
  const absent = items.flatMap(({ id, status, native: { parent }, exported }) => {
    if (exported) return [id];
    return status === "open" && parent && isIn(repo, parent) && !held.has(parent) ? [parent] : [];
  });
  if (absent.length === 0) return null;
  return `names but does not hold ${nameSome(absent.map((id) => shortId(repo, id)))}, whose own blockers are unknown`;
}

export const gh: Format = {
  name: "gh",
  reader: {
    command: GH_COMMAND,
    opening: "[",
    fields: ["number", "url", "state", "body"],
    read: readGh,
    readForImport(_, name) {
      throw badInput(
        `${name} is a list of GitHub issues, and import takes another tool's tasks. To move an issue, use \`gh issue transfer\`.`,
      );
    },
  },
};
