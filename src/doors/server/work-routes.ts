import { z } from "@hono/zod-openapi";
import {
  check,
  claim,
  close,
  handoff,
  next,
  note,
  plan,
  release,
  renew,
  summarize,
} from "../../verbs/work/work-verbs.ts";
import { FILTERS } from "./read-routes.ts";
import * as replies from "./replies.ts";
import { ACTOR, choice, REPO, required, text, texts, truth, whole, write, type Route } from "./route.ts";

/** Callers that shared a default name would all be told that they hold the same task. */
const HOLDER = { agent: required(text("The agent's name, which no other agent may use.")), repo: REPO };
const ANYONE = { agent: ACTOR.agent, repo: REPO };
const FAILED = truth("The attempt failed, which counts towards `claims.attempts`.");
const SUMMARY = {
  decision: texts("What the agent decided."),
  userDecision: texts("What a person decided."),
  unverified: texts("What was not checked."),
  followUp: texts("What is left for later."),
};

export const WORK_ROUTES: Route[] = [
  {
    method: "post",
    path: "/tasks/next",
    name: "next",
    summary: "Claim the best ready task of a repository",
    fields: { ...HOLDER, ...FILTERS },
    reply: replies.task,
    run: (call) => write(call, (context, input) => next(context, { ...input, claim: true })),
  },
  {
    method: "post",
    path: "/tasks/{id}/claim",
    name: "claim",
    summary: "Claim a task. Safe to repeat",
    fields: { ...HOLDER, force: truth("Claim it even if it is not ready. Another agent's claim still stands.") },
    reply: replies.task,
    run: (call) => write(call, claim),
  },
  {
    method: "post",
    path: "/tasks/{id}/renew",
    name: "renew",
    summary: "Extend a claim",
    fields: HOLDER,
    reply: replies.task,
    run: (call) => write(call, renew),
  },
  {
    method: "post",
    path: "/tasks/{id}/release",
    name: "release",
    summary: "Give a task back",
    fields: {
      ...ANYONE,
      body: text("Why."),
      failed: FAILED,
      force: truth("End another agent's claim."),
      claim: whole("The `claim.id` that is meant. Any other claim is left alone."),
    },
    reply: replies.task,
    run: (call) => write(call, release),
  },
  {
    method: "post",
    path: "/tasks/{id}/handoff",
    name: "handoff",
    summary: "End a claim, and tell the successor where the work stands",
    fields: { ...HOLDER, body: text("What is done, what is left and on which branch."), failed: FAILED },
    reply: replies.task,
    run: (call) => write(call, handoff),
  },
  {
    method: "post",
    path: "/tasks/{id}/close",
    name: "close",
    summary: "Close a task with a summary, and learn what became ready",
    fields: {
      ...ANYONE,
      body: text("What was built. Needed unless the task has a summary."),
      ...SUMMARY,
      reason: choice(["completed", "not-planned"], "The default is completed."),
      force: truth("Close it even if it is on hold."),
    },
    reply: replies.closed,
    run: (call) => write(call, close),
  },
  {
    method: "post",
    path: "/tasks/{id}/summarize",
    name: "summarize",
    summary: "Record what was built and decided, and leave the task open",
    fields: { ...ANYONE, body: text("What was built."), ...SUMMARY },
    needsBody: true,
    reply: replies.recorded,
    run: (call) => write(call, summarize),
  },
  {
    method: "post",
    path: "/tasks/{id}/note",
    name: "note",
    summary: "Add a note to the work record",
    fields: { ...ANYONE, body: required(text("Markdown.")) },
    reply: replies.recorded,
    run: (call) => write(call, note),
  },
  {
    method: "post",
    path: "/tasks/{id}/plan",
    name: "plan",
    summary: "Set a task's plan",
    fields: { ...ANYONE, body: required(text("Its steps, as a Markdown list.")) },
    reply: replies.recorded,
    run: (call) => write(call, plan),
  },
  {
    method: "post",
    path: "/tasks/{id}/check",
    name: "check",
    summary: "Tick a step",
    fields: {
      ...ANYONE,
      step: { schema: z.union([z.int(), z.string()]).describe("Its number, or some of its words.") },
      body: text("What differed from the plan."),
    },
    reply: replies.checked,
    run: (call) => write(call, check),
  },
];
