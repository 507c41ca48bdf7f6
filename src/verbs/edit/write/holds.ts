// Guards an edit against another agent's claim and against holds. For holds, it evaluates the tasks around a write as
// they are and as they would be, and compares.
import { ifOffered, say, withForce, field } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { labelNamed, historyOf } from "../../../adapters/github/github.ts";
import { plainNamer } from "../../../core/graph/reasons/disclose.ts";
import { evaluateIf } from "../../../core/graph/evaluate.ts";
import { shortId, type Id } from "../../../core/model/id.ts";
import { labelsAmong, type Item } from "../../../core/model/item.ts";
import { findLifted, isOnHold, type Lifted } from "../../../core/graph/states/lifted.ts";
import { liveClaim, type Queue } from "../../../core/graph/queue.ts";
import type { Roles } from "../../../engine/sync/trust/trust.ts";
import type { Editor } from "./editor.ts";
import type { Supposition } from "../../../core/graph/supposition.ts";
import type { Snapshot } from "../../../core/graph/snapshot.ts";
import { quoted } from "../../../core/model/wording.ts";
import { flag, agentField, described } from "../../declare/inputs.ts";

/** Who edits. `force` goes ahead despite another agent's claim and, unless `keepHolds` is set, despite a hold. */
export interface Actor {
  agent: string;
  force: boolean;
  keepHolds?: boolean;
  /** The hold labels that this agent is shown to have put on, and so may take off. */
  ownHold?: readonly string[];
}

/** `keepHolds` is for a door whose calls may be approved in advance, and is no input of the user's. */
export const actorFields = {
  agent: agentField,
  force: described(flag, "go ahead despite another agent's claim, or even if it lifts a hold"),
  keepHolds: flag,
};

export function refuseClaimed(queue: Queue, ids: Iterable<Id>, { agent, force }: Actor): void {
  if (force) return;
  for (const id of ids) {
    const verdict = queue.verdict(id);
    const claim = verdict ? liveClaim(verdict) : queue.facts(id)?.work.claim;
    if (!claim || claim.agent === agent) continue;
    const forced = say`; ${withForce()} edits the task all the same`;
    throw new UserError(
      "not-your-claim",
      `${shortId(queue.snapshot.repo, id)} is claimed by ${quoted(claim.agent)}, and you are ${quoted(agent)}. Nothing was changed.`,
      { advice: say`If that is you under another name, give it with ${field("agent")}${ifOffered(forced)}.` },
    );
  }
}

/** A write, as what it would do to items. */
interface ProposedWrite extends Pick<Supposition, "link" | "unlink"> {
  /** The items that it changes or links. */
  touched: readonly Id[];
  change?: (item: Item) => Item;
  /** The part of the change that lifts a hold outright, as `--defer none` does, and is no side effect. */
  intended?: (item: Item) => Item;
  /** The issues that it creates. */
  added?: readonly Item[];
  name?: (id: Id) => string;
}

const EFFECTS: Record<Lifted["what"] | "closed", (task: string) => string> = {
  closed: (task) => `${task} is on hold, and that would close it`,
  hold: (task) => `That would lift a hold on ${task}`,
  blocker: (task) => `That would drop a blocker of ${task}`,
  acceptance: (task) => `That would accept ${task}`,
};

const FORCED: typeof EFFECTS = {
  closed: (task) => `${task} is on hold, and is closed by force.`,
  hold: (task) => `A hold on ${task} is lifted by force.`,
  blocker: (task) => `A blocker of ${task} is dropped by force.`,
  acceptance: (task) => `${task} is accepted by force.`,
};

/** Refuses a write that would lift a hold, drop a blocker or accept a task as a side effect, or close a held task. */
export function refuseLifting(editor: Editor, queue: Queue, actor: Actor, write: ProposedWrite): void {
  const { touched, link, unlink, added = [], name = (id) => editor.name(id) } = write;
  const { change = (item) => item, intended = (item) => item } = write;
  const items = itemsAround(queue, touched);
  const { labels: accepting } = editor.repoInfo.settings.accept;
  const unaccepted = added.map((item) => withLabels(editor, item, [], accepting));
  const unlinks = unlink?.some(({ type }) => type === "blockedBy");
  // An item is judged by its text, which a supposed `unlink` leaves as it is.
  const disowned = (unlink ?? []).filter(
    ({ type, owner }) => type === "discoveredFrom" && queue.facts(owner)?.unaccepted === "discovered",
  );
  const [lifted] = possibleRoles(editor).flatMap((roles) => {
    const before = evaluateItems(editor, queue, [...items.map(intended), ...unaccepted], roles);
    const after = evaluateItems(editor, queue, [...items, ...added].map(change), roles, { link, unlink });
    const isHeld = (id: Id): boolean =>
      isOnHold(queue, id) || (roles !== editor.repoInfo.roles && isOnHold(before, id));
    const closesHeld = touched.filter((id) => after.verdict(id)?.state === "closed" && isHeld(id));
    return [
      ...closesHeld.map((id) => ({ id, what: "closed" as const })),
      ...disowned.map(({ owner: id }) => ({ id, what: "acceptance" as const })),
      ...findLifted(before, after).filter(({ what }) => what !== "blocker" || !unlinks),
    ];
  });
  if (!lifted) return;
  const { id, what } = lifted;
  const reasons = queue.verdict(id) ? queue.reasons(id, plainNamer(queue)) : [];
  // `force` may have been given for another's claim, by someone who did not know of the hold.
  if (actor.force && !actor.keepHolds) return editor.session.notice([FORCED[what](name(id)), ...reasons].join(" "));
  const overrules = EFFECTS[what](name(id));
  const personOnly = "Only a person can decide that.";
  const meant = say`A person who means that can add ${withForce({ needsPerson: true, overrules })}.`;
  const trouble = [`${overrules}.`, ...reasons, "Nothing was changed."].join(" ");
  // A verb that keeps holds and passes no `force` on has no such input.
  const advice = actor.keepHolds && !actor.force ? personOnly : say`${ifOffered(meant, personOnly)}`;
  throw new UserError("on-hold", trouble, { advice });
}

