import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createNodeMiddleware, Webhooks } from "@octokit/webhooks";
import { Ajv } from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { deliver, type Delivery } from "../index.ts";
import { start } from "./client.ts";

const DESCRIPTION = new URL(
  "../../../node_modules/@octokit/openapi-webhooks/generated/api.github.com.json",
  import.meta.url,
);

function schemaChecker() {
  const { webhooks, components } = JSON.parse(readFileSync(DESCRIPTION, "utf8"));
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } });
  ajv.addSchema({ components }, "hooks");
  return ({ event, payload }: Delivery) => {
    const name = [event, payload.action as string].filter(Boolean).join("-").replaceAll("_", "-");
    const validate = ajv.getSchema(`hooks${webhooks[name].post.requestBody.content["application/json"].schema.$ref}`)!;
    return validate(payload) ? [] : validate.errors!.map((error) => `${name}${error.instancePath} ${error.message}`);
  };
}

test("every delivery fits GitHub's schema", async () => {
  const { github, repo } = await start();
  const { webhooks } = github;
  const other = github.createRepo("acme/lib");
  const issue = repo.seedIssue({ body: "Text", labels: ["bug"], assignees: ["helper"], type: "Task" });
  const pull = repo.seedPull({ labels: ["bug"], assignees: ["helper"], fork: true }).push();
  const [far, moved, deleted] = [other.seedIssue(), repo.seedIssue().transfer(other), repo.seedIssue()];
  deleted.delete();
  const label = { label: "bug" };
  const assignee = { assignee: "helper" };

  const deliveries = [
    ...(["opened", "edited", "reopened"] as const).flatMap((action) => [
      webhooks.issues(action, issue),
      webhooks.pullRequest(action, pull),
    ]),
    ...(["labeled", "unlabeled", "assigned", "unassigned"] as const).flatMap((action) => {
      const change = action.endsWith("labeled") ? label : assignee;
      return [webhooks.issues(action, issue, change), webhooks.pullRequest(action, pull, change)];
    }),
    ...(["synchronize", "ready_for_review", "converted_to_draft"] as const).map((action) =>
      webhooks.pullRequest(action, pull),
    ),
    ...(["created", "edited", "deleted"] as const).flatMap((action) => [
      webhooks.issueComment(action, issue, issue.comment("Hello")),
      webhooks.issueComment(action, pull, pull.comment("Hello")),
      webhooks.label(action, repo, "bug"),
    ]),
    ...(["added", "removed"] as const).flatMap((how) => [
      webhooks.issueDependencies(`blocked_by_${how}`, { blocked: issue, blocker: far }),
      webhooks.issueDependencies(`blocking_${how}`, { blocked: issue, blocker: far }),
      webhooks.subIssues(`sub_issue_${how}`, { parent: issue, child: far }),
      webhooks.subIssues(`parent_issue_${how}`, { parent: issue, child: far }),
      webhooks.installationRepositories(how, [repo, other]),
    ]),
    ...(["check_run", "check_suite", "workflow_run", "status"] as const).flatMap((event) =>
      [pull, repo.seedPull()].map((one) => webhooks.check(event, one.setCheck("test", "failure"))),
    ),
    ...(["pull_request_review", "pull_request_review_comment", "pull_request_review_thread"] as const).map((event) =>
      webhooks.review(event, pull),
    ),
    webhooks.issues("transferred", moved),
    webhooks.issues("deleted", deleted),
    webhooks.issues("closed", issue.close()),
    webhooks.pullRequest("closed", pull.merge()),
    webhooks.push(repo, { modified: [".github/readyq.yml"] }),
    webhooks.ping(repo),
    webhooks.ping(),
  ];

  const faultsOf = schemaChecker();
  expect(deliveries.flatMap(faultsOf)).toEqual([]);
  expect(faultsOf({ ...webhooks.ping(), payload: { hook_id: "one" } })).toEqual(["ping/hook_id must be integer"]);
});

test("a link across repositories is told from each end", async () => {
  const { github, repo } = await start();
  const link = { blocked: repo.seedIssue(), blocker: github.createRepo("acme/lib").seedIssue() };
  expect(github.webhooks.issueDependencies("blocked_by_added", link).payload).toMatchObject({
    repository: { full_name: "acme/app" },
    blocking_issue_repo: { full_name: "acme/lib" },
  });
  expect(github.webhooks.issueDependencies("blocking_added", link).payload).toMatchObject({
    repository: { full_name: "acme/lib" },
    blocked_issue_repo: { full_name: "acme/app" },
  });
});

test("Octokit's receiver accepts a delivery only under its own secret", async () => {
  const { github, repo } = await start();
  const receiver = new Webhooks({ secret: "right" });
  const received: string[] = [];
  receiver.on("issues.opened", ({ id, payload }) => void received.push(`${id} ${payload.issue.title}`));
  const middleware = createNodeMiddleware(receiver, { path: "/", log: { ...console, info() {}, error() {} } });
  const server = createServer((request, response) => void middleware(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const delivery = { ...github.webhooks.issues("opened", repo.openIssue({ title: "Naïve 🙂" })), id: "first" };
  const statuses = [];
  for (const secret of ["right", "wrong", null]) statuses.push((await deliver(url, secret, delivery)).status);
  expect(statuses).toEqual([200, 400, 400]);
  expect(received).toEqual(["first Naïve 🙂"]);
});
