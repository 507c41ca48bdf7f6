import { QUEUE_LABEL, SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";
import { listed, problem, warning, type Finding } from "../diagnose/finding.ts";
import type { IssueOutline, Survey } from "../diagnose/survey.ts";
import { hasJobToken, mapping, stepsOf, text, texts, type Step, type YamlFile } from "../workflows.ts";

/** A bot that closes idle issues. */
interface StaleBot {
  path: string;
  /** The key that lists the labels that it spares. */
  exemptKey: string;
  exempt: string[];
  /** It closes only issues that have all of the labels `allOf` and, if there are any, one of `anyOf`. */
  allOf: string[];
  anyOf: string[];
  sparesAssigned: boolean;
  notPlanned: boolean;
  /** With a person's token, its closing looks like that person's. */
  actsAsBot: boolean;
  /** False if it may not be running, or spares issues by something that the mirror does not hold. */
  certain: boolean;
}

export function checkStaleBots(files: readonly YamlFile[], settings: Settings, survey: Survey): Finding[] {
  const actions = stepsOf(files).filter(({ uses }) => /^actions\/stale@/i.test(uses));
  const apps = files.filter(({ path, brokenAt }) => path.startsWith(".github/stale.") && brokenAt === null);
  return [...actions.flatMap(fromAction), ...apps.flatMap(fromApp)].flatMap((bot) => [
    ...checkBlockers(bot, settings, survey),
    ...checkQueueIssue(bot, settings, survey),
  ]);
}

function checkBlockers(bot: StaleBot, settings: Settings, { blockers }: Survey): Finding[] {
  if (bot.notPlanned && settings.notPlanned === "blocks") return [];
  const exposed = blockers.filter((issue) => takes(bot, issue)).map(({ number }) => number);
  if (exposed.length === 0) return [];
  const closes = `${bot.path} closes idle issues, and may close the blockers ${listed(exposed)}.`;
  const exempt = `Give them a label that is in its \`${bot.exemptKey}\``;
  if (bot.notPlanned && bot.actsAsBot)
    return [warning("stale", `${closes} What waits on them would stay blocked until a person steps in.`, `${exempt}.`)];
  const message = `${closes} What waits on them would turn ready with the work not done.`;
  const remedy = bot.notPlanned ? `${exempt}, or put "not-planned: blocks" in ${SETTINGS_PATH}.` : `${exempt}.`;
  return [(bot.certain ? problem : warning)("stale", message, remedy)];
}

function checkQueueIssue(bot: StaleBot, { briefing }: Settings, { queueIssue }: Survey): Finding[] {
  if (briefing.issue === "off") return [];
  const issue = queueIssue ?? { labels: [QUEUE_LABEL], assigned: false };
  if (!takes(bot, issue)) return [];
  const message = `${bot.path} may close the queue issue. Its briefing would go on, but where few people look.`;
  const label = issue.labels.includes(QUEUE_LABEL) ? "" : ", and put that label on the issue";
  return [warning("stale", message, `Add ${QUEUE_LABEL} to its \`${bot.exemptKey}\`${label}.`)];
}

function takes(bot: StaleBot, { labels, assigned }: Omit<IssueOutline, "number">): boolean {
  const has = (name: string): boolean => labels.some((label) => label.toLowerCase() === name.toLowerCase());
  if (bot.exempt.some(has) || (assigned && bot.sparesAssigned)) return false;
  return bot.allOf.every(has) && (bot.anyOf.length === 0 || bot.anyOf.some(has));
}

function fromAction(step: Step): StaleBot | [] {
  const { file, inputs } = step;
  // An input for issues overrides the one for issues and pull requests.
  const input = (...names: string[]): string => names.map((name) => text(inputs[name])).find(Boolean) ?? "";
  const list = (...names: string[]): string[] => texts(input(...names).split(","));
  if (Number(input("days-before-issue-close", "days-before-close")) < 0 || isTrue(input("debug-only"))) return [];

  // If it marks nothing itself, it still closes what people mark.
  const marksNothing = Number(input("days-before-issue-stale", "days-before-stale")) < 0;
  const filters = Object.keys(inputs).filter(
    (name) => /^(exempt|only|any-of|days|start)-/.test(name) && !/-pr(-|$)/.test(name),
  );
  const isOpaque = (name: string): boolean =>
    text(inputs[name]).includes("${{") ||
    (/milestones$|types$|^start-date$|^exempt-(issue-)?assignees$/.test(name) &&
      !/^(false)?$/i.test(text(inputs[name])));
  return {
    path: file.path,
    exemptKey: "exempt-issue-labels",
    exempt: list("exempt-issue-labels"),
    allOf: [
      ...list("only-issue-labels", "only-labels"),
      ...(marksNothing ? [input("stale-issue-label") || "Stale"] : []),
    ],
    anyOf: list("any-of-issue-labels", "any-of-labels"),
    sparesAssigned: isTrue(input("exempt-all-issue-assignees", "exempt-all-assignees")),
    notPlanned: input("close-issue-reason") !== "completed",
    actsAsBot: hasJobToken(step, "repo-token"),
    certain: !filters.some(isOpaque),
  };
}

/** Probot's stale app. Its file outlives the app in many repositories. */
function fromApp({ path, data }: YamlFile): StaleBot | [] {
  const options = { ...data, ...mapping(data.issues) };
  if (text(options.only) === "pulls" || /^false$/i.test(text(options.daysUntilClose))) return [];
  return {
    path,
    exemptKey: "exemptLabels",
    exempt: texts(options.exemptLabels),
    allOf: texts(options.onlyLabels),
    anyOf: [],
    sparesAssigned: isTrue(text(options.exemptAssignees)),
    notPlanned: false,
    actsAsBot: true,
    certain: false,
  };
}

function isTrue(value: string): boolean {
  return value.toLowerCase() === "true";
}