/** A token that may not ask for roles must do no harm, whether or not the other members are insiders. */
function possibleRoles({ repoInfo: { roles, viewer, unproven = [] } }: Editor): Roles[] {
  if (roles !== "unknown") return [roles];
  const own = viewer === null ? [] : [viewer];
  return [own, [...own, ...unproven]];
}

/** To be called after closing a task. Reopens it if a hold went on between the last look at it and the closing. */
export async function reopenIfHeld(
  editor: Editor,
  queue: Queue,
  id: Id,
  actor: Actor,
  asClosed?: Pick<Item, "body" | "labels">,
): Promise<void> {
  if (actor.force && !actor.keepHolds) return;
  const { session, repoInfo } = editor;
  const read = queue.facts(id)!.item;
  const now = asClosed ?? (await session.rest.issue(repoInfo, id).then((item) => (item?.id === id ? item : null)));
  if (!now) return;
  const added = now.labels.filter(({ name }) => labelsAmong(read, [name]).length === 0);
  if (added.length === 0 && now.body === read.body) return;
  const asOpen = { ...read, body: now.body, labels: [...read.labels, ...added] };
  const items = itemsAround(queue, [id]).map((item) => (item.id === id ? asOpen : item));
  if (!possibleRoles(editor).some((roles) => isOnHold(evaluateItems(editor, queue, items, roles), id))) return;
  await session.rest.setStatus(id, "open");
  throw new UserError("on-hold", `${editor.name(id)} was put on hold just as it was closed, so it is open again.`);
}

/** The item as if an insider had just moved these labels. */
export function withLabels(editor: Editor, item: Item, add: readonly string[], remove: readonly string[]): Item {
  const { settings, viewer } = editor.repoInfo;
  const gone = labelsAmong(item, remove);
  const added = add.map(labelNamed);
  const labels = [...item.labels.filter((label) => !gone.includes(label)), ...added];
  if (added.length === 0) return { ...item, labels };
  const history = item.history ?? historyOf([]);
  const [by, at] = [settings.runsAs[0] ?? viewer, editor.session.rest.now()];
  const labelled = [...history.labelled, ...added.map(({ id }) => ({ labelId: id, by, at }))];
  // No edit of the body can have come after an acceptance that is made now.
  const accepts = labelsAmong({ ...item, labels: added }, settings.accept.labels).length > 0;
  return { ...item, labels, history: { ...history, labelled, ...(accepts && { lacksBodyEdits: undefined }) } };
}

/** The touched items and their descendants, dependents, ancestors and blockers. A whole backlog would be slow. */
function itemsAround(queue: Queue, touched: readonly Id[]): Item[] {
  const ids = new Set(touched);
  for (const id of ids) for (const child of queue.children(id)) ids.add(child);
  for (const dependent of [...ids].flatMap((id) => queue.dependents(id))) ids.add(dependent);
  // A token that may not ask for roles does not know yet whether these texts count.
  const unproven = queue.snapshot.facts.filter(({ trusted, reading }) => !trusted && reading.links.children.length > 0);
  for (const id of ids) {
    const listing = unproven.filter(({ reading }) => reading.links.children.includes(id)).map(({ item }) => item.id);
    const written = queue.facts(id)?.reading.links.parent[0];
    for (const parent of [queue.verdict(id)?.parent, written, ...listing]) if (parent) ids.add(parent);
  }
  const blockers = [...ids].flatMap((id) => queue.blockers(id));
  const all = [...ids, ...blockers.flatMap(({ id, standsFor, writtenOn }) => [id, standsFor, writtenOn])];
  const items = new Set(all.flatMap((id) => queue.facts(id)?.item ?? []));
  // A closed blocker with no history might or might not explain a blocked label, so it gets an empty one.
  return [...items].map((item) =>
    item.status === "open" ? item : { ...item, history: item.history ?? historyOf([]) },
  );
}

function evaluateItems(
  editor: Editor,
  queue: Queue,
  items: readonly Item[],
  roles: Roles,
  changes?: Supposition,
): Queue {
  const interpret = (changed: Item[]): Snapshot => ({ ...queue.snapshot, facts: editor.judge(changed, roles) });
  return evaluateIf(queue, { ...changes, reread: { items, interpret } });
}
