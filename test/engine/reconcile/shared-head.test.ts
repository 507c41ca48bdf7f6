import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

const BLOCKED = { body: "Depends on #1" };
const OUTSIDER = { author: "stranger", fork: true };

test.each([
  ["the first is blocked", BLOCKED, {}, ["pending", "success"]],
  ["the second is blocked", {}, BLOCKED, ["pending", "success"]],
  ["an outsider's is blocked", {}, { ...BLOCKED, ...OUTSIDER }, ["success"]],
  ["an outsider's is free", BLOCKED, OUTSIDER, ["pending", "success"]],
])("two pull requests from one commit get one steady status when %s", async (_, first, second, states) => {
  const { repo, warm } = await setUp({ settings: "pull-requests: { status: true }" });
  const blocker = repo.seedIssue();
  const pull = repo.seedPull(first);
  repo.seedPull({ ...second, base: "release", sameHeadAs: pull });

  await warm();
  await warm();
  blocker.close();
  await warm();

  expect(pull.statuses().map(({ state }) => state)).toEqual(states);
});
