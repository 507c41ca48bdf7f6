import { expect, test } from "vitest";
import { connect, start } from "./client.ts";

const ISSUE = "/repos/acme/app/issues/1";

test("a reaction is new once for each account, and a locked issue takes none", async () => {
  const { github, repo, status } = await start();
  const task = repo.seedIssue();
  const other = connect(github, github.userToken("maintainer"));
  const eyes = { content: "eyes" };
  const statuses = [];
  for (const client of [status, status, other.status]) statuses.push(await client("POST", `${ISSUE}/reactions`, eyes));
  expect([statuses, task.reactions()]).toEqual([
    [201, 200, 201],
    ["eyes", "eyes"],
  ]);
  task.lock();
  expect(await other.status("POST", `${ISSUE}/reactions`, { content: "rocket" })).toBe(403);
});

test("a comment lags separately for the token that posted it and for others, but not when read by id", async () => {
  const { github, repo, rest } = await start({ lag: { ownComments: 20_000, rivalComments: 60_000 } });
  repo.seedIssue();
  const rival = connect(github, github.actionsToken(repo));
  const { id } = await (await rest("POST", `${ISSUE}/comments`, { body: "Hello" })).json();
  const listed = () =>
    Promise.all([rest, rival.rest].map(async (ask) => (await (await ask("GET", `${ISSUE}/comments`)).json()).length));
  expect([await listed(), await rival.status("GET", `/repos/acme/app/issues/comments/${id}`)]).toEqual([[0, 0], 200]);
  github.clock.advance(20_000);
  expect(await listed()).toEqual([1, 0]);
  github.clock.advance(40_000);
  expect(await listed()).toEqual([1, 1]);
});
