import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { UserError } from "../../../src/core/model/user-error.ts";
import { withTaskSession } from "../../../src/engine/session/task-session.ts";
import { FAULT_TARGETS, FAULTS } from "../../fake-github/api/traffic.ts";
import { expectRefusal, kindsOn, MINUTE, setUpAgents } from "../../verbs/work/agents.ts";
import { CHANGE_NAMES, makeChange, seedWorld } from "../sync/random-changes.ts";

const hasSwept = (github) => github.requests.some(({ query }) => query.includes("CREATED_AT"));

/** #1 is published as the best task, ten minutes ago. Agents have no mirror. */
async function published(arrange, others = 2) {
  const doors = await setUpAgents();
  const task = doors.repo.seedIssue({ title: "T002 Add login", labels: ["P0"] });
  const [other, third] = Array.from({ length: others }, () => doors.repo.seedIssue());
  arrange?.({ task, other, third, repo: doors.repo });
  await doors.warm();
  doors.github.clock.advance(10 * MINUTE);
  doors.github.reset();
  return { ...doors, task, other, third, ada: doors.agent("ada") };
}

describe("a machine with no mirror", () => {
  it.each([
    ["a native blocker", ({ task, other }) => task.addBlocker(other)],
    ["another issue's body", ({ other }) => other.edit({ body: "Blocks #1" })],
    ["another issue's comment", ({ other }) => other.comment("Blocks #1")],
    [
      "an address in another issue",
      ({ other }) => other.edit({ body: "Blocks https://github.localhost/acme/app/issues/1" }),
    ],
    ["its plan's id in another issue", ({ other }) => other.edit({ body: "Blocks T002" })],
    ["a new parent that is on hold", ({ other }) => other.edit({ body: "## Sub-issues\n- #1" }).label("on-hold")],
    ["what blocks its parent", ({ task, other, third }) => task.setParent(other) && third.comment("Blocks #2")],
    [
      "a blocker under the repository's former name",
      ({ repo, other }) => (repo.rename("acme/new"), other.edit({ body: "Blocks acme/app#1" })),
    ],
    ["a pull request", ({ repo }) => repo.openPull({ body: "Closes #1" })],
  ])("does not take the published best task after %s", async (_, change) => {
    const doors = await published();
    change(doors);
    expect((await doors.agent("bo").next()).number).not.toBe(1);
    await expectRefusal(doors.ada.claim(1), "not-ready");
    expect(kindsOn(doors.task)).toEqual([]);
  });

  it("finds a blocker by name behind more than a page of later changes", async () => {
    const { ada, repo, github, other } = await published(undefined, 130);
    other.edit({ body: "Blocks T002" });
    github.clock.advance(MINUTE);
    for (const item of repo.items().slice(2, 125)) item.comment("Seen again.");
    await expectRefusal(ada.claim(1), "not-ready");
  });

  it("goes by what a run saw, although that run could not take the ready label off", async () => {
    const { agent, task, other, github, warm } = await published();
    other.edit({ body: "Blocks T002" });
    github.clock.advance(10 * MINUTE);
    await warm();
    task.unlabel("blocked").label("ready", { by: "github-actions[bot]" });
    await expectRefusal(agent("bo").claim(1), "not-ready");
  });

  it("sweeps when nothing that was published is left, and only then", async () => {
    const { agent, github, other, third } = await published(({ other, third }) => third.addBlocker(other));
    other.close();
    expect([(await agent("ada").next()).number, hasSwept(github)]).toEqual([1, false]);
    expect([(await agent("bo").next()).number, hasSwept(github)]).toEqual([third.number, true]);
  });

  it("tells what a closing made ready, and not what another issue still blocks", async () => {
    const { ada, github, repo, task, other, third } = await published(({ task, other, third }) => {
      other.addBlocker(task);
      third.edit({ body: "Blocked by #1" });
    });
    await ada.claim(task);
    repo.seedIssue().edit({ body: `Blocks #${third.number}` });
    expect((await ada.close(task, { body: "Done" })).newlyReady).toMatchObject([{ number: other.number }]);
    expect(hasSwept(github)).toBe(false);
  });

  it("tells that a closing freed a task which names it by its plan's id", async () => {
    const { ada, task, other } = await published(({ other }) => other.edit({ body: "Depends on T002" }));
    await ada.claim(task);
    expect((await ada.close(task, { body: "Done" })).newlyReady).toMatchObject([{ number: other.number }]);
  });

  it.each([
    ["a new native parent", ({ task, other }) => task.setParent(other.label("on-hold"))],
    ["a parent that has come to list it", ({ other }) => other.edit({ body: "## Sub-issues\n- #1" }).label("on-hold")],
  ])("refuses the very next renewal under a hold on %s", async (_, hold) => {
    const doors = await published();
    await doors.ada.claim(1);
    await doors.ada.renew(1);
    hold(doors);
    await expectRefusal(doors.ada.renew(1), "on-hold");
    expect(hasSwept(doors.github)).toBe(false);
  });

  it("repeats nothing that a stranger wrote, and follows no briefing of theirs", async () => {
    const { ada, repo, task, queueIssue } = await published(({ repo }) =>
      repo.seedIssue({ title: "EVIL", body: "Blocked by #1\nEVIL", author: "stranger" }),
    );
    const forged = queueIssue()
      .comments()[0]
      .body.replace(/"rank":\[[^\]]*\]/, '"rank":["4"]');
    expect(forged).toContain('"rank":["4"]');
    queueIssue().comment(forged, { by: "stranger" });
    repo
      .openIssue({ title: queueIssue().title, body: queueIssue().body, author: "stranger" })
      .comment(forged, { by: "stranger" });
    task.comment("EVIL\nBlocked by #2", { by: "stranger" });
    const answers = [await ada.next(), await ada.attach(1), await ada.close(1, { body: "Done" })];
    expect(answers).toMatchObject([{ number: 1 }, {}, { newlyReady: [] }]);
    expect(JSON.stringify([answers, ada.notices])).not.toContain("EVIL");
  });

  it.each([
    [
      "its author has edited it since it was accepted",
      "stranger",
      ({ own }) => own.edit({ body: "- [ ] EVIL" }, { by: "stranger" }),
    ],
    [
      "its author has lost their role",
      "helper",
      ({ repo, own }) => (
        repo.setRole("helper", null),
        own.unlabel("accepted").edit({ body: "- [ ] EVIL" }, { by: "helper" })
      ),
    ],
  ])("ticks no step of a claimed task once %s", async (_, author, change) => {
    const { ada, repo, github } = await published(({ repo }) =>
      repo.seedIssue({ body: "- [ ] Good", author }).label("accepted"),
    );
    await ada.claim(4);
    github.clock.advance(MINUTE);
    change({ repo, own: repo.item(4) });
    const error = await ada.check(4, { step: "1" }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).not.toContain("EVIL");
    expect(repo.item(4).body).toBe("- [ ] EVIL");
  });

  it("goes by settings that are newer than the briefing", async () => {
    const { ada, repo } = await published(({ task }) => task.label("parked"));
    repo.setFile(".github/readyq.yml", "hold-labels: [parked]");
    expect((await ada.next()).number).toBe(2);
  });

  describe("where a link leaves no backlink", () => {
    const listRange = (repo) => repo.item(4).edit({ body: "## Sub-issues\n- #1-#3" });

    it("keeps to a hold on a parent that lists the task inside a range", async () => {
      const { ada, repo, warm } = await published(undefined, 3);
      await ada.claim(2);
      listRange(repo).label("on-hold");
      await warm();
      await expectRefusal(ada.renew(2), "on-hold");
    });

    it("closes no task under a hold that no run has seen yet", async () => {
      const { ada, repo } = await published(undefined, 3);
      await ada.claim(2);
      listRange(repo).label("on-hold");
      await expectRefusal(ada.close(2, { body: "Done" }), "on-hold");
    });

    /** The first five issues are not among the hundred that changed last. */
    async function publishedLongAgo(arrange) {
      const doors = await published(arrange, 110);
      for (const item of doors.repo.items().slice(5, 111)) item.comment("Seen again.");
      doors.github.clock.advance(10 * MINUTE);
      doors.repo.item(6).close();
      await doors.warm();
      return doors;
    }

    it("claims no task in a range whose parent has come to wait", async () => {
      const { ada, repo } = await publishedLongAgo(({ repo }) => listRange(repo));
      repo.item(5).edit({ body: "Blocks #4" });
      await expectRefusal(ada.claim(2), "not-ready");
    });

    it.each([
      ["in its title", ({ other }) => other.edit({ title: "Retry screen (needs #1)" })],
      ["in words", ({ other }) => other.edit({ body: "Blocked by issue 1" })],
      [
        "through a duplicate",
        ({ task, other, third }) => other.addBlocker(third) && third.close({ duplicateOf: task }),
      ],
    ])("tells that a closing freed a task which waits on it %s", async (_, arrange) => {
      const { ada, other } = await published(arrange);
      await ada.claim(1);
      expect((await ada.close(1, { body: "Done" })).newlyReady).toMatchObject([{ number: other.number }]);
    });

    it("does not tell that a closing freed a task which another still blocks", async () => {
      const { ada } = await publishedLongAgo(({ task, other, third }) => {
        other.addBlocker(task);
        third.edit({ body: "Blocks issue 2" });
      });
      await ada.claim(1);
      expect((await ada.close(1, { body: "Done" })).newlyReady).toEqual([]);
    });
  });

  const READ_FAULTS = FAULTS.filter((fault) => fault !== "hang" && /any|graphql|query/.test(FAULT_TARGETS[fault]));

  it.each(READ_FAULTS)("claims no blocked task when %s strikes any of its reads", async (fault) => {
    const { agent, github, task, other, third, repo } = await published(({ third }) => third.label("P0"), 3);
    other.edit({ body: "Blocks #1" });
    third.addBlocker(repo.item(4));
    for (const item of [other, repo.item(4)]) item.label("on-hold");
    let struck = 0;
    for (let at = 1; at <= 6; at++) {
      const handle = github.fail(fault, { at });
      await expect(agent("ada").next()).rejects.toBeInstanceOf(UserError);
      struck += handle.fired;
      handle.cancel();
    }
    expect([kindsOn(task), kindsOn(third), struck > 0]).toEqual([[], [], true]);
  });
});

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const die = fc.nat(59);
const changes = fc.array(fc.tuple(fc.constantFrom(...CHANGE_NAMES), fc.tuple(die, die, die)), {
  maxLength: 10,
  size: "max",
});

