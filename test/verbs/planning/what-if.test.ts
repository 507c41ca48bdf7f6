import * as fc from "fast-check";
import { expect, test } from "vitest";
import { whatIf } from "../../../src/verbs/planning/what-if.ts";
import { list } from "../../../src/verbs/read/list.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { numbers, setUpEditors } from "../edit/editors.ts";

const COUNT = 7;
const pick = fc.integer({ min: 1, max: COUNT });
const sometimes = (value) => fc.option(value, { freq: 2, nil: undefined });
const seed = fc.record({
  closed: fc.constantFrom(false, false, true),
  blocker: sometimes(pick),
  way: fc.constantFrom("native", "Blocked by", "Blocks", "Part of", "parent"),
  labels: fc.constantFrom([], [], ["P0"], ["P3"], ["on-hold"]),
});

test("what-if gives the ready list that really doing it gives", { timeout: 120_000 }, async () => {
  const changes = fc.record({
    toggle: fc.uniqueArray(pick, { minLength: 1, maxLength: 3 }),
    link: sometimes(fc.tuple(pick, pick, fc.constantFrom("blockedBy", "parent"))),
    unlink: fc.uniqueArray(pick, { maxLength: 2 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(seed, { minLength: COUNT, maxLength: COUNT }), changes, async (seeds, wish) => {
      const { repo, github, warm, me } = await setUpEditors({ settings: "settle: 0s" });
      const links = seeds.map(({ closed, blocker, way, labels }, at) => {
        const other = at > 0 && blocker ? (blocker % at) + 1 : null;
        const native = { native: { blockedBy: [other] }, parent: { parent: other } }[way];
        const link = other && (native ?? { body: `${way} #${other}` });
        repo.seedIssue({ labels, state: closed ? "closed" : "open", ...link });
        const type = way === "parent" || way === "Part of" ? "parent" : "blockedBy";
        return other && (way === "Blocks" ? [other, at + 1, type] : [at + 1, other, type]);
      });
      await warm();
      const added = wish.link && wish.link[0] !== wish.link[1] ? [wish.link] : [];
      const removed = wish.unlink.map((number) => links[number - 1]).filter(Boolean);
      const [reopen, close] = [true, false].map((closed) =>
        wish.toggle.filter((at) => seeds[at - 1].closed === closed),
      );
      const typed = (some) => some.map(([owner, other, type]) => `${owner}:${type}:${other}`);

      const { writes } = github.counters;
      const outcome = await whatIf(me.context, { close, reopen, link: typed(added), unlink: typed(removed) });
      expect(github.counters.writes).toBe(writes);

      for (const number of reopen) repo.item(number).reopen();
      for (const number of close) repo.item(number).close();
      const ends = ([, other, type]) => (type === "parent" ? { parent: other } : { blockedBy: [other] });
      for (const link of removed) await me.unlink(link[0], ends(link));
      for (const link of added) {
        const refusal = await me.link(link[0], ends(link)).then(
          () => null,
          (error) => error,
        );
        fc.pre(refusal?.code !== "cycle");
        expect(refusal).toBeNull();
      }
      const real = await list({ ...me.context, stateDir: scratchFolder() }, { state: ["ready"] });
      const essence = ({ tasks }) =>
        tasks.map(({ number, priority, parent, blocks }) => [number, priority, parent, blocks]);
      expect(essence(outcome)).toEqual(essence(real));
    }),
    { seed: 20_260_603, numRuns: 15, endOnFailure: true },
  );
});

test("it tells a person's blocked label from readyq's, and says when it cannot", async () => {
  const { repo, context, warm } = await setUp();
  const held = repo.seedIssue({ labels: ["blocked"] });
  const blocker = repo.seedIssue({ daysAgo: 5 });
  held.addBlocker(blocker);
  repo.seedIssue({ blockedBy: [blocker] });
  await warm();

  const notices = [];
  const guess = await whatIf(context({ offline: true, notice: (text) => notices.push(String(text)) }), { close: [2] });
  expect(numbers(guess.newlyReady)).toContain(3);
  expect(notices).toEqual([expect.stringContaining("on #1 and #3 was not set by hand")]);
  expect(numbers((await whatIf(context(), { close: [2] })).newlyReady)).toEqual([3]);
  expect(numbers((await list(context({ offline: true }), { state: ["ready"] })).tasks)).toEqual([2]);
});

test("the CLI shows the difference, for a merge and a link that makes a cycle", async () => {
  const { repo, cli } = await setUp();
  const task = repo.seedIssue({ title: "Schema" });
  repo.seedIssue({ title: "API", blockedBy: [task] });
  repo.seedIssue({ title: "Docs", blockedBy: [repo.seedIssue({ title: "Guide" })] });
  repo.seedPull({ closes: [task] });
  const { stdout } = await cli(["what-if", "--close", "#5", "--link", "3:4"]);
  expect(stdout).toContain("Would become ready:\n  + #2 API");
  expect(stdout).toContain("Would no longer be ready:\n  - #3 Guide (blocked)");
  expect(stdout).toContain("#3 → #4 → #3");
});

test.each([
  [{}, "No change was named"],
  [{ link: ["1"] }, "Give 5:3"],
  [{ link: ["1:1"] }, "cannot be linked to itself"],
  [{ link: ["1 blocked by 9"] }, "acme/app#9 does not exist"],
  [{ link: ["1:parent:2"] }, "never a parent"],
  [{ close: ["one"] }, "does not name a task"],
  [{ close: [1], reopen: [1] }, "both closed and reopened"],
  [{ reopen: [2] }, "cannot be reopened"],
])("%j is refused", async (input, message) => {
  const { repo, context } = await setUp();
  repo.seedIssue();
  repo.seedPull().merge();
  await expect(whatIf(context(), input)).rejects.toThrow(message);
});

test.each([
  ["main", [1], [2], []],
  ["feature", [], [], [expect.stringContaining("#1 stays open: #3 is not aimed at the default branch")]],
  ["feature", [1], [], [expect.stringContaining("#1 stays open: #3 is not aimed at the default branch")]],
])("a pull request into %s closes what merging it would", async (base, closes, ready, expected) => {
  const { repo, context } = await setUp();
  repo.seedIssue({ blockedBy: [repo.seedIssue()] });
  const pull = repo.seedPull({ body: "Closes #1", base, closes });
  const notices = [];
  const outcome = await whatIf(context({ notice: (text) => notices.push(String(text)) }), { close: [3] });
  pull.merge();
  expect(numbers(outcome.tasks)).toEqual(ready);
  expect(numbers((await list(context(), { state: ["ready"] })).tasks)).toEqual(ready);
  expect(notices).toEqual(expected);
});

test.each([false, true])("closing an issue frees what its own text blocks (offline: %s)", async (offline) => {
  const { repo, warm, context } = await setUp();
  repo.seedIssue({ body: "Blocks #2" });
  repo.seedIssue();
  await warm();
  await warm();

  expect(numbers((await whatIf(context({ offline }), { close: [1] })).tasks)).toEqual([2]);
});
