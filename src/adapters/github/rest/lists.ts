// The reads that only a task with a plan's id, or with a fix in another branch, needs over REST.
import { splitId, type Id } from "../../../core/model/id.ts";
import type { Item } from "../../../core/model/item.ts";
import { ownerAndName } from "../api.ts";
import { REPO, unlessAbsent, type RestApi } from "./calls.ts";
import { issueToItem, pullToItem, type Home, type IssueRow, type PullRow } from "./rows.ts";

/** A page at a time, newest first. */
export async function* readIssuePages(api: RestApi, home: Home, state: "open" | "closed"): AsyncGenerator<Item[]> {
  for await (const { rows } of api.transport.pages<IssueRow>(`${REPO}/issues`, { ...ownerAndName(api.repo), state })) {
    yield rows.filter((row) => !row.pull_request).map((row) => issueToItem(row, home));
  }
}

/** Unlike the same item read as an issue, it has its branches. */
export async function readPull(api: RestApi, home: Home, id: Id): Promise<Item | null> {
  const parameters = { ...ownerAndName(api.repo), pull_number: splitId(id)!.number };
  const reply = await unlessAbsent(api.transport.get<PullRow>(`${REPO}/pulls/{pull_number}`, parameters));
  return reply && pullToItem(reply.data, home);
}

/** The hundred that changed last. */
export async function readClosedPulls(api: RestApi, home: Home): Promise<Item[]> {
  const parameters = { ...ownerAndName(api.repo), state: "closed", sort: "updated", direction: "desc", per_page: 100 };
  const reply = await unlessAbsent(api.transport.get<PullRow[]>(`${REPO}/pulls`, parameters));
  return reply?.data.map((row) => pullToItem(row, home)) ?? [];
}
