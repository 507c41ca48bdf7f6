import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

const BOTH = ["--repo", "acme/app", "--repo", "acme/lib"];
const idsIn = ({ tasks }) => tasks.map(({ id }) => id);

/** lib#1 blocks app#1 natively, and lib#2 blocks app#2 in text that only lib can see. */
async function twoRepos() {
  const doors = await setUp();
  doors.github.seed([
    { repo: "acme/lib", title: "Release the parser" },
    { repo: "acme/lib", title: "Publish the types", body: "Blocks acme/app#2", labels: ["P0"] },
    { title: "Use the parser", blockedBy: ["acme/lib#1"] },
    { title: "Use the types" },
    { title: "Write the guide" },
    { title: "Old work", state: "closed", daysAgo: 400, closedDaysAgo: 300 },
  ]);
  const json = async (...args) => (await doors.cli([...args, ...BOTH, "--json"])).json();
  return { ...doors, json };
}

test("several repositories are read as one queue, online and offline", async () => {
  const { json, cli } = await twoRepos();
  for (const source of [[], ["--offline"]]) {
    expect(idsIn(await json("ready", ...source))).toEqual(["acme/lib#2", "acme/lib#1", "acme/app#3"]);
    expect(idsIn(await json("blocked", ...source))).toEqual(["acme/app#1", "acme/app#2"]);
    expect((await json("why", "acme/app#2", ...source)).startWith).toMatchObject([{ id: "acme/lib#2" }]);
  }
  expect((await json("next")).id).toBe("acme/lib#2");
  expect((await json("graph", "acme/lib#1")).nodes).toHaveLength(2);
  expect((await json("sql", "select count(*) as n from ready")).rows).toEqual([[3]]);
  for (const command of ["ready", "prime"])
    expect((await cli([command, "-R", "acme/lib,acme/app"])).stdout).toMatch(/acme\/lib#2[^]*acme\/app#3/);
});

test("what is printed names each task with its repository, and suggests commands that work", async () => {
  const { github, cli } = await twoRepos();
  github.seed([{ author: "visitor" }]);
  const printed = async (...args) => (await cli([...args, ...BOTH])).stdout;
  const next = await printed("next");
  for (const text of [next, await printed("blocked"), await printed("triage"), await printed("why", "acme/app#2")])
    expect(text).toMatch(/^acme\/\w+#\d/m);
  expect(await printed("blocked")).not.toMatch(/(^|\s)#\d/);

  const suggested = /`readyq (attach .*?)`/.exec(next)[1].split(" ");
  expect((await cli([...suggested, "--json"])).json().tasks).toMatchObject([{ id: "acme/lib#2" }]);
});

test("a bare number means the only open task that has it", async () => {
  const { json } = await twoRepos();
  expect((await json("show", "3")).id).toBe("acme/app#3");
  expect((await json("show", "1")).error.message).toContain("acme/app#1, acme/lib#1");
  expect((await json("show", "acme/app#4")).state).toBe("closed");
});

test("reading them together leaves each mirror as its own repository has it", async () => {
  const { json, cli } = await twoRepos();
  await json("ready");
  expect(idsIn((await cli(["ready", "--offline", "--json"])).json())).toEqual(["acme/app#2", "acme/app#3"]);
});

test.each([["claim", "3"], ["next", "--claim"], ["reconcile"], ["init"], ["export"], ["ready", "--as-of", "1h ago"]])(
  "%s takes one repository",
  async (...args) => {
    const { github, json } = await twoRepos();
    expect((await json(...args)).error).toMatchObject({
      code: "bad-usage",
      message: expect.stringContaining("Give one"),
    });
    expect(github.counters.requests).toBe(0);
  },
);

test("a project has each repository's own label", async () => {
  const { github, repo, cli } = await setUp({ settings: "projects: { web: { label: area/web } }\n" });
  const lib = github.createRepo("acme/lib", { files: { ".github/readyq.yml": "projects: { Web: { label: ui } }\n" } });
  for (const one of [repo, lib]) for (const label of ["area/web", "ui"]) one.seedIssue({ labels: [label] });
  const found = (await cli(["ready", "--project", "web", ...BOTH, "--json"])).json();
  expect(idsIn(found).toSorted()).toEqual(["acme/app#1", "acme/lib#2"]);
});
