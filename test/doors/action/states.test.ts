import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

// The answers in these files are model-labelled.
const cases = ["states", "field-states"]
  .flatMap((file) =>
    readFileSync(new URL(`../../cases/${file}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

const stateLabels = (item) =>
  item
    .labels()
    .map((label) => label.toLowerCase())
    .filter((label) => label === "ready" || label === "blocked");

test.each(cases)("$id", async ({ items, expect: expected, private: hidden = false }) => {
  const { github, repo, action, cli, stateDir } = await setUp({ repo: { private: hidden } });
  github.seed(items);
  const heldByHand = repo.labelled("blocked").filter((number) => expected[number] === "held");

  const run = await action({ inputs: { "state-dir": stateDir } });

  expect(run.exitCode, run.log).toBe(0);
  const { tasks } = (await cli(["list", "--state", "all", "--offline", "--json"])).json();
  for (const [key, state] of Object.entries(expected)) {
    const number = Number(key);
    const item = repo.item(number);
    const labels = state === "ready" || state === "blocked" ? [state] : heldByHand.includes(number) ? ["blocked"] : [];
    expect(stateLabels(item), `labels of #${number}`).toEqual(labels);
    expect(tasks.find((task) => task.number === number)?.state, `state of #${number}`).toBe(state);
    expect(JSON.parse(run.outputs.ready).includes(number)).toBe(state === "ready");
    expect(JSON.parse(run.outputs.blocked).includes(number)).toBe(state === "blocked" && item.kind === "issue");
  }

  github.reset();
  const again = await action({ cache: false });
  expect(again.outputs).toEqual({ ...run.outputs, "newly-ready": "[]" });
  expect(github.writeLog()).toEqual([]);
});
