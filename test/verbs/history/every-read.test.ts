import { expect, test } from "vitest";
import { createProgram } from "../../../src/doors/cli/program.ts";
import { setUpPast } from "./past.ts";

const program = await createProgram();
const takes = (flag) => (command) => command.options.some(({ long }) => long === flag);

test("every command that can answer offline from the queue takes --as-of", () => {
  const offline = program.commands.filter(takes("--offline")).filter(takes("--from"));

  expect(offline.length).toBeGreaterThan(5);
  expect(offline.filter((command) => !takes("--as-of")(command)).map((command) => command.name())).toEqual([]);
});

test("the commands that look ahead answer from the past too", async () => {
  const { github, repo, cli, synced } = await setUpPast();
  const blocker = repo.seedIssue({ title: "Schema" });
  repo.seedIssue({ title: "API", blockedBy: [blocker] });
  const asOf = await synced();
  blocker.close();
  await synced();
  github.reset();

  const waves = await cli(["waves", "--json", "--as-of", asOf]);

  expect(waves.json().waves.map(({ tasks }) => tasks.map(({ number }) => number))).toEqual([[1], [2]]);
  expect(github.counters.requests).toBe(0);
});
