// The GraphQL selections for an issue and a pull request. to-item.ts reads the answers to them.
import type { Feature } from "../github.ts";
import { PAGE_INFO } from "./query.ts";

export const REF = "number repository{nameWithOwner}";
export const ACTOR = "__typename login";
export const COMMENT = `id fullDatabaseId body createdAt updatedAt author{${ACTOR}}`;

/** Every list nested in an item: its first page's size, and what is read of each node. */
export const LISTS = {
  labels: { size: 100, node: "id name" },
  assignedActors: { size: 20, node: "__typename ...on Actor{login}" },
  assignees: { size: 20, node: ACTOR },
  comments: { size: 50, node: COMMENT },
  blockedBy: { size: 50, node: REF },
  subIssues: { size: 100, node: `${REF} state` },
  relatesTo: { size: 50, node: REF },
  closingIssuesReferences: { size: 25, node: REF },
  issueFieldValues: {
    size: 25,
    node: "...on IssueFieldSingleSelectValue{name field{...on IssueFieldSingleSelect{name visibility}}}",
  },
  timelineItems: {
    size: 100,
    filter: ",itemTypes:[LABELED_EVENT,UNLABELED_EVENT,RENAMED_TITLE_EVENT,CLOSED_EVENT,REOPENED_EVENT]",
    node:
      `__typename ...on LabeledEvent{createdAt actor{${ACTOR}} label{id}} ...on UnlabeledEvent{createdAt actor{${ACTOR}} label{id}}` +
      ` ...on RenamedTitleEvent{createdAt actor{${ACTOR}}} ...on ClosedEvent{createdAt actor{${ACTOR}}} ...on ReopenedEvent{createdAt}`,
  },
  userContentEdits: { size: 100, node: `editedAt editor{${ACTOR}}` },
} satisfies Record<string, { size: number; node: string; filter?: string }>;

export type ListName = keyof typeof LISTS;

export function listField(name: ListName, paging = `first:${LISTS[name].size}`): string {
  const list: { node: string; filter?: string } = LISTS[name];
  return `${name}(${paging}${list.filter ?? ""}){totalCount ${PAGE_INFO} nodes{${list.node}}}`;
}

/**
 * How much of an item is read. Each list costs a point per 100 items, so `listed`, which the sweep uses, has five at
 * most: it leaves out children, which are then read for parents alone, and related issues, which affect no state.
 */
export type Detail = "outline" | "listed" | "full";

const COMMON = `__typename id number title url createdAt updatedAt closedAt locked author{${ACTOR}} repository{nameWithOwner isPrivate}`;

export function issueFields(features: readonly Feature[], detail: Detail, local: boolean): string {
  const when = (feature: Feature, field: string): string => (features.includes(feature) ? field : "");
  const list = (name: Feature & ListName): string => when(name, listField(name));
  return [
    `${COMMON} state stateReason milestone{number title}`,
    when("subIssues", `parent{${REF}}`),
    when("duplicateOf", `duplicateOf{${REF}}`),
    local ? listField("comments") : "",
    ...(detail === "outline"
      ? []
      : [
          `body isPinned ${listField("labels")} ${assigneesField(features)}`,
          when("issueType", "issueType{name}"),
          when("subIssues", "subIssuesSummary{total completed}"),
          list("blockedBy"),
          list("issueFieldValues"),
        ]),
    ...(detail === "full" ? [list("subIssues"), list("relatesTo")] : []),
  ].join(" ");
}

export function pullFields(features: readonly Feature[], detail: Detail, local: boolean): string {
  return [
    // `state` has another type on issues, and one name may not have two.
    `${COMMON} pullState:state isDraft isCrossRepository headRefName headRefOid baseRefName lastEditedAt`,
    local ? listField("comments") : "",
    detail === "outline"
      ? ""
      : `body ${listField("labels")} ${assigneesField(features)} ${listField("closingIssuesReferences")}`,
  ].join(" ");
}

/** `assignees` leaves out bots, so it serves only where there is nothing better. */
function assigneesField(features: readonly Feature[]): string {
  return listField(features.includes("assignedActors") ? "assignedActors" : "assignees");
}

const MAY_BE_HIDDEN = new Set([
  "blockedBy",
  "subIssues",
  "relatesTo",
  "closingIssuesReferences",
  "parent",
  "duplicateOf",
  "issueFieldValues",
  "issueType",
]);

/** Whether an error's path leads into something that the token may rightly be unable to see. */
export function isHideable(path: (string | number)[]): boolean {
  return path.some((step) => MAY_BE_HIDDEN.has(String(step)));
}
