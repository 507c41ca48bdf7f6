import type { Id } from "../../../core/model/id.ts";
import type { Api } from "../api.ts";
import { isFailure, unlessFailure, type LinkCalls } from "../github.ts";
import { allRows, issueParameters, unlessAbsent } from "./calls.ts";
import { issueToItem } from "./rows.ts";

export function linkCalls({ transport, rest: { issues } }: Api): LinkCalls {
  const lists = {
    blockedBy: issues.listDependenciesBlockedBy,
    blocks: issues.listDependenciesBlocking,
    children: issues.listSubIssues,
  };

  async function addToList(list: keyof typeof lists, id: Id, far: number, add: () => Promise<object>) {
    try {
      return (await unlessAbsent(transport.retrying(add), "forbidden")) !== null;
    } catch (error) {
      if (!isFailure(error, "refused")) throw error;
      // A link that is there already is refused with the same status as one past a limit.
      return (await allRows(lists[list], issueParameters(id))).some((row) => row.id === far);
    }
  }

  return {
    async linked(home, id, relation) {
      const rows = await unlessAbsent(allRows(lists[relation], issueParameters(id)));
      return rows && rows.map((row) => issueToItem(row, home));
    },
    databaseId: async (id) => (await issues.get(issueParameters(id))).data.id,
    addBlocker: (blocked, blocker) =>
      addToList("blockedBy", blocked, blocker, () =>
        issues.addBlockedByDependency({ ...issueParameters(blocked), issue_id: blocker }),
      ),
    async removeBlocker(blocked, blocker) {
      await transport.retrying(() =>
        issues.removeDependencyBlockedBy({ ...issueParameters(blocked), issue_id: blocker }),
      );
    },
    addChild: (parent, child) =>
      addToList("children", parent, child, () =>
        issues.addSubIssue({ ...issueParameters(parent), sub_issue_id: child, replace_parent: true }),
      ),
    async removeChild(parent, child) {
      await unlessAbsent(
        transport.retrying(() => issues.removeSubIssue({ ...issueParameters(parent), sub_issue_id: child })),
      );
    },
    async closeAsDuplicate(id, original) {
      const changes = { state: "closed", state_reason: "duplicate", duplicate_issue_id: original } as const;
      const close = () => issues.update({ ...issueParameters(id), ...changes });
      return (await unlessFailure(transport.retrying(close), "refused"))?.data.state_reason === "duplicate";
    },
  };
}
