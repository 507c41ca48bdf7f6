// Finds the issues that an earlier import made of a plan's tasks. Neither a path nor an id will do: plans are moved,
// edited and renumbered, and every plan has a T001.
import { createHash } from "node:crypto";
import { append } from "../../graph/structures/append.ts";
import type { Id } from "../../model/id.ts";
import type { Item } from "../../model/item.ts";
import { readIssueData, type ImportMark } from "../../text/record/issue-data.ts";
import type { Importable } from "../export.ts";

/** An issue that was made of a task of some plan. Its key is `format:plan/task`. */
export interface Earlier {
  issue: Item;
  key: string;
  mark: ImportMark;
}

export interface Match {
  /** For every task of the plan. */
  keys: Map<Id, string>;
  /** What a new issue records of each task. */
  marks: Map<Id, ImportMark>;
  earlier: Map<Id, Earlier>;
  /** The plan's issues whose tasks it no longer holds. */
  gone: Earlier[];
  /** If the plan is new, the issues of other plans in its format. */
  others: Earlier[];
}

/** In a mark's `linked`, it goes before an id that the plan does not hold. No key has it. */
const LACKED = "?";

type Fingerprint = Pick<ImportMark, "plan" | "id" | "title" | "text">;

/** `issues` are insiders' issues, in any state. */
export function matchPlan(source: Importable, issues: readonly Item[]): Match {
  const plan = digest(source.plan!);
  const prints = source.items.map(({ id, title, body }): Fingerprint => {
    return { plan, id, title: digest(title.slice(title.indexOf(": "))), text: digest(body) };
  });
  const groups = new Map<string, Earlier[]>();
  const seen = new Set<string>();
  for (const issue of issues.toSorted((a, b) => a.number! - b.number!)) {
    const { key, imported: mark } = readIssueData(issue.body);
    if (!mark || !key?.startsWith(`${source.format}:`) || seen.has(key)) continue;
    seen.add(key);
    append(groups, key.slice(0, key.indexOf("/") + 1), { issue, key, mark });
  }

  // Two machines that import one plan at once arrive at the same keys.
  const fresh = `${source.format}:${digest(JSON.stringify(prints))}/`;
  const open = new Set(source.items.filter(({ status }) => status === "open").map(({ id }) => id));
  // A plan can span several earlier imports, as a folder does whose parts were imported one by one.
  const own = [...groups]
    .map(([prefix, group]) => ({ prefix, group, ...pairUp(prints, group, open) }))
    .filter((one) => one.prefix === fresh || one.isSamePlan)
    .toSorted((a, b) => Number(b.prefix === fresh) - Number(a.prefix === fresh) || b.known - a.known);
  const prefix = own[0]?.prefix ?? fresh;
  const earlier = new Map(own.toReversed().flatMap(({ pairs }) => [...pairs]));
  const keys = new Map<Id, string>();
  for (const { id } of prints) {
    const plain = prefix + id.replace(/[^\p{L}\p{N}._:/-]/gu, "-");
    let key = earlier.get(id)?.key ?? plain;
    if (!earlier.has(id)) for (let count = 2; seen.has(key); count++) key = `${plain}-${count}`;
    seen.add(key);
    keys.set(id, key);
  }
  const marks = new Map(
    source.items.map(({ id, native }, index) => {
      const links = [...native.blockedBy, native.parent ?? [], ...native.related].flat();
      const linked = links.map((other) => (keys.has(other) ? nameInPlan(keys.get(other)!) : LACKED + other));
      return [id, { ...prints[index]!, status: source.sources.get(id)!.status, linked }];
    }),
  );
  const matched = new Set(earlier.values());
  const gone = own.flatMap(({ group }) => group).filter((one) => !matched.has(one));
  return { keys, marks, earlier, gone, others: own.length > 0 ? [] : [...groups.values()].flat() };
}

/** What a mark's `linked` calls the task with this key. */
export function nameInPlan(key: string): string {
  return key.slice(key.indexOf("/") + 1);
}

/** The ids that a task has come to depend on since it was imported, and that the plan does not hold. */
export function newlyLacked(then: ImportMark, now: ImportMark): string[] {
  return now.linked.filter((one) => one.startsWith(LACKED) && !then.linked.includes(one)).map((one) => one.slice(1));
}

/** The surest likeness goes first. A title alone follows a task that was renumbered, and an id alone one that was reworded. */
const LIKENESSES: (keyof Fingerprint)[][] = [["id", "title"], ["title", "text"], ["id", "text"], ["title"], ["id"]];
const NO_TEXT = digest("");

function pairUp(
  prints: readonly Fingerprint[],
  group: readonly Earlier[],
  open: ReadonlySet<Id>,
): { pairs: Map<Id, Earlier>; known: number; isSamePlan: boolean } {
  const pairs = new Map<Id, Earlier>();
  const free = new Set(group);
  const doubtful: Id[] = [];
  for (const fields of LIKENESSES) {
    const likeness = (print: Fingerprint): string => fields.map((field) => print[field]).join(" ");
    const byLikeness = new Map<string, Earlier[]>();
    for (const one of free) append(byLikeness, likeness(one.mark), one);
    for (const print of prints) {
      if (pairs.has(print.id) || (fields.includes("text") && print.text === NO_TEXT)) continue;
      const found = byLikeness.get(likeness(print))?.shift();
      if (!found) continue;
      free.delete(found);
      pairs.set(print.id, found);
      if (fields.length === 1 && found.issue.status !== "open" && open.has(print.id)) doubtful.push(print.id);
    }
  }
  const known = prints.filter(({ id, title, text }) => {
    const mark = pairs.get(id)?.mark;
    return mark?.title === title || (mark?.text === text && text !== NO_TEXT);
  });
  const count = known.length;
  // Unrelated plans share a few stock tasks, so half must be the same, and more under another name.
  const isSamePlan = group.some(({ mark }) => mark.plan === prints[0]?.plan)
    ? count * 2 >= pairs.size &&
      (known.some(({ id }) => pairs.get(id)!.mark.id === id) || count * 2 >= Math.min(group.length, prints.length))
    : count * 4 >= group.length * 3 && (count >= 5 || count * 2 > prints.length);
  // An open task that has only a closed issue's id is new work. So is one with only its title, unless others were
  // renumbered too, which changes the ids in a task's text.
  const moved = [...pairs].filter(([id, { mark }]) => id !== mark.id).map(([id]) => id);
  for (const id of doubtful) if (moved.length < 2 || !moved.includes(id)) pairs.delete(id);
  return { pairs, known: count, isSamePlan };
}

function digest(text: string): string {
  return createHash("sha256").update(text.replace(/\s+/g, " ").trim()).digest("hex").slice(0, 8);
}
