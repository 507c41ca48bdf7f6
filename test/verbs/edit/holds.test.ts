import { describe, expect, test } from "vitest";
import { expectRefusal, TRANSPORTS } from "../work/agents.ts";
import { isPatch, once, setUpEditors } from "./editors.ts";

const HELD_PARENT = [{ labels: ["needs-human"] }, { parent: 1 }, {}];

/** What is refused: the backlog, the verb, its task and its input. */
const SIDE_EFFECTS: Record<string, [object[], string, number, object]> = {
  "a body without the deferral": [[{ body: "Do.\n\nDeferred until: after the audit" }], "update", 1, { body: "Do." }],
  "a body with an earlier date": [
    [{ body: "Deferred until: 2091-01-01" }],
    "update",
    1,
    { body: "Deferred until: 2090-01-01" },
  ],
  "a body without one of two holds": [
    [{ body: "Deferred until: soon", labels: ["on-hold"] }],
    "update",
    1,
    { body: "Do." },
  ],
  "a body without the unlinked blocker": [[{ body: "Do.\n\nBlocked on legal review." }], "update", 1, { body: "Do." }],
  "a title without its blocker": [[{}, { title: "Ship (blocked by #1)" }], "update", 2, { title: "Ship" }],
  "a title without [RFC]": [[{ title: "[RFC] Caching" }], "update", 1, { title: "Caching" }],
  "removing a usual hold label": [[{ labels: ["status: blocked"] }], "update", 1, { removeLabel: ["status: blocked"] }],
  "removing a blocked label set by hand": [[{ labels: ["blocked"] }], "update", 1, { removeLabel: ["blocked"] }],
  "removing the label question": [[{ labels: ["question"] }], "update", 1, { removeLabel: ["question"] }],
  "labelling an outsider's issue": [[{ author: "stranger" }], "update", 1, { addLabel: ["accepted"] }],
  "another parent than a held one": [HELD_PARENT, "link", 2, { parent: 3 }],
  "leaving a held parent": [HELD_PARENT, "unlink", 2, { parent: 1 }],
  "leaving a held parent's list": [
    [{ labels: ["on-hold"], body: "## Tasks\n- [ ] #2" }, {}, {}],
    "link",
    2,
    { parent: 3 },
  ],
  "leaving a parent that has an unlinked blocker": [
    [{ body: "Blocked on legal review." }, { parent: 1 }, {}],
    "link",
    2,
    { parent: 3 },
  ],
  "leaving a held grandparent": [[...HELD_PARENT, { parent: 2 }], "link", 4, { parent: 3 }],
  "explaining a blocked label by a closed issue": [
    [{ labels: ["blocked"] }, { state: "closed" }],
    "link",
    1,
    { blockedBy: [2] },
  ],
  "closing a held task": [[{ labels: ["waiting for reply"] }], "close", 1, { body: "Done." }],
  "closing a held parent's child": [HELD_PARENT, "close", 2, { body: "Done." }],
  "closing a deferred parent's child": [
    [{ body: "Deferred until: soon" }, { parent: 1 }],
    "close",
    2,
    { body: "Done." },
  ],
  "closing a held task as a duplicate": [[{ labels: ["on-hold"] }, {}], "link", 1, { duplicateOf: "2" }],
};

