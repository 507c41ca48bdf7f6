// One pull request's standing over REST, and the words and logs behind it, which only a briefing needs.
import type { CheckReport, ReviewText, Standing } from "../../../core/model/pull.ts";
import { ownerAndName, type Api } from "../api.ts";
import { judgeChecks, newestRuns, type CheckResult } from "../check-results.ts";
import type { StandingCalls } from "../github.ts";
import { allRows, pages, unlessAbsent } from "./calls.ts";
import { loginOf } from "./rows.ts";

/** `run` is a check run's id, which for a job of Actions is the job's too. */
type Result = CheckResult & { run?: number; url: string | null; summary: string };

const MOST_ANNOTATIONS = 50;

export function standingCalls(api: Api): StandingCalls {
  const { pulls, git } = api.rest;
  const here = () => ownerAndName(api.repo);

  async function reviews(number: number): Promise<(ReviewText & { state: string })[]> {
    const rows = await allRows(pulls.listReviews, { ...here(), pull_number: number });
    return rows.flatMap(({ id, user, body, state, submitted_at: at, commit_id: commit }) =>
      at ? { id, author: loginOf(user), at: Date.parse(at), commit, body, state } : [],
    );
  }

  async function threads(number: number): Promise<ReviewText[][]> {
    const rows = await allRows(pulls.listReviewComments, { ...here(), pull_number: number });
    return rows
      .filter((first) => !first.in_reply_to_id)
      .map(({ id }) =>
        rows
          .filter((row) => (row.in_reply_to_id ?? row.id) === id)
          .map((row) => ({
            id: row.id,
            author: loginOf(row.user),
            at: Date.parse(row.created_at),
            commit: row.original_commit_id,
            body: row.body,
            place: { path: row.path, line: row.line ?? row.original_line ?? null },
          })),
      );
  }

  async function checks(commit: string, base?: string): Promise<Pick<Standing, "checks" | "failed">> {
    const head = await readResults(api, commit);
    const isRed = base !== undefined && judgeChecks(head).checks === "failing";
    return judgeChecks(head, [(isRed && (await readResults(api, `heads/${base}`))) || []]);
  }

  return {
    reviews,
    threads,
    checks,
    async standing({ number }, { withThreads }) {
      const pull = (await unlessAbsent(pulls.get({ ...here(), pull_number: number! })))?.data;
      if (pull?.state !== "open") return null;
      const judged = await checks(pull.head.sha, pull.base.ref);
      const commit = await git.getCommit({ ...here(), commit_sha: pull.head.sha });
      const all = await reviews(number!);
      const opinions = new Map(all.filter(({ state }) => state !== "COMMENTED").map((one) => [one.author, one]));
      // The first read set GitHub to test the merge, which it has usually done by now.
      const tested = pull.mergeable === null ? (await pulls.get({ ...here(), pull_number: number! })).data : pull;
      const mergeable = tested.head.sha === pull.head.sha ? tested.mergeable : null;
      const remark = ({ id, author, at, commit: on }: ReviewText) => ({ id, author, at, commit: on });
      return {
        head: pull.head.sha,
        committedAt: Date.parse(commit.data.committer.date),
        ...judged,
        conflicts: mergeable === null ? null : !mergeable,
        autoMerge: Boolean(pull.auto_merge),
        reviewCount: all.length,
        reviews: [...opinions.values()]
          .filter(({ state }) => state !== "DISMISSED")
          .map((review) => ({ ...remark(review), approves: review.state === "APPROVED" })),
        threads: (withThreads && all.length > 0 ? await threads(number!) : []).map((comments) => ({
          id: String(comments[0]!.id),
          comments: comments.map(remark),
        })),
      } satisfies Standing;
    },
    async checkReports(commit, isWanted, most) {
      const failing = newestRuns((await readResults(api, commit)) ?? [])
        .filter(({ run, verdict }) => verdict === "failing" && isWanted(run.name))
        .slice(0, most);
      const reports: CheckReport[] = [];
      for (const { run } of failing) reports.push(await readReport(api, run));
      return reports;
    },
  };
}