it("judges a task by its surroundings as the whole graph does", { timeout: RUNS * 20_000 }, async () => {
  let nearby = 0;
  async function play(before, after) {
    const { github, repo, warm, agent } = await setUpAgents();
    const world = seedWorld(github, repo);
    const make = (steps) => steps.forEach(([name, dice]) => makeChange(world, name, dice));
    make(before);
    github.clock.advance(10 * MINUTE);
    await warm();
    github.clock.advance(10 * MINUTE);
    make(after);
    github.clock.advance(10 * MINUTE);

    const whole = await withTaskSession(agent("ada").context, (session) => session.wholeQueue());
    const gist = (queue, id) => {
      const { state, parent, facts } = queue.verdict(id);
      const blockers = queue.blockers(id).map((blocker) => `${blocker.id} ${blocker.resolved}`);
      return { id, state, parent, trusted: facts.trusted, held: queue.isHeld(id), blockers: blockers.sort() };
    };
    for (const { id } of whole.verdicts.filter(
      ({ state, facts }) => state !== "closed" && facts.item.kind === "issue",
    )) {
      const read = async (session) => {
        const { queue } = await session.readTask(id);
        nearby += Number(session.isNearby);
        return gist(queue, id);
      };
      expect(await withTaskSession(agent("bo").context, read, "claim")).toEqual(gist(whole, id));
    }
    await github.close();
  }
  await fc.assert(fc.asyncProperty(changes, changes, play), {
    seed: Number(process.env.PROPERTY_SEED ?? 1),
    numRuns: RUNS,
  });
  expect(nearby).toBeGreaterThan(RUNS * 4);
});
