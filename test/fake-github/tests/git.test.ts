import { expect, test } from "vitest";
import { gitProject } from "../../git-project.ts";
import { connect, start } from "./client.ts";

async function tied(options = {}) {
  const { github, repo } = await start();
  repo.configure(options);
  const api = connect(github, github.userToken("maintainer"));
  const project = gitProject(repo);
  const offer = async (head, more = {}) =>
    (await api.rest("POST", "/repos/acme/app/pulls", { title: head, head, base: "main", ...more })).json();
  return { repo, api, project, offer };
}

test("a pull request follows its branch, and a squash lands it and retargets the one above", async () => {
  const { repo, project, offer } = await tied();
  const [lower, upper] = [repo.openIssue(), repo.openIssue()];
  project.pushFiles("low", { "a.txt": "a" });
  project.pushFiles("high", { "b.txt": "b" }, "low");
  const low = repo.item((await offer("low", { body: `Closes #${lower.number}` })).number);
  const high = repo.item((await offer("high", { base: "low", body: `Closes #${upper.number}` })).number);

  const pushed = project.pushFiles("low", { "c.txt": "c" });
  expect(low.headSha).toBe(pushed);
  low.merge({ method: "squash" });
  expect([lower.state, high.base, project.branches()]).toEqual(["closed", "main", ["high", "main"]]);
  high.merge();
  expect([upper.state, project.files("main")]).toEqual(["closed", ["README.md", "a.txt", "b.txt", "c.txt"]]);
});

test("it refuses a missing branch, no commits, a second pull request and a conflict", async () => {
  const { repo, project, offer } = await tied();
  const refusal = async (head) => (await offer(head)).errors[0].message;
  expect(await refusal("work")).toBe("is invalid");
  project.git(project.origin, "branch", "work", "main");
  expect(await refusal("work")).toBe("No commits between main and work");
  project.pushFiles("work", { "README.md": "one" });
  const pull = repo.item((await offer("work")).number);
  expect(await refusal("work")).toBe("A pull request already exists for acme:work.");
  project.pushFiles("main", { "README.md": "other" });
  expect(() => pull.merge()).toThrow("not mergeable");
});

test("auto-merge needs the setting, a ready pull request and something to wait for", async () => {
  const { repo, api, project, offer } = await tied();
  project.pushFiles("work", { "a.txt": "a" });
  const pull = repo.item((await offer("work", { draft: true })).number);
  const mutate = async (name) =>
    (await api.graphql(`mutation{${name}(input:{pullRequestId:"${pull.nodeId}"}){clientMutationId}}`)).errors?.[0]
      .message;

  expect(await mutate("enablePullRequestAutoMerge")).toMatch("not allowed for this repository");
  repo.configure({ allowsAutoMerge: true });
  expect(await mutate("enablePullRequestAutoMerge")).toMatch("draft");
  await mutate("markPullRequestReadyForReview");
  expect(await mutate("enablePullRequestAutoMerge")).toMatch("clean status");
  repo.configure({ requiredChecks: ["test"] });
  expect(await mutate("enablePullRequestAutoMerge")).toBeUndefined();
  pull.setCheck("test", "success");
  repo.catchUp();
  expect([pull.state, project.files("main")]).toEqual(["merged", ["README.md", "a.txt"]]);
});
