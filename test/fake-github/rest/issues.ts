import type { CloseReason } from "../api/world.ts";
import type { IssueChanges } from "../server/writer.ts";
import { setLocked } from "../world/items.ts";
import { findLabel, labelsOf } from "../world/labels.ts";
import { ITEM_KEYS, type ItemOrder, sortedItems } from "../world/paging.ts";
import type { Account, Item, Milestone } from "../world/records.ts";
import { implementsOnly, invalid, Refusal } from "../world/refusal.ts";
import { type Call, created, itemOf, ok, requireItemAccess, type Routes, sinceOf } from "./call.ts";
import { issueById } from "./links.ts";
import { cursorPaged, paged } from "./pages.ts";
import { issueShape, labelShape } from "./shapes.ts";

type Named = string | { name?: string };

interface IssueBody {
  title?: string | number | null;
  body?: string | null;
  labels?: Named[];
  assignees?: string[];
  type?: string | null;
  milestone?: number;
  state?: "open" | "closed";
  state_reason?: CloseReason | "reopened" | null;
  duplicate_issue_id?: number;
  parent_issue_id?: number;
}

const IMPLEMENTED =
  "title body labels assignees type milestone state state_reason duplicate_issue_id parent_issue_id".split(" ");

const labelNames = (labels: Named[]) => labels.map((label) => (typeof label === "string" ? label : (label.name ?? "")));

/** Unlike the routes for assignees, those for a whole issue refuse a login that cannot be assigned. */
function assignable({ world, repo }: Call, login: string): Account {
  const account = world.findAccount(login);
  if (account && repo.roles.has(account)) return account;
  throw invalid("Issue", "assignees", `assignees ${login} cannot be assigned to this issue`, "invalid");
}

function setAssigned(call: Call, body: IssueBody | undefined, assigned: boolean) {
  const assignees = body?.assignees ?? [];
  const item = itemOf(call);
  call.writer.setAssigned(
    item,
    assignees.flatMap((login) => call.world.findAccount(login) ?? []),
    assigned,
  );
  return issueShape(call, item);
}

function milestoneOf({ repo }: Call, number: number): Milestone {
  const found = repo.milestones?.find((milestone) => milestone.number === number);
  if (!found) throw invalid("Issue", "milestone", "milestone is invalid", "invalid");
  return found;
}

function changesFrom(call: Call, body: IssueBody): IssueChanges {
  implementsOnly("an issue's body", body, IMPLEMENTED);
  return {
    title: body.title == null ? undefined : String(body.title),
    body: body.body === null ? "" : body.body,
    labels: body.labels && labelNames(body.labels),
    assignees: body.assignees?.map((login) => assignable(call, login)),
    type: body.type,
    milestone: body.milestone === undefined ? undefined : milestoneOf(call, body.milestone),
    state: body.state,
    reason: body.state_reason === "reopened" ? undefined : (body.state_reason ?? undefined),
    duplicateOf: body.duplicate_issue_id === undefined ? undefined : issueById(call, body.duplicate_issue_id),
  };
}

/** GitHub's filters that take a value, `*` for any, or `none`. */
function matches(wanted: string | undefined, values: string[]): boolean {
  if (wanted === undefined) return true;
  if (wanted === "*" || wanted === "none") return values.length > 0 === (wanted === "*");
  return values.some((value) => value.toLowerCase() === wanted.toLowerCase());
}

function listFilter(call: Call): (item: Item) => boolean {
  const { state = "open", labels, creator, assignee, type, ...others } = call.query;
  implementsOnly("the list of issues", others, ["since", "sort", "direction", "per_page", "page", "after"]);
  const since = sinceOf(call);
  const now = call.world.clock.now();
  // All of the labels, where GraphQL wants any of them.
  const wanted = labels ? labels.split(",").map((name) => findLabel(call.repo, name.trim())) : [];
  return (item) =>
    (state === "all" || item.open === (state === "open")) &&
    item.updatedAt >= since &&
    item.listedAt <= now &&
    wanted.every((label) => label && item.labels.has(label)) &&
    call.caller.readsItem(item) &&
    matches(creator, [item.author?.login ?? "ghost"]) &&
    matches(
      assignee,
      [...item.assignees].map(({ login }) => login),
    ) &&
    matches(type, item.type === null ? [] : [item.type]);
}

function asReplicated({ world }: Call, item: Item): Item {
  const lag = world.lag("bodies");
  const shown = lag > 0 ? (item.edits.findLast(({ at }) => at <= world.clock.now() - lag) ?? item.edits[0]) : undefined;
  return shown && shown !== item.edits.at(-1) ? { ...item, body: shown.body, updatedAt: shown.at } : item;
}

export const ISSUE_ROUTES: Routes = {
  "GET /issues"(call) {
    requireItemAccess(call);
    const order = (call.query.sort ?? "created") as ItemOrder;
    const rows = sortedItems(call.repo, order);
    const listing = { rows, key: ITEM_KEYS[order], descending: call.query.direction !== "asc", keep: listFilter(call) };
    return cursorPaged(call, listing, (item) => issueShape(call, item));
  },
  "POST /issues"(call, body: IssueBody) {
    const parent = body.parent_issue_id === undefined ? undefined : issueById(call, body.parent_issue_id);
    const changes = { ...changesFrom(call, body), title: String(body.title) };
    return created(issueShape(call, call.writer.createIssue(call.repo, changes, parent)));
  },
  "GET /issues/{issue_number}": (call) => ok(issueShape(call, asReplicated(call, itemOf(call)))),
  "PATCH /issues/{issue_number}"(call, body: IssueBody = {}) {
    const item = itemOf(call);
    const kind = body.state && ({ open: "reopenIssue", closed: "closeIssue" } as const)[body.state];
    call.writer.updateIssue(item, changesFrom(call, body), kind);
    return ok(issueShape(call, item));
  },
  "PUT /issues/{issue_number}/lock"(call) {
    const item = itemOf(call);
    call.caller.requireWrite(item.repo, "issues", "write");
    setLocked(item, true, call.world.stamp({ by: call.caller.account.login }));
    return { status: 204 };
  },

  "POST /issues/{issue_number}/assignees": (call, body: IssueBody | undefined) =>
    created(setAssigned(call, body, true)),
  "DELETE /issues/{issue_number}/assignees": (call, body: IssueBody | undefined) => ok(setAssigned(call, body, false)),

  "GET /issues/{issue_number}/labels": (call) => paged(call, labelsOf(itemOf(call)), labelShape),
  "POST /issues/{issue_number}/labels"(call, body: { labels?: Named[] } = {}) {
    const item = itemOf(call);
    if (!body.labels) throw invalid("Label", "labels", "labels is missing", "missing_field");
    call.writer.addLabels(item, labelNames(body.labels));
    return ok(labelsOf(item).map(labelShape));
  },
  "DELETE /issues/{issue_number}/labels/{name}"(call) {
    const item = itemOf(call);
    const label = findLabel(item.repo, call.params.name!);
    if (!label || !item.labels.has(label)) throw new Refusal(404, "Label does not exist");
    call.writer.removeLabels(item, [label]);
    return ok(labelsOf(item).map(labelShape));
  },
};
