import { UserError } from "../../core/model/user-error.ts";
import { sameLabel, isLabelIn, type Login } from "../../core/model/item.ts";
import type { Id } from "../../core/model/id.ts";
import type { Task } from "../../core/model/task.ts";
import { SETTINGS_PATH, type Settings } from "../../core/settings/settings.ts";
import { betweenCommas } from "../../core/model/spelling.ts";
import { readTaskName } from "./task-name.ts";

export interface Filter {
  /** A task must have all of them. */
  label: string[];
  project?: string;
  assignee?: string;
  /** A task must be somewhere below it. */
  parent?: string;
  /** Its title or number. */
  milestone?: string;
  excludeLabel?: string[];
}

export function isFiltered(filter: Filter): boolean {
  return filter.label.length > 0 || filter.project !== undefined || filter.assignee !== undefined || needsQueue(filter);
}

/** Whether it has parts that `matcher` leaves to `scopeTest`, which checks them against the whole queue. */
export function needsQueue({ parent, milestone, excludeLabel = [] }: Filter): boolean {
  return parent !== undefined || milestone !== undefined || excludeLabel.length > 0;
}

export function projectLabel(projects: Settings["projects"], name: string): string {
  const found = Object.entries(projects).find(([known]) => sameLabel(known, name));
  if (found) return found[1].label;
  const names = Object.keys(projects);
  const remedy =
    names.length > 0 ? `Give one of: ${names.join(", ")}.` : `Name it under \`projects\` in ${SETTINGS_PATH}.`;
  throw new UserError("bad-usage", `There is no project ${JSON.stringify(name)}. ${remedy}`, { field: "project" });
}

/** What a filter looks at. A Task has all of it. */
export type Filtered = Pick<Task, "labels" | "assignees"> & { claim?: { agent: string } | null };

export function matcher(
  filter: Filter,
  projects: Settings["projects"],
  viewer: Login | null,
): (task: Filtered) => boolean {
  const labels =
    filter.project === undefined ? filter.label : [...filter.label, projectLabel(projects, filter.project)];
  if (filter.assignee === "@me" && viewer === null)
    throw new UserError("bad-usage", "An export does not say who @me is. Give the login.");
  const assignee = filter.assignee === "@me" ? viewer : filter.assignee?.replace(/^@/, "").toLowerCase();
  return (task) =>
    labels.every((wanted) => carries(task.labels, wanted)) &&
    (assignee === undefined || [...task.assignees, task.claim?.agent].some((name) => name?.toLowerCase() === assignee));
}

function carries(labels: readonly string[], wanted: string): boolean {
  const names = labelsIn(wanted, labels);
  return names.length > 0 && names.every((name) => isLabelIn(name, labels));
}

/** The labels in a list that was given as one text. A comma separates two, unless it is part of a `known` name. */
export function labelsIn(text: string, known: readonly string[]): string[] {
  const tight = (name: string): string => betweenCommas(name).join(",");
  const withCommas = known.filter((name) => name.includes(","));
  if (isLabelIn(text, withCommas)) return [text];
  const parts = betweenCommas(text);
  const names: string[] = [];
  for (let at = 0; at < parts.length;) {
    const fitting = withCommas.filter((name) =>
      sameLabel(tight(name), parts.slice(at, at + Math.max(1, betweenCommas(name).length)).join(",")),
    );
    const name = fitting.toSorted((a, b) => b.length - a.length)[0] ?? parts[at]!;
    names.push(name);
    at += betweenCommas(name).length;
  }
  return names;
}

/** Each word must name the task, or occur in its title, labels, assignees or agent. */
export function searcher(search: string): (task: Filtered & Pick<Task, "id" | "title">) => boolean {
  const fold = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/\p{Diacritic}/gu, "")
      .toLowerCase();
  const words = fold(search).split(/\s+/).filter(Boolean);
  const wanted = words.map((word) => ({ word, names: nameTest(word) }));
  return ({ id, title, labels, assignees, claim }) => {
    const text = fold([title, ...labels, ...assignees, claim?.agent ?? ""].join("\n"));
    return wanted.every(({ word, names }) => text.includes(word) || names(id));
  };
}

/** Whether a word names an id: as `7`, `#7`, `shop#7`, `acme/shop#7` or an address, or as part of another tracker's. */
function nameTest(word: string): (id: Id) => boolean {
  // A name that was copied from a sentence brings its brackets and punctuation along.
  const name = word.replace(/^[(<["']+|[)>\]"'.,;:]{1,4}$/g, "");
  // The board's own address holds the open task's id.
  const onBoard = /^https?:\/\/.*[?&]task=/.test(name) ? new URLSearchParams(name.split("?")[1]).get("task") : null;
  const [, shortRepo, rest] = /^([\w.-]+)(#\d+)$/.exec(name) ?? [];
  const named = shortRepo ? null : readTaskName(onBoard ?? name);
  const ending = shortRepo ? `/${shortRepo}${rest}` : named && `#${named.number}`;
  return (id) => {
    if (!id.includes("#")) return name !== "" && id.toLowerCase().includes(onBoard ?? name);
    return named?.repo ? id === named.repo + ending! : ending !== null && id.endsWith(ending);
  };
}