async function readReport({ rest, repo }: Api, { name, run, url, summary }: Result): Promise<CheckReport> {
  if (run === undefined) return { name, url, summary, annotations: [], log: null };
  const here = ownerAndName(repo);
  const listing = rest.checks.listAnnotations({ ...here, check_run_id: run, per_page: MOST_ANNOTATIONS });
  const annotations = ((await unlessAbsent(listing, "forbidden"))?.data ?? [])
    .filter(({ annotation_level: level }) => level === "failure")
    .map(({ path, start_line: line, message }) => ({ path, line, message: message ?? "" }));
  // A log may have expired, or be on a host that a sandbox does not let through.
  const download = rest.actions.downloadJobLogsForWorkflowRun({ ...here, job_id: run });
  const log = await unlessAbsent(download, "forbidden", "refused", "transient");
  return { name, url, summary, annotations, log: (log?.data as { tail: string } | undefined)?.tail ?? null };
}

/** Null if the token may not read them all, unless what it may read has a failure. */
function readResults(api: Api, ref: string): Promise<Result[] | null> {
  const { rest } = api;
  const commit = { ...ownerAndName(api.repo), ref };
  async function checkRuns() {
    const rows = [];
    for await (const { data } of pages(rest.checks.listForRef, { ...commit, filter: "all" as const }))
      rows.push(...data.check_runs);
    return rows;
  }
  async function read(): Promise<Result[] | null> {
    const results: Result[] = [];
    let sha = ref;
    for await (const { data } of pages(rest.repos.getCombinedStatusForRef, commit)) {
      sha = data.sha;
      for (const { id, context, state, target_url: url, description } of data.statuses)
        results.push({ name: context, source: "status", order: id, result: state, url, summary: description ?? "" });
    }
    const rows = await unlessAbsent(checkRuns(), "forbidden");
    // A check run does not name its workflow, and two workflows often have jobs of one name.
    const needsRuns = rows?.some(({ app }) => app?.slug === "github-actions") ?? true;
    const workflows = needsRuns ? await readWorkflowRuns(api, sha) : [];
    for (const { id, name, conclusion: result, check_suite: suite, html_url: url = null, output } of rows ?? []) {
      const source = workflows.find((one) => one.suite === suite?.id)?.source ?? "";
      results.push({ name, source, order: id, result, run: id, url, summary: output?.title ?? "" });
    }
    if (rows) return results;
    results.push(...(await readFailedJobs(api, workflows)));
    return judgeChecks(results).checks === "failing" ? results : null;
  }
  return unlessAbsent(read(), "forbidden");
}

/** `order` is the run's id. */
type WorkflowRun = CheckResult & { suite: number | undefined };

async function readWorkflowRuns({ rest, repo }: Api, sha: string): Promise<WorkflowRun[]> {
  const listing = rest.actions.listWorkflowRunsForRepo({ ...ownerAndName(repo), head_sha: sha, per_page: 100 });
  const rows = (await unlessAbsent(listing, "forbidden"))?.data.workflow_runs ?? [];
  return rows.map((row) => ({
    name: "",
    source: row.name ?? "",
    order: row.id,
    result: row.conclusion,
    suite: row.check_suite_id,
  }));
}

/** A fine-grained personal token may read no check run, but it may read the jobs of Actions. */
async function readFailedJobs({ rest, repo }: Api, workflows: readonly WorkflowRun[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const { run } of newestRuns(workflows).filter(({ verdict }) => verdict === "failing"))
    for await (const { data } of pages(rest.actions.listJobsForWorkflowRun, {
      ...ownerAndName(repo),
      run_id: run.order,
    }))
      for (const { id, name, conclusion: result, html_url: url } of data.jobs)
        results.push({ name, source: run.source, order: id, result, run: id, url, summary: "" });
  return results;
}
