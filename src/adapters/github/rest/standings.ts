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

  return {
    reviews,
    threads,
    checks: async (commit) => judgeChecks(await readResults(api, commit)).checks,
    async standing({ number }, { withThreads }) {
      const pull = (await unlessAbsent(pulls.get({ ...here(), pull_number: number! })))?.data;
      if (pull?.state !== "open") return null;
      const head = await readResults(api, pull.head.sha);
      const base = judgeChecks(head).checks === "failing" ? await readResults(api, `heads/${pull.base.ref}`) : null;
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
        ...judgeChecks(head, base ? [base] : []),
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
    async checkReports(commit, names) {
      const failing = newestRuns((await readResults(api, commit)) ?? []).filter(
        ({ run, verdict }) => verdict === "failing" && names.includes(run.name),
      );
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

/** Null if the token may not read them. */
function readResults({ rest, repo }: Api, ref: string): Promise<Result[] | null> {
  const commit = { ...ownerAndName(repo), ref };
  async function read(): Promise<Result[]> {
    const results: Result[] = [];
    for await (const { data } of pages(rest.repos.getCombinedStatusForRef, commit))
      for (const { id, context, state, target_url: url, description } of data.statuses)
        results.push({ name: context, source: "status", order: id, result: state, url, summary: description ?? "" });
    for await (const { data } of pages(rest.checks.listForRef, commit))
      for (const { id, name, conclusion: result, app, html_url: url = null, output } of data.check_runs)
        results.push({ name, source: app?.slug ?? "", order: id, result, run: id, url, summary: output?.title ?? "" });
    return results;
  }
  return unlessAbsent(read(), "forbidden");
}
