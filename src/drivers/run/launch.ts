// Turns the flags of `readyq run` into a supervisor. Whatever can be refused is refused before a claim is made.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod/mini";
import type { Text } from "../../core/model/message.ts";
import { Secrets } from "../../core/model/secrets.ts";
import { DAY, HOUR, readSpan, SECOND } from "../../core/model/time.ts";
import { UserError } from "../../core/model/user-error.ts";
import { variable, type Env } from "../../adapters/host/env.ts";
import { worktreeHome } from "../../adapters/host/git/worktree.ts";
import { Watchdog } from "../../adapters/host/processes/orphans.ts";
import { Interrupts } from "../../adapters/host/processes/signals.ts";
import { removeOlder } from "../../adapters/host/value-files.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import { locate, stateDirOf, type Context } from "../../engine/session/context.ts";
import { readTime, writeTime } from "../../engine/session/past/typed-time.ts";
import { flag, words } from "../../verbs/declare/inputs.ts";
import { operation } from "../../verbs/declare/verb.ts";
import type { Given } from "../../verbs/declare/field.ts";
import { takeFields } from "../../verbs/work/take.ts";
import type { Launch } from "./attempt.ts";
import type { Launched } from "./result.ts";
import { namedRunners, typedRunner } from "./runners.ts";
import { Supervisor, type RunOptions, type RunStatus } from "./supervisor.ts";

/** What the door shows of a run. */
export interface Screen extends Pick<Launch, "echo" | "tellWaits"> {
  /** Called once if the run is unattended, with a function that gives its status at any time. */
  follow: (status: () => RunStatus) => void;
}

const LOGS_KEPT_FOR = 30 * DAY;

function amount(expected: string, read: (text: string) => number, least: number, most = Infinity) {
  const fits = z.refine<string>((text) => read(text) >= least && read(text) <= most, expected);
  return z.optional(z.pipe(z.string(expected).check(fits), z.transform(read)));
}

const whole = (text: string): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

const fields = {
  ...takeFields,
  command: words,
  with: words,
  worktree: flag,
  loop: flag,
  wait: flag,
  pr: flag,
  autoMerge: flag,
  setup: z.optional(z.string("a command")),
  until: z.optional(z.string("a time")),
  jobs: amount("a whole number from 1 to 64", whole, 1, 64),
  maxTasks: amount("a whole number from 1 up", whole, 1),
  maxCost: amount("an amount of US dollars, such as 25 or 7.50", (text) => Number(text.replace(/^\$/, "")), 1e-6),
  poll: amount("a time with its unit, such as 30s or 5m, from 1s to 1h", readSpan, SECOND, HOUR),
  timeout: amount("a time with its unit, such as 45m or 2h, up to 7d, or 0 for none", readSpan, 0, 7 * DAY),
  grace: amount("a whole number from 0 up", whole, 0),
  /** Keeps standard output free for the caller. */
  divertOutput: flag,
};
type Input = z.output<z.ZodMiniObject<typeof fields>>;

export function launch(context: Context, given: Given, screen: Screen): Promise<Launched> {
  return operation(fields, (_, input) => run(context, input, screen)).untyped(context, given);
}

async function run(given: Context, input: Input, { follow, ...screen }: Screen): Promise<Launched> {
  const options = await runOptionsOf(given, input);
  const context = { ...given, repo: undefined, env: pinnedEnv(given), notice: withoutRepeats(given.notice) };
  const { repo, mirrorPath } = locate(context);
  const folderFor = (kind: string): string => join(stateDirOf(context), kind, basename(mirrorPath, ".sqlite"));
  const { jobs, setup, divertOutput, autoMerge } = input;
  const isUnattended = jobs !== undefined || options.waits || options.areNamed;
  const delivers = input.pr || autoMerge || options.areNamed ? { autoMerge } : null;
  // In the user's own checkout, `--pr` would commit the user's own edits.
  const hasWorktrees = input.worktree || jobs !== undefined || delivers !== null || setup !== undefined;
  const worktrees = hasWorktrees ? worktreeHome(context, stateDirOf(context), repo) : null;
  const logs = folderFor("logs");
  if (existsSync(logs)) removeOlder(logs, Date.now() - LOGS_KEPT_FOR);

  // A client's words may hold a secret, and a job's log can be public.
  const secrets = new Secrets(given.env, given.token);
  const tell = (text: string): void => given.notice?.(secrets.mask(text));
  const [interrupts, watchdog] = [new Interrupts(context.notice, isUnattended), new Watchdog()];
  try {
    const launching: Launch = {
      ...screen,
      context: isUnattended ? { ...context, progress: undefined } : context,
      tell,
      worktrees,
      logs,
      setup,
      delivers,
      isUnattended,
      divertOutput,
      interrupts,
      watchdog,
      grace: (input.grace ?? 10) * SECOND,
      timeout: input.timeout ?? (isUnattended ? 2 * HOUR : 0),
    };
    const supervisor = new Supervisor(launching, { ...options, notes: folderFor("runs") });
    if (options.until < Infinity) tell(`No task is taken after ${writeTime(options.until)}.`);
    if (isUnattended) tell(`Each attempt's output goes to a file in ${logs}`);
    if (isUnattended) follow(() => supervisor.status(secrets));
    return await supervisor.run();
  } finally {
    interrupts.close();
    watchdog.close();
  }
}

