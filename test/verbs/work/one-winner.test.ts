import { describe, expect, it } from "vitest";
import { expectRefusal, kindsOn, MINUTE, setUpAgents, TRANSPORTS } from "./agents.ts";
import { rivalsClaim } from "./rival.ts";

const SECOND = 1000;
const isReaction = ({ method, path }) => method === "POST" && path.endsWith("/reactions");
const isPost = ({ isWrite, method, path, query }) =>
  isWrite && ((method === "POST" && path.endsWith("/comments")) || query.includes("addComment"));
const postsBy = (github, name) =>
  github.writes.filter(({ kind, body }) => kind === "addComment" && body.includes(`"agent":"${name}"`)).length;

/** Runs `act` once, while the first request that fits waits. */
function before(github, fits, act) {
  const stop = github.beforeRequest(async (request) => {
    if (!fits(request)) return;
    stop();
    await act();
  });
}

describe.each(TRANSPORTS)("agents on one login, over $over", ({ graphql }) => {
  /** Each sees its own comments at once and the others' a minute late, even in the reply to a mutation. */
  async function lagging(habits = {}) {
    const doors = await setUpAgents({ graphql });
    const task = doors.repo.seedIssue();
    await doors.warm();
    doors.github.configure({ lag: { rivalComments: MINUTE }, mutationRepliesLag: true, ...habits });
    const [ada, bo, cy] = ["ada", "bo", "cy"].map((name) => doors.agent(name));
    return { ...doors, task, ada, bo, cy, pass: (ms) => doors.github.clock.advance(ms) };
  }

  it.each([0, 4, 12, 60])("have one winner when a claim shows after %i s, and the loser posts nothing", async (lag) => {
    const { ada, bo, task, github } = await lagging({ lag: { rivalComments: lag * SECOND } });
    await ada.claim(task);
    expect((await expectRefusal(bo.claim(task), "already-claimed")).message).toContain("`ada`");
    expect([postsBy(github, "bo"), task.reactions()]).toEqual([0, ["eyes"]]);
  });

  it("win although their own comment takes a minute to show", async () => {
    const { ada, task } = await lagging({ lag: { ownComments: MINUTE, rivalComments: MINUTE } });
    expect(await ada.claim(task)).toMatchObject({ claim: { agent: "ada" } });
    expect(await ada.renew(task)).toMatchObject({ claim: { agent: "ada" } });
  });

  it("do not take a task whose newest claim they cannot see behind an older one", async () => {
    const { ada, bo, cy, task, github, pass } = await lagging();
    await ada.claim(task);
    await ada.handoff(task);
    pass(MINUTE);
    await bo.claim(task);
    expect((await expectRefusal(cy.claim(task), "already-claimed")).message).toContain("`bo`");
    expect([postsBy(github, "cy"), task.comments()[0].reactions()]).toEqual([0, ["eyes"]]);
  });

  it("follow a claim that began and ended unseen", async () => {
    const { ada, bo, task } = await lagging();
    await ada.claim(task);
    await ada.release(task);
    expect(await bo.claim(task)).toMatchObject({ claim: { agent: "bo" } });
    expect(kindsOn(task)).toEqual(["claim", "release", "claim"]);
  });

  it("follow a withdrawn claim that they cannot see yet", async () => {
    const { ada, bo, task, github } = await lagging();
    const outage = github.fail("502", {
      when: ({ method }) => method === "GET" && postsBy(github, "ada") > 0,
      times: 99,
    });
    await expectRefusal(ada.claim(task), "github-failed", 1);
    outage.cancel();
    expect(await bo.claim(task)).toMatchObject({ claim: { agent: "bo" } });
    expect(task.comments()[1].body).toContain(`"after":${task.comments()[0].id}`);
  });

  it("have one winner after each deleted claim, also once the kinds of reaction have run out", async () => {
    const { ada, bo, task, pass } = await lagging();
    for (let round = 0; round < 5; round++) {
      await ada.claim(task);
      await expectRefusal(bo.claim(task), "already-claimed");
      expect(kindsOn(task)).toEqual(["claim"]);
      task.comments()[0].delete();
      pass(3 * MINUTE);
    }
    expect(task.reactions()).toEqual(["eyes", "rocket", "hooray"]);
  });

  it("pass over a person's old reaction, and leave it there", async () => {
    const { ada, bo, task, github } = await lagging();
    task.react("eyes", { daysAgo: 3 });
    await ada.claim(task);
    await expectRefusal(bo.claim(task), "already-claimed");
    expect([postsBy(github, "bo"), task.reactions()]).toEqual([0, ["eyes", "rocket"]]);
  });

  it.each(["claim", "next"])("get a task by %s two minutes after a reaction that no claim followed", async (verb) => {
    const { ada, task, github } = await lagging();
    task.react("eyes");
    const reactedAt = github.clock.now();
    expect(await (verb === "next" ? ada.next() : ada.claim(task))).toMatchObject({ claim: { agent: "ada" } });
    const waited = Date.parse(task.comments()[0].createdAt) - reactedAt;
    expect([waited > 118 * SECOND, waited < 3 * MINUTE]).toEqual([true, true]);
  });

  it.each(["502", "502-after", "drop-after"])("claim once when the reaction meets %s", async (fault) => {
    const { ada, task, github } = await lagging();
    github.fail(fault, { when: isReaction });
    expect(await ada.next()).toMatchObject({ claim: { agent: "ada" } });
    expect(kindsOn(task)).toEqual(["claim"]);
  });

  it("do not take a rival's reaction for their own when the reply is lost", async () => {
    const { ada, bo, task, github } = await lagging();
    await ada.claim(task);
    github.fail("502-after", { when: isReaction });
    await expectRefusal(bo.claim(task), "already-claimed");
    expect(postsBy(github, "bo")).toBe(0);
  });

  it("react anew before a post that a rate limit has delayed", async () => {
    const { ada, task, github } = await lagging();
    github.fail("secondary-403", { when: isPost, retryAfter: 55 });
    await ada.claim(task);
    const kinds = github.writes.filter(({ by }) => by === "maintainer").map(({ kind }) => kind);
    expect(kinds).toEqual(["addReaction", "removeReaction", "addReaction", "addComment", "removeLabels"]);
  });

  it("have one winner on a locked issue, which takes no reaction", async () => {
    const { ada, task, github } = await lagging();
    task.lock();
    before(github, isPost, () => task.comment(rivalsClaim(task)));
    await expectRefusal(ada.claim(task), "already-claimed");
    expect(task.comments().map(({ body }) => body)).toEqual([rivalsClaim(task)]);
  });

  it("do not both go on when a lapsed claim is renewed just after a takeover", async () => {
    const { ada, bo, task, pass } = await lagging();
    await ada.claim(task);
    pass(61 * MINUTE);
    await bo.claim(task);
    expect((await expectRefusal(ada.renew(task), "not-your-claim")).message).toContain("taken over by `bo`");
  });

  it("do not both go on when it is renewed just before", async () => {
    const { ada, bo, task, pass, github } = await lagging();
    await ada.claim(task);
    pass(61 * MINUTE);
    before(github, isReaction, () => ada.renew(task));
    await expectRefusal(bo.claim(task), "already-claimed");
    expect([kindsOn(task), task.comments()[0].reactions()]).toEqual([["claim"], []]);
  });
});

