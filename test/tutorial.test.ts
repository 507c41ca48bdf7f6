import { readFileSync } from "node:fs";
import { parse } from "shell-quote";
import { expect, test } from "vitest";
import { setUp } from "./doors.ts";
import { gitProject } from "./git-project.ts";

const page = readFileSync(new URL("../docs/tutorial.md", import.meta.url), "utf8");
const steps = Array.from(page.matchAll(/^\$ readyq (.*)\n([^]*?)(?=^\$ |^```$)/gm), ([, line, shown]) => ({
  line,
  shown: shown.trim(),
}));

/** In the page, `…` stands for any text that was left out. */
const patternOf = (shown) => new RegExp(`^${shown.split("…").map(RegExp.escape).join("[^]*")}$`);

test("the tutorial's commands print what it shows", async () => {
  const { github, repo, cli, warm, queueIssue } = await setUp();
  const project = gitProject(repo);
  const cwd = project.clone();
  let hasWorkflow = false;

  for (const { line, shown } of steps) {
    const { exitCode, stdout, stderr } = await cli(parse(line), { cwd });
    expect(exitCode, stderr).toBe(0);
    expect(stdout.trim(), line).toMatch(patternOf(shown));
    github.clock.advance(40_000);
    if (line === "init") {
      project.commit(cwd, {}, "Add readyq");
      project.git(cwd, "push");
      hasWorkflow = true;
    }
    if (hasWorkflow) await warm();
  }

  expect(queueIssue().comments()).toHaveLength(1);
  expect(repo.item(2).labels()).toContain("ready");
  expect(repo.item(2).comments()).toMatchObject([{ body: expect.stringContaining("Times are UTC") }]);
});
