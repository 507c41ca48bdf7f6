import { describe, expect, it } from "vitest";
import { fitContext } from "../../../src/doors/hooks/hook.ts";
import { kindsOn } from "../../verbs/work/agents.ts";
import { CLIENTS, setUpClients } from "./client.ts";

describe.each(CLIENTS)("the start of a %s session", (client) => {
  it("gives the held task's briefing, else READYQ_TASK's, else the queue's", async () => {
    const { session, task } = await setUpClients();
    const me = session(client);
    expect(await me.start()).toMatch(/^# Task queue of [^]*Design the schema[^]*Write the guide/);
    expect(await me.start("startup", { READYQ_TASK: "#2" })).toMatch(/^# Task #2 /);
    const { claim } = await me.run("claim", task);
    const context = await me.start("compact", { READYQ_TASK: "2" });
    expect(context).toContain(`You are \`${claim.agent}\` to readyq, and hold #1.\n\n# Task #1 `);
    expect(context).toContain("Indexes");
  });

  it("answers from the mirror when GitHub is down, and says how old that is", async () => {
    const { session, task, github, pass } = await setUpClients();
    const me = session(client);
    await me.start();
    await me.run("claim", task);
    pass(30.5);
    github.fail("drop", { times: Infinity });
    expect(await me.start("resume")).toMatch(/cannot be reached[^]*last synced 3\d minutes ago[^]*# Task #1 /);
  });
});

describe("the start of a session", () => {
  it("goes by READYQ_AGENT, and finds a claim that was made on another machine", async () => {
    const { session, task, agent } = await setUpClients();
    await agent("ada").claim(task);
    expect(await session("claude", "a", { env: { READYQ_AGENT: "ada" } }).start()).toContain("hold #1.");
  });

  it("has the shell's name in a Codex that Claude Code started", async () => {
    const { session, task } = await setUpClients();
    const me = session("codex", "inner", { env: { CLAUDE_CODE_SESSION_ID: "outer" } });
    await me.run("claim", task);
    expect(await me.start("compact")).toContain("hold #1.");
    expect(await session("claude", "outer").start()).not.toContain("hold #1.");
  });

  it("gives the queue, and says why, if READYQ_TASK names nothing", async () => {
    const me = (await setUpClients()).session();
    expect(await me.start("startup", { READYQ_TASK: "99" })).toMatch(/#99 does not exist[^]*# Task queue/);
    expect(await me.start("startup", { READYQ_TASK: "soon" })).toMatch(/does not name a task[^]*# Task queue/);
  });

  it("leaves a claim with the original of a fork", async () => {
    const { session, task } = await setUpClients();
    await session().run("claim", task);
    const fork = session("claude", "fork");
    expect(await fork.start("fork")).toMatch(/is a fork[^]*# Task queue/);
    await fork.end();
    expect(kindsOn(task)).toEqual(["claim"]);
  });

  it("takes up a lapsed claim that nobody took over", async () => {
    const { session, task, pass, agent } = await setUpClients();
    const me = session();
    await me.run("claim", task);
    await me.after("readyq claim 1");
    pass(90);
    expect(await me.start("resume")).toContain("hold #1.");
    expect((await agent("bo").show(task)).state).toBe("in-progress");
  });

  it("stays under 10,000 characters with every section, whatever the settings allow", async () => {
    const { session, repo, agent } = await setUpClients({ settings: "briefing: { tokens: 10000 }" });
    for (let n = 0; n < 200; n++)
      repo.seedIssue({ title: `Move the records of customer ${n} to the new storage layer` });
    expect((await agent("bo").prime()).text.length).toBeGreaterThan(10_000);
    const context = await session().start();
    expect(context.length).toBeLessThan(10_000);
    expect(context).toMatch(/## Ready \(\d+ of 202\)[^]*## How to take a task/);
  });

  it("cuts what is still too many bytes after a whole line, and says so", () => {
    const line = "я".repeat(480);
    const context = fitContext([Array(10).fill(line).join("\n"), "## Next", line]);
    expect(Buffer.byteLength(context)).toBeLessThan(10_000);
    expect(context).toMatch(/^(?:я{480}\n)+\(Cut here\.\)\n\n## Next\n\nя{480}\n\nThis briefing was cut to fit\./);
  });
});
