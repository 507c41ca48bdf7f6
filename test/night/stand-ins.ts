// `claude` and `codex` for a simulated night. Each is a real process, which prints and exits as this file tells it to.
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { NightPlan } from "./plan.ts";
import { git, type Project, type Task } from "./project.ts";
import { MINUTE, type Timeline } from "./timeline.ts";

const script = (client: string, port: number) => `#!/usr/bin/env bash
exec 3<>/dev/tcp/127.0.0.1/${port}
printf '${client}\\t%s\\t%s\\t%s\\t%s\\n' $$ "$READYQ_TASK" "$READYQ_AGENT" "$PWD" >&3
while IFS= read -r line <&3; do case $line in exit*) $line ;; *) printf '%s\\n' "$line" ;; esac; done
`;

/** One agent's time on one task, as the agent itself saw it. Times are those of the fake GitHub's clock. */
export interface Stint {
  task: number;
  agent: string;
  client: string;
  from: number;
  to: number;
  /** `killed` is with the supervisor. */
  end: "finished" | "limit" | "crash" | "hang" | "question" | "killed";
  isRework: boolean;
  /** What the client printed. Codex prints no cost, and nothing unless its turn completes. */
  usage: { inputTokens: number; outputTokens: number; cost: number | null } | null;
}

const REWORK_MINUTES = 6;

interface Stage {
  plan: NightPlan;
  time: Timeline;
  project: Project;
  /** Runs `readyq ask` as the agent. */
  ask: (task: number, agent: string, cwd: string) => Promise<unknown>;
}

export async function hireStandIns(bin: string, { plan, time, project, ask }: Stage) {
  const stints: Stint[] = [];
  const faults = { doubled: [] as string[], early: [] as string[] };
  const atWork = new Set<number>();
  const sockets = new Set<Socket>();

  const limitOn = (client: string) =>
    plan.limits.find((limit) => limit.client === client && time.now < time.start + limit.to * MINUTE);

  function write(task: Task, cwd: string, agent: string, commits: boolean) {
    const line = `Line ${task.lines.length + 1} of #${task.issue.number}, by ${agent}`;
    task.lines.push(line);
    const shared = task.shares && join(cwd, task.shares.file);
    // A conflict is resolved by keeping both sides.
    if (shared && existsSync(shared))
      writeFileSync(shared, readFileSync(shared, "utf8").replace(/^[<=>]{7}.*\n/gm, ""));
    appendFileSync(join(cwd, `task-${task.issue.number}.txt`), `${line}\n`);
    if (shared && task.lines.length === 1) appendFileSync(shared, `Task ${task.issue.number}\n`);
    if (commits && git(cwd, "add", "--all").ok) git(cwd, "commit", "-m", line);
  }

  function work(socket: Socket, [client, pid, number, agent, cwd]: [string, string, string, string, string]) {
    const task = project.tasks.find(({ issue }) => issue.number === Number(number))!;
    const lacksBlocker = task.blockers.some(
      (at) => !existsSync(join(cwd, `task-${project.tasks[at]!.issue.number}.txt`)),
    );
    const whyNot = project.whyNot(task) ?? (lacksBlocker ? "its worktree lacks a blocker's work" : null);
    if (task.isWorkedOn) faults.doubled.push(`#${number} by ${agent}`);
    if (whyNot) faults.early.push(`#${number} by ${agent}, though ${whyNot}`);
    const isRework = task.finishes > 0;
    const stint: Stint = {
      task: Number(number),
      agent,
      client,
      from: time.now,
      to: 0,
      end: "killed",
      isRework,
      usage: null,
    };
    stints.push(stint);
    atWork.add(Number(pid));
    task.isWorkedOn = true;

    const say = (event: object) => socket.write(`${JSON.stringify(event)}\n`);
    const leave = () => {
      if (!atWork.delete(Number(pid))) return;
      [stint.to, task.isWorkedOn] = [time.now, false];
      if (!isRework) task.minutesDone += (stint.to - stint.from) / MINUTE;
      // A hang that the kill has ended was not given its full time.
      if (stint.end === "hang" && time.supervisor?.killed !== false) stint.end = "killed";
      if (stint.end === "crash" || stint.end === "hang") project.failed(task);
    };
    socket.on("close", leave);
    const exit = (end: Stint["end"], code: number) => {
      const minutes = Math.round((time.now - stint.from) / MINUTE);
      const usage = { input_tokens: minutes * 40_000, output_tokens: minutes * 900 };
      const cost = client === "claude" ? (minutes * 6) / 100 : null;
      if (code === 0 || (end === "limit" && cost !== null)) {
        stint.usage = { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens, cost };
        say(cost === null ? { type: "turn.completed", usage } : { type: "result", usage, total_cost_usd: cost });
      }
      stint.end = end;
      socket.end(`exit ${code}\n`);
      leave();
    };
    const later = (ms: number, act: () => unknown) =>
      time.after(Math.max(0, ms), () => atWork.has(Number(pid)) && act(), { wakes: true });

    const limit = limitOn(client);
    const untilLimit = limit ? time.start + limit.from * MINUTE - time.now : Infinity;
    if (limit) {
      later(Math.max(untilLimit, 3000), () => {
        if (stint.end === "hang") return;
        const resetsAt = (time.start + limit.to * MINUTE) / 1000;
        const refusal = {
          is_api_error_message: true,
          error: "rate_limit",
          api_error_params: { rate_limit_info: { resetsAt } },
        };
        say(
          client === "claude"
            ? { type: "assistant", ...refusal }
            : { type: "turn.failed", error: { message: "Quota exceeded." } },
        );
        exit("limit", 1);
      });
    }
    if (untilLimit <= 0) return;

    const minutes = isRework ? REWORK_MINUTES : Math.max(4, task.minutes - task.minutesDone);
    later(MINUTE, () => {
      write(task, cwd, agent, task.issue.number % 2 === 0);
      const command = "npm test";
      const tool = { name: "Bash", input: { command } };
      say(
        client === "claude"
          ? { type: "assistant", message: { content: [tool] } }
          : { type: "item.started", item: { command } },
      );
    });
    later((minutes / 2) * MINUTE, async () => {
      const mishap = isRework ? undefined : task.mishaps.shift();
      if (mishap === "crash") exit("crash", 1);
      if (mishap === "hang") stint.end = "hang";
      if (mishap !== "question") return;
      await ask(Number(number), agent, cwd);
      task.awaitsAnswer = true;
      time.after(task.answerAfter * MINUTE, () => {
        task.issue.comment("The second, please.");
        task.awaitsAnswer = false;
      });
      exit("question", 0);
    });
    later(minutes * MINUTE, () => {
      if (stint.end === "hang") return;
      write(task, cwd, agent, false);
      [task.finishes, task.finishedAt] = [task.finishes + 1, time.now];
      if (stint.from > (task.reviewedAt ?? Infinity)) task.reviewedAt = undefined;
      exit("finished", 0);
    });
  }

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    const lines = createInterface(socket).on("error", () => {});
    lines.once("line", (line) => work(socket, line.split("\t") as never));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mkdirSync(bin);
  for (const client of ["claude", "codex"])
    writeFileSync(join(bin, client), script(client, (server.address() as AddressInfo).port), { mode: 0o755 });

  return {
    stints,
    faults,
    atWork,
    hasClient: () =>
      ["claude", "codex"].some((client) => time.now < time.start + (limitOn(client)?.from ?? Infinity) * MINUTE),
    [Symbol.dispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