describe("against a claim that no reaction stops", () => {
  /** The rival's claim reaches GitHub just before Ada's. */
  async function overtaken(graphql, habits) {
    const doors = await setUpAgents({ graphql, github: habits });
    const task = doors.repo.seedIssue();
    before(doors.github, isPost, () => task.comment(rivalsClaim(task)));
    return { ...doors, task, ada: doors.agent("ada") };
  }

  it.each([
    ["the reply to its mutation has the thread", true, { rivalComments: MINUTE }],
    ["over REST the rival's shows within 2.5 seconds", false, { rivalComments: 2400 }],
    ["over REST both are late", false, { rivalComments: 6000, ownComments: 1000 }],
  ])("an agent loses and deletes its own when %s", async (_, graphql, lag) => {
    const { ada, task } = await overtaken(graphql, { lag });
    await expectRefusal(ada.claim(task), "already-claimed");
    expect(task.comments().map(({ body }) => body)).toEqual([rivalsClaim(task)]);
  });

  it("an agent that won wrongly can deliver nothing once the rival's shows, even after that has ended", async () => {
    const { ada, agent, task, github, warm } = await overtaken(false, { lag: { rivalComments: MINUTE } });
    expect(await ada.claim(task)).toMatchObject({ claim: { agent: "ada" } });
    github.clock.advance(MINUTE);
    github.configure({ lag: { rivalComments: 0 } });
    expect((await expectRefusal(ada.renew(task), "not-your-claim")).message).toContain(
      "lost to an earlier one by `bo`",
    );
    await agent("bo").release(task);
    await expectRefusal(ada.close(task, { body: "Done" }), "not-your-claim");
    github.clock.advance(MINUTE);
    await warm();
    expect(kindsOn(task)).toEqual(["claim", "release"]);
    await expectRefusal(ada.close(task, { body: "Done" }), "not-your-claim");
  });
});

it("claims the best task with three writes and few reads", async () => {
  const { agent, repo, github, warm } = await setUpAgents();
  for (let count = 0; count < 3; count++) repo.seedIssue();
  await warm();
  const ada = agent("ada");
  await ada.next();
  github.reset();
  await ada.next();
  expect(github.writes.map(({ kind }) => kind)).toEqual(["addReaction", "addComment", "removeLabels"]);
  expect(github.counters.requests).toBeLessThanOrEqual(11);
});
