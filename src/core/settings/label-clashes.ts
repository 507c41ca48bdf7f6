import { STATE, STATES } from "../model/states.ts";
import { QUEUE_LABEL, type Settings } from "./settings.ts";

interface Clash {
  /** The two keys that name the label. Either may be a default, which the file does not hold. */
  paths: string[][];
  message: string;
}

/** Labels that two settings use in ways that cannot both work. */
export function findLabelClashes(settings: Settings): Clash[] {
  const read: [path: string[], labels: string[]][] = [
    [["accept", "labels"], settings.accept.labels],
    [["hold-labels"], settings.holdLabels],
    [["ignore-labels"], settings.ignoreLabels],
    [["epic-labels"], settings.epicLabels],
    ...Object.entries(settings.projects).map(([name, { label }]): [string[], string[]] => [
      ["projects", name, "label"],
      [label],
    ]),
  ];
  const clashes: Clash[] = [];

  for (const state of STATES) {
    const written = ["labels", state];
    const shared = sharedWith(settings.labels[state]);
    for (const name of shared([QUEUE_LABEL])) {
      const message = `labels.${state} has "${name}", which marks the queue's own issue. Choose another label.`;
      clashes.push({ paths: [written], message });
    }
    for (const [path, labels] of read) {
      for (const name of shared(labels)) {
        const other = path.join(".");
        const message =
          `"${name}" is in both labels.${state}, which readyq writes, and ${other}, which it reads, so it would act ` +
          `on its own label. Choose another label for labels.${state}, or set ${other} without it.`;
        clashes.push({ paths: [written, path], message });
      }
    }
  }

  const sharedWithPlain = sharedWith(settings.plainLabels);
  const acted: typeof read = [
    ...STATES.map((state): (typeof read)[number] => [["labels", state], settings.labels[state]]),
    [["accept", "labels"], settings.accept.labels],
    [["ignore-labels"], settings.ignoreLabels],
  ];
  for (const [path, labels] of acted) {
    for (const name of sharedWithPlain(labels)) {
      const message = `"${name}" is in plain-labels, which mean nothing, and in ${path.join(".")}. Take it out of one of them.`;
      clashes.push({ paths: [["plain-labels"], path], message });
    }
  }

  const sharedWithReady = sharedWith(settings.labels.ready);
  for (const state of STATES.filter((one) => STATE[one].barred)) {
    for (const name of sharedWithReady(settings.labels[state])) {
      const message =
        `"${name}" is in both labels.ready and labels.${state}, so tasks that cannot start would look ready. ` +
        "Give each its own label.";
      clashes.push({ paths: [state, "ready"].map((one) => ["labels", one]), message });
    }
  }
  return clashes;
}

function sharedWith(labels: string[]): (others: string[]) => string[] {
  const names = new Set(labels.map((name) => name.toLowerCase()));
  return (others) => others.filter((name) => names.has(name.toLowerCase()));
}
