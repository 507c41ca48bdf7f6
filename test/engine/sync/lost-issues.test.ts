import { expect, test } from "vitest";
import { MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

/** Runs until no change is recent enough to be read again for that reason alone. */
async function settle({ github, warm }) {
  for (let runs = 0; runs < 2; runs++) {
    await warm();
    github.clock.advance(5 * MINUTE);
  }
}

test.each(["open", "closed"])(
  "a deleted %s blocker frees a native link and is missing from a written one",
  async (state) => {
    const doors = await setUp();
    const blocker = doors.repo.seedIssue({ state });
    const linked = doors.repo.seedIssue({ blockedBy: [blocker] });
    const written = doors.repo.seedIssue({ body: "Blocked by #1" });
    await settle(doors);

    blocker.delete();

    expect(await doors.warm()).toMatchObject({ ready: [linked.number], blocked: [written.number] });
  },
);

test("a deletion is noticed although a new issue keeps the count the same", async () => {
  const doors = await setUp();
  const [deleted] = [doors.repo.seedIssue(), doors.repo.seedIssue()];
  await settle(doors);

  deleted.delete();
  const opened = doors.repo.openIssue();

  expect((await doors.warm()).ready).toEqual([2, opened.number]);
});

test("a deletion is noticed after an old issue was transferred in", async () => {
  const doors = await setUp();
  const old = doors.github.createRepo("acme/lib").seedIssue({ daysAgo: 90 });
  const [deleted] = Array.from({ length: 110 }, () => doors.repo.seedIssue());
  await settle(doors);
  old.transfer(doors.repo);
  await settle(doors);

  deleted.delete();

  const { ready } = await doors.warm();
  expect(ready).toContain(old.number);
  expect(ready).not.toContain(1);
});

test("a transferred blocker is followed, as often as it moves", async () => {
  const doors = await setUp();
  const { github, repo, warm } = doors;
  const blocker = repo.seedIssue();
  repo.seedIssue({ blockedBy: [blocker] });
  repo.seedIssue({ body: "Blocked by #1" });
  await settle(doors);

  blocker.transfer(github.createRepo("acme/lib"));
  expect(await warm()).toMatchObject({ ready: [], blocked: [2, 3], warnings: [] });

  blocker.transfer(github.createRepo("acme/tool")).close();
  expect(await warm()).toMatchObject({ ready: [2, 3], blocked: [] });
});

test("an issue transferred in is labelled before the feed shows it", async () => {
  const doors = await setUp({ github: { lag: { events: MINUTE } } });
  const issue = doors.github.createRepo("acme/lib").seedIssue();
  await settle(doors);

  issue.transfer(doors.repo);
  await doors.warm();

  expect(issue.labels()).toEqual(["ready"]);
});

test("a renamed repository is found by its old name, and so are blockers written with it", async () => {
  const doors = await setUp();
  const { github, repo, warm, context } = doors;
  const blocker = repo.seedIssue();
  const task = repo.seedIssue({ body: "Blocked by acme/app#1" });
  const { env } = context();
  await settle(doors);

  repo.rename("acme/product");
  github.reset();
  expect(await warm({}, { env })).toMatchObject({ repo: "acme/product", ready: [1], blocked: [2] });
  expect(github.writes.map(({ kind }) => kind)).toEqual(["updateComment"]);

  blocker.close();
  await warm({}, { env });
  expect([blocker.labels(), task.labels()]).toEqual([[], ["ready"]]);
});

test("a renamed or deleted label counts at once, though no timestamp moves", async () => {
  const doors = await setUp();
  const task = doors.repo.seedIssue({ labels: ["later"] });
  await settle(doors);

  doors.repo.renameLabel("later", "on-hold");
  expect((await doors.warm()).ready).toEqual([]);

  await settle(doors);
  doors.repo.deleteLabel("on-hold");
  expect((await doors.warm()).ready).toEqual([task.number]);
});

test("a child in another repository is found although the parent's count trailed during the sweep", async () => {
  const { github, repo, warm } = await setUp({ github: { lag: { summaries: 8000 } } });
  const epic = repo.seedIssue();
  github.createRepo("acme/lib").seedIssue().setParent(epic);
  await warm({ dryRun: true });
  github.clock.advance(MINUTE);

  expect((await warm({ dryRun: true })).ready).toEqual([]);
});
