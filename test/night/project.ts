// The night's repository, with its CI, reviewer and maintainer. It keeps its own account of each task, and asks readyq
// nothing.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FakeGitHub, FakeItem } from "../fake-github/index.ts";
import type { NightPlan, TaskPlan } from "./plan.ts";
import { MINUTE, type Timeline } from "./timeline.ts";

/** readyq's defaults, as its manual gives them. */
const [ATTEMPTS, COOL_DOWN, MERGE_WAIT] = [3, 30 * MINUTE, 30 * MINUTE];
const CI_TIME = 5 * MINUTE;

export interface Task extends TaskPlan {
  issue: FakeItem;
  pull?: FakeItem;
  isWorkedOn: boolean;
  minutesDone: number;
  failures: number;
  restsUntil: number;
  awaitsAnswer: boolean;
  /** How often an agent has finished it. Each time after the first is rework. */
  finishes: number;
  finishedAt: number;
  /** The commit that CI last ran on, and whether it is known to fail or conflict. */
  head?: { sha: string; finishes: number; trouble: boolean };
  /** When changes were asked for, until an agent that began after that has finished. */
  reviewedAt?: number;
  mergedAt?: number;
  /** The lines that agents have written for it. */
  lines: string[];
}

export function git(cwd: string, ...args: string[]): { ok: boolean; text: string } {
  const identity = ["-c", "user.name=Agent", "-c", "user.email=agent@github.localhost"];
  const { status, stdout } = spawnSync("git", [...identity, ...args], { cwd, env: { PATH: process.env.PATH } });
  return { ok: status === 0, text: String(stdout) };
}

export function openProject(github: FakeGitHub, plan: NightPlan, time: Timeline, folder: string) {
  // The fake has no required reviews, so a second required check stands in for one.
  const repo = github.createRepo("acme/night", { allowsAutoMerge: true, requiredChecks: ["test", "approved"] });
  const [origin, clone] = [join(folder, "origin.git"), join(folder, "clone")];
  git(folder, "init", "--bare", "--template=", "-b", "main", origin);
  git(folder, "clone", "--template=", origin, clone);
  git(clone, "commit", "--allow-empty", "-m", "Begin");
  git(clone, "push", "origin", "HEAD:main");
  repo.tieToGit(origin);

  const epic = repo.seedIssue({ title: "The night's epic" });
  const tasks: Task[] = [];
  for (const task of plan.tasks) {
    const body = task.shares?.isNamed ? `## Files to change\n\n- \`${task.shares.file}\`` : "";
    const blockedBy = task.blockers.map((at) => tasks[at]!.issue);
    const issue = repo.seedIssue({ title: task.title, body, parent: epic, blockedBy });
    const counts = { minutesDone: 0, failures: 0, restsUntil: 0, finishes: 0, finishedAt: 0 };
    tasks.push({ ...task, ...counts, issue, isWorkedOn: false, awaitsAnswer: false, lines: [] });
  }
  const counts = { red: 0, reviews: 0, conflicts: 0 };

  function runChecks(task: Task, pull: FakeItem) {
    const head = (task.head = { sha: pull.headSha, finishes: task.finishes, trouble: false });
    const ifCurrent = (act: () => unknown) => () => pull.state === "open" && pull.headSha === head.sha && act();
    const isFirst = task.finishes === 1;
    pull.setCheck("test", null);
    if (!(isFirst && task.getsReview) && task.reviewedAt === undefined) pull.setCheck("approved", "success");
    const review = () => {
      pull.review("request-changes", "Please name it better.", { by: "helper" });
      task.reviewedAt = time.now;
      counts.reviews++;
    };
    const endTests = () => {
      pull.setCheck("test", isFirst && task.isRed ? "failure" : "success");
      if (isFirst && task.isRed) head.trouble = ++counts.red > 0;
    };
    if (isFirst && task.getsReview) time.after(CI_TIME + 2 * MINUTE, ifCurrent(review));
    time.after(CI_TIME, ifCurrent(endTests));
  }

  const tried = new Set<string>();
  function findConflict({ head }: Task) {
    const pair = [readFileSync(join(origin, "refs/heads/main"), "utf8").trim(), head!.sha];
    if (tried.has(String(pair))) return;
    tried.add(String(pair));
    if (!git(origin, "merge-tree", "--write-tree", ...pair).ok) head!.trouble = ++counts.conflicts > 0;
  }

  const rivalsOf = (task: Task) =>
    tasks.filter((other) => other !== task && task.shares?.isNamed && other.shares?.file === task.shares.file);

  /** Why no agent may be on the task now, whoever else is at work. */
  function whyNot(task: Task): string | null {
    if (task.issue.state !== "open") return "it is closed";
    if (task.blockers.some((at) => tasks[at]!.issue.state === "open")) return "it is blocked";
    if (task.awaitsAnswer) return "its question is open";
    if (task.failures >= ATTEMPTS || task.finishes > ATTEMPTS) return "its attempts are used up";
    if (time.now < task.restsUntil) return "it is cooling down";
    const hasTrouble = task.head?.finishes === task.finishes && task.head.trouble;
    if (task.finishes > 0 && !hasTrouble && task.reviewedAt === undefined) return "it needs no rework";
    return rivalsOf(task).some(({ isWorkedOn }) => isWorkedOn) ? "its files are being changed" : null;
  }

  return {
    repo,
    origin,
    clone,
    epic,
    tasks,
    counts,
    whyNot,
    failed(task: Task) {
      task.failures++;
      task.restsUntil = time.now + COOL_DOWN;
    },

    /** Lets GitHub, CI and the reviewer see what has been pushed. */
    tick() {
      repo.catchUp();
      for (const task of tasks.filter(({ finishes, mergedAt }) => finishes > 0 && mergedAt === undefined)) {
        const pull = (task.pull ??= repo
          .items()
          .find((item) => item.kind === "pr" && item.branch === `readyq/${task.issue.number}`));
        if (!pull || pull.draft) continue;
        if (pull.state !== "open") task.mergedAt = time.now;
        else if (pull.headSha !== task.head?.sha) runChecks(task, pull);
        else if (task.shares && !task.head.trouble) findConflict(task);
      }
    },

    /** How many more agents could be at work. Of the tasks that name one file, only one counts. */
    takeable(): number {
      const awaitsMerge = ({ finishes, finishedAt, mergedAt }: Task) =>
        finishes > 0 && mergedAt === undefined && time.now < finishedAt + MERGE_WAIT;
      const free = tasks.filter(
        (task) =>
          !task.isWorkedOn &&
          task.mergedAt === undefined &&
          whyNot(task) === null &&
          (task.finishes > 0 || !rivalsOf(task).some(awaitsMerge)),
      );
      return new Set(free.map((task) => (task.shares?.isNamed ? task.shares.file : task))).size;
    },
  };
}

export type Project = ReturnType<typeof openProject>;
