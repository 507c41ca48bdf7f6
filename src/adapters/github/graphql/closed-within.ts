// Reads how the issues of epics and milestones ended. It takes no text, so one request covers a hundred groups.
import { splitId, toId, type Id } from "../../../core/model/id.ts";
import { askRepository, type Api } from "../api.ts";
import type { ClosedWithin, Groups } from "../types.ts";
import { isHideable, REF } from "./item-fields.ts";
import { PAGE_INFO, visible, type Page } from "./query.ts";
import { refId, statusOf, type ItemNode, type RefNode } from "./to-item.ts";

type Member = RefNode & Pick<ItemNode, "state" | "stateReason" | "updatedAt" | "subIssuesSummary">;

interface Group {
  kind: "issue" | "milestone";
  number: number;
  after?: string | null;
}

const MEMBER = `${REF} state stateReason updatedAt`;
const AT_ONCE = 100;

function fieldFor({ kind, number, after }: Group, place: number): string {
  const paging = `first:100${after ? `,after:${JSON.stringify(after)}` : ""}`;
  const list =
    kind === "issue"
      ? `subIssues(${paging}){${PAGE_INFO} nodes{${MEMBER} subIssuesSummary{total completed}}}`
      : `issues(${paging},states:CLOSED,orderBy:{field:UPDATED_AT,direction:ASC}){${PAGE_INFO} nodes{${MEMBER}}}`;
  return `g${place}:${kind}(number:${number}){members:${list}}`;
}

export async function readClosedWithin(api: Api, { epics, milestones, until }: Groups): Promise<ClosedWithin> {
  const found: ClosedWithin = { children: new Map(), inMilestone: new Map(), statuses: new Map() };
  const waiting: Group[] = milestones.map((number) => ({ kind: "milestone", number }));
  const addEpic = (id: Id): void => {
    const { repo, number } = splitId(id)!;
    if (repo !== api.repo || found.children.has(id) || !api.features.includes("subIssues")) return;
    found.children.set(id, []);
    waiting.push({ kind: "issue", number });
  };
  epics.forEach(addEpic);

  while (waiting.length > 0) {
    const groups = waiting.splice(0, AT_ONCE);
    const answer = await askRepository<Record<string, { members: Page<Member> } | null>>(
      api,
      groups.map(fieldFor),
      (path, kind) => kind === "not-found" || path.includes("members") || isHideable(path),
    );
    for (const [place, group] of groups.entries()) {
      const page = answer[`g${place}`]?.members;
      const members = visible(page);
      const [lists, key] = [group.kind === "issue" ? found.children : found.inMilestone, toId(api.repo, group.number)];
      lists.set(key, [...(lists.get(key) ?? []), ...members.map(refId)]);
      for (const member of members) {
        found.statuses.set(refId(member), statusOf(member));
        if (member.subIssuesSummary?.total) addEpic(refId(member));
      }
      const isEnough = group.kind === "milestone" && members.some(({ updatedAt }) => Date.parse(updatedAt) > until);
      if (page?.pageInfo.hasNextPage && !isEnough) waiting.push({ ...group, after: page.pageInfo.endCursor });
    }
  }
  return found;
}
