import { describe, expect, it } from "vitest";
import { expectRefusal, kindsOn, MINUTE, setUpAgents, TRANSPORTS } from "./agents.ts";

describe.each(TRANSPORTS)("a lease over $over", ({ graphql }) => {
  async function claimed(options = {}) {
    const doors = await setUpAgents({ graphql, ...options });
    const task = doors.repo.seedIssue({ body: "- [ ] One\n- [ ] Two" });
    await doors.warm();
    const [ada, bo] = [doors.agent("ada"), doors.agent("bo")];
    await ada.claim(task);
    return { ...doors, task, ada, bo, pass: (minutes) => doors.github.clock.advance(minutes * MINUTE) };
  }

  it("is extended by an edit, and lapses by GitHub's clock", async () => {
    const { ada, bo, task, pass, warm } = await claimed();
    pass(50);
    await ada.renew(task);
    pass(50);
    await expectRefusal(bo.claim(task), "already-claimed");
    expect(kindsOn(task)).toEqual(["claim"]);
    pass(11);
    expect((await warm()).briefing).toContain("#1 has a lapsed claim by `ada`");
    expect(task.labels()).toEqual(["ready"]);
    expect(await bo.next()).toMatchObject({ claim: { agent: "bo" } });
  });

  it("is extended in passing by the holder's work", async () => {
    const { ada, bo, task, pass } = await claimed();
    pass(40);
    await ada.check(task, { step: 1 });
    pass(40);
    await ada.note(task, { body: "Half-way." });
    pass(40);
    await expectRefusal(bo.claim(task), "already-claimed");
  });

  it("lets a lapsed holder go on if nobody took over", async () => {
    const { ada, task, pass, warm } = await claimed();
    pass(90);
    await warm();
    expect(await ada.renew(task)).toMatchObject({ state: "in-progress", claim: { agent: "ada" } });
    expect(task.labels()).toEqual([]);
  });

  it("refuses a replaced agent everything but a note, even after its successor has gone", async () => {
    const { ada, bo, task, pass, github } = await claimed();
    pass(61);
    await bo.claim(task);
    const expectAllRefused = async () => {
      github.reset();
      for (const verb of ["renew", "check", "plan", "handoff", "summarize", "close", "release"]) {
        const input = { ...(verb === "check" && { step: 1 }), ...(verb !== "renew" && { body: "Mine" }) };
        const { message } = await expectRefusal(ada[verb](task, input), "not-your-claim");
        expect(message).toContain("taken over by `bo`");
      }
      expect(github.writes).toEqual([]);
    };
    await expectAllRefused();
    await ada.note(task, { body: "Use my branch" });
    expect(ada.notices.join()).toContain("set it aside");
    expect((await bo.prime(task)).text).not.toContain("Use my branch");
    expect((await bo.prime(task, { full: true })).text).toContain("Use my branch");
    await bo.close(task, { body: "Done" });
    await expectAllRefused();
  });

  it("tells a lapsed holder that its renewal came after a takeover", async () => {
    const { ada, bo, task, pass, github } = await claimed();
    pass(61);
    const stop = github.beforeRequest(async ({ method }) => {
      if (method !== "PATCH") return;
      stop();
      await bo.claim(task);
    });
    await expectRefusal(ada.renew(task), "not-your-claim");
    expect(await bo.show(task)).toMatchObject({ claim: { agent: "bo" } });
  });

  it("is not renewed under a hold, but can be handed off", async () => {
    const { ada, task } = await claimed();
    task.label("on-hold");
    await expectRefusal(ada.renew(task), "on-hold");
    expect(await ada.handoff(task, { body: "Stopped." })).toMatchObject({ state: "held", claim: null });
    expect(task.labels()).toEqual(["on-hold"]);
  });

  it("ends with review, after which anyone may write", async () => {
    const { ada, bo, task, repo } = await claimed();
    await expectRefusal(bo.summarize(task, { body: "Reviewed." }), "not-your-claim");
    const pull = repo.openPull({ body: "Closes #1", draft: true });
    await ada.renew(task);
    pull.setDraft(false);
    await expectRefusal(ada.renew(task), "claim-ended");
    expect(await bo.show(task)).toMatchObject({ state: "in-review", claim: null });
    await bo.summarize(task, { body: "Reviewed." });
    await bo.claim(task, { force: true });
    expect(await bo.renew(task)).toMatchObject({ state: "in-review", claim: { agent: "bo" } });
  });

  it("ends with a closing, and a reopening does not bring it back", async () => {
    const { bo, task, pass } = await claimed();
    task.close();
    pass(1);
    task.reopen();
    expect(await bo.claim(task)).toMatchObject({ claim: { agent: "bo" } });
  });

  it("is released by its holder, or by force, and by nobody else", async () => {
    const { ada, bo, task, agent } = await claimed();
    await expectRefusal(bo.release(task), "not-your-claim");
    expect(await ada.release(task)).toMatchObject({ state: "ready", claim: null, labels: ["ready"] });
    await ada.release(task);
    expect(kindsOn(task)).toEqual(["claim", "release"]);
    await bo.claim(task);
    expect(await agent("person").release(task, { force: true })).toMatchObject({ state: "ready" });
    await expectRefusal(bo.renew(task), "not-your-claim");
    await expectRefusal(bo.close(task, { body: "Done" }), "not-your-claim");
    expect(task.labels()).toEqual(["ready"]);
  });

  it("calls a person after three claims lapse or fail, and counts again once the label is removed", async () => {
    const { ada, bo, task, pass } = await claimed();
    await ada.handoff(task, { body: "A clean handoff is no failure." });
    const failThrice = async () => {
      await ada.claim(task);
      pass(61);
      await bo.claim(task);
      expect(await bo.release(task, { failed: true })).toMatchObject({ state: "ready" });
      await ada.claim(task);
      expect(await ada.handoff(task, { failed: true })).toMatchObject({ state: "held", labels: ["needs-human"] });
      expect((await expectRefusal(bo.claim(task), "not-ready")).message).toContain("3 claims lapsed or failed");
    };
    await failThrice();
    pass(1);
    task.unlabel("needs-human");
    pass(1);
    await failThrice();
  });
});

it("puts needs-human on a task whose last attempt lapsed, when the next agent comes by", async () => {
  const { agent, repo, github } = await setUpAgents({ settings: "claims: { attempts: 1, lease: 10m }" });
  const task = repo.seedIssue();
  await agent("ada").claim(task);
  github.clock.advance(11 * MINUTE);
  await expectRefusal(agent("bo").next(), "nothing-ready");
  expect(task.labels()).toEqual(["needs-human"]);
});
