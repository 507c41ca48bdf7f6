import { expect, test } from "vitest";
import { sync } from "../../../src/verbs/read/sync.ts";
import { stoppedClock } from "../../clock.ts";
import { setUp } from "../../doors.ts";

/** The requests that `hangs` picks are never answered. Time passes only while one of them waits. */
async function withHangs(hangs, times = Infinity) {
  const doors = await setUp();
  doors.repo.seedIssue();
  const clock = { ...stoppedClock(), sleep: doors.context().clock.sleep };
  const startedAt = clock.now();
  const seconds = () => (clock.now() - startedAt) / 1000;
  doors.github.fail("hang", { when: hangs, times });
  doors.github.afterRequest(({ fault }) => fault && clock.advance(30_000));
  const notices = [];
  return { ...doors, clock, seconds, notices, notice: (text) => notices.push([seconds(), text]) };
}

test("when GitHub hangs, a command says so after 10 seconds and gives up after a minute", async () => {
  const { context, clock, seconds, notices, notice } = await withHangs(() => true);

  await expect(sync(context({ clock, notice }), {})).rejects.toMatchObject({
    code: "github-failed",
    message: expect.stringContaining("did not answer in time"),
  });

  expect(notices).toEqual([[10, expect.stringContaining("has not answered for 10 seconds")]]);
  expect(seconds()).toBe(60);
});

test("one request that hangs is sent again", async () => {
  const { repo, warm, clock } = await withHangs(() => true, 1);

  await warm({}, { clock });

  expect(repo.labelled("ready")).toEqual([1]);
});

test("a reconcile whose writes alone hang stops after a minute", async () => {
  const { warm, clock, seconds } = await withHangs(({ isWrite }) => isWrite);

  const { warnings } = await warm({}, { clock });

  expect(warnings).toContainEqual(expect.stringContaining("Writes keep failing"));
  expect(seconds()).toBe(60);
});

test("a long wait for a rate limit is announced", async () => {
  const { github, context } = await setUp();
  github.fail("secondary-403", { retryAfter: 45 });
  const notices = [];

  await sync(context({ notice: (text) => notices.push(text) }), {});

  expect(notices).toEqual([expect.stringMatching(/^Waiting 4\d seconds/)]);
});
