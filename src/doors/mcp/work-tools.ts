import { say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { take } from "../../verbs/work/take.ts";
import type { Caller } from "./caller.ts";
import { headline, renderState, renderSteps, withinLimit } from "./render.ts";
import { FILTERS, offer, TASK, type TailoredTools } from "./tool.ts";
import type { Fields, Given } from "../../verbs/declare/field.ts";
import { ask } from "../../verbs/work/ask.ts";
import { check } from "../../verbs/work/check.ts";
import { close } from "../../verbs/work/close.ts";
import { handoff, note, plan, summarize } from "../../verbs/work/records.ts";
import { lines } from "../../core/model/wording.ts";

const FOLDER: Fields = { folder: { type: "text", about: "Your git worktree, if another" } };

const SUMMARY = offer(summarize, {
  ...TASK,
  body: "What was built",
  decision: "Decisions you made",
  userDecision: "Decisions the user made",
  unverified: "",
  followUp: "",
});

export const WORK_TOOLS: TailoredTools = {
  claim: {
    description:
      "Claim a task before working on it, and get its briefing. With no task, takes the best ready one. It is renewed for you.",
    parameters: { ...offer(take, { ...TASK, ...FILTERS, force: "Take it although it is not ready" }), ...FOLDER },
    async run(caller, input) {
      const { task, lease, briefing } = await caller.use(take, input);
      caller.claims.keep(task.number!, lease);
      return `Claimed #${task.number} as ${caller.agent}.\n\n${withinLimit(briefing)}`;
    },
  },
  progress: {
    description: "Record progress, so that another agent could take over: any of plan, done and note.",
    parameters: {
      ...offer(note, TASK),
      plan: { type: "text", lines: true, about: "Steps; replaces an earlier plan" },
      done: { type: "count", list: "whole", about: "Numbers of the steps to tick" },
      differed: { type: "text", about: "How those steps differed from the plan" },
      note: { type: "text", about: "State, what was tried, next step" },
      ...FOLDER,
    },
    run: recordProgress,
  },
  handoff: {
    description: "Stop unfinished work: ends your claim and records your branch. Push first.",
    parameters: {
      ...offer(handoff, { ...TASK, body: "What the next agent must know", failed: "Count it as a failed attempt" }),
      ...FOLDER,
    },
    async run(caller, input) {
      const task = await caller.use(handoff, input);
      caller.claims.drop(task.number!);
      return `Handed off. ${renderState(task)}`;
    },
  },
  ask: {
    description: "Ask what only a person can decide. Ends your claim until they answer. Push first.",
    parameters: offer(ask, { ...TASK, body: "" }),
    async run(caller, input) {
      const task = await caller.use(ask, input);
      caller.claims.drop(task.number!);
      return `Asked on #${task.number}, which waits for the answer. Do no more work on it until then.`;
    },
  },
  summarize: {
    description: "Record what was built and decided, when a pull request will close the task.",
    parameters: { ...SUMMARY, body: { ...SUMMARY.body!, required: true } },
    async run(caller, input) {
      const { number } = await caller.use(summarize, input);
      caller.claims.keep(number);
      return `Summary posted on #${number}.`;
    },
  },
  close: {
    description: "Close a task whose work has landed, with a summary unless it has one. Returns what became ready.",
    parameters: { ...SUMMARY, ...offer(close, { reason: "completed (default) or not-planned" }) },
    async run(caller, input) {
      const { number, newlyReady } = await caller.use(close, input);
      caller.claims.drop(number!);
      return lines(`Closed #${number}.`, newlyReady.length > 0 && "Now ready:", ...newlyReady.map(headline));
    },
  },
};

async function recordProgress(caller: Caller, input: Given): Promise<string> {
  const { task, plan: steps = "" } = input;
  const done = (input.done ?? []) as unknown[];
  if (input.differed !== undefined && done.length === 0)
    throw new UserError("bad-usage", "`differed` is about the steps in `done`. Name them, or give the text as `note`.");
  if (steps === "" && done.length === 0 && input.note === undefined)
    throw new UserError("bad-usage", "There is nothing to record. Give `plan`, `done` or `note`.");

  const results: string[] = [];
  const recorded = (number: number, result: string): void => {
    caller.claims.keep(number);
    results.push(result);
  };
  try {
    // The note goes first, since it is taken even from an agent that has lost its claim.
    if (input.note !== undefined) recorded((await caller.use(note, { task, body: input.note })).number, "Note posted.");
    if (steps !== "") {
      const planned = await caller.use(plan, { task, body: steps });
      recorded(planned.number, `Plan posted:\n${renderSteps(planned.steps)}`);
    }
    for (const step of done) {
      const checked = await caller.use(check, { task, step, body: input.differed });
      const next = checked.steps.findIndex((other) => !other.done);
      const outlook = next < 0 ? "All steps are done." : `Next is ${next + 1}: ${checked.steps[next]!.text}`;
      recorded(checked.number, `Ticked ${checked.step}.${step === done.at(-1) ? ` ${outlook}` : ""}`);
    }
  } catch (error) {
    if (!(error instanceof UserError) || results.length === 0) throw error;
    throw new UserError(error.code, say`${lines(...results)}\nThe rest was not recorded. ${error.text}`);
  }
  return lines(...results);
}
