import { pullOf } from "../world/commits.ts";
import type { Check, Repo } from "../world/records.ts";
import { implementsOnly } from "../world/refusal.ts";
import { latestChecks, workflowRunOf } from "../world/standing.ts";
import { timestamp } from "../world/time.ts";
import { type Call, Moved, notFound, ok, type Routes } from "./call.ts";
import { paged } from "./pages.ts";
import { commitOf, pullByNumber } from "./pulls.ts";
import { userShape } from "./shapes.ts";

/** Where a job's log is served, to anyone who has the address. */
export const LOG_PATH = "/job-logs/";

export function findCheck(repo: Repo, id: string | undefined): Check | undefined {
  return [...repo.commits.values()].flatMap(({ checks }) => checks).find((check) => check.id === Number(id));
}

function checkOf({ repo }: Call, id: string | undefined): Check {
  const check = findCheck(repo, id);
  if (!check) throw notFound();
  return check;
}

/** As Actions stores it: with a byte order mark, and a time before each line. */
export function logText({ log = "", at }: Check): string {
  const time = new Date(at).toISOString().replace("Z", "0000Z");
  return `\ufeff${log.replaceAll(/^/gm, `${time} `)}\n`;
}

export const STANDING_ROUTES: Routes = {
  "GET /pulls/{pull_number}/reviews": (call) =>
    paged(call, pullOf(pullByNumber(call)).reviews ?? [], ({ id, by, body, state, at, commit }) => ({
      id,
      user: userShape(by),
      body,
      state,
      submitted_at: timestamp(at),
      commit_id: commit.oid,
    })),
  // REST does not tell which threads are resolved.
  "GET /pulls/{pull_number}/comments"(call) {
    const rows = (pullOf(pullByNumber(call)).threads ?? [])
      .flatMap((thread) => thread.comments.map((comment) => ({ ...comment, thread })))
      .sort((a, b) => a.id - b.id);
    return paged(call, rows, ({ id, by, body, at, commit, thread }) => ({
      id,
      user: userShape(by),
      body,
      path: thread.path,
      line: thread.line,
      original_line: thread.line,
      original_commit_id: commit.oid,
      created_at: timestamp(at),
      ...(thread.comments[0]!.id !== id && { in_reply_to_id: thread.comments[0]!.id }),
    }));
  },
  "GET /git/commits/{commit_sha}"(call) {
    call.caller.requireRead(call.repo, "contents");
    const { oid, at } = commitOf(call, call.params.commit_sha!);
    return ok({ sha: oid, committer: { date: timestamp(at) } });
  },
  "GET /check-runs/{check_run_id}/annotations"(call) {
    call.caller.requireRead(call.repo, "checks");
    return paged(call, checkOf(call, call.params.check_run_id).annotations ?? [], ({ path, line, message, level }) => ({
      path,
      start_line: line,
      end_line: line,
      annotation_level: level ?? "failure",
      title: null,
      message,
    }));
  },
  "GET /actions/runs/{run_id}/jobs"(call) {
    call.caller.requireRead(call.repo, "actions");
    const first = checkOf(call, call.params.run_id);
    const commit = [...call.repo.commits.values()].find(({ checks }) => checks.includes(first))!;
    const rows = latestChecks(commit).filter(({ workflow }) => workflow === first.workflow);
    const toJob = ({ id, name, conclusion }: Check) => ({ id, name, conclusion, html_url: null });
    return paged(call, rows, toJob, (jobs) => ({ total_count: rows.length, jobs }));
  },
  "GET /actions/jobs/{job_id}/logs"(call) {
    call.caller.requireRead(call.repo, "actions");
    const { id, log } = checkOf(call, call.params.job_id);
    if (log === undefined) throw notFound();
    throw new Moved(`${new URL(call.apiUrl).origin}${LOG_PATH}${id}`, 302);
  },
};

/** The answer to `GET /actions/runs?head_sha=`: the runs that made a commit's checks. */
export function runsOfCommit(call: Call) {
  implementsOnly("the list of workflow runs", call.query, ["per_page", "page", "head_sha"]);
  call.caller.requireRead(call.repo, "actions");
  const commit = commitOf(call, call.query.head_sha!);
  const rows = [...Map.groupBy(latestChecks(commit), (check) => workflowRunOf(commit, check))].map(([id, jobs]) => {
    const results = jobs.map(({ conclusion }) => conclusion);
    const conclusion = [null, "failure", "cancelled"].find((worst) => results.includes(worst));
    return {
      id,
      check_suite_id: id,
      name: jobs[0]!.workflow,
      conclusion: conclusion === undefined ? "success" : conclusion,
    };
  });
  return paged(
    call,
    rows,
    (row) => row,
    (runs) => ({ total_count: rows.length, workflow_runs: runs }),
  );
}
