// The loop behind `readyq run`. It alone syncs and claims, one task at a time, and keeps as many agents busy as it may.
import { append } from "../../core/graph/structures/append.ts";
import type { Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import type { Secrets } from "../../core/model/secrets.ts";
import { explainStorage } from "../../core/model/storage-errors.ts";
import type { Task } from "../../core/model/task.ts";
import { MINUTE, SECOND } from "../../core/model/time.ts";
import { UserError } from "../../core/model/user-error.ts";
import { DEFAULT_SETTINGS } from "../../core/settings/settings.ts";
import { exitCodeFor } from "../../adapters/host/processes/signals.ts";
import { clockTime, writeSpan } from "../../engine/session/past/typed-time.ts";
import { Childless, openTasksIn } from "../../engine/session/select.ts";
import type { Filter } from "../../engine/session/task-filter.ts";
import type { Offer } from "../../engine/session/task-reader.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { keepApart } from "../../verbs/planning/keep-apart.ts";
import { takeTask, type Taken } from "../../verbs/work/take.ts";
import { attempt, type Job, type Launch } from "./attempt.ts";
import { Budget } from "./budget.ts";
import { Health } from "./health.ts";
import { describeAttempt, giveBack, leave, type Attempt, type Leaving } from "./leave.ts";
import { ChangeDetector } from "./change-detector.ts";
import { OpenAttempt } from "./open-attempts.ts";
import { isPassing, Outage } from "./outage.ts";
import { outlookOf, passForOverlap, UNKNOWN, type Outlook, type Pass } from "./outlook.ts";
import { recover } from "./recover.ts";
import { exitCodeOf, totalsOf, type Launched, type Totals } from "./result.ts";
import type { Runner } from "./runners.ts";
import { nextTurnAt, turnOf, untried, type Turn } from "./turns.ts";

/** Which tasks a run takes, and when it stops. Spans are in milliseconds, and a limit that was not given is Infinity. */
export interface RunOptions {
  task: string | undefined;
  force: boolean;
  filter: Filter;
  /** In order of preference. */
  runners: readonly Runner[];
  /** They were named with `--with`. */
  areNamed: boolean;
  loops: boolean;
  waits: boolean;
  jobs: number;
  poll: number;
  until: Time;
  maxTasks: number;
  maxCost: number;
  /** A name that none of `inUse` has. */
  nameAgent: (inUse: readonly string[]) => string;
  /** The folder for the notes on open attempts. */
  notes: string;
}

export interface RunStatus {
  agents: { task: Task; client: string; since: Time; step: string }[];
  jobs: number;
  /** Each follows "Waiting for". */
  waits: string[];
  totals: Totals;
}

/** A full look finds what moves no timestamp, such as a conflict after a push to the default branch. */
const FULL_LOOK_PAUSE = 20 * MINUTE;
/** How long a run that does not `--wait` bears with an outage of GitHub, and any run with another fault. */
const PATIENCE = 30 * MINUTE;

export class Supervisor {
  readonly #launch: Launch;
  readonly #options: RunOptions;
  readonly #leaving: Leaving;
  readonly #changeDetector: ChangeDetector;
  readonly #budget: Budget;
  readonly #health: Map<Runner, Health>;
  readonly #worktreeHealth: Health;
  readonly #jobs = new Set<Job>();
  readonly #strays = new Set<OpenAttempt>();
  readonly #runs: Attempt[] = [];
  readonly #turns = new Map<Id, Turn[]>();
  /** Every task that was claimed, for `--max-tasks`. */
  readonly #taken = new Set<Id>();
  #outlook: Outlook = UNKNOWN;
  /** When the queue is next read, whatever the change detector sees. */
  #lookAt: Time = 0;
  /** GitHub's lists trail, and it works conflicts out late, so a change is looked at twice. */
  #looksAgain = false;
  #hasReachedGitHub = false;
  /** Why the last look at the queue failed, while it is being tried again. */
  #trouble: { error: UserError; outage: Outage } | null = null;
  /** What keeps the run from taking more. An error that is not the user's is thrown once the agents have ended. */
  #error: Error | null = null;
  /** Why a task's worktree or command could not be started, while that stands. */
  readonly #startErrors = new Map<Id, UserError>();
  #nothingReady = "";
  #saidWaits = "";
  #alarm = new AbortController();

  constructor(launch: Launch, options: RunOptions) {
    const { context, interrupts, isUnattended } = launch;
    this.#launch = launch;
    this.#options = options;
    const patience = (): number =>
      !isUnattended ? 0 : Math.max(PATIENCE, options.waits ? options.until - context.clock.now() : 0);
    this.#leaving = { context, interrupts, patience };
    this.#changeDetector = new ChangeDetector(context);
    this.#budget = new Budget(options.maxCost, options.runners, context.notice);
    this.#health = new Map(options.runners.map((runner) => [runner, new Health(options.waits)]));
    this.#worktreeHealth = new Health(options.waits);
    interrupts.signal.addEventListener("abort", () => this.#alarm.abort());
  }

  async run(): Promise<Launched> {
    const { clock } = this.#launch.context;
    for (;;) {
      this.#alarm = new AbortController();
      const ended = this.#whyEnded();
      if (ended && this.#jobs.size === 0) return this.#result(ended);

      const hasRoom = !ended && this.#jobs.size < this.#options.jobs && this.#usable().length > 0;
      const pause = hasRoom ? await this.#tryToStart() : Infinity;
      if (pause === 0 || this.#alarm.signal.aborted) continue;
      if (this.#jobs.size === 0 && hasRoom && !this.#trouble && !this.#goesOnWaiting)
        return this.#result(this.#isAtMaxTasks ? "max-tasks" : "nothing-ready");

      if (!ended) this.#sayWaits();
      const now = clock.now();
      const ahead = [this.#options.until, ...this.#healths.map(({ rest }) => rest?.until ?? 0)].filter(
        (at) => at > now,
      );
      // Timers stand still while a laptop sleeps, so no sleep is long.
      await clock.sleep(Math.min(pause, 10 * MINUTE, ...ahead.map((at) => at - now)), this.#alarm.signal);
      // A client that is back may be one that a task has been kept for.
      if (!hasRoom || ahead.some((at) => at <= clock.now())) this.#lookAt = 0;
    }
  }

  status(secrets: Secrets): RunStatus {
    const agents = Array.from(this.#jobs, ({ taken, runner, since, stage, transcript }) => ({
      task: taken.task,
      client: runner.name,
      since,
      step: stage ?? secrets.mask(transcript?.soFar.step ?? "starting"),
    }));
    return { agents, jobs: this.#options.jobs, waits: this.#waits(), totals: this.#totals() };
  }

  get #healths(): Health[] {
    return [...this.#health.values(), this.#worktreeHealth];
  }

  get #isAtMaxTasks(): boolean {
    return this.#taken.size >= this.#options.maxTasks;
  }

  get #waitsForWork(): boolean {
    return this.#options.waits && !this.#isAtMaxTasks;
  }

  get #goesOnWaiting(): boolean {
    const { hasWork, isSettling } = this.#outlook;
    return this.#waitsForWork ? hasWork !== false : isSettling && this.#options.loops && !this.#isAtMaxTasks;
  }

  #usable(): Runner[] {
    const now = this.#launch.context.clock.now();
    if (!this.#worktreeHealth.isUsable(now)) return [];
    return this.#options.runners.filter((runner) => this.#health.get(runner)!.isUsable(now));
  }

  #totals(): Totals {
    const underWay = Array.from(this.#jobs, ({ open, transcript }) => open.note.end?.usage ?? transcript?.soFar.usage);
    return totalsOf(this.#runs, underWay);
  }

  /** Why no task may be taken now. Agents that are at work go on. */
  #whyEnded(): Launched["ended"] | null {
    const { loops, until } = this.#options;
    if (this.#launch.interrupts.first) return "interrupted";
    if (this.#error) return "error";
    if (!loops) return this.#taken.size > 0 && this.#taskToRetry() === undefined ? "done" : null;
    const clients = [...this.#health.values()];
    if (clients.every(({ isGivenUp }) => isGivenUp)) return "failures";
    if (this.#launch.context.clock.now() >= until) return "until";
    if (this.#budget.isSpent(this.#totals().cost)) return "max-cost";
    return this.#usable().length === 0 && !this.#waitsForWork ? "limit" : null;
  }

  /** A single run's task goes to the next client, if the last was limited or broken. */
  #taskToRetry(): string | undefined {
    const last = this.#runs.at(-1);
    const turns = (last && this.#turns.get(last.task.id)) ?? [];
    const wasCutShort = last?.ending === "limited" || turns.at(-1)?.how === "broken";
    const isLeft = this.#usable().some(({ name }) => !turns.some(({ runner }) => runner === name));
    return wasCutShort && isLeft && last?.outcome === "handed-off" ? String(last.task.number) : undefined;
  }

  /** Starts an agent if a task can be had. Gives how long to pause before the next try. */
  async #tryToStart(): Promise<number> {
    const { context, tell } = this.#launch;
    const { poll } = this.#options;
    try {
      const isDue = context.clock.now() >= this.#lookAt || this.#trouble !== null;
      const isChanged = !isDue && (await this.#changeDetector.seesChange(this.#outlook.heads));
      if (isDue || isChanged || this.#looksAgain) {
        this.#looksAgain = isChanged;
        await this.#look();
      }
      if (this.#trouble)
        tell(isPassing(this.#trouble.error) ? "GitHub answers again." : "The queue can be read again.");
      this.#trouble = null;
      return Math.max(0, Math.min(poll, this.#lookAt - context.clock.now()));
    } catch (error) {
      return this.#bearWith(explainStorage(error));
    }
  }

  /** Gives the pause before the next try. Broken settings, a full disk or a refusal may be over in minutes too. */
  #bearWith(error: unknown): number {
    const { context, tell, isUnattended } = this.#launch;
    const isOutage = Boolean(isPassing(error));
    // A first request that fails is more likely a wrong address or flag, which must be heard of at once.
    if (error instanceof UserError && this.#hasReachedGitHub && (isOutage || (isUnattended && this.#options.loops))) {
      const known = this.#trouble && isPassing(this.#trouble.error) === isOutage ? this.#trouble.outage : null;
      const outage = known ?? new Outage(context.clock, isOutage ? this.#leaving.patience() : PATIENCE);
      const pause = outage.nextPause();
      const news = isOutage
        ? `GitHub has failed, and will be tried again. ${error.trouble}`
        : `No task can be taken, and the run ends unless that is mended within ${writeSpan(PATIENCE)}. ${error.message}`;
      if (pause !== null && !known) tell(news);
      this.#trouble = { error, outage };
      if (pause !== null) return pause;
    }
    this.#error = error as Error;
    return 0;
  }

  async #look(): Promise<void> {
    const { context, isUnattended } = this.#launch;
    const { loops, filter, force, notes, nameAgent } = this.#options;
    this.#lookAt = Infinity;
    for (const open of OpenAttempt.abandonedIn(notes)) this.#strays.add(open);
    const kept = Array.from(this.#jobs, ({ taken }) => taken.claim);
    await recover(this.#launch, this.#leaving, this.#strays, kept);
    if (this.#launch.interrupts.first) return void (this.#lookAt = 0);

    const agent = nameAgent(Array.from(this.#jobs, ({ open }) => open.note.agent));
    const open = new OpenAttempt(notes, { agent, notedAt: context.clock.now() });
    const again = loops ? undefined : this.#taskToRetry();
    const wanted = again ? { task: again, filter: { label: [] } } : { task: this.#options.task, filter };
    const narrow = (offer: Offer, session: TaskSession): Promise<Id[]> => this.#narrow(offer, session);
    // Only the whole queue shows which tasks overlap, and what the rest wait for.
    const taken = await takeTask(context, { ...wanted, agent, force, narrow, whole: loops && isUnattended }).catch(
      (error: unknown) => this.#noteNoTask(error, open),
    );
    this.#hasReachedGitHub = true;
    if (taken) this.#start(taken, open);
    const pause = taken
      ? 0
      : Math.min(this.#outlook.changesIn + SECOND, this.#strays.size > 0 ? MINUTE : FULL_LOOK_PAUSE);
    this.#lookAt = Math.min(this.#lookAt, context.clock.now() + pause);
  }

  /** Throws again unless the error only says that a loop has nothing to take. */
  #noteNoTask(error: unknown, open: OpenAttempt): undefined {
    const isUnderWay = this.#options.loops && this.#hasReachedGitHub;
    const { code, message } = error as Partial<UserError>;
    const isFinished = isUnderWay && error instanceof Childless;
    const isIdle = isFinished || (this.#options.loops && code === "nothing-ready");
    // The claim may have been made before the failure.
    if (isPassing(error) || (isUnderWay && !isIdle)) this.#strays.add(open);
    else open.close();
    if (!isIdle) throw error;
    if (isFinished) this.#outlook = { ...UNKNOWN, hasWork: false };
    this.#nothingReady = message!;
  }

  /** The tasks on offer that this run may take now. */
  async #narrow(offer: Offer, session: TaskSession): Promise<Id[]> {
    const { context, isUnattended } = this.#launch;
    const { queue } = offer;
    const own = new Set(Array.from(this.#jobs, ({ taken }) => taken.task.id));
    const ids = offer.ids.filter((id) => !own.has(id) && (!this.#isAtMaxTasks || this.#taken.has(id)));
    const { claims } = queue?.snapshot.settings ?? DEFAULT_SETTINGS;
    const prospects = { waits: this.#waitsForWork, usable: this.#usable().map(({ name }) => name), claims };
    const apart = queue && isUnattended && this.#options.loops ? (await keepApart({ ids, queue }, session))(ids) : null;
    const passes = new Map<Id, Pass>();
    for (const id of ids) {
      const lasts = nextTurnAt(this.#turns.get(id) ?? [], prospects) - context.clock.now();
      const overlap = apart && passForOverlap(queue!, id, apart.rivals(id), prospects.waits);
      if (lasts > 0 || overlap) passes.set(id, lasts > 0 ? { why: "turn", lasts } : overlap!);
    }
    if (queue && isUnattended) {
      const open = openTasksIn({ queue, viewer: (await session.repoInfo()).viewer }, this.#options.filter);
      this.#outlook = outlookOf(queue, open, passes, own);
    } else {
      const mayBeOver = prospects.waits && offer.ids.length + own.size === 0;
      this.#outlook = { ...UNKNOWN, hasWork: (mayBeOver ? await offer.hasOpenTasks?.() : null) ?? null };
    }
    return ids.filter((id) => !passes.has(id));
  }

  #start(taken: Taken, open: OpenAttempt): void {
    const { id, number } = taken.task;
    const since = this.#launch.context.clock.now();
    open.add({ claim: { task: number!, id: taken.claim } });
    const [turns, usable] = [this.#turns.get(id) ?? [], this.#usable()];
    const [fresh] = untried(
      turns,
      usable.map(({ name }) => name),
    );
    // The last client may have met its limit while the claim was being made.
    const runner = usable.find(({ name }) => name === fresh) ?? usable[0] ?? this.#options.runners[0]!;
    const health = this.#health.get(runner)!;
    const doubtsCommand = this.#options.areNamed || (!health.hasWorked && turns.some(({ how }) => how !== "passed"));
    const job: Job = { taken, runner, open, since, doubtsCommand, stage: "preparing", transcript: null };
    this.#taken.add(id);
    // There may be more to take, so nothing is waited for until the next look.
    this.#outlook = { ...this.#outlook, waits: [] };
    this.#jobs.add(job);
    for (const one of [health, this.#worktreeHealth]) one.began(since);
    void (usable.length > 0 ? this.#work(job) : giveBack(this.#leaving, open))
      .catch((error: unknown) => void (this.#error ??= explainStorage(error) as Error))
      .finally(() => {
        this.#jobs.delete(job);
        this.#lookAt = 0;
        this.#alarm.abort();
      });
  }

  async #work(job: Job): Promise<void> {
    const { context, tell, isUnattended } = this.#launch;
    const { taken, runner, open, since } = job;
    const { id } = taken.task;
    const failure = await attempt(this.#launch, job).catch((error: unknown) => explainStorage(error) as Error);
    const { end } = open.note;
    job.stage = this.#launch.delivers ? "delivering" : "ending";
    if (!end) {
      if (failure) this.#noteFailedStart(job, failure);
      else append(this.#turns, id, { how: "unfinished", runner: null, at: context.clock.now() });
      return giveBack(this.#leaving, open);
    }
    this.#worktreeHealth.worked(since);
    this.#startErrors.delete(id);
    const health = this.#health.get(runner)!;
    // At once, so that no other agent is started into the same limit.
    if (end.exit === "limit") health.limited(end.resetsAt, since, context.clock.now());

    const run = await leave(this.#leaving, open, taken.task);
    const now = context.clock.now();
    this.#runs.push(run);
    append(this.#turns, id, { how: turnOf(run, run.failed && end.exit === "broken"), runner: runner.name, at: now });
    tell(describeAttempt(run, end, isUnattended));
    if (run.outcome !== "unknown" && isPassing(this.#trouble?.error)) this.#trouble = null;
    // A task that was taken away or put on hold says nothing about the command, so it neither counts nor resets.
    const isBusy = [...this.#jobs].some((other) => other !== job && other.runner === runner);
    if (run.failed) health.failed(id, since, now, isBusy);
    else if (!run.limited && run.ending !== "lost" && run.ending !== "held") health.worked(since);
    if (health.isGivenUp && this.#options.runners.length > 1)
      context.notice(`${runner.name} keeps failing, so it gets no more tasks in this run.`);
    if (end.exit === "success" && (run.usage?.cost ?? null) === null) this.#budget.gaveNoCost(runner);
  }

  #noteFailedStart({ taken: { task }, since }: Job, failure: Error): void {
    const { context, tell, isUnattended } = this.#launch;
    const at = context.clock.now();
    append(this.#turns, task.id, { how: "broken", runner: null, at });
    this.#worktreeHealth.failed(task.id, since, at, this.#jobs.size > 1);
    if (!(failure instanceof UserError) || !isUnattended || !this.#options.loops || this.#worktreeHealth.isGivenUp)
      return void (this.#error ??= failure);
    this.#startErrors.set(task.id, failure);
    tell(`#${task.number} is given back, with no attempt counted. ${failure.message}`);
  }

  #waits(): string[] {
    if (this.#trouble) return [isPassing(this.#trouble.error) ? "GitHub to answer again" : "a fault to be mended"];
    const now = this.#launch.context.clock.now();
    const resting = (name: string, { rest, isGivenUp }: Health): string[] => {
      if (!rest || rest.until <= now || isGivenUp || rest.why === "trial") return [];
      return [
        `${name}${rest.why === "limit" ? "'s limit" : ", which keeps failing"} (next try at ${clockTime(rest.until, now)})`,
      ];
    };
    const rests = [...this.#health].flatMap(([{ name }, health]) => resting(name, health));
    const isIdle = this.#jobs.size < this.#options.jobs && this.#usable().length > 0 && !this.#whyEnded();
    return [...rests, ...resting("the setup", this.#worktreeHealth), ...(isIdle ? this.#outlook.waits : [])];
  }

  #sayWaits(): void {
    const waits = this.#trouble || !this.#launch.isUnattended ? "" : this.#waits().join("; ");
    if (waits !== "" && waits !== this.#saidWaits) this.#launch.tellWaits(`Waiting for ${waits}.`);
    this.#saidWaits = waits;
  }

  #result(ended: Launched["ended"]): Launched {
    const { interrupts, context } = this.#launch;
    const [runs, totals] = [this.#runs, this.#totals()];
    const error = this.#error ?? this.#trouble?.error ?? [...this.#startErrors.values()].at(-1);
    if (error && !(error instanceof UserError)) throw error;
    if (interrupts.first) return { runs, totals, ended: "interrupted", exitCode: exitCodeFor(interrupts.first) };
    if (error && runs.length === 0) throw error;
    if (error) return { runs, totals, ended: "error", error: error.toData(), exitCode: error.exitCode };
    if (ended === "nothing-ready" && runs.length === 0) context.notice(this.#nothingReady);
    const { waits } = this.#outlook;
    if (ended === "until" && runs.length === 0 && waits.length > 0)
      context.notice(`No task could be taken. The run waited for ${waits.join("; ")}.`);
    if (ended === "nothing-ready" && waits.length > 0)
      context.notice(`What is left waits for ${waits.join("; ")}. --wait goes on meanwhile.`);
    return { runs, totals, ended, exitCode: exitCodeOf(ended, runs, this.#launch.delivers !== null) };
  }
}
