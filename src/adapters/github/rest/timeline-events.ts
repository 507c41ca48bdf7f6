import { toId, type Id } from "../../../core/model/id.ts";
import type { Login, Time } from "../../../core/model/item.ts";
import { allRows, ISSUE, issueParameters, type RestApi } from "./calls.ts";
import { loginOf, type UserRow } from "./rows.ts";

/** One entry of an item's timeline, without any text that its actor wrote. */
export interface Happening {
  /** GitHub's name for it, such as `labeled`. */
  type: string;
  at: Time;
  by: Login | null;
  /** The label, the assignee or the reason for closing. */
  detail: string | null;
  commentId: number | null;
  /** The far end of a link, or the item that refers to this one. */
  other: { id: Id; private: boolean } | null;
}

type RefRow = { number: number; repository?: { full_name: string; private?: boolean } } | null;

interface Row {
  id?: number;
  event?: string;
  created_at?: string;
  actor?: UserRow;
  label?: { name: string };
  assignee?: UserRow;
  state_reason?: string | null;
  source?: { issue?: RefRow };
  blocked_by?: RefRow;
  blocking?: RefRow;
  parent_issue?: RefRow;
  sub_issue?: RefRow;
}

/** Oldest first. Commits and reviews, which have no `created_at`, are left out. */
export async function readHappenings(api: RestApi, id: Id): Promise<Happening[]> {
  const rows = await allRows<Row>(api, `${ISSUE}/timeline`, issueParameters(id));
  return rows.flatMap((row) => {
    if (!row.event || !row.created_at) return [];
    const far = row.blocked_by ?? row.blocking ?? row.parent_issue ?? row.sub_issue ?? row.source?.issue;
    return {
      type: row.event,
      at: Date.parse(row.created_at),
      by: loginOf(row.actor),
      detail: row.label?.name ?? loginOf(row.assignee) ?? row.state_reason ?? null,
      commentId: row.event === "commented" ? (row.id ?? null) : null,
      other: far?.repository
        ? { id: toId(far.repository.full_name, far.number), private: far.repository.private !== false }
        : null,
    };
  });
}
