import { expect } from "vitest";
import { BOT, setUp } from "../../doors.ts";
import { published } from "./published.ts";

/** A repository in which readyq has never run, and a first run has every kind of write to make. */
export async function firstRun() {
  const doors = await setUp({ settings: "pull-requests: { status: true }\nsettle: 0" });
  doors.github.seed([
    { number: 1, title: "Open blocker" },
    { number: 2, title: "Native", blockedBy: [1] },
    { number: 3, title: "Done", state: "closed" },
    { number: 4, title: "Freed", blockedBy: [3], labels: [{ name: "blocked", by: BOT }] },
    { number: 5, title: "Foreign", body: "Blocked by acme/lib#1" },
    { number: 6, kind: "pr", title: "Stacked", body: "Depends on #1" },
    { number: 1, repo: "acme/lib", title: "Elsewhere" },
  ]);
  doors.repo.item(6).comment("Still on it", { daysAgo: 1 });
  return { ...doors, ready: [1, 4] };
}

/** The same after a run, and then changes that free one task, block another and leave a doubled comment. */
export async function laterRun() {
  const doors = await firstRun();
  const { github, repo, warm } = doors;
  await warm();
  github.clock.advance(600_000);
  repo.item(1).close();
  repo.item(4).addBlocker(5);
  repo.item(6).comment("<!-- readyq:pull v1 -->\nA double", { by: BOT });
  github.clock.advance(5000);
  github.reset();
  return { ...doors, ready: [2] };
}

/** What the repository looks like after a run that meets no fault, and how many requests that takes. */
export async function undisturbed(scenario, run) {
  const doors = await scenario();
  await run(doors);
  expect(doors.repo.labelled("ready")).toEqual(doors.ready);
  return { expected: published(doors.repo), requests: [...doors.github.requests] };
}

/** No task that is not ready was ever labelled so, and one clean run leaves nothing wrong or doubled. */
export async function expectRecovery(doors, expected, cleanRun, context) {
  const { github, repo, ready } = doors;
  github.clearFaults();
  await cleanRun(doors);

  const offered = github.writes.filter(({ kind, labels }) => kind === "addLabels" && labels.includes("ready"));
  expect(
    offered.map(({ number }) => number),
    context,
  ).toEqual(ready);
  expect(published(repo), context).toEqual(expected);
}
