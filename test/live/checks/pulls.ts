// Pull requests and workflows. The suite pushes nothing, so it asks only about what the repository already has.
import { never, type Check } from "../check.ts";
import { NotAsked } from "../scratch.ts";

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
    ask: never("It takes a fork and workflows of its own."),
  },
  {
    id: "called-workflow",
    question: "May a workflow that a scheduled one calls save the cache?",
    ask: never("It takes a scheduled workflow, and waiting for its run."),
  },
  {
    id: "merge-queue",
    question: "Does a merge queue's branch end in `/pr-N-SHA`?",
    ask: never("It takes a ruleset with a merge queue, and a pull request in it."),
  },
];
