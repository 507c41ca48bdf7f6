// The work on one claimed task: its worktree, the setup and the agent's command. `leave.ts` takes it from there.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cutBriefing, MOST_ARGUMENT_BYTES } from "../../core/briefing/cut.ts";
import type { Time } from "../../core/model/item.ts";
import type { Text } from "../../core/model/message.ts";
import { SECOND } from "../../core/model/time.ts";
import { UserError } from "../../core/model/user-error.ts";
import { counted } from "../../core/model/wording.ts";
import { wasCutOff } from "../../adapters/host/agent-memory.ts";
import { checkoutDigest, readCheckout } from "../../adapters/host/git/checkout.ts";
import { seal, unseal } from "../../adapters/host/git/seal.ts";
import { Child, shellCommand, type ChildOptions, type OutputListener } from "../../adapters/host/processes/child.ts";
import { WINDOWS } from "../../adapters/host/processes/list.ts";
import {
  noteAgentProcess,
  agentProcessIn,
  agentProcessOf,
  stopAgentProcess,
  type Watchdog,
} from "../../adapters/host/processes/orphans.ts";
import type { Interrupts } from "../../adapters/host/processes/signals.ts";
import type { AgentExit } from "../../engine/claims/end-attempt.ts";
import { stateDirOf, type Context } from "../../engine/session/context.ts";
import type { Taken } from "../../verbs/work/take.ts";
import type { ClientOutput } from "../clients/output.ts";
import { prepareWork } from "../delivery/prepare.ts";
import { setUpMarkOf, type OpenAttempt, type Work, type WorkEnd } from "./open-attempts.ts";
import { fillIn, namesBriefing } from "./placeholders.ts";
import type { Runner } from "./runners.ts";
import { Transcript } from "./transcript.ts";
import { keepUntilStopped, statusOf, watch, type CommandEnd, type Watch } from "./watch.ts";

/** What is the same for every attempt of a run. Times are in milliseconds. */
export interface Launch {
  /** Its environment names the repository, so it means the same queue from any folder. */
  context: Context & { notice: (text: Text) => void };
  /** Unlike the context's `notice`, it may say the same thing twice. */
  tell: (text: string) => void;
  /** For what the run waits for, each time that changes. */
  tellWaits: (text: string) => void;
  /** The folder for worktrees, if each task gets one. */
  worktrees: string | null;
  logs: string;
  setup: string | undefined;
  delivers: Work["delivers"];
  grace: number;
  timeout: number;
  /** Nobody is at the terminal, so commands read nothing from it and write only to their logs. */
  isUnattended: boolean;
  /** Otherwise, this shows the output that readyq also reads. */
  echo: OutputListener;
  divertOutput: boolean;
  interrupts: Interrupts;
  watchdog: Watchdog;
}

/** An attempt that is under way. */
export interface Job {
  taken: Taken;
  runner: Runner;
  open: OpenAttempt;
  since: Time;
  /** A command that fails at once is taken to be broken, and the task is not to blame. */
  doubtsCommand: boolean;
  /** What readyq itself is doing. Null while the agent works. */
  stage: string | null;
  transcript: Transcript | null;
}

/** EX_TEMPFAIL, by which any command can say that it is at a limit. */
const AT_LIMIT = 75;
/** No agent has given a task a real try in less. */
const AT_ONCE = 20 * SECOND;
/** A client that has reported its limit and still runs after this is waiting it out. */
const STALL_TIME = 60 * SECOND;
/** Windows takes 32,767 characters for a whole command line. */
const WINDOWS_ARGUMENT_BYTES = 24_000;

