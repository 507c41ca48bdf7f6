import type { Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import {
  allRows,
  inPath,
  ISSUE,
  issueParameters,
  REPO,
  sendAgainIfNeeded,
  unlessAbsent,
  type RestApi,
} from "./calls.ts";
import { issueToItem, pullToItem, type Home, type IssueRow, type PullRow } from "./rows.ts";

/** Null if it is missing or hidden. A transferred issue comes back under its new id. */
export async function readIssue(api: RestApi, home: Home, id: Id): Promise<Item | null> {
  try {
    return issueToItem((await api.transport.get<IssueRow>(ISSUE, issueParameters(id))).data, home);
  } catch (error) {
    if (isFailure(error, "not-found") || (isFailure(error, "forbidden") && !id.startsWith(`${home.repo}#`)))
      return null;
    throw error;
  }
}

const RELATIONS = { blockedBy: "dependencies/blocked_by", blocks: "dependencies/blocking", children: "sub_issues" };
export type Relation = keyof typeof RELATIONS;

/** Null on a server that has no such links. */
export async function readLinked(api: RestApi, home: Home, id: Id, relation: Relation): Promise<Item[] | null> {
  const rows = await unlessAbsent(allRows<IssueRow>(api, `${ISSUE}/${RELATIONS[relation]}`, issueParameters(id)));
  return rows && rows.map((row) => issueToItem(row, home));
}

export async function readLabelled(
  api: RestApi,
  home: Home,
  labels: readonly string[],
  state: "open" | "all",
): Promise<Item[]> {
  const parameters = { ...ownerAndName(api.repo), labels: labels.join(","), state, direction: "asc" };
  return (await allRows<IssueRow>(api, `${REPO}/issues`, parameters)).map((row) => issueToItem(row, home));
}

/** Where pull requests are turned off, their list answers 404. */
export async function readOpenPulls(api: RestApi, home: Home): Promise<Item[]> {
  const rows = await unlessAbsent(allRows<PullRow>(api, `${REPO}/pulls`, ownerAndName(api.repo)));
  return rows?.map((row) => pullToItem(row, home)) ?? [];
}

export interface IssueChanges {
  state?: "open" | "closed";
  state_reason?: "completed" | "not_planned" | "reopened";
}

export async function editIssue(api: RestApi, id: Id, changes: IssueChanges): Promise<void> {
  await sendAgainIfNeeded(api, `PATCH ${ISSUE}`, { ...issueParameters(id), ...changes });
}

/** GitHub creates the labels that the repository lacks. */
export async function addLabels(api: RestApi, id: Id, labels: readonly string[]): Promise<void> {
  await sendAgainIfNeeded(api, `POST ${ISSUE}/labels`, { ...issueParameters(id), labels });
}

export async function removeLabel(api: RestApi, id: Id, name: string): Promise<void> {
  await unlessAbsent(
    sendAgainIfNeeded(api, `DELETE ${ISSUE}/labels/{name}`, { ...issueParameters(id), name: inPath(name) }),
  );
}
