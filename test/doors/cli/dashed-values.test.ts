import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

test.each(["-Refactored the parser", "-V fails", "--json"])("%j is text when it follows --body", async (text) => {
  const { repo, cli } = await setUp();
  const task = repo.seedIssue();

  const { exitCode, stdout, stderr } = await cli(["--repo", "acme/app", "note", "1", "--body", text, "--agent", "a"]);

  expect(exitCode, stderr).toBe(0);
  expect(stdout).not.toMatch(/^\{/);
  expect(task.comments().map(({ body }) => body)).toEqual([expect.stringContaining(text)]);
});
