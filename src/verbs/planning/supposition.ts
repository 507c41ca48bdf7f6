// Reads and checks the changes that `what-if` is asked about.
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { isIn, shortId, toId, type Id } from "../../core/model/id.ts";
import type { Queue } from "../../core/graph/queue.ts";
import type { Link, Supposition } from "../../core/graph/supposition.ts";
import { isMergedElsewhere } from "../../engine/sync/interpret/cross-links.ts";
import { originOf } from "../../engine/sync/interpret/interpret.ts";
import type { Context } from "../../engine/session/context.ts";
import { readTaskName, underAnyName } from "../../engine/session/task-name.ts";
import { findIn } from "../../engine/session/with-task.ts";

/** A supposition as it was typed: the ends of its links are still names. */
export interface Asked {
  close: string[];
  reopen: string[];
  link: Link[];
  unlink: Link[];
}

export type Resolved = Required<Pick<Supposition, keyof Asked>>;

const MOST_CHANGES = 1000;
const SEPARATOR = /[\s:=]+(?:--)?(blocked[\s_-]?by|blocks|parent)[\s:=]+|\s*:(?!\/\/|\d+\/)\s*/i;

export function readAsked(input: Record<keyof Asked, string[]>): Asked {
  const count = Object.values(input).flat().length;
  if (count === 0) {
    throw new UserError(
      "bad-usage",
      say`No change was named. Give ${field("close")}, ${field("reopen")}, ${field("link")} or ${field("unlink")}, as in ${field("close", "1,2")}.`,
    );
  }
  if (count > MOST_CHANGES) throw new UserError("bad-usage", `That is ${count} changes. Give at most ${MOST_CHANGES}.`);
  return { ...input, link: input.link.map(readLink), unlink: input.unlink.map(readLink) };
}

function readLink(text: string): Link {
  const [first, word = "", second, ...more] = text.slice(0, 500).normalize("NFKC").split(SEPARATOR);
  if (!first || !second || more.length > 0) {
    throw new UserError(
      "bad-usage",
      `${JSON.stringify(text.slice(0, 100))} does not name a link. Give 5:3 for "5 is blocked by 3", or 3:blocks:5, or 5:parent:3.`,
    );
  }
  if (word.toLowerCase() === "blocks") return { type: "blockedBy", owner: second, other: first };
  return { type: word.toLowerCase() === "parent" ? "parent" : "blockedBy", owner: first, other: second };
}

export function namesIn({ close, reopen, link, unlink }: Asked): string[] {
  return [...close, ...reopen, ...[...link, ...unlink].flatMap(({ owner, other }) => [owner, other])];
}

/** Refuses what could not really be done, and says what would change nothing. */
export function resolveAsked(context: Context, queue: Queue, asked: Asked): Resolved {
  const name = (id: Id): string => shortId(queue.snapshot.repo, id);
  const local = (task: string): Id => findIn(context, queue, task).id;
  // Another repository's item may be unread so far, and the far end of a link that is removed may be gone.
  const anywhere = (task: string, mayBeGone = false): Id => {
    const { repo } = queue.snapshot;
    const named = repo === "" ? null : readTaskName(underAnyName(context, repo, task));
    const id = named ? toId(named.repo ?? repo, named.number) : task;
    const unchecked = named ? mayBeGone || !isIn(repo, id) : mayBeGone && repo === "";
    return unchecked ? queue.graph.nodes.finalId(id) : local(task);
  };
  const isOpen = (id: Id): boolean => queue.facts(id)?.item.status === "open";
  const held = (task: string): Id => (queue.facts(anywhere(task)) ? anywhere(task) : local(task));

  const close = asked.close.map(held);
  const reopen = asked.reopen.map(held);
  const link = asked.link.map(({ type, owner, other }) => ({ type, owner: local(owner), other: anywhere(other) }));
  const unlink = asked.unlink.map(({ type, owner, other }) => ({
    type,
    owner: local(owner),
    other: anywhere(other, true),
  }));

  for (const id of reopen) {
    if (close.includes(id)) throw new UserError("bad-usage", `${name(id)} is both closed and reopened. Leave one out.`);
    if (queue.facts(id)!.item.status === "merged")
      throw new UserError("bad-usage", `${name(id)} is merged, so it cannot be reopened. Leave it out.`);
    if (isOpen(id)) context.notice?.(`${name(id)} is open already.`);
  }
  for (const id of close) if (!isOpen(id)) context.notice?.(`${name(id)} is closed already.`);
  for (const one of link) checkLink(queue, one, name);
  for (const one of unlink) {
    if (!isLinked(queue, one) && !reopen.includes(one.owner))
      context.notice?.(`${name(one.owner)} has no such link of its own to ${name(one.other)}.`);
  }
  const closing = new Set(close.filter(isOpen).flatMap((id) => [id, ...closedByMerging(queue, id)]));
  for (const id of close.filter(isOpen)) {
    for (const task of queue.closes(id).filter((other) => isOpen(other) && !closing.has(other))) {
      context.notice?.(
        say`${name(task)} stays open: ${name(id)} is not aimed at the default branch, or GitHub does not link the two. Add it to ${field("close")} to suppose it done.`,
      );
    }
  }
  return { close: closing, reopen: new Set(reopen.filter((id) => !isOpen(id))), link, unlink };
}

/** A closing keyword puts a task in review from any branch. Only GitHub's own link, into the default one, closes it. */
function closedByMerging(queue: Queue, id: Id): Id[] {
  const { item } = queue.facts(id)!;
  if (isMergedElsewhere({ ...item, status: "merged" }, originOf(queue.snapshot).world.defaultBranch)) return [];
  const linked = item.native.closes.map((task) => queue.graph.nodes.finalId(task));
  return queue.closes(id).filter((task) => linked.includes(task));
}

function checkLink(queue: Queue, { type, owner, other }: Link, name: (id: Id) => string): void {
  if (owner === other) throw new UserError("bad-usage", `${name(owner)} cannot be linked to itself. Check the number.`);
  const pull = type === "parent" && [owner, other].find((id) => queue.facts(id)?.item.kind === "pr");
  if (pull) {
    throw new UserError(
      "bad-usage",
      `${name(pull)} is a pull request, which is never a parent or a child. Link it as a blocker.`,
    );
  }
}

function isLinked(queue: Queue, { type, owner, other }: Link): boolean {
  if (type === "parent") return queue.verdict(owner)!.parent === other;
  return queue.blockers(owner).some(({ id }) => queue.graph.nodes.finalId(id) === other);
}
