import { cutBriefing } from "../../core/briefing/cut.ts";
import { variable } from "../../adapters/host/env.ts";
import { readHookInput, readEvent, claimHintIn, type HookEvent } from "./event.ts";
import { stateDirOf, type Context } from "../../engine/session/context.ts";
import { askJob, DETACHED_JOBS, startJob, type HookCall } from "./job.ts";
import { RETRY_PAUSE } from "../../adapters/host/agent-memory.ts";
import { senderOf } from "./sender.ts";
import { sessionOf } from "./session.ts";
import { awaitSuccessor, succeed } from "./succession.ts";
import { clientNamed } from "../../drivers/clients/clients.ts";
import { LIMIT_ERRORS, type HookAnswer } from "../../drivers/clients/client.ts";

// This runs on every tool call, so it and its imports stay small. Everything slow is a job.

const FORKED = "This session is a fork, which is a new agent to readyq. The original session's claims are not its own.";

/** Answers the event on standard input. Null if there is nothing to tell the client. */
export async function hook(
  context: Context,
  given: { event?: string; client?: unknown; plugin?: true },
  jobs = DETACHED_JOBS,
): Promise<object | null> {
  const input = await readHookInput(context.stdin!());
  const client = senderOf(clientNamed(given.client), given.plugin === true, context.env, context.cwd);
  const event = client && readEvent(input, given.event, client.hooks!);
  if (!event) return null;
  const id = (client.subagentsHaveSessions ? event.subagentId : undefined) ?? event.sessionId;
  const answer = await answerTo(event, { ...sessionOf(context, client, id, event.cwd), jobs });
  return answer && client.hooks!.reply(event.name, answer);
}

function answerTo(event: HookEvent, session: HookCall): Promise<HookAnswer | null> | HookAnswer | null {
  switch (event.name) {
    case "SessionStart":
      return onStart(event, session);
    case "PreToolUse":
      return beforeTool(event, session);
    case "UserPromptSubmit":
    case "PostToolUse":
      return onActivity(event, session);
    case "StopFailure":
    case "SessionEnd":
      onDeparture(event, session);
      return null;
  }
}

async function onStart({ cause, sessionId }: HookEvent, session: HookCall): Promise<HookAnswer | null> {
  const { memory, named, context } = session;
  memory.arrive(sessionId, context.clock.now());
  if (cause === "startup") memory.forget("folder");
  // `run` has put the briefing in the first prompt.
  if (cause === "startup" && variable(context.env, "READYQ_BRIEFED")) return asAnswer(memory.takeNews());
  const follows = cause === "clear" || cause === "resume" || cause === "fork";
  const before =
    follows && sessionId ? succeed(stateDirOf(context), projectOf(session), sessionId, context.clock.now()) : undefined;
  const paragraphs = await briefing(session, cause === "clear" && !named ? before : undefined);
  if (cause === "fork" && !named && paragraphs.length > 0) paragraphs.unshift(FORKED);
  return asAnswer([...memory.takeNews(), ...paragraphs]);
}

async function briefing(session: HookCall, cleared: string | undefined): Promise<string[]> {
  const online = await askJob(session, { kind: "brief", offline: false, cleared });
  if ("text" in online) return online.text === null ? [] : [online.text];
  const offline = await askJob(session, { kind: "brief", offline: true, cleared });
  if ("trouble" in offline) {
    const reasons = new Set([online.trouble, offline.trouble]);
    return [`readyq has no briefing for this session. ${[...reasons].join(" ")} \`readyq prime\` tries again.`];
  }
  if (offline.text === null) return [];
  return [`readyq could not bring its briefing up to date. ${online.trouble}`, offline.text];
}

async function beforeTool({ command }: HookEvent, session: HookCall): Promise<HookAnswer | null> {
  const has = (...words: RegExp[]): boolean => words.every((word) => word.test(command));
  const closes = has(/\bgh\b/, /\bissue\b/, /\bclose\b/);
  const delivers = closes || has(/\bgit\b/, /\bpush\b/) || has(/\bgh\b/, /\bpr\b/);
  const outcomes = await Promise.all([
    delivers && session.memory.knowsOfClaims() ? askJob(session, { kind: "delivery", command }) : null,
    closes ? askJob(session, { kind: "guard", command }) : null,
  ]);
  // In doubt the command goes ahead.
  const [reason] = outcomes.flatMap((outcome) => (outcome && "text" in outcome ? (outcome.text ?? []) : []));
  return reason === undefined ? null : { permissionDecision: "deny", permissionDecisionReason: reason };
}

function onActivity(event: HookEvent, session: HookCall): HookAnswer | null {
  const [{ memory }, now] = [session, session.context.clock.now()];
  // A subagent may work on after its parent was cut off, and what it is told never reaches the parent.
  const speaksForAgent = event.subagentId === undefined || (session.client.subagentsHaveSessions && !session.named);
  if (speaksForAgent) memory.arrive(event.sessionId, now);
  const news = speaksForAgent
    ? [...memory.takeNews(), ...memory.takeTaskNews("hook").map((text) => `readyq: ${text}`)]
    : [];

  const hint = claimHintIn(event);
  if (hint?.number !== undefined) memory.addClaimHint(hint.number);
  if (hint || now >= (memory.get("dueAt") ?? 0)) {
    memory.set("dueAt", now + RETRY_PAUSE);
    startJob(session, { kind: "renew" });
  }
  return asAnswer(news);
}

function onDeparture({ name, cause = "", sessionId, subagentId }: HookEvent, session: HookCall): void {
  const { memory, named, context } = session;
  if (subagentId !== undefined || (name === "StopFailure" && !LIMIT_ERRORS.includes(cause))) return;
  const gone = memory.depart(sessionId, context.clock.now());
  const goesOn = cause === "clear" || cause === "resume";
  if (goesOn && sessionId) awaitSuccessor(stateDirOf(context), projectOf(session), sessionId, context.clock.now());
  // A name from the environment goes on to the client's next session, and its claims with it.
  if (!gone || (named && goesOn)) return;

  // A headless client ends right after its limit, which is still the reason.
  const limited = name === "StopFailure" || memory.get("departure")?.why === "limit";
  memory.set("departure", { why: limited ? "limit" : cause === "clear" ? "clear" : "end", at: context.clock.now() });
  startJob(session, { kind: "hand-off" });
}

function projectOf({ context, client }: HookCall): string {
  return (client.projectVariable && variable(context.env, client.projectVariable)) ?? context.cwd;
}

function asAnswer(paragraphs: readonly string[]): HookAnswer | null {
  return paragraphs.length > 0 ? { additionalContext: fitContext(paragraphs) } : null;
}

/** Claude Code takes 10,000 characters. Codex takes 2,500 tokens, which it counts as four bytes each. */
const MOST_BYTES = 9_800;

/** Joins paragraphs into context that no client will cut. */
export function fitContext(paragraphs: readonly string[]): string {
  const whole = paragraphs.join("\n\n");
  const task = /^# (?:Task|Pull request) #(\d+) /m.exec(whole)?.[1];
  return cutBriefing(whole, MOST_BYTES, `\`readyq prime${task ? ` ${task}` : ""}\` prints a whole briefing.`);
}
