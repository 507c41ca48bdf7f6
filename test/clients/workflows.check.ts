// The example workflows in GitHub's own parser, and the plain one in act.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { startMachine } from "./machine.ts";

const { parseWorkflow, convertWorkflowTemplate, NoOperationTraceWriter } = await import(
  join(process.env.BUILT!, "workflow-parser.mjs")
);

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const EXAMPLE = read("docs/examples/readyq.yml");

async function errorsIn(content) {
  const { context, value } = parseWorkflow({ name: "workflow.yml", content }, new NoOperationTraceWriter());
  if (value) await convertWorkflowTemplate(context, value);
  return context.errors.getErrors().map(({ message }) => message);
}

test.each(globSync(["docs/examples/*.yml", ".github/workflows/*.yml"], { cwd: ROOT }))(
  "GitHub's parser accepts %s",
  async (path) => expect(await errorsIn(read(path))).toEqual([]),
);

test("GitHub's parser refuses a function that does not exist", async () => {
  expect(await errorsIn(EXAMPLE.replace("contains(", "holds("))).toEqual([expect.stringContaining("holds")]);
});

test("under act, the example labels tasks, frees one when its blocker closes, and skips a plain comment", async () => {
  const { root, env, github, repo, must, write, close } = await startMachine();
  onTestFinished(close);
  const blocker = repo.seedIssue();
  repo.seedIssue({ blockedBy: [blocker] });
  write("app/.github/workflows/readyq.yml", EXAMPLE);
  const flags = [
    "--platform ubuntu-slim=-self-hosted --container-daemon-socket - --action-offline-mode",
    "--cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 --eventpath ../event.json",
    `--local-repository OWNER/readyq@main=${process.env.BUILT}/readyq --secret GITHUB_TOKEN=${github.actionsToken(repo)}`,
    ...["REPOSITORY", "API_URL", "GRAPHQL_URL", "SERVER_URL"].map(
      (name) => `--env GITHUB_${name}=${env[`GITHUB_${name}`]}`,
    ),
  ];
  // The job runs on this machine. act must not find a Docker that is running here.
  const more = { DOCKER_HOST: `unix://${root}/none.sock`, ACT_DISABLE_VERSION_CHECK: "1" };
  const act = (event, payload = {}) => {
    write("event.json", { repository: { full_name: repo.fullName, default_branch: "main" }, ...payload });
    github.reset();
    return must(`act ${event} ${flags.join(" ")}`, { more });
  };

  await act("workflow_dispatch");
  expect([repo.labelled("ready"), repo.labelled("blocked")]).toEqual([[1], [2]]);
  blocker.close();
  await act("issues", { action: "closed", issue: { number: 1 } });
  expect([repo.labelled("ready"), repo.labelled("blocked")]).toEqual([[2], []]);
  await act("issue_comment", { action: "created", issue: { number: 2, labels: [] }, comment: { body: "Thanks" } });
  expect(github.counters.requests).toBe(0);
});
