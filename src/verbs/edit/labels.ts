import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { sameLabel } from "../../core/model/item.ts";
import { quoted } from "../../core/model/wording.ts";
import { QUEUE_LABEL, type Settings } from "../../core/settings/settings.ts";
import { priorityLabel, sizeLabel } from "../../core/text/edit/spelling.ts";
import { priorityOfLabel } from "../../core/text/priority.ts";
import { sizeOfLabel } from "../../core/text/size.ts";
import { labelsIn, projectLabel } from "../../engine/session/task-filter.ts";
import type { Details } from "./fields.ts";
import { betweenCommas } from "../../core/model/spelling.ts";

interface AskedLabels extends Pick<Details, "priority" | "size" | "project"> {
  add: readonly string[];
  remove: readonly string[];
  /** The input that gave `add`. */
  field: string;
}

/** What to put on and take off a task that has `carried`, in the spellings of the repository's `existing` labels. */
export function labelChanges(
  settings: Settings,
  existing: readonly string[],
  carried: readonly string[],
  { priority, size, project, field, ...named }: AskedLabels,
): { add: string[]; remove: string[] } {
  const add = rejoined(named.add, existing);
  const remove = rejoined(named.remove, [...existing, ...carried]);
  refuseOwnLabels(settings, add, field);
  /** A task has one label of each family. */
  const choose = <T>(
    wanted: T | null | undefined,
    read: (name: string) => T | null,
    spell: (value: T) => string,
  ): void => {
    if (wanted === undefined) return;
    remove.push(...[...carried, ...add].filter((name) => read(name) !== null && read(name) !== wanted));
    if (wanted !== null && !carried.some((name) => read(name) === wanted)) add.push(spell(wanted));
  };
  choose(priority, priorityOfLabel, (value) => priorityLabel(existing, value));
  choose(size, sizeOfLabel, (value) => sizeLabel(existing, value));
  const projects = Object.values(settings.projects).map(({ label }) => label);
  choose(project && projectLabel(settings.projects, project), (name) => among(projects, name), String);

  const clash = add.find((name) => among(remove, name));
  if (clash) {
    const message = `The label ${quoted(clash)} would be both added and removed. Choose one.`;
    throw new UserError("bad-usage", message, { field });
  }
  const spelled = add.map((name) => among([...existing, ...add], name)!);
  return {
    add: [...new Set(spelled)].filter((name) => !among(carried, name)),
    remove: carried.filter((name) => among(remove, name)),
  };
}

/** Doors split a list at its commas. Parts that are no labels themselves, and together name one, are that label. */
function rejoined(names: readonly string[], known: readonly string[]): string[] {
  if (names.some((name) => name.includes(","))) return [...names];
  const whole = known.filter((name) => !betweenCommas(name).every((part) => among(known, part)));
  return labelsIn(names.join(","), whole);
}

function among(names: readonly string[], name: string): string | null {
  return names.find((other) => sameLabel(other, name)) ?? null;
}

function refuseOwnLabels({ labels, holdLabels }: Settings, names: readonly string[], input: string): void {
  const own = names.find((name) => among([...Object.values(labels).flat(), QUEUE_LABEL], name));
  if (own === undefined) return;
  const hold = holdLabels[0] === undefined ? "" : `, or the label ${quoted(holdLabels[0])}`;
  throw new UserError(
    "bad-usage",
    say`readyq sets the label ${quoted(own)} itself. To keep a task back, give it a blocker, or ${field("defer")}${hold}.`,
    { field: input },
  );
}