describe.each(TRANSPORTS)("over $over", ({ graphql }) => {
  test.each(Object.entries(SIDE_EFFECTS))("%s takes --force", async (_, [seeds, verb, task, input]) => {
    const { github, me } = await setUpEditors({ graphql });
    github.seed(seeds);
    await expectRefusal(me[verb](task, input), "on-hold");
    expect(github.writeLog()).toEqual([]);
    await me[verb](task, { ...input, force: true });
    expect(github.writeLog()).not.toEqual([]);
    expect(me.notices.filter((text) => text.includes("by force"))).toHaveLength(1);
  });

  test.each(Object.entries(SIDE_EFFECTS))(
    "%s is refused to the triage role too",
    async (_, [seeds, verb, task, input]) => {
      const { github, agent } = await setUpEditors({ graphql });
      github.seed(seeds);
      await expectRefusal(agent("me", { login: "helper" })[verb](task, input), "on-hold");
      expect(github.writeLog()).toEqual([]);
    },
  );

  test("what keeps every hold, or names the one that it ends, goes through", async () => {
    const { github, me } = await setUpEditors({ graphql });
    const [deferred, vague] = github.seed([
      { body: "Old.\n\nDeferred until: soon", labels: ["on-hold", "bug"] },
      { body: "Blocked on the schema." },
      { labels: ["needs-human"] },
      { parent: 3 },
      { parent: 3 },
      { labels: ["blocked"] },
    ]);
    await me.update(deferred, { body: "New.\n\nDeferred until: soon", removeLabel: ["bug"], priority: 1 });
    await me.update(deferred, { defer: "none" });
    await me.update(vague, { body: "Blocked on #1." });
    expect((await me.link(4, { parent: 5 })).state).toBe("held");
    expect((await me.link(6, { blockedBy: [1] })).state).toBe("blocked");
  });

  test.each(["maintainer", "helper"])("a task cannot accept itself as %s creates it", async (login) => {
    const { github, agent } = await setUpEditors({ graphql, settings: "accept: { required-for: everyone }" });
    const me = agent("me", { login });
    await expectRefusal(me.create({ title: "Mine", label: ["Accepted"] }), "on-hold");
    await expectRefusal(me.createMany("- { title: Mine, labels: [accepted] }"), "on-hold");
    await expectRefusal(me.create({ title: "Mine", label: ["accepted"], force: true, keepHolds: true }), "on-hold");
    expect(github.writeLog()).toEqual([]);
    expect((await me.create({ title: "Mine" })).state).toBe("triage");
  });
});

test("a rename may not free the task that waits on that title", async () => {
  const { github, me } = await setUpEditors();
  github.seed([{ title: "Tile cache" }, { body: "## Dependencies\n- Tile cache" }]);
  expect((await me.show(2)).state).toBe("blocked");
  await expectRefusal(me.update(1, { title: "Cache" }), "on-hold");
});

test("a handoff does not free the agent to close its held task", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue();
  await me.claim(task);
  task.label("needs-human");
  await me.handoff(task, { body: "Stopped." });
  await expectRefusal(me.close(task, { body: "Done." }), "on-hold");
  expect(task.state).toBe("open");
});

test("a task that is held while it is being closed is opened again", async () => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue();
  once(github, isPatch, () => task.label("on-hold"));
  await expectRefusal(me.close(task, { body: "Done." }), "on-hold");
  expect(task.state).toBe("open");
});

test("close changes the reason of a closed task only if one is given", async () => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ state: "closed", reason: "not_planned" });
  await me.close(task, { body: "Done." });
  expect([task.reason, me.notices.at(-1)]).toEqual(["not_planned", expect.stringContaining("stays so")]);
  expect((await me.close(task, { reason: "completed" })).reasons[0]).toContain("completed");
  expect([task.state, task.reason]).toEqual(["closed", "completed"]);
});

test("a task that was reopened to change its reason, and could not be closed again, is said to be open", async () => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue({ state: "closed", reason: "not_planned" });
  github.fail("primary-403", { when: (request) => isPatch(request) && task.state === "open", times: Infinity });
  const { message } = await expectRefusal(me.close(task, { body: "Done.", reason: "completed" }), "rate-limited", 1);
  expect([task.state, message]).toEqual(["open", expect.stringContaining("may still be open")]);
});

test.each([
  "- [ ] Blocked on legal review",
  "## Blocked by\n- [ ] Approval from legal",
  "- [ ] Waiting for legal to sign",
])("check does not end the wait in %j", async (body) => {
  const { repo, me } = await setUpEditors();
  const task = repo.seedIssue({ body });
  await expectRefusal(me.check(task, { step: 1 }), "on-hold");
  expect(task.body).toBe(body);
});
