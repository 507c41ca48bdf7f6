// Pull requests and workflows. The suite pushes nothing, so it asks only about what the repository already has.
import { WAKE_PATH, WORKFLOW_PATH } from "../../../src/doors/setup/templates/workflow.ts";
import type { Check } from "../check.ts";
import { NotAsked, type Scratch } from "../scratch.ts";

/** How long one run's end may take to start the next. */
const TO_START = 5 * 60_000;
/** GitHub drops a cache entry that is unused for seven days. */
const CACHE_KEPT = 6 * 24 * 60 * 60_000;
const INSTALL = "Push the two workflows that `readyq init` writes";

/** The latest 100 runs that each of these events started. No field names the run that started one, so times must tell. */
async function runsOf(scratch: Scratch, ...events: string[]) {
  const runs = [];
  for (const event of events) {
    runs.push(...(await scratch.must("GET", `/actions/runs?event=${event}&per_page=100`)).workflow_runs);
  }
  return runs.map((run) => ({ ...run, start: Date.parse(run.created_at), end: Date.parse(run.updated_at) }));
}

export const PULL_CHECKS: Check[] = [
  {
    id: "other-branch",
    question: "Does a closing keyword link a pull request that was merged into another branch than the default?",
    async ask(scratch) {
      const { pullRequests } = await scratch.repository(
        "pullRequests(last:50,states:MERGED){nodes{number body baseRefName closingIssuesReferences(first:1){totalCount}}}",
      );
      const pull = pullRequests.nodes.find(
        ({ body, baseRefName }) => baseRefName !== scratch.about.default_branch && /\bcloses #\d/i.test(body),
      );
      if (!pull) throw new NotAsked('There is none. Merge one that says "Closes #1" into another branch to ask.');
      const { totalCount } = pull.closingIssuesReferences;
      return [totalCount === 0, `Links of #${pull.number}: ${totalCount}`];
    },
  },
  {
    id: "pulls-off",
    question: "What does GraphQL's `pullRequests` answer where pull requests are turned off?",
    async ask(scratch) {
      if ((await scratch.send("GET", "/pulls")).status !== 404)
        throw new NotAsked("They are on. Turn them off to ask.");
      const { data, error } = await scratch.graphql(scratch.selecting("pullRequests(first:1,states:OPEN){totalCount}"));
      const count = data?.repository?.pullRequests?.totalCount;
      return [!error && count === 0, error?.message ?? `It counts ${count}`];
    },
  },
  {
    id: "skipped-run",
    question: "Does `workflow_run` fire for a run whose only job was skipped, also for a fork's pull request?",
    async ask(scratch) {
      const wakes = (await runsOf(scratch, "pull_request", "schedule")).filter(({ path }) => path === WAKE_PATH);
      const woken = (await runsOf(scratch, "workflow_run")).filter(({ path }) => path === WORKFLOW_PATH);
      const skipped = wakes.find(
        (run) =>
          run.conclusion === "skipped" &&
          run.head_repository?.full_name !== scratch.about.full_name &&
          run.end + TO_START < scratch.now &&
          // A workflow was listening by then, and no other run's end can have started it.
          woken.some(({ start }) => start < run.start) &&
          wakes.every((other) => other === run || Math.abs(other.end - run.end) > TO_START),
      );
      if (!skipped) {
        throw new NotAsked(
          `${INSTALL}. Over five minutes after an hourly run, open a pull request from a fork, and wait five more.`,
        );
      }
      const next = woken.find(({ start }) => start >= skipped.start && start <= skipped.end + TO_START);
      return [Boolean(next), `Run ${skipped.id} was followed by ${next ? `run ${next.id}` : "none"}`];
    },
  },
  {
    id: "called-workflow",
    question: "May a workflow that a scheduled one calls save the cache?",
    async ask(scratch) {
      // Runs of these events may save too, so an entry made during one proves nothing.
      const rivals = (await runsOf(scratch, "push", "workflow_dispatch")).filter(({ path }) => path === WORKFLOW_PATH);
      const runs = (await runsOf(scratch, "schedule")).filter(
        ({ path, conclusion, start, end }) =>
          path === WAKE_PATH &&
          conclusion === "success" &&
          start > scratch.now - CACHE_KEPT &&
          rivals.every((rival) => rival.end < start || rival.start > end),
      );
      if (runs.length === 0) throw new NotAsked(`${INSTALL}. Ask within six days of an hourly run that passes.`);
      const caches = await scratch.must("GET", "/actions/caches?key=readyq-mirror-&sort=created_at&per_page=100");
      const saves = caches.actions_caches.map((entry) => Date.parse(entry.created_at));
      const saving = runs.filter(({ start, end }) => saves.some((at) => at >= start && at <= end));
      return [saving.length > 0, `Hourly runs: ${runs.length}, of which saved: ${saving.length}`];
    },
  },
  {
    id: "merge-queue",
    question: "Does a merge queue's branch end in `/pr-N-SHA`?",
    async ask(scratch) {
      const branches = (await runsOf(scratch, "merge_group")).map((run) => run.head_branch);
      if (branches.length === 0) {
        throw new NotAsked(
          "Require a merge queue, give a workflow the trigger `merge_group`, and queue a pull request.",
        );
      }
      const odd = branches.filter((branch) => !/\/pr-\d+-[\da-f]+$/.test(branch));
      return [odd.length === 0, `One is ${odd.length > 0 ? odd[0] : branches[0]}`];
    },
  },
];
