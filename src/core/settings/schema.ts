import { parse } from "shell-quote";
import * as z from "zod";
import { STATES } from "../model/states.ts";
import { DEFAULT_SETTINGS as DEFAULTS, LINK_TYPES, type Settings } from "./settings.ts";
import {
  choice,
  count,
  duration,
  flag,
  fromText,
  isOff,
  label,
  list,
  login,
  orWords,
  words,
  written,
  type JsonSchema,
} from "./values.ts";
import { nearest } from "../model/nearest.ts";
import { camelCase } from "../model/spelling.ts";

/** One key. Left out or left empty, it has its default. */
function key<T>(schema: z.ZodType<T>, fallback: T, description: string): z.ZodType<T> {
  return schema
    .nullish()
    .transform((value) => value ?? structuredClone(fallback))
    .describe(description);
}

function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `The nearest valid key is "${nearest(issue.keys[0]!, keys)}". The keys here are ${keys.join(", ")}.`
        : `Expected lines of the form "key: value", with the keys ${keys.join(", ")}.`,
  });
}

function each<Name extends string, T>(names: readonly Name[], make: (name: Name) => T): Record<Name, T> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, T>;
}

type Camel<Key> = Key extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<Rest>}` : Key;

function withCamelKeys<T extends object>(given: T): { [Key in keyof T as Camel<Key>]: T[Key] } {
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [camelCase(name), value])) as never;
}

const labels = list(label, "a label");
const logins = list(login, "an account");

const stateLabels = section(
  each(STATES, (state) => key(labels, DEFAULTS.labels[state], `The labels for the state ${state}.`)),
);

const accept = section({
  labels: key(labels, DEFAULTS.accept.labels, "Labels with which an insider accepts an issue."),
  "required-for": key(
    choice(["outsiders", "agents", "everyone", "nobody"], "nobody"),
    DEFAULTS.accept.requiredFor,
    "Whose issues wait in triage until they are accepted. With agents, discovered work waits as outsiders' issues do.",
  ),
}).transform(withCamelKeys);

const phrases = section(
  each(LINK_TYPES, (type) => key(list(words("a phrase"), "a phrase"), [], `More phrases that give a ${type} link.`)),
).transform((given): Settings["phrases"] => Object.fromEntries(Object.entries(given).filter(([, l]) => l.length > 0)));

const ISSUE_EXPECTED = "Expected auto, off or an issue's number, such as 12.";
const briefingIssue = orWords(
  fromText(
    (text) => {
      if (/^#?\d+$/.test(text)) return Number(text.replace("#", ""));
      return isOff(text) ? "off" : /^(true|yes|on)$/i.test(text) ? "auto" : text.toLowerCase();
    },
    z.union([z.enum(["auto", "off"]), z.int32(ISSUE_EXPECTED).min(1, ISSUE_EXPECTED)], ISSUE_EXPECTED),
  ),
  [true, "yes", "on", false, "no", "none"],
);

const briefingSection = fromText(
  (issue) => ({ issue }),
  section({
    issue: key(briefingIssue, DEFAULTS.briefing.issue, "The issue that holds the queue briefing."),
    tokens: key(
      count(300, 12_000),
      DEFAULTS.briefing.tokens,
      "The most tokens that readyq itself may write in a briefing. What it quotes is not counted.",
    ),
  }),
);

const briefing = written(briefingSection, (keys) => ({ anyOf: [keys, keys.properties!.issue as JsonSchema] }));

const pullRequests = section({
  handoff: key(flag, DEFAULTS.pullRequests.handoff, "Keep a handoff comment on pull requests."),
  status: key(flag, DEFAULTS.pullRequests.status, "Post a commit status that says whether a pull request is blocked."),
  rework: key(
    flag,
    DEFAULTS.pullRequests.rework,
    "Offer a failing, conflicting or refused pull request to agents again.",
  ),
  stack: key(
    count(0),
    DEFAULTS.pullRequests.stack,
    "How many unmerged pull requests one chain may hold. 0 is no stacking.",
  ),
});

const claims = section({
  lease: key(duration("1s", "365d"), DEFAULTS.claims.lease, "How long a claim lasts unless it is renewed."),
  attempts: key(count(1), DEFAULTS.claims.attempts, "How many attempts a task gets."),
  "cool-down": key(
    duration("0", "365d"),
    DEFAULTS.claims.coolDown,
    "How long after a failed attempt a task is not handed out.",
  ),
  "skip-labels": key(labels, DEFAULTS.claims.skipLabels, "Labels of ready tasks that are never handed to an agent."),
}).transform(withCamelKeys);

const projects = z.record(
  z.string(),
  section({
    label: written(label.describe("The label on the project's issues."), (checked) => ({
      ...checked,
      type: ["string", "number"],
    })),
    paths: key(list(words("a path"), "a path"), [], "The project's folders."),
  }),
  "Expected projects by name, such as { web: { label: area/web, paths: [apps/web] } }.",
);

const COMMAND_EXPECTED = "Expected a program and its arguments, such as [aider, --message-file, '{briefing-file}'].";

/** Quotes group words, and nothing else that a shell would read has a meaning. */
function splitCommand(line: string): string[] | null {
  const parts = parse(line, (name) => `$${name}`).map((part) =>
    typeof part === "object" && "pattern" in part ? part.pattern : part,
  );
  return parts.every((part) => typeof part === "string") ? parts : null;
}

const commandWords = z.array(z.string(COMMAND_EXPECTED), COMMAND_EXPECTED).min(1, COMMAND_EXPECTED);
const agents = z.record(
  z.string().regex(/^\w[\w.-]{0,39}$/),
  written(fromText(splitCommand, commandWords), () => ({
    type: ["array", "string"],
    items: { type: ["string", "number", "boolean"] },
  })),
  "Expected commands by a name of letters, digits and hyphens, such as { aider: [aider, --yes] }.",
);

/** `.github/readyq.yml`, from the keys as they are written to `Settings`. */
export const settingsSchema: z.ZodType<Settings> = section({
  labels: key(stateLabels, DEFAULTS.labels, "The labels that readyq writes, for each state."),
  adopt: key(flag, DEFAULTS.adopt, "Take over a ready label that people have been applying by hand."),
  accept: key(accept, DEFAULTS.accept, "How issues are let into the queue."),
  trusted: key(logins, DEFAULTS.trusted, "Accounts that count as insiders whatever their role."),
  "runs-as": key(
    logins.refine((names) => names.length > 0, "Expected at least one account: the one that writes the labels."),
    DEFAULTS.runsAs,
    "The account that writes, then any that used to.",
  ),
  "hold-labels": key(labels, DEFAULTS.holdLabels, "Labels that hold a task back."),
  "ignore-labels": key(labels, DEFAULTS.ignoreLabels, "Labels that keep an issue out of the queue."),
  "epic-labels": key(labels, DEFAULTS.epicLabels, "Labels that mark an epic."),
  "plain-labels": key(labels, DEFAULTS.plainLabels, "Labels that mean nothing to readyq, whatever they say."),
  "done-branches": key(
    list(words("a branch"), "a branch"),
    DEFAULTS.doneBranches,
    "Branches besides the default one in which a merged fix frees the tasks that wait on it.",
  ),
  "unlinked-blockers": key(
    choice(["block", "hint"], "hint"),
    DEFAULTS.unlinkedBlockers,
    "What a stated blocker does if it names no issue.",
  ),
  assigned: key(choice(["in-progress", "ready"]), DEFAULTS.assigned, "The state of a task that has an assignee."),
  "not-planned": key(choice(["clears", "blocks"]), DEFAULTS.notPlanned, "What a blocker closed as not planned does."),
  phrases: key(phrases, DEFAULTS.phrases, "More phrases for each type of link."),
  "ready-limit": key(count(0), DEFAULTS.readyLimit, "Label only this many ready tasks, from the top. 0 is all."),
  "review-limit": key(
    count(0),
    DEFAULTS.reviewLimit,
    "Hand out no new task while this many await review. 0 is no limit.",
  ),
  settle: key(duration("0", "5m"), DEFAULTS.settle, "How long a new issue's author must pause before it is offered."),
  briefing: key(briefing, DEFAULTS.briefing, "Where the queue briefing goes, and how long briefings are."),
  comments: key(choice(["unblocked", "all", "none"], "none"), DEFAULTS.comments, "Which tasks get a briefing comment."),
  "pull-requests": key(pullRequests, DEFAULTS.pullRequests, "What readyq does about pull requests."),
  claims: key(claims, DEFAULTS.claims, "Agents' claims on tasks."),
  projects: key(projects, DEFAULTS.projects, "The projects of a monorepo, by name."),
  agents: key(agents, DEFAULTS.agents, "Commands for `run --with`, by name. They are read from the local checkout."),
}).transform(withCamelKeys);
