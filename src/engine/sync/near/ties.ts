// The keys of the mirror's index. They hold every link that an item could give, whether or not it is trusted or resolves.
import { BUILD } from "../../../adapters/host/build.ts";
import { isIn, toId } from "../../../core/model/id.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { keyOfName, keysOfTitle } from "../../../core/text/issue-names.ts";
import { metaOf, type Engine } from "../engine.ts";
import { insiderTest, statesLinks } from "../trust/trust.ts";

/** An id, or the key of a plan's id or a title, which stands for every issue that has it. */
export type End = string;

/** `from` waits on `to`, is a part of it, or is closed by it. Either may be the item that says so, or neither. */
export interface Tie {
  kind: "waits" | "part" | "closed";
  from: End;
  to: End;
}

/** Another repository's item, or one with links that the token cannot see. Either can change with no trace here. */
export const UNWATCHED = "unwatched";

export const isName = (end: End): boolean => end.includes(" ");
export const fromKey = (end: End): string => `from ${end}`;
export const toKey = (kind: Tie["kind"], end: End): string => `${kind} ${end}`;
export const titleKey = (name: End): string => `titled ${name}`;

/** Every item is `updated`. By the time of its creation, it is an open issue of this repository or some other item. */
type Timeline = "updated" | "open-issue" | "other";

/** These keys sort by time. */
function timeKey(what: Timeline, time: Time): string {
  return `${what} ${time === Infinity ? "~" : String(Math.max(0, Math.floor(time))).padStart(15, "0")}`;
}

export function isOpenIssue(repo: string, item: Item | undefined): boolean {
  return item?.kind === "issue" && item.status === "open" && isIn(repo, item.id);
}

export function isUnwatched(repo: string, { id, native }: Item): boolean {
  return !isIn(repo, id) || native.hiddenBlockers + native.hiddenChildren > 0;
}

const branchName = (branch: string): End => `branch ${branch}`;

/** The names by which a text can mean this item, or a stacked pull request its base. */
export function namesOf({ kind, title, history, pull }: Item): End[] {
  if (pull) return [branchName(pull.branch)];
  return kind === "issue" ? [title, history?.accepted?.title ?? ""].flatMap(keysOfTitle) : [];
}

export function tieReader(engine: Pick<Engine, "mirror" | "readings">): (item: Item) => Tie[] {
  const { repository, settings, insiders } = metaOf(engine);
  const read = engine.readings.reader(settings.phrases, new URL(repository.url).host);
  const isInsider = insiderTest(insiders ?? "unknown", settings);
  return (item) => {
    const { id, native, history } = item;
    const ties: Tie[] = [];
    const tie = (kind: Tie["kind"], froms: readonly End[], tos: readonly (End | null)[]): void => {
      for (const from of froms) for (const to of tos) if (to !== null) ties.push({ kind, from, to });
    };
    tie("waits", [id], [...native.blockedBy, native.duplicateOf]);
    tie("part", [id], [native.parent]);
    tie("part", native.children, [id]);
    tie("closed", native.closes, [id]);
    const base = settings.pullRequests.stack > 0 ? item.pull?.base : undefined;
    if (base !== undefined && base !== repository.defaultBranch) tie("waits", [id], [branchName(base)]);

    const accepted = history?.accepted
      ? [{ ...item, title: history.accepted.title, body: history.accepted.body ?? "" }]
      : [];
    const comments = item.comments.filter((comment) => statesLinks(comment, item, isInsider, settings));
    const readings = [...accepted, item].flatMap((version) => [read(version), read(version, "title")]);
    for (const { links, stackedOn, closes, order, named } of [...readings, ...comments.map((one) => read(item, one))]) {
      tie("waits", [id], [...links.blockedBy, ...stackedOn]);
      tie("waits", links.blocks, [id]);
      tie("part", [id], links.parent);
      tie("part", links.children, [id]);
      if (item.kind === "pr") tie("closed", closes, [id]);
      for (const { blocked, blocker } of order) tie("waits", [blocked], [blocker]);
      for (const { type, name } of named) {
        if (!name) continue;
        const number = Number(/^Task (\d+)$/.exec(name.text)?.[1]);
        const ends = [keyOfName(name), ...(number ? [toId(repository.repo, number)] : [])];
        if (type === "blocks") tie("waits", ends, [id]);
        else tie("waits", [id], ends);
      }
    }
    return ties;
  };
}

/** The keys by which an item is found from the other ends of its ties. */
export function keysOf(repo: string, item: Item, ties: readonly Tie[]): string[] {
  const keys = [timeKey("updated", item.updatedAt), ...namesOf(item).map(titleKey)];
  keys.push(timeKey(isOpenIssue(repo, item) ? "open-issue" : "other", item.createdAt));
  if (isUnwatched(repo, item)) keys.push(UNWATCHED);
  for (const { kind, from, to } of ties) {
    if (from !== item.id) keys.push(fromKey(from));
    if (to !== item.id) keys.push(toKey(kind, to));
  }
  return keys;
}

/** All that can change how an item is judged or indexed, without the item itself changing. */
export function basisOf({ mirror }: Pick<Engine, "mirror">): string {
  const { repository, settings, insiders, sweptAt, itemFormat, searchedMerges } = mirror.meta;
  const { repo, nodeId, url, organization, viewer, features, labels, defaultBranch } = repository ?? {};
  const place = [repo, nodeId, url, repository?.private, organization, viewer, features, labels, defaultBranch];
  return JSON.stringify([BUILD, place, settings, insiders, sweptAt, itemFormat, searchedMerges]);
}

/** Whether the mirror is partial, and its index and its last assessment hold for all but its `changes`. */
export function isIndexed(engine: Pick<Engine, "mirror">): boolean {
  return engine.mirror.assessment?.basis === basisOf(engine);
}

/** The items under these ranges of keys, among others. A mirror with no index gives all of its items. */
export function itemsUnder(engine: Pick<Engine, "mirror">, ...ranges: [from: string, to?: string][]): Item[] {
  const { mirror } = engine;
  if (!isIndexed(engine)) return [...mirror.items.values()];
  const ids = ranges.flatMap((range) => mirror.tied(...range));
  return [...new Set([...ids, ...mirror.changes().keys()])].flatMap((id) => mirror.items.get(id) ?? []);
}

export function since(what: Timeline, time: Time): [string, string] {
  return [timeKey(what, time), timeKey(what, Infinity)];
}

export function countOpenIssues(engine: Pick<Engine, "mirror">): number {
  const { mirror } = engine;
  const { repo } = metaOf(engine).repository;
  if (!isIndexed(engine)) return [...mirror.items.values()].filter((item) => isOpenIssue(repo, item)).length;
  let count = mirror.countTied(...since("open-issue", 0));
  for (const [id, before] of mirror.changes())
    count += Number(isOpenIssue(repo, mirror.items.get(id))) - Number(isOpenIssue(repo, before));
  return count;
}
