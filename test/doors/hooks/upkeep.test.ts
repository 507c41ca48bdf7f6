import { describe, expect, it } from "vitest";
import { claimHintIn } from "../../../src/doors/hooks/event.ts";
import { expectRefusal, kindsOn, MINUTE } from "../../verbs/work/agents.ts";
import { hideRival } from "../../verbs/work/rival.ts";
import { CLIENTS, setUpClients } from "./client.ts";

async function working(client = "claude") {
  const doors = await setUpClients();
  const me = doors.session(client);
  await me.run("claim", doors.task);
  await me.after("readyq claim 1");
  return { ...doors, me, bo: doors.agent("bo") };
}

describe.each(CLIENTS)("a %s session at work", (client) => {
  it("starts nothing and asks nothing on most tool calls, and renews now and then", async () => {
    const { me, bo, task, github, pass, jobsStarted } = await working(client);
    github.reset();
    const jobs = jobsStarted();
    expect([await me.before("npm test"), await me.after()]).toEqual([null, null]);
    expect([github.counters.requests, jobsStarted()]).toEqual([0, jobs]);
    pass(20);
    expect([await me.after(), github.counters.requests, github.writes]).toEqual([null, 1, []]);
    pass(20);
    expect(await me.after()).toBeNull();
    expect(github.writes.map(({ kind }) => kind)).toEqual(["updateComment"]);
    pass(40);
    await expectRefusal(bo.claim(task), "already-claimed");
  });

  it("is not delayed by a GitHub that hangs, and renews once it is back", async () => {
    const { me, github, pass, jobsRunning, jobsDone } = await working(client);
    pass(35);
    github.reset();
    const hang = github.fail("hang", { times: Infinity });
    expect(await me.fire("UserPromptSubmit", { prompt: "Go on" })).toBeNull();
    await expect.poll(() => hang.fired, { timeout: 50_000 }).toBe(1);
    expect(jobsRunning()).toBe(1);
    github.clearFaults();
    await jobsDone();
    expect(github.writes.map(({ kind }) => kind)).toEqual(["updateComment"]);
  });
});

describe("news of a claim", () => {
  it.each([
    ["taken over", ({ pass, bo, task }) => (pass(61), bo.claim(task)), "was taken over by `bo`"],
    ["released by force", ({ bo, task }) => bo.release(task, { force: true }), "was ended by someone else"],
    ["on hold", ({ task }) => task.label("on-hold"), "#1 is on hold"],
    ["closed", ({ task }) => task.close(), "#1 has been closed"],
    ["blocked", ({ task, other }) => task.addBlocker(other), "#1 has become blocked"],
  ])("is told once when its task is %s", async (_, change, news) => {
    const doors = await working();
    const { me, pass } = doors;
    await change(doors);
    pass(11);
    await me.after();
    expect(await me.after("ls", "", { agent_id: "sub-1", agent_type: "Explore" })).toBeNull();
    pass(11);
    expect(await me.after()).toContain(news);
    expect(await me.after()).toBeNull();
  });

  it("is not told of the agent's own close", async () => {
    const { me, task } = await working();
    await me.run("close", task, { body: "Done." });
    await me.after('readyq close 1 --body "Done."');
    expect(await me.after()).toBeNull();
  });
});

describe("a session whose claim lost to one of another login that was listed late", () => {
  async function overtaken() {
    const doors = await setUpClients({ github: { mutationRepliesLag: true } });
    const me = doors.session();
    hideRival(doors.github, doors.task);
    await me.run("claim", doors.task);
    return { ...doors, me };
  }

  it("is told at its next tool call, by the looks that follow the claim", async () => {
    const { me, github } = await overtaken();
    github.clock.advance(MINUTE);
    await me.after("readyq claim 1");
    expect(await me.after()).toContain("lost to an earlier one by `bo`");
  });

  it("may neither push nor open a pull request, until it takes another task", async () => {
    const { me, github, other } = await overtaken();
    await me.after("readyq claim 1");
    expect(await me.before("git push")).toBeNull();
    github.clock.advance(MINUTE);
    for (const command of ["git -C . push -u origin fix", "npm test && gh pr create --fill", "gh issue close 1"])
      expect((await me.before(command)).permissionDecisionReason).toContain("Your claim on #1 is lost");
    for (const command of ["READYQ_ALLOW_PUSH=1 git push", "gh pr view 3", "git commit -m 'push it'"])
      expect(await me.before(command)).toBeNull();
    await me.run("claim", other);
    await me.after("readyq claim 2");
    expect(await me.before("git push")).toBeNull();
  });
});

it("makes no request for an agent that holds nothing", async () => {
  const { session, github, task, agent } = await setUpClients();
  await agent("bo").claim(task);
  const me = session();
  await me.start();
  github.reset();
  await me.after("readyq next --claim", "Nothing is ready.");
  await me.end();
  expect(github.counters.requests).toBe(0);
});

it("renews the claim of a Codex subagent, whose shell has a thread of its own", async () => {
  const { session, task, github, pass } = await setUpClients();
  await session("codex", "sub-1").run("claim", task);
  pass(59.5);
  github.reset();
  const parent = session("codex");
  await parent.after("ls", "", { agent_id: "sub-1" });
  pass(0.2);
  await parent.after("ls", "", { agent_id: "sub-1" });
  expect(github.writes.map(({ kind }) => kind)).toEqual(["updateComment"]);
});

it("briefs, guards and hands off where GraphQL is refused and so there is no mirror", async () => {
  const { session, task } = await setUpClients({ graphql: false });
  const me = session();
  await me.run("next", null, { claim: true });
  await me.after("readyq next --claim", "#1 Design the schema");
  expect(await me.start("compact")).toMatch(/hold #1\.\n\n# Task #1 /);
  expect(await me.before("gh issue close 1")).toMatchObject({ permissionDecision: "deny" });
  await me.end();
  expect(kindsOn(task)).toEqual(["claim", "handoff"]);
});

it.each([
  ["Bash", "npx readyq attach '#12' --full", "# Task #12", { number: 12 }],
  ["Bash", "readyq claim --force 12", { stdout: "#12 Title" }, { number: 12 }],
  ["Bash", "readyq next --claim 2>&1", { stdout: "#12 Title" }, { number: 12 }],
  ["Bash", "readyq --json next -l api --claim", '{"id":"acme/app#12"}', { number: 12 }],
  ["Bash", "readyq next --claim >/dev/null", undefined, {}],
  ["mcp__readyq__claim", "", [{ type: "text", text: "#7 was taken.\nClaimed #12 as ada." }], { number: 12 }],
  ["Bash", "readyq next", "#12 Title", null],
  ["Bash", "cd readyq && git log --grep close", "Fix #12", null],
])("finds the clue in %s %j", (tool, command, response, clue) => {
  expect(claimHintIn({ name: "PostToolUse", tool, command, response })).toEqual(clue);
});
