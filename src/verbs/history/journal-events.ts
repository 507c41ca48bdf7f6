// Words the journal's versions and states of a task for its history.
import type { Id } from "../../core/model/id.ts";
import type { Item, Login } from "../../core/model/item.ts";
import { GONE } from "../../adapters/mirror/journal.ts";
import type { TaskLog } from "../../adapters/mirror/past.ts";
import { compareLists } from "./compare.ts";
import type { HistoryEvent } from "./event.ts";

interface Naming {
  actor: (login: Login | null) => string;
  item: (id: Id) => string;
}

type Difference = [kind: HistoryEvent["kind"], summary: string];

/** The states in which readyq found the task, which GitHub keeps no record of. */
export function stateEvents({ states }: TaskLog): HistoryEvent[] {
  return states
    .filter(({ state }, place) => state !== states[place - 1]?.state)
    .map(({ at, state, reason }) => ({
      at,
      kind: "state",
      actor: null,
      summary: state === GONE ? "no longer among the open items" : `${state}${reason ? `: ${reason}` : ""}`,
      source: "journal",
    }));
}

/** What changed from each version to the next. It stands in for the timeline when GitHub is not asked. */
export function versionEvents({ versions }: TaskLog, naming: Naming): HistoryEvent[] {
  let inFull: Item | undefined;
  return versions.flatMap(({ at, actors, item }, place) => {
    const before = versions[place - 1]?.item;
    // An outline lacks the body, labels and links, which is not to say that they were removed.
    const changes = [
      ...(before ? outlineChanges(before, item) : []),
      ...(inFull && !item.outline ? detailChanges(inFull, item, naming) : []),
    ];
    if (!item.outline) inFull = item;
    // If several accounts acted between two syncs, the journal cannot say who made which change.
    const actor = actors.length > 0 ? actors.join(" or ") : null;
    return changes.map(([kind, summary]): HistoryEvent => {
      const isBodyEdit = summary === BODY_EDIT;
      return { at, kind, actor: isBodyEdit ? null : actor, summary, source: "journal" };
    });
  });
}

/** An edit of the body leaves no event in the feed, so the accounts seen in the same sync need not have made it. */
const BODY_EDIT = "edited the body";

function outlineChanges(before: Item, after: Item): Difference[] {
  const changes: Difference[] = before.title === after.title ? [] : [["edit", "changed the title"]];
  if (before.status === after.status) return changes;
  const { status } = after;
  if (status === "open") return [...changes, ["reopened", "reopened it"]];
  return [...changes, ["closed", status === "merged" ? "merged it" : `closed it as ${status.replace("-", " ")}`]];
}

function detailChanges(before: Item, after: Item, naming: Naming): Difference[] {
  const listed = (kind: Difference[0], gained: string, lost: string, of: (item: Item) => string[]): Difference[] => {
    const { added, removed } = compareLists(of(before), of(after));
    return [
      ...removed.map((name): Difference => [kind, `${lost} ${name}`]),
      ...added.map((name): Difference => [kind, `${gained} ${name}`]),
    ];
  };
  // Each version is named against its own repository's name, so that a rename changes no link.
  const linked = ({ id: self }: Item, ids: readonly Id[]): string[] => {
    const home = self.slice(0, self.indexOf("#") + 1);
    return ids.map((id) => (id.startsWith(home) ? id.slice(home.length - 1) : naming.item(id)));
  };
  return [
    ...(before.body === after.body ? [] : [["edit", BODY_EDIT] as Difference]),
    ...listed("label", "added the label", "removed the label", ({ labels }) => labels.map(({ name }) => name)),
    ...listed("assignee", "assigned", "unassigned", ({ assignees }) => assignees.map(naming.actor)),
    ...listed("link", "added the blocker", "removed the blocker", (item) => linked(item, item.native.blockedBy)),
    ...listed("link", "put it under", "took it from under", (item) =>
      linked(item, item.native.parent ? [item.native.parent] : []),
    ),
  ];
}
