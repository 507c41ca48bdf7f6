import type { Step } from "../../core/graph/facts.ts";
import type { Task } from "../../core/model/task.ts";
import type { ShownTask } from "../../verbs/read/show.ts";
import type { TaskList } from "../../verbs/declare/outputs.ts";
import { lines, paragraphs } from "../../core/model/wording.ts";
import { cutBriefing } from "../../core/briefing/cut.ts";
import { shownComments } from "../../core/briefing/shown-comments.ts";
import { pullInWords } from "../../core/model/pull-words.ts";

const MOST_NAMED = 10;
/** Claude Code takes 25,000 tokens from a tool, which this many bytes stay under in any script. */
const MOST_BYTES = 60_000;

export function withinLimit(briefing: string): string {
  return cutBriefing(briefing, MOST_BYTES, "`prime` with this `task` and `full` gives the whole.");
}

/** Other items as they are written in this task's repository. */
function names(task: Task, ids: readonly (string | null)[]): string {
  const home = `${task.id.split("#")[0]}#`;
  const named = ids
    .slice(0, MOST_NAMED)
    .map((id) => (id?.startsWith(home) ? id.slice(home.length - 1) : (id ?? "(unnamed)")));
  return `${named.join(" ")}${ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : ""}`;
}

function waitsOn(task: Task): (string | null)[] {
  return task.blockedBy.filter(({ resolved }) => !resolved).map(({ id }) => id);
}

export function headline(task: Task): string {
  return `#${task.number} P${task.priority} ${task.title.replace(/[\s\p{Cc}]+/gu, " ").trim()}`;
}

function listLine(task: Task): string {
  const notes = [
    task.kind === "pr" && "pull request",
    task.state !== "ready" && task.state,
    task.claim && `claimed by ${task.claim.agent}`,
    ...task.pullRequests.map((pull) => `pull request ${pullInWords(pull)}`),
    waitsOn(task).length > 0 && `${task.base === null ? "waits on" : "stacked on"} ${names(task, waitsOn(task))}`,
    task.blocks.length > 0 && `blocks ${names(task, task.blocks)}`,
  ].filter(Boolean);
  return `${headline(task)}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

export function renderList({ tasks, total }: TaskList): string {
  if (total === 0) return "There is no such task. `prime` says what the others wait on.";
  return lines(...tasks.map(listLine), tasks.length < total && `${tasks.length} of ${total}. \`limit\` shows more.`);
}

export function renderSteps(steps: readonly Step[]): string {
  return lines(...steps.map(({ text, done }, index) => `${index + 1}. [${done ? "x" : " "}] ${text}`));
}

export function renderState({ number, state, reasons }: Task): string {
  return `#${number} is ${state}.${state === "ready" ? "" : ` ${reasons.join(" ")}`}`.trimEnd();
}

export function renderTask(task: ShownTask): string {
  const fields = Object.entries({
    Labels: task.labels.join(", "),
    Assignees: task.assignees.join(", "),
    Parent: task.parent && names(task, [task.parent]),
    Children: names(task, task.children),
    "Waits on": names(task, waitsOn(task)),
    Blocks: names(task, task.blocks),
    Base: task.base,
    "Pull requests": task.pullRequests.map(pullInWords).join(", "),
    Related: names(task, task.related),
    "Duplicate of": names(task, task.duplicateOf),
    "Discovered from": names(task, task.discoveredFrom),
    Metadata: Object.keys(task.metadata).length > 0 && JSON.stringify(task.metadata),
    "Looks like a blocker but is no link": task.hints.join("; "),
  });
  const head = lines(
    headline(task),
    task.url,
    `State: ${task.state}. ${task.reasons.join(" ")}`,
    ...fields.map(([name, value]) => value && `${name}: ${value}`),
    task.steps.length > 0 && `Steps:\n${renderSteps(task.steps)}`,
  );
  const body = task.body?.trimEnd() ?? "The body is not shown, since it is not from an insider.";
  return paragraphs(head, body, shownComments(task));
}
