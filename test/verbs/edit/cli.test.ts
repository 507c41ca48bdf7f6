import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runCli, setUp } from "../../doors.ts";

test("a task is created, linked, changed and unlinked from the command line", async () => {
  const { github, cli } = await setUp({ settings: "settle: 0" });
  github.seed([{}, { author: "stranger", title: "SECRET" }]);
  const created = await cli(
    ["create", "-t", "Add it", "-F", "-", "--blocked-by", "1,2", "--metadata", "a=1", "--json"],
    {
      input: "Why.",
    },
  );
  expect(created.json()).toMatchObject({ number: 3, state: "blocked", metadata: { a: "1" } });

  expect(await cli(["link", "1", "--blocked-by", "3"])).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("#1 → #3 → #1"),
  });
  expect((await cli(["unlink", "3", "--blocked-by", "1", "--blocked-by", "#2"])).stdout).toMatch(/#3 is ready\.\n$/);
  expect((await cli(["update", "3", "--defer", "2091-03-14"])).stdout).toMatch(
    /^Deferred it until 2091-03-14\.\n#3 is on hold\. Held until 2091-03-14/,
  );
  const listed = (await cli(["triage"])).stdout;
  expect(listed).toMatch(/#2 +acceptance +https:\S+\/issues\/2\n/);
  expect(listed).not.toContain("SECRET");
  expect((await cli(["triage", "--accept", "2"])).stdout).toBe("Accepted #2.\n#2 is ready.\n");
});

test("the manual's file of tasks works", async () => {
  const { repo, cli } = await setUp();
  repo.seedIssue({ number: 12 });
  const [, input] = /```yaml\n(.*?)```/s.exec(
    readFileSync(new URL("../../../docs/editing.md", import.meta.url), "utf8"),
  );
  expect((await cli(["create", "--file", "-", "--dry-run"], { input })).stdout).toContain("Would create 3 of 3.");
  expect((await cli(["create", "--file", "-"], { input })).stdout).toContain("Created 3 of 3.");
  expect(repo.item(13).children()).toHaveLength(2);
});

test.each([
  [["create"], "title is missing"],
  [["create", "--file", "a.yml", "--title", "A"], "cannot be used with"],
  [["create", "--title", "A", "--dry-run"], "--dry-run is for --file"],
  [["link", "1", "--parent", "2", "--parent", "3"], "one parent"],
  [["link", "1", "--blocked-by", ""], "is empty"],
])("%j is bad usage", async (args, message) => {
  const run = await runCli(["--json", ...args]);
  expect([run.exitCode, run.json().error.message]).toEqual([2, expect.stringContaining(message)]);
});

test("labels that GitHub drops from a new task, and then fails to add, are named", async () => {
  const { github, cli } = await setUp({ settings: "settle: 0" });
  github.fail("primary-403", { times: Infinity, when: ({ isWrite, path }) => isWrite && path.endsWith("/labels") });
  const { stderr } = await cli(["create", "-t", "Add it", "-l", "on-hold"], { token: github.userToken("helper") });
  expect(stderr).toContain("#1 was created without `on-hold`");
});

test("an error about one flag names its field, also when the text is kept", async () => {
  const { github, cli } = await setUp();
  github.seed([{ body: "- [ ] A step" }]);
  for (const [field, ...args] of [
    ["blockedBy", "link", "1", "--blocked-by", "x y"],
    ["blocks", "create", "--title", "New", "--body", "Kept.", "--blocks", "x y"],
    ["parent", "create", "--title", "New", "--parent", "x y"],
    ["addLabel", "update", "1", "--add-label", "ready"],
    ["step", "check", "1", "9", "--body", "Kept."],
  ])
    expect((await cli([...args, "--json"])).json().error).toMatchObject({ code: "bad-usage", field });
});
