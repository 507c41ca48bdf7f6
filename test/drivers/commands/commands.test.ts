import { describe, expect, it } from "vitest";
import { BOT } from "../../doors.ts";
import { kindsOn, MINUTE, setUpAgents } from "../../verbs/work/agents.ts";

async function installed(options = {}) {
  const doors = await setUpAgents(options);
  const [task, other] = [doors.repo.seedIssue({ title: "The task" }), doors.repo.seedIssue()];
  await doors.cold();
  /** Comments, runs with no mirror and no event, and gives what readyq then posted there. */
  const say = async (item, body, by = "maintainer") => {
    const { id } = item.comment(body, { by });
    await doors.cold();
    return item
      .comments()
      .filter((comment) => comment.id > id)
      .map((comment) => comment.body);
  };
  const expectQuiet = async () => {
    doors.github.reset();
    await doors.cold();
    await doors.warm();
    expect(doors.github.writeLog()).toEqual([]);
  };
  return { ...doors, task, other, say, expectQuiet };
}

it("answers /prime once, naming the command", async () => {
  const { task, say, expectQuiet, queueIssue } = await installed();
  const [reply, ...more] = await say(task, "/prime");
  expect(reply).toContain(`#issuecomment-${task.comments()[0].id})\n\n# Task #1 The task`);
  expect(more).toEqual([]);
  expect(await say(queueIssue(), "/Prime please\r\n")).toEqual([expect.stringContaining("# Task queue of")]);
  await expectQuiet();
});

it("claims, renews, hands off and releases for the commenter", async () => {
  const { task, say, expectQuiet, agent, github, queueIssue } = await installed();
  expect(await say(task, "/claim I'll take this", "helper")).toEqual([
    expect.stringContaining("**Claimed** by `helper`"),
  ]);
  expect(task.labels()).toEqual([]);
  expect(queueIssue().comments()[0].body).toContain("claimed by `helper`");
  await expectQuiet();

  github.clock.advance(20 * MINUTE);
  expect(await say(task, "/claim", "helper")).toEqual([expect.stringContaining("renewed")]);
  github.clock.advance(50 * MINUTE);
  expect(await say(task, "/claim")).toEqual([expect.stringContaining("claimed by `helper`")]);
  expect(await say(task, "/release")).toEqual([expect.stringContaining("`/release --force`")]);

  await say(task, "/handoff The parser is done.\r\n\r\nNext: the tests.", "helper");
  expect(task.labels()).toEqual(["ready"]);
  expect((await agent("ada").attach(task)).text).toMatch(/The parser is done.\s+Next: the tests./);
  await say(task, "/release —force");
  expect([task.labels(), kindsOn(task).at(-1)]).toEqual([["ready"], "release"]);
  await expectQuiet();
});