/** Does the work, and notes it in `job.open`. It has no `end` there if the command never began. */
export async function attempt(launch: Launch, job: Job): Promise<void> {
  const { context, interrupts, grace, timeout } = launch;
  const { taken, runner, open } = job;
  const number = taken.task.number!;
  const { agent } = open.note;
  const cwd = launch.worktrees ? join(launch.worktrees, String(number)) : context.cwd;
  // Not in the checkout, where it would count as uncommitted work.
  const folder = mkdtempSync(join(tmpdir(), "readyq-run-"));
  const done = new AbortController();
  // Git facts are read where the work is. A status line would be drawn over the command's screen.
  const there = { ...context, cwd, progress: undefined };
  const keeping = keepUntilStopped(there, { task: `#${number}`, agent, lease: taken.lease, signal: done.signal });
  const notice = (text: string): void => launch.tell(launch.isUnattended ? `#${number}: ${text}` : text);
  const env = {
    ...context.env,
    ...(launch.worktrees && { PWD: cwd }),
    READYQ_AGENT: agent,
    READYQ_TASK: String(number),
    READYQ_TASK_URL: taken.task.url,
  };
  const place = {
    launch,
    job,
    cwd,
    env,
    folder,
    watch: { keeping, interrupts, grace, timeout, notice, clock: context.clock },
  };
  try {
    if (launch.isUnattended || runner.isHeadless) {
      const time = new Date(job.since).toISOString().replace(/[-:]|\..*/g, "");
      job.transcript = new Transcript(join(launch.logs, `${time}-task-${number}-${taken.claim}.log`), context.clock);
    }
    const prepared = launch.worktrees && !interrupts.first ? await prepare(place) : { branch: null, notes: [] };
    if (prepared && !interrupts.first) await runAgent(place, prepared);
  } finally {
    done.abort();
    // A renewal that is under way would move labels by what it read before the handoff.
    await keeping;
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Where and how one attempt's commands run. */
interface Place extends Pick<ChildOptions, "cwd" | "env"> {
  launch: Launch;
  job: Job;
  /** For temporary files. */
  folder: string;
  watch: Watch;
}

interface Prepared {
  branch: string | null;
  /** For the agent's briefing. */
  notes: string[];
}

/** Null if the claim or a signal stopped the setup. */
async function prepare(place: Place): Promise<Prepared | null> {
  const { launch, job, cwd, env } = place;
  const { notice } = place.watch;
  await stopAgentProcess(agentProcessIn(cwd), cwd, launch.grace, notice);
  const { created, ...prepared } = await prepareWork(launch.context, job.taken.start, cwd);
  for (const note of prepared.notes) notice(note);
  if (created) rmSync(setUpMarkOf(cwd), { force: true });
  if (launch.setup === undefined || existsSync(setUpMarkOf(cwd)) || launch.interrupts.first) return prepared;

  job.stage = "running --setup";
  // The user's own command may configure the worktree.
  unseal(cwd);
  const uncommitted = (): number => readCheckout(env, cwd)?.uncommittedFiles ?? 0;
  const before = uncommitted();
  const output = launch.isUnattended ? job.transcript!.write : "diverted";
  const end = await runCommand(place, shellCommand(launch.setup, env), { input: "none", output });
  if (end.stopped !== null && end.stopped !== "timed-out") return null;
  if (end.code !== 0 || end.stopped) {
    const log = launch.isUnattended ? ` Its output is in ${job.transcript!.path}` : "";
    const how = end.stopped ? "took longer than --timeout" : statusOf(end);
    throw new UserError("bad-input", `--setup ${how} in ${cwd}.${log}`);
  }
  writeFileSync(setUpMarkOf(cwd), "");
  const left = uncommitted() - before;
  if (left > 0 && launch.delivers)
    notice(`--setup changed ${counted(left, "file")} that git does not ignore, which --pr commits with the work.`);
  return prepared;
}

async function runAgent(place: Place, { branch, notes }: Prepared): Promise<void> {
  const { launch, job, cwd, folder } = place;
  const { context, isUnattended } = launch;
  const { taken, runner, open, transcript } = job;
  const [number, { agent }] = [taken.task.number!, open.note];

  const [file, usageFile] = [join(folder, "briefing.md"), join(folder, "usage.json")];
  const { input, note, ...asked } = runner.commandIn(cwd, usageFile);
  const about = aboutThisRun(number, agent, launch.delivers !== null, note ? [...notes, note] : notes);
  writeFileSync(file, `${taken.briefing}\n\n${about}\n`);
  const room = (WINDOWS ? WINDOWS_ARGUMENT_BYTES : MOST_ARGUMENT_BYTES) - about.length;
  const briefing = `${cutBriefing(taken.briefing, room, "The file that READYQ_BRIEFING_FILE names has the whole.")}\n\n${about}`;
  const [program, ...args] = asked.command;
  const command = [program!, ...fillIn(args, { briefing, "briefing-file": file, task: String(number), agent })];
  const isBriefed = input === "briefing" || namesBriefing(args);
  const env = { ...place.env, ...asked.env, READYQ_BRIEFING_FILE: file, READYQ_BRIEFED: isBriefed ? "1" : undefined };

  const stall = stallTimer(context);
  transcript?.readAs(runner.client);
  const listen: OutputListener = (text, stream) => {
    transcript!.write(text, stream);
    if (!isUnattended) launch.echo(text, stream);
    stall.set(transcript!.soFar.limit !== null);
  };
  const streams: Pick<ChildOptions, "input" | "output"> = {
    input: input === "briefing" ? { file } : transcript ? "none" : "shared",
    output: transcript ? listen : launch.divertOutput ? "diverted" : "shared",
  };

  const where = isUnattended ? ` with ${runner.name}` : launch.worktrees ? ` in ${cwd}` : "";
  launch.tell(`Running #${number} as ${agent}${where}.`);
  if (launch.worktrees) seal(cwd);
  const baseline = { checkout: checkoutDigest(context.env, cwd), body: taken.bodyDigest };
  const { delivers, worktrees } = launch;
  const startedAt = context.clock.now();
  const log = transcript?.path ?? null;
  const names = { client: runner.publicName, readAs: runner.client?.name };
  const work = { cwd, isWorktree: worktrees !== null, branch, delivers, ...names, baseline, log, startedAt };
  job.stage = null;
  const running = { ...place, env, watch: { ...place.watch, stalled: stall.reached } };
  const end = await runCommand(running, command, streams, work).finally(() => stall.set(false));

  const output = transcript?.finish(end.stopped ? null : end.code, usageFile);
  const took = context.clock.now() - startedAt;
  const changed = baseline.checkout === undefined || checkoutDigest(context.env, cwd) !== baseline.checkout;
  const wasLimited = wasCutOff(stateDirOf(context), agent, startedAt);
  const { usage = null, limit, refused, error = null, session = null } = output ?? {};
  const told: WorkEnd = {
    ...end,
    exit: exitOf(job, { ...end, output, took, changed, wasLimited }),
    changed,
    seconds: Math.round(took / SECOND),
    usage,
    session,
    resetsAt: limit?.resetsAt ?? null,
    complaint: refused ?? error,
  };
  open.add({ end: told });
}

async function runCommand(
  { launch, job, cwd, env, folder, watch: watching }: Place,
  command: readonly string[],
  streams: Pick<ChildOptions, "input" | "output">,
  work?: Work,
): Promise<CommandEnd> {
  const child = await Child.start(command, { cwd, env, ...streams });
  const callOff = launch.watchdog.guard({ ...child.root, grace: launch.grace, folder, log: work?.log });
  try {
    job.open.add({ agentProcess: agentProcessOf(child.root), work });
    if (launch.worktrees) noteAgentProcess(cwd, child.root);
    return await watch(child, watching);
  } catch (error) {
    // The claim is about to be released.
    await child.stop("SIGTERM", launch.grace);
    throw error;
  } finally {
    callOff();
  }
}

interface Ran extends CommandEnd {
  output: ClientOutput | undefined;
  took: number;
  changed: boolean;
  /** By the client's hooks. */
  wasLimited: boolean;
}

function exitOf({ runner, doubtsCommand }: Job, { code, stopped, output, took, changed, wasLimited }: Ran): AgentExit {
  if (stopped === "limited" || (stopped === "timed-out" && output?.limit)) return "limit";
  if (stopped) return stopped === "timed-out" ? "timeout" : "interrupted";
  if (code === AT_LIMIT || wasLimited || output?.limit) return "limit";
  if (code === 0) return output?.refused && !changed ? "broken" : "success";
  const hasBegun = changed || (output?.usage?.outputTokens ?? 0) > 0;
  if (hasBegun) return "error";
  // A client tries again for minutes before it reports that its vendor is out of reach.
  if (runner.client && output?.error && output.step === null) return "broken";
  return took < AT_ONCE && (doubtsCommand || (runner.client && output)) ? "broken" : "error";
}

function stallTimer({ clock }: Context): { reached: Promise<void>; set: (isLimited: boolean) => void } {
  let reach = (): void => {};
  let callOff: (() => void) | undefined;
  return {
    reached: new Promise((resolve) => (reach = resolve)),
    set(isLimited) {
      if (!isLimited) callOff?.();
      callOff = isLimited ? (callOff ?? clock.after(STALL_TIME, reach)) : undefined;
    },
  };
}

/** The end of the briefing, for an agent that has never heard of readyq. It states facts and gives no orders. */
function aboutThisRun(number: number, agent: string, delivers: boolean, worktreeNotes: readonly string[]): string {
  const ending = delivers
    ? `When the command exits with 0, readyq commits what is left in this folder, pushes it, and opens or updates the pull request that closes #${number}. ` +
      `Work that is not done stays a draft after \`readyq handoff ${number} --body TEXT\`, which the next agent reads.`
    : `A pull request that says "Closes #${number}" finishes it. \`readyq close ${number} --body TEXT\` is for work that needs no merge. ` +
      `Otherwise it goes to the next agent, who sees pushed commits and \`readyq handoff ${number} --body TEXT\`.`;
  return [
    "## This run",
    "",
    `#${number} is claimed for you, \`${agent}\`, for as long as this command runs. ` +
      `\`readyq note ${number} --body TEXT\` records progress, and \`readyq ask ${number} --body QUESTION\` leaves the task until a person has answered. ` +
      ending,
    ...worktreeNotes,
  ].join("\n");
}
