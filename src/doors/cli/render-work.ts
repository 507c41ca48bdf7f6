import type { Step } from "../../core/graph/facts.ts";
import type { Task } from "../../core/model/task.ts";
import { headline, lease, nameOf, argumentFor } from "./render.ts";
import { STATE } from "../../core/model/states.ts";
import type { Checked } from "../../verbs/work/check.ts";
import type { Closed } from "../../verbs/work/close.ts";
import type { Recorded } from "../../verbs/work/records.ts";
import { lines } from "../../core/model/wording.ts";

export function renderTaken(task: Task): string {
  const argument = argumentFor(task);
  const hint = task.claim
    ? `${lease(task)}\nBefore you begin, run \`readyq prime ${argument}\` for its description, the maintainers' comments and the work so far.`
    : argument !== null && `\`readyq attach ${argument}\` claims it and prints its briefing.`;
  return lines(headline(task), task.url, hint);
}

export function renderLeft(done: string, task: Task): string {
  const state =
    task.state === "ready"
      ? "It is ready for the next agent."
      : `It is now ${STATE[task.state].words}. ${task.reasons[0] ?? ""}`;
  return `${done} ${nameOf(task)}. ${state}`;
}

export function renderRecorded({ kind, number, agent, url }: Recorded): string {
  return `Posted the ${kind} on #${number} as ${agent}: ${url}`;
}

function stepLines(steps: readonly Step[]): string {
  return steps.map(({ text, done }, index) => `  ${index + 1}. [${done ? "x" : " "}] ${text}`).join("\n");
}

export function renderPlanned(planned: Recorded & { steps: Step[] }): string {
  return `${renderRecorded(planned)}\n${stepLines(planned.steps)}`;
}

export function renderChecked({ number, step, steps }: Checked): string {
  const next = steps.findIndex(({ done }) => !done);
  const outlook = next < 0 ? "All steps are done." : `Next is ${next + 1}: ${steps[next]!.text}`;
  const done = steps.filter((one) => one.done).length;
  return `Ticked step ${step} of #${number}: ${steps[step - 1]!.text}\n${done} of ${steps.length} done. ${outlook}`;
}

export function renderClosed({ newlyReady, ...task }: Closed): string {
  const freed = newlyReady.map((other) => `  ${headline(other)}`);
  return lines(`Closed ${headline(task)}`, freed.length > 0 ? "Now ready:" : "No other task became ready.", ...freed);
}