it("claims the best task from the queue issue, and only once if the reply is lost", async () => {
  const { task, other, github, cold, queueIssue, expectQuiet } = await installed();
  queueIssue().comment("/claim as copilot-1");
  const fault = github.fail("502", {
    when: ({ isWrite, path }) => isWrite && path.endsWith("/3/comments"),
    times: Infinity,
  });
  await cold();
  fault.cancel();
  await cold();
  expect([kindsOn(task), kindsOn(other)]).toEqual([["claim"], []]);
  expect(queueIssue().comments().at(-1).body).toMatch(/`copilot-1` has claimed #1[^]*# Task #1/);
  await expectQuiet();
});

it("links and unlinks blockers in the order asked, and never offers the task between", async () => {
  const { task, other, say, repo, github, cold, expectQuiet } = await installed();
  await say(task, "/blocked-by #2");
  expect([task.blockers().map(({ number }) => number), task.labels()]).toEqual([[2], ["blocked"]]);
  expect(await say(other, "/blocked-by 1")).toEqual([expect.stringContaining("cycle")]);
  expect(await say(other, "/blocked-by the outage @everyone")).toEqual([expect.not.stringMatching(/ @everyone/)]);

  const fresh = repo.openIssue({ daysAgo: 0.1 });
  fresh.comment("/blocked-by #1, #2");
  fresh.comment("/unblock #2");
  github.reset();
  await cold();
  expect(fresh.blockers().map(({ number }) => number)).toEqual([1]);
  expect(github.writeLog()).not.toContain(`addLabels ${fresh.id} ready`);

  await say(task, "/unblock");
  expect([task.blockers(), task.labels()]).toEqual([[], ["ready"]]);
  await expectQuiet();
});

describe("ignores", () => {
  it.each([
    ["an outsider", "/claim", { by: "stranger" }],
    ["another bot", "/claim", { by: "other[bot]" }],
    ["another tool's command", "/claimed or /lgtm", {}],
    ["a command that does not begin the comment", "Try\n/claim", {}],
  ])("%s", async (_, body, act) => {
    const { task, expectQuiet } = await installed();
    task.comment(body, act);
    await expectQuiet();
  });

  it("a command that is a day old, and one on a locked issue", async () => {
    const { task, other, github, cold, expectQuiet } = await installed();
    task.comment("/claim");
    github.clock.advance(25 * 60 * MINUTE);
    other.lock().comment("/claim");
    await expectQuiet();
    expect((await cold()).warnings).toEqual([expect.stringContaining("#2 is locked")]);
  });

  it("a forged reply", async () => {
    const { task, cold } = await installed();
    const { id } = task.comment("/prime");
    task.comment(`<!-- readyq:reply v1 {"answers":${id}} -->`, { by: "stranger" });
    await cold();
    expect(task.comments().at(-1).author).toBe(BOT);
  });

  it("commands from before the first run, but for the one that started it", async () => {
    const { repo, action, cold } = await setUpAgents();
    const [earlier, waking] = [repo.seedIssue(), repo.seedIssue()];
    earlier.comment("/claim");
    const { id, body } = waking.comment("/prime");
    await action({
      event: "issue_comment",
      payload: { action: "created", issue: { number: 2 }, comment: { id, body } },
    });
    await cold();
    expect([kindsOn(earlier), kindsOn(waking)]).toEqual([[], ["reply"]]);
  });
});

it("leaves commands for later in a dry run, under another account and with no budget", async () => {
  const { task, cold, github } = await installed();
  task.comment("/claim");
  github.reset();
  await cold({ dryRun: true });
  await cold({}, { token: github.userToken("maintainer") });
  expect(await cold({ maxWrites: 0 })).toMatchObject({ pendingWrites: 1 });
  expect(github.writes).toEqual([]);
  await cold();
  expect(kindsOn(task)).toEqual(["claim"]);
});

it("leaves one answer to each command when two runs overlap", async () => {
  const { task, other, cold } = await installed();
  task.comment("/prime");
  other.comment("/claim");
  await Promise.all([cold(), cold()]);
  await cold();
  expect([kindsOn(task), kindsOn(other)]).toEqual([["reply"], ["claim"]]);
});

it("does not end a claim that was made after the command", async () => {
  const { task, other, agent, cold } = await installed();
  await agent("ada").claim(task);
  task.comment("/release --force");
  await agent("ada").release(task);
  await agent("bo").claim(task);
  other.comment("/claim");
  other.comment("/release");
  await cold();
  expect(task.comments().at(-1).body).toContain("newer than that command");
  expect(await agent("bo").renew(task)).toMatchObject({ claim: { agent: "bo" } });
  expect(kindsOn(other)).toEqual(["claim", "release"]);
});

it("does not take a command that was meant for another issue as meant for this one", async () => {
  const { task, say, queueIssue } = await installed();
  expect(await say(task, "/claim #2")).toEqual([expect.stringContaining("Write it on #2")]);
  expect(await say(queueIssue(), "/handoff Half done")).toEqual([expect.stringContaining("the task itself")]);
  expect(await say(task, "/claim #1")).toEqual([expect.stringContaining("**Claimed**")]);
});

it("passes over a locked task, and answers when one is named", async () => {
  const { task, say, queueIssue } = await installed();
  task.lock();
  expect(await say(queueIssue(), "/claim #1")).toEqual([expect.stringMatching(/not done.*locked/)]);
  expect(await say(queueIssue(), "/claim")).toEqual([expect.stringContaining("has claimed #2")]);
});

it("renews a claim that /claim names on the queue issue", async () => {
  const { task, say, github, queueIssue, agent } = await installed();
  await say(queueIssue(), "/claim #1");
  github.clock.advance(20 * MINUTE);
  await say(queueIssue(), "/claim #1");
  github.clock.advance(50 * MINUTE);
  await expect(agent("rival").claim(task)).rejects.toMatchObject({ code: "already-claimed" });
});