const LOOP_FLAGS = {
  loop: "--loop",
  jobs: "--jobs",
  wait: "--wait",
  until: "--until",
  maxTasks: "--max-tasks",
  maxCost: "--max-cost",
};

async function runOptionsOf(context: Context, input: Input): Promise<Omit<RunOptions, "notes">> {
  const { task, force, command, label, project, assignee, parent, milestone, excludeLabel } = input;
  const areNamed = input.with.length > 0;
  if (areNamed === command.length > 0) {
    const message = areNamed
      ? "Both --with and a command were given. Leave one out."
      : "No command was given. Put it after --, as in `readyq run -- claude {briefing}`, or name a client, as in --with claude.";
    throw new UserError("bad-usage", message);
  }
  const looping = Object.entries(LOOP_FLAGS).find(([name]) => input[name as keyof typeof LOOP_FLAGS])?.[1];
  if (looping && task !== undefined)
    throw new UserError(
      "bad-usage",
      `${looping} is for taking one task after another. Leave out the task, or ${looping}.`,
    );
  const now = context.clock.now();
  const until = input.until === undefined ? Infinity : readTime(input.until, now, "until", "ahead");
  if (until <= now)
    throw new UserError("bad-usage", `--until is ${writeTime(until)}, which has passed. Give a later time.`);
  return {
    task,
    force,
    filter: { label, project, assignee, parent, milestone, excludeLabel },
    runners: areNamed ? await namedRunners(context, input.with) : [typedRunner(context, command)],
    areNamed,
    loops: looping !== undefined,
    waits: input.wait,
    jobs: input.jobs ?? 1,
    poll: input.poll ?? 30 * SECOND,
    until,
    maxTasks: input.maxTasks ?? Infinity,
    maxCost: input.maxCost ?? Infinity,
    nameAgent: agentNamer(context, input.agent, input.jobs ?? 1),
  };
}

/** Two agents under one name would both hold the same claim. So a name that an outer run has set does not count. */
function agentNamer(context: Context, given: string | undefined, jobs: number): RunOptions["nameAgent"] {
  const chosen = variable(context.env, "READYQ_AGENT") && !variable(context.env, "READYQ_BRIEFING_FILE");
  if (given === undefined && !chosen) return () => `run-${randomBytes(4).toString("hex")}`;
  const { agent } = whoAmI(context, given);
  const names = jobs === 1 ? [agent] : Array.from({ length: jobs }, (_, at) => `${agent}-${at + 1}`);
  return (inUse) => names.find((name) => !inUse.includes(name))!;
}

/** Every renewal gives the queue's notices again, and they would land in the middle of the command's screen. */
function withoutRepeats(notice: Context["notice"]): (text: Text) => void {
  const said = new Set<string>();
  return (text) => {
    if (!said.has(String(text))) notice?.(text);
    said.add(String(text));
  };
}

/** The environment in which any readyq command, from any folder, means this queue and this mirror. */
export function pinnedEnv(context: Context): Env {
  const { repo, host, apiUrl } = locate(context);
  const named = variable(context.env, "GITHUB_REPOSITORY");
  const env = {
    ...context.env,
    GITHUB_REPOSITORY: named?.toLowerCase() === repo ? named : repo,
    READYQ_STATE_DIR: stateDirOf(context),
  };
  return locate({ ...context, env, repo: undefined }).apiUrl === apiUrl ? env : { ...env, GH_HOST: host };
}
