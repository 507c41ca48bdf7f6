import type { Id } from "../../../core/model/id.ts";
import type { Login } from "../../../core/model/item.ts";
import { isFailure } from "../http/failure.ts";
import { ISSUE, issueParameters, sendAgainIfNeeded, type RestApi } from "./calls.ts";
import { loginOf, type IssueRow } from "./rows.ts";

export const MOST_ASSIGNEES = 10;

/**
 * Gives who is assigned afterwards, since GitHub drops those whom it will not assign without a word. If it takes none
 * of `wanted`, the present ones stay: a mistyped login must not make a task free.
 *
 * Editing the issue's `assignees` would be one request, but one bad login fails it whole.
 */
export async function replaceAssignees(
  api: RestApi,
  id: Id,
  present: readonly Login[],
  wanted: readonly Login[],
): Promise<readonly Login[]> {
  let assigned = present;
  const change = async (method: "POST" | "DELETE", assignees: Login[]): Promise<void> => {
    if (assignees.length === 0) return;
    try {
      const row = await sendAgainIfNeeded<IssueRow>(api, `${method} ${ISSUE}/assignees`, {
        ...issueParameters(id),
        assignees,
      });
      assigned = row.assignees?.map((user) => loginOf(user) ?? "ghost") ?? [];
    } catch (error) {
      // Some logins, such as an organisation's, are refused and not dropped.
      if (!isFailure(error, "refused")) throw error;
    }
  };
  const missing = wanted.filter((login) => !present.includes(login));
  const unwanted = (): Login[] => assigned.filter((login) => !wanted.includes(login));

  await change("DELETE", unwanted().slice(0, Math.max(0, present.length + missing.length - MOST_ASSIGNEES)));
  await change("POST", missing);
  if (wanted.length === 0 || wanted.some((login) => assigned.includes(login))) await change("DELETE", unwanted());
  return assigned;
}
