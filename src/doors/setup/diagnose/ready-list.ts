// The ready list and what is kept off it, in a form that lets a maintainer judge whether readyq reads the backlog right.
import type { Cause } from "../../../core/graph/states/cause.ts";
import type { Sign } from "../../../core/graph/states/conventions.ts";
import { plainNamer, titleOf } from "../../../core/graph/reasons/disclose.ts";
import { isTrustedText } from "../../../core/graph/facts.ts";
import type { Queue, Verdict } from "../../../core/graph/queue.ts";
import { quoted } from "../../../core/model/wording.ts";
import { SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";

export interface Example {
  number: number;
  /** Null if an outsider wrote it. */
  title: string | null;
  /** What keeps this one off, where the group's reason does not say. */
  detail?: string;
}

export interface KeptOff {
  cause: Cause;
  reason: string;
  numbers: number[];
  examples: Example[];
  /** How a task of this group becomes ready. */
  remedy: string;
}

export interface ReadyList {
  /** In rank order. */
  ready: number[];
  /** The first of them. */
  first: (Example & { priority: number })[];
  keptOff: KeptOff[];
}

const MOST_READY_SHOWN = 20;
const EXAMPLES = 3;
const ACCEPT = "`readyq triage --accept N`";

type Words = [reason: string, remedy: string];
type Wording<Kind> = Words | ((cause: Cause & { kind: Kind }, settings: Settings) => Words);

/** In the order of the list. What readyq inferred comes first, since that is where a maintainer may disagree. */
const WORDS: { [Kind in Cause["kind"]]: Wording<Kind> } = {
  "unlinked-blocker": [
    "Waiting for something that is not an issue",
    "Once that is settled, strike the line or comment /unblock.",
  ],
  "hold-label": (cause) => [
    `Held by the label ${quoted(cause.label)}`,
    `Remove the label. ${orListAsPlain(cause.label)}`,
  ],
  "no-task": (cause) => [
    `Not a task, going by ${describeSign(cause.sign)}`,
    `Accept one that is work with ${ACCEPT}. ${cause.sign.by === "label" ? orListAsPlain(cause.sign.name) : ""}`.trim(),
  ],
  "merged-elsewhere": (cause, settings) => [
    `Fixed in ${quoted(cause.branch)}, which is not the default branch`,
    settings.doneBranches.includes(cause.branch)
      ? "Close it, or close and reopen it if the fix fell short."
      : "Close it, or list the branch under done-branches so that the tasks that wait for it can start.",
  ],
  "dead-blocker": [
    "Blocked by something that is missing or was dropped",
    "Correct or remove the link, or reopen the blocker.",
  ],
  "blocked-label": ["Labelled as blocked by a person or another workflow", "Remove the label, or link the blocker."],
  epic: ["Epics", "Their children are the tasks. If a label only looks like an epic's, list it under plain-labels."],
  unaccepted: ["Awaiting acceptance", `Read it on GitHub, then accept it with ${ACCEPT}.`],
  "open-blocker": [
    "Blocked by open issues or pull requests",
    "Finish the blocker. If the link is wrong, `readyq unlink` ends it.",
  ],
  "blocked-ancestor": ["Part of a task that is blocked", "Finish that task's blocker."],
  deferred: ["Deferred", "Wait for the date, or run `readyq update N --defer none`."],
  question: ["Waiting for the answer to an agent's question", "Answer it in a comment."],
  "other-hold": ["Held through a parent, or after failed attempts", "`readyq why N` names the hold to lift."],
  rework: ["In need of rework", "`readyq next --claim` hands it to an agent."],
  "in-review": ["In review", "Merge or close its pull request."],
  "in-progress": [
    "Assigned, claimed or in a draft",
    `A claim ends with its work, or lapses. If an assignee does not mean work under way, set "assigned: ready" in ${SETTINGS_PATH}.`,
  ],
  settling: ["Too new, since links may still be coming", "It turns ready by itself."],
  ignored: ["Ignored by a label", "Remove the label, or take it out of ignore-labels."],
};
const ORDER = Object.keys(WORDS);

export function readyListOf(queue: Queue): ReadyList {
  const groups = new Map<string, { cause: Cause; tasks: Verdict[] }>();
  for (const verdict of queue.verdicts) {
    const cause = verdict.facts.item.kind === "issue" && !verdict.facts.isQueue && queue.cause(verdict.id);
    if (!cause) continue;
    const key = JSON.stringify(cause).toLowerCase();
    if (!groups.has(key)) groups.set(key, { cause, tasks: [] });
    groups.get(key)!.tasks.push(verdict);
  }
  const named = (verdict: Verdict): Example => ({ number: numberOf(verdict), title: titleOf(queue, verdict.id) });
  const keptOff = [...groups.values()]
    .toSorted((a, b) => ORDER.indexOf(a.cause.kind) - ORDER.indexOf(b.cause.kind) || b.tasks.length - a.tasks.length)
    .map(({ cause, tasks }): KeptOff => {
      const words = WORDS[cause.kind] as Wording<Cause["kind"]>;
      const [reason, remedy] = typeof words === "function" ? words(cause, queue.snapshot.settings) : words;
      const examples = tasks
        // A title that can be shown says more than a number.
        .toSorted((a, b) => Number(b.facts.trusted) - Number(a.facts.trusted))
        .slice(0, EXAMPLES)
        .map((task) => Object.assign(named(task), { detail: detailOf(queue, task, cause) }));
      return { cause, reason, numbers: tasks.map(numberOf), examples, remedy };
    });
  return {
    ready: queue.ready.map(numberOf),
    first: queue.ready
      .slice(0, MOST_READY_SHOWN)
      .map((task) => Object.assign(named(task), { priority: task.priority })),
    keptOff,
  };
}

function numberOf({ facts }: Verdict): number {
  return facts.item.number!;
}

const EXPLAINED: Cause["kind"][] = [
  "open-blocker",
  "dead-blocker",
  "blocked-ancestor",
  "deferred",
  "question",
  "other-hold",
  "epic",
];

function detailOf(queue: Queue, { id, facts }: Verdict, { kind }: Cause): string | undefined {
  if (kind !== "unlinked-blocker")
    return EXPLAINED.includes(kind) ? queue.reasons(id, plainNamer(queue))[0] : undefined;
  const line = facts.unlinked?.find(({ origin }) => isTrustedText(facts, origin))?.line;
  return line === undefined ? undefined : quoted(line);
}

function describeSign(sign: Sign): string {
  if (sign.by === "pin") return "its pin";
  return sign.by === "title" ? `${quoted(sign.name)} in its title` : `the ${sign.by} ${quoted(sign.name)}`;
}

function orListAsPlain(label: string): string {
  return `If it means no such thing here, list ${quoted(label)} under plain-labels.`;
}
