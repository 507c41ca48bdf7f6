import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

/** Three issues that are each blocked by 20 numbers that lead nowhere. */
function seedDeadEnds({ github, repo }, author) {
  github.createRepo("other/lib");
  for (const first of [100, 120, 140]) {
    const ids = Array.from({ length: 20 }, (_, index) => `other/lib#${first + index}`);
    repo.seedIssue({ author, body: `Blocked by ${ids.join(", ")}` });
  }
}

function seedBlockedEpic(repo) {
  const epic = repo.seedIssue({ blockedBy: [repo.seedIssue()] });
  return { epic, child: repo.seedIssue({ body: `Part of #${epic.number}` }) };
}

const checksOf = (github) => github.requests.filter(({ path }) => /\/issues\/\d+$/.test(path)).length;

test("an outsider's dead ends in another repository cost no check, and hide no transfer", async () => {
  const doors = await setUp();
  const { github, repo, cold } = doors;
  seedDeadEnds(doors, "stranger");
  const blocker = github.createRepo("acme/lib").seedIssue();
  const task = repo.seedIssue({ body: "Blocked by acme/lib#1" });
  github.reset();
  await cold({ dryRun: true });
  expect(checksOf(github)).toBe(0);

  blocker.transfer(github.createRepo("acme/tool")).close();

  expect((await cold({ dryRun: true })).ready).toEqual([task.number]);
});

test("an outsider's dead ends in this repository cost at most five checks a run", async () => {
  const { github, repo, cold } = await setUp();
  const numbers = Array.from({ length: 20 }, (_, index) => `#${50 + index}`);
  repo.seedIssue({ author: "stranger", body: `Blocked by ${numbers.join(", ")}` });

  expect((await cold({ dryRun: true })).blocked).toEqual([1]);
  expect(checksOf(github)).toBe(5);
});

test.each(["warm", "cold"])("a transferred parent is followed however many blockers are missing (%s)", async (door) => {
  const doors = await setUp();
  seedDeadEnds(doors, "maintainer");
  const { epic, child } = seedBlockedEpic(doors.repo);
  await doors[door]();
  doors.github.clock.advance(5 * MINUTE);

  epic.transfer(doors.github.createRepo("acme/lib"));

  expect((await doors[door]()).blocked).toContain(child.number);
});

test("a parent is followed out of the reserve, so that the run goes on", async () => {
  const { github, repo, warm } = await setUp({ github: { limits: {} } });
  const { epic, child } = seedBlockedEpic(repo);
  const task = repo.seedIssue({ body: "Part of acme/lib#7" });
  await warm();
  epic.transfer(github.createRepo("acme/lib"));
  task.addBlocker(child);
  github.clock.advance(5 * MINUTE);
  github.setRemaining(github.actionsToken(repo), { rest: 190 });

  await warm();

  expect([child.labels(), task.labels()]).toEqual([["blocked"], ["blocked"]]);
});

test("a run that cannot afford to follow 16 parents is put off, and offers nothing", async () => {
  const { github, repo, warm } = await setUp({ github: { limits: {} } });
  const families = Array.from({ length: 16 }, () => seedBlockedEpic(repo));
  await warm();
  const lib = github.createRepo("acme/lib");
  for (const { epic } of families) epic.transfer(lib);
  github.setRemaining(github.actionsToken(repo), { rest: 190 });

  await expect(warm()).rejects.toMatchObject({ code: "rate-limited" });
  for (const { child } of families) expect(child.labels()).toEqual(["blocked"]);

  github.clock.advance(HOUR + MINUTE);
  expect((await warm()).blocked).toEqual(families.map(({ child }) => child.number));
});

test("warm and cold runs agree on an outsider's blocker that left another repository", async () => {
  const { github, repo, warm, cold } = await setUp({ settings: "accept: { required-for: nobody }" });
  const blocker = github.createRepo("acme/lib").seedIssue();
  const task = repo.seedIssue({ author: "stranger", body: "Blocked by acme/lib#1" });
  await warm();
  github.clock.advance(5 * MINUTE);

  blocker.transfer(github.createRepo("acme/tool")).close();

  expect([(await warm()).blocked, (await cold()).blocked]).toEqual([[task.number], [task.number]]);
});
