// readyq itself, run against the repository.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "../../../src/adapters/github/connect.ts";
import { issueFields } from "../../../src/adapters/github/graphql/item-fields.ts";
import { list } from "../../../src/verbs/read/list.ts";
import { GITHUB } from "../../../src/engine/session/context.ts";
import { reconcile } from "../../../src/drivers/reconcile/reconcile.ts";
import { hasFeature, type Check } from "../check.ts";
import { NotAsked, type Scratch } from "../scratch.ts";
import { SYSTEM_CLOCK } from "../../../src/adapters/host/clock.ts";
import { claim } from "../../../src/verbs/work/claim.ts";

const CLAIMANTS = 20;
/** A new issue is held until it has settled, which takes five minutes at most. */
const SETTLING = 360;

/** `where` gives each caller a state folder of its own, as if it were on another machine. */
async function withMachines<T>({ target }: Scratch, use: (context: () => any) => Promise<T>): Promise<T> {
  const { repo, apiUrl, graphqlUrl, token, sleep } = target;
  const folder = mkdtempSync(join(tmpdir(), "readyq-live-"));
  const env = { GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl };
  try {
    return await use(() => ({
      env,
      cwd: folder,
      repo,
      token,
      clock: { ...SYSTEM_CLOCK, sleep },
      source: GITHUB,
      stateDir: mkdtempSync(join(folder, "state-")),
    }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Waits until readyq lists all of these issues in one of the states. */
async function untilListed(
  scratch: Scratch,
  context: any,
  state: string[],
  issues: { number: number }[],
): Promise<void> {
  const areListed = async () => {
    await scratch.target.sleep(8000);
    await scratch.must("GET", "");
    const { tasks } = await list(context, { state });
    return issues.every((issue) => tasks.some(({ number }) => number === issue.number));
  };
  if ((await scratch.secondsUntil(SETTLING, areListed)) !== null) return;
  throw new Error(
    `#${issues[0].number} is not ${state.join(" or ")} after ${SETTLING} s. \`readyq why\` has the reason.`,
  );
}

export const LIMIT_CHECKS: Check[] = [
  {
    id: "enterprise-server",
    question: "Do the queries fit each version of Enterprise Server?",
    async ask(scratch) {
      if (!scratch.isEnterpriseServer) throw new NotAsked("This is no Enterprise Server.");
      await scratch.newIssue();
      return withMachines(scratch, (context) =>
        reconcile(context(), { dryRun: true }).then(
          () => [true, "A dry run passes on this one"],
          (error) => {
            if (error.message.includes("could not answer a query")) return [false, error.message];
            throw error;
          },
        ),
      );
    },
  },
  {
    id: "full-page",
    question: "Does a page of 100 issues fit GitHub's limits?",
    async ask(scratch) {
      const { features, issues } = await connect(
        { ...scratch.target, clock: SYSTEM_CLOCK },
        scratch.target.repo,
      ).overview(null);
      if (issues.total < 100)
        throw new NotAsked(`There are ${issues.total} issues. Closed ones count, so run it again.`);
      const page = scratch.selecting(`issues(first:100){nodes{${issueFields(features, "listed", true)}}}`);
      const { error } = await scratch.graphql(page).catch((failure) => ({ error: failure }));
      return [!error, error?.message ?? "It was answered"];
    },
  },
];

export const PRODUCT_CHECKS: Check[] = [
  {
    id: "race",
    question: `Do ${CLAIMANTS} claimants of one task leave one winner and one comment?`,
    ask: (scratch) =>
      withMachines(scratch, async (context) => {
        const issue = await scratch.newIssue();
        await untilListed(scratch, context(), ["ready"], [issue]);
        const endings = await Promise.all(
          Array.from({ length: CLAIMANTS }, (_, index) =>
            claim(context(), { task: issue.number, agent: `claimant-${index}` }).then(
              () => "won",
              (error) => (error.exitCode === 3 ? "lost" : `failed: ${error.message}`),
            ),
          ),
        );
        // As long as a comment may take to be listed.
        await scratch.target.sleep(60_000);
        const comments = (await scratch.all(`/issues/${issue.number}/comments`)).length;
        const [won, lost] = ["won", "lost"].map((ending) => endings.filter((one) => one === ending).length);
        const failure = endings.find((ending) => ending.startsWith("failed"));
        const seen = `Won: ${won}, lost: ${lost}, comments: ${comments}${failure ? `. One ${failure}` : ""}`;
        return [won === 1 && !failure && comments === 1, seen];
      }),
  },
  {
    id: "reconcile",
    question: "Does a reconcile label a free task and blocked ones, and leave the next nothing to write?",
    ask: (scratch) =>
      withMachines(scratch, async (context) => {
        const { report: plan, view } = await reconcile(context(), { dryRun: true });
        if (plan.withheld) throw new NotAsked(plan.withheld);
        const free = await scratch.newIssue();
        const blocked = [await scratch.newIssue(`Blocked by #${free.number}`)];
        if (await hasFeature(scratch, "blockedBy")) {
          blocked.push(await scratch.newIssue());
          await scratch.must("POST", `/issues/${blocked[1].number}/dependencies/blocked_by`, { issue_id: free.id });
        }
        await untilListed(scratch, context(), ["ready", "blocked"], [free, ...blocked]);

        const { report } = await reconcile(context(), {});
        const labels = [];
        for (const { number } of [free, ...blocked]) {
          labels.push((await scratch.all(`/issues/${number}/labels`)).map(({ name }) => name).join("+") || "none");
        }
        await scratch.target.sleep(15_000);
        const left = (await reconcile(context(), { dryRun: true })).report.changes;
        const names = view.queue.snapshot.settings.labels;
        const wanted = [names.ready, ...blocked.map(() => names.blocked)].map((list) => list.join("+"));
        const seen = `Labels: ${labels.join(", ")}. Written: ${report.changes.length}, left: ${left.length}`;
        return [labels.join() === wanted.join() && left.length === 0, [seen, ...report.warnings].join(". ")];
      }),
  },
];
