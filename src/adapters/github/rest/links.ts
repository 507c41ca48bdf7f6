import type { Id } from "../../../core/model/id.ts";
import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import { allRows, ISSUE, issueParameters, REPO, sendAgainIfNeeded, unlessAbsent, type RestApi } from "./calls.ts";
import type { IssueRow } from "./rows.ts";

const BLOCKERS = `${ISSUE}/dependencies/blocked_by`;
const CHILDREN = `${ISSUE}/sub_issues`;

/** The routes for links name the far end by this, and not by its number. */
export async function readDatabaseId(api: RestApi, id: Id): Promise<number> {
  return (await api.transport.get<IssueRow>(ISSUE, issueParameters(id))).data.id;
}

/** An issue's own row does not say. */
export async function isPrivate(api: RestApi, repo: string): Promise<boolean> {
  return (await api.transport.get<{ private: boolean }>(REPO, ownerAndName(repo))).data.private;
}

/** False if GitHub will not make the link: the server has no such links, a limit is reached, or the role is too low. */
export function addBlocker(api: RestApi, blocked: Id, blocker: number): Promise<boolean> {
  return addToList(api, BLOCKERS, blocked, blocker, { issue_id: blocker });
}

/** The child leaves any parent that it had. False as for `addBlocker`. */
export function addChild(api: RestApi, parent: Id, child: number): Promise<boolean> {
  return addToList(api, CHILDREN, parent, child, { sub_issue_id: child, replace_parent: true });
}

export async function removeBlocker(api: RestApi, blocked: Id, blocker: number): Promise<void> {
  await sendAgainIfNeeded(api, `DELETE ${BLOCKERS}/{issue_id}`, { ...issueParameters(blocked), issue_id: blocker });
}

export async function removeChild(api: RestApi, parent: Id, child: number): Promise<void> {
  const parameters = { ...issueParameters(parent), sub_issue_id: child };
  await unlessAbsent(sendAgainIfNeeded(api, `DELETE ${ISSUE}/sub_issue`, parameters));
}

/** False on a server that does not know duplicates. */
export async function closeAsDuplicate(api: RestApi, id: Id, original: number): Promise<boolean> {
  const changes = { state: "closed", state_reason: "duplicate", duplicate_issue_id: original };
  try {
    const row = await sendAgainIfNeeded<IssueRow>(api, `PATCH ${ISSUE}`, { ...issueParameters(id), ...changes });
    return row.state_reason === "duplicate";
  } catch (error) {
    if (isFailure(error, "refused")) return false;
    throw error;
  }
}

async function addToList(api: RestApi, route: string, id: Id, member: number, body: object): Promise<boolean> {
  try {
    await sendAgainIfNeeded(api, `POST ${route}`, { ...issueParameters(id), ...body });
    return true;
  } catch (error) {
    if (isFailure(error, "not-found", "forbidden")) return false;
    if (!isFailure(error, "refused")) throw error;
    // A link that is there already is refused with the same status as one past a limit.
    return (await allRows<IssueRow>(api, route, issueParameters(id))).some((row) => row.id === member);
  }
}
