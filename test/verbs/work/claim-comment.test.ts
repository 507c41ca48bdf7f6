import { describe, expect, it } from "vitest";
import { expectRefusal, kindsOn, MINUTE, setUpAgents, TRANSPORTS } from "./agents.ts";

describe.each(TRANSPORTS)("a claim's comment, over $over", ({ graphql }) => {
  async function claimed() {
    const doors = await setUpAgents({ graphql });
    const task = doors.repo.seedIssue();
    await doors.warm();
    const [ada, bo] = [doors.agent("ada"), doors.agent("bo")];
    await ada.claim(task);
    const pass = (minutes) => doors.github.clock.advance(minutes * MINUTE);
    pass(3);
    return { ...doors, task, ada, bo, pass, comment: task.comments()[0] };
  }

  it.each([
    ["below", (body) => `${body}\n\nMind the cache.`],
    ["at the end of readyq's line", (body) => `${body} Mind the cache.`],
    ["between the marker and that line", (body) => body.replace("\n", "\nMind the cache.\n")],
    ["above the marker", (body) => `Mind the cache.\n${body}`],
    ["in front of the marker", (body) => `Mind the cache. ${body}`],
    ["above it in a browser", (body) => `Mind the cache.\n\n${body}`.replaceAll("\n", "\r\n")],
  ])("still holds the task, and renewals keep what a person typed %s", async (_, type) => {
    const { ada, bo, task, comment, cold } = await claimed();
    const posted = comment.body;
    comment.edit(type(posted));
    await expectRefusal(bo.claim(task), "already-claimed");
    expect((await cold()).ready).toEqual([]);
    await ada.renew(task);
    await ada.renew(task);
    // The marker is back on the first line, where version 1 looks for it.
    expect(comment.body).toBe(`${posted.replace('"renewals":0', '"renewals":2')}\n\nMind the cache.`);
  });

  it("keeps what is typed just before a renewal's own read, and with GraphQL just before its write", async () => {
    const { ada, task, comment, github } = await claimed();
    const stop = github.beforeRequest(({ method, path }) => {
      if (!path.endsWith(`/comments/${comment.id}`) || method !== (graphql ? "PATCH" : "GET")) return;
      stop();
      comment.edit(`${comment.body}\n\nMind the cache.`);
    });
    await ada.renew(task);
    expect(comment.body).toMatch(/"renewals":1[^]*Mind the cache\.$/);
  });

  it("keeps that text when review ends the claim", async () => {
    const { repo, comment, warm } = await claimed();
    comment.edit(`${comment.body}\n\nMind the cache.`);
    repo.openPull({ body: "Closes #1" });
    await warm();
    expect(comment.body).toMatch(/went into review\.\n\nMind the cache\.$/);
  });

  it("stays ended when a person types above the handoff, whose successor reads that too", async () => {
    const { ada, bo, task, pass } = await claimed();
    await ada.handoff(task, { body: "Half done." });
    pass(1);
    const handoff = task.comments()[1];
    handoff.edit(`Start over.\n${handoff.body}`);
    expect((await bo.attach(task)).text).toMatch(/Start over\.[^]*Half done\./);
  });

  it.each([
    ["quoted", (body) => `${body.replace(/^/gm, "> ")}\n\nWhy?`],
    ["in a code block", (body) => `Why?\n\`\`\`\n${body}\n\`\`\``],
    ["pasted", (body) => `Why this?\n${body}`],
  ])("is no claim where it is %s in a reply, which is never deleted", async (_, copy) => {
    const { ada, bo, task, comment, pass, warm } = await claimed();
    const reply = task.comment(copy(comment.body));
    pass(2);
    reply.edit(`${reply.body}\nThanks.`);
    await warm();
    await ada.renew(task);
    expect(task.comments()).toHaveLength(2);
    await ada.release(task);
    expect(await bo.claim(task)).toMatchObject({ claim: { agent: "bo" } });
  });

  it.each([
    ["deleted", (comment) => comment.delete()],
    ["overwritten", (comment) => comment.edit("Not this one.")],
  ])("tells its holder at the next command that it was %s", async (_, remove) => {
    const { ada, task, comment } = await claimed();
    remove(comment);
    await ada.note(task, { body: "Going well." });
    expect(ada.notices.join()).toContain("its comment was deleted");
    for (const verb of ["renew", "plan", "summarize", "close"]) {
      const { message } = await expectRefusal(
        ada[verb](task, verb === "renew" ? {} : { body: "Mine" }),
        "not-your-claim",
      );
      expect(message).toContain("its comment was deleted");
    }
    await ada.claim(task);
    expect(await ada.close(task, { body: "Done" })).toMatchObject({ state: "closed" });
  });

  it("troubles nobody when it is deleted after the claim has ended", async () => {
    const { ada, task, comment } = await claimed();
    await ada.release(task);
    comment.delete();
    expect(await ada.close(task, { body: "Done" })).toMatchObject({ state: "closed" });
  });

  it("is released by its id, and never in another's place", async () => {
    const { ada, bo, agent, task, comment } = await claimed();
    const person = agent("person");
    await ada.handoff(task);
    await person.release(task, { force: true, claim: comment.id });
    const { claim } = await bo.claim(task);
    const { message } = await expectRefusal(person.release(task, { force: true, claim: comment.id }), "not-your-claim");
    expect([message, kindsOn(task)]).toEqual([expect.stringContaining("`bo`"), ["claim", "handoff", "claim"]]);
    await expectRefusal(person.release(task, { force: true, claim: "soon" }), "bad-usage", 2);
    expect(await person.release(task, { force: true, claim: String(claim.id) })).toMatchObject({ claim: null });
  });

  it.each([
    ["its own", (task) => task.label("needs-human")],
    ["its parent's", (task) => task.parent().label("on-hold")],
  ])("says, as does the command, that --force overruled %s hold", async (_, hold) => {
    const { agent, repo } = await setUpAgents({ graphql });
    const [task, ada] = [repo.seedIssue({ parent: repo.seedIssue() }), agent("ada")];
    hold(task);
    await ada.claim(task, { force: true });
    expect(ada.notices).toEqual([expect.stringMatching(/is on hold, and was claimed by force\..*(needs-human|#1)/)]);
    expect(task.comments()[0].body).toContain("by force, although the task is on hold");
  });
});
