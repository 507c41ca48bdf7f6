// Plays a night through the real supervisor and real git, against the fake GitHub, on a simulated clock.
import { globSync, mkdtempDisposableSync, realpathSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { SYSTEM_CLOCK } from "../../src/adapters/host/clock.ts";
import { GITHUB, type Context } from "../../src/engine/session/context.ts";
import { ask } from "../../src/verbs/work/ask.ts";
import { startFakeGitHub } from "../fake-github/index.ts";
import type { NightPlan } from "./plan.ts";
import { git, openProject } from "./project.ts";
import { hireStandIns } from "./stand-ins.ts";
import { MINUTE, Timeline } from "./timeline.ts";

const TICK = 5000;
const RESTART_PAUSE = 30_000;

export type Night = Awaited<ReturnType<typeof playNight>>;

/**
 * Gives the night's own log, which owes nothing to readyq, with the fake GitHub as the night left it and a `context`
 * for verbs on a machine that has seen none of it. `hear` gets each line of the supervisor, and the minute of the night.
 */
export async function playNight(plan: NightPlan, hear: (line: string, minute: number) => void = () => {}) {
  await using cleanUp = new AsyncDisposableStack();
  const folder = realpathSync(cleanUp.use(mkdtempDisposableSync(join(tmpdir(), "readyq-night-"))).path);
  const time = new Timeline();
  const github = cleanUp.use(await startFakeGitHub({ lag: { issues: 2000, comments: 1000, events: 2000 } }));
  github.clock.now = () => time.now;
  github.clock.advance = (ms) => void (time.now += ms);
  const project = openProject(github, plan, time, folder);
  const env = {
    ...github.env(github.userToken("maintainer"), project.repo),
    PATH: [join(folder, "bin"), process.env.PATH].join(delimiter),
    HOME: folder,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    READYQ_STATE_DIR: join(folder, "state"),
  };
  const clock = { ...SYSTEM_CLOCK, now: () => time.now, sleep: async (ms: number) => github.clock.advance(ms) };
  const context: Context = { env, cwd: folder, stateDir: join(folder, "morning"), clock, source: GITHUB };
  const agents = cleanUp.use(
    await hireStandIns(join(folder, "bin"), {
      plan,
      time,
      project,
      ask: (task, agent, cwd) =>
        ask({ ...context, cwd, stateDir: undefined }, { task, agent, body: "Which of the two formats?" }),
    }),
  );
  cleanUp.defer(() => time.killSupervisor());

  const end = time.start + plan.hours * 60 * MINUTE;
  const flags = ["--jobs", String(plan.agents), "--with", "claude,codex", "--parent", String(project.epic.number)];
  const args = ["run", ...flags, "--wait", "--auto-merge", "--timeout", "45m", "--until", new Date(end).toISOString()];
  const lines: string[] = [];
  let isOver = false;
  function startSupervisor() {
    const child = time.startSupervisor(args, project.clone, env);
    createInterface(child.stderr!).on("line", (line) => hear(line, (lines.push(line), time.now - time.start) / MINUTE));
    child.on("exit", () => (isOver = !child.killed));
  }
  async function kill() {
    await time.killSupervisor();
    // Its watchdog stops the agents, in real time.
    for (let waits = 0; agents.atWork.size > 0 && waits < 3000; waits++) await setTimeout(10);
    // A log's last write says when a killed agent stopped, and the disk knows nothing of the simulated clock.
    for (const log of globSync(join(env.READYQ_STATE_DIR, "logs/**/*.log")))
      utimesSync(log, time.now / 1000, time.now / 1000);
    time.after(RESTART_PAUSE, startSupervisor, { wakes: true });
  }
  if (plan.killAt !== null) time.after(plan.killAt * MINUTE, kill, { wakes: true });
  let isVisited = false;
  for (const minute of plan.visits?.at ?? [])
    time.after(minute * MINUTE, async () => {
      isVisited = true;
      await plan.visits!.look({ ...context, stateDir: join(folder, "visitor") });
      isVisited = false;
    });

  /** In agent-milliseconds. An agent is idle while it could have been given a task. */
  const spent = { working: 0, idle: 0 };
  /** The requests that count against the quota, in each hour. */
  const hourly: number[] = [];
  github.afterRequest(({ status }) => {
    const hour = Math.floor((time.now - time.start) / (60 * MINUTE));
    hourly[hour] = (hourly[hour] ?? 0) + Number(status !== 304 && !isVisited);
  });
  function tick() {
    project.tick();
    const free = agents.hasClient() && time.now < end ? plan.agents - agents.atWork.size : 0;
    spent.working += agents.atWork.size * TICK;
    spent.idle += free > 0 ? Math.min(free, project.takeable()) * TICK : 0;
    if (time.now > end + 60 * MINUTE) throw new Error(`The run has not ended.\n${lines.slice(-20).join("\n")}`);
    time.after(TICK, tick);
  }
  tick();
  startSupervisor();
  await time.play(
    () => isOver,
    () => [...agents.atWork],
  );
  project.tick();

  const textOf = (...revisions: string[]) => git(project.origin, "grep", "-h", "^Line ", ...revisions).text.split("\n");
  const landed = new Set(textOf("main"));
  const pushed = new Set(textOf(...git(project.origin, "for-each-ref", "--format=%(refname)").text.trim().split("\n")));
  const kept = cleanUp.move();
  return {
    github,
    repo: project.repo,
    context,
    command: `readyq ${args.join(" ")}`,
    lines,
    log: {
      start: time.start,
      end: time.now,
      epic: project.epic.number,
      stints: agents.stints,
      tasks: project.tasks.map(({ issue, pull, mergedAt, awaitsAnswer, failures }) => ({
        number: issue.number,
        pull: pull?.number ?? null,
        /** To within a few seconds. */
        mergedAt: mergedAt ?? null,
        awaitsAnswer,
        failures,
      })),
      ...project.counts,
      ...agents.faults,
      lost: project.tasks.flatMap((task) => task.lines.filter((line) => !(task.mergedAt ? landed : pushed).has(line))),
      ...spent,
      hourly,
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
