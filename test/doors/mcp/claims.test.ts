import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, inject, it, onTestFinished } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { kindsOn, MINUTE } from "../../verbs/work/agents.ts";
import { checkout } from "../../verbs/work/checkout.ts";
import { eventually, renewalsOf } from "../../drivers/run/stand-in.ts";
import { hideRival } from "../../verbs/work/rival.ts";
import { setUpServer } from "./client.ts";

const expectRenewed = (task, times = 2) => eventually(() => expect(renewalsOf(task)).toBeGreaterThanOrEqual(times));

describe("the MCP server", () => {
  it.each([
    { client: "Claude Code", shell: { CLAUDE_CODE_SESSION_ID: "s1" }, env: { CLAUDE_CODE_SESSION_ID: "s1" } },
    { client: "Codex", shell: { CODEX_THREAD_ID: "t1" }, meta: { threadId: "t1" } },
    { client: "a client with no session", shell: {} },
  ])("renews a claim made through the CLI under $client, once it has seen it", async ({ shell, env, meta }) => {
    const { connect, repo, cli, stateDir, github } = await setUpServer();
    const task = repo.seedIssue();
    const cwd = scratchFolder();
    await cli(["claim", "1"], { env: shell, cwd });
    github.clock.advance(50 * MINUTE);
    const { call } = await connect({ env: { ...env, READYQ_STATE_DIR: stateDir }, cwd });
    await call("prime", {}, meta);
    await expectRenewed(task, 1);
  });

  it("takes on the name of the session that follows /clear", async () => {
    const { connect, repo, cli, stateDir } = await setUpServer();
    repo.seedIssue();
    const cwd = scratchFolder();
    const { call } = await connect({ env: { CLAUDE_CODE_SESSION_ID: "old", READYQ_STATE_DIR: stateDir }, cwd });
    const hook = (event) => cli(["hook"], { cwd, input: JSON.stringify({ cwd, ...event }) });
    await hook({ hook_event_name: "SessionEnd", reason: "clear", session_id: "old" });
    await hook({ hook_event_name: "SessionStart", source: "clear", session_id: "new" });
    const { claim } = (await cli(["claim", "1", "--json"], { cwd, env: { CLAUDE_CODE_SESSION_ID: "new" } })).json();
    expect(await call("claim", { task: 1 })).toContain(`Claimed #1 as ${claim.agent}.`);
  });

  it("has the hooks hand off from the worktree that the agent named to it", async () => {
    const { connect, repo, cli, stateDir } = await setUpServer();
    const task = repo.seedIssue();
    const [{ cwd }, work] = [checkout(), checkout()];
    work.git("switch", "-c", "fix");
    const { call } = await connect({ env: { CLAUDE_CODE_SESSION_ID: "s1", READYQ_STATE_DIR: stateDir }, cwd });
    await call("claim", { task: 1, folder: work.cwd });
    await cli(["hook", "SessionEnd"], { input: JSON.stringify({ cwd, session_id: "s1" }) });
    await eventually(() => expect(task.comments()[1].body).toContain("Branch `fix`"));
  });

  it("stops renewing for a session that was cleared, though its handoff did not get through", async () => {
    const { connect, repo, cli, stateDir } = await setUpServer({ pace: "renewing" });
    const [task, other] = [repo.seedIssue(), repo.seedIssue()];
    const { call } = await connect({ env: { CLAUDE_CODE_SESSION_ID: "s1", READYQ_STATE_DIR: stateDir } });
    await call("claim", { task: 1 });
    await call("claim", { task: 2, agent: "scout" });
    const input = JSON.stringify({ session_id: "s1", reason: "clear" });
    await cli(["hook", "SessionEnd"], { input, env: { GITHUB_TOKEN: "" } });
    // The other claim's renewals measure time.
    await expectRenewed(other, renewalsOf(other) + 3);
    const renewals = renewalsOf(task);
    await expectRenewed(other, renewalsOf(other) + 3);
    expect([renewalsOf(task), kindsOn(task)]).toEqual([renewals, ["claim"]]);
  });

  it("renews each claim of the agent and its subagents, and nobody else's", async () => {
    const { connect, repo, agent } = await setUpServer({ pace: "renewing" });
    const [own, second, delegated, foreign] = [1, 2, 3, 4].map(() => repo.seedIssue());
    const { call } = await connect();
    await call("claim", { task: 1 });
    await call("claim", { task: 2 });
    await call("claim", { task: 3, agent: "scout" });
    await agent("bo").claim(foreign);
    await call("progress", { task: 4, note: "Just saying" });
    await Promise.all([own, second, delegated].map((task) => expectRenewed(task, renewalsOf(task) + 3)));
    expect(renewalsOf(foreign)).toBe(0);
    expect(delegated.comments()[0].body).toContain("by `scout`");
    expect(own.comments()[0].body).toContain("by `agent-");
  });

  it("tells the agent, once, that its claim is lost or on hold, but not that it handed off", async () => {
    const { connect, repo, agent } = await setUpServer({ pace: "renewing" });
    const [lost, held] = [1, 2, 3].map(() => repo.seedIssue());
    const { call } = await connect();
    for (const task of [1, 2, 3]) await call("claim", { task, agent: "scout" });
    await call("handoff", { task: 3, agent: "scout" });
    await agent("person").release(lost, { force: true });
    held.label("on-hold");

    let heard = "";
    await eventually(async () => {
      expect(await call("ready")).not.toContain("Notice");
      heard += await call("ready", { agent: "scout" });
      expect(heard).toContain("Your claim on #1 is no longer renewed");
      expect(heard).toContain("#2 is on hold");
    });
    heard += await call("ready", { agent: "scout" });
    expect(heard.match(/Notice:/g)).toHaveLength(2);
    expect(heard).toContain("A note with `progress` can still say what you did");
    expect(heard).not.toContain("`readyq ");
  });

  it("tells the agent before any renewal that another login's claim came first, and refuses its close", async () => {
    const { connect, repo, github } = await setUpServer({ pace: "renewing", github: { mutationRepliesLag: true } });
    const task = repo.seedIssue();
    const { client, call } = await connect();
    hideRival(github, task);
    let reads = 0;
    github.afterRequest(({ path }) => {
      // The claim itself reads the thread once after its post.
      if (kindsOn(task).length === 2 && path.endsWith("/1/comments") && ++reads === 1) github.clock.advance(MINUTE);
    });
    let heard = await call("claim", { task: 1 });
    await eventually(async () => expect((heard += await call("ready"))).toContain("lost to an earlier one by `bo`"));
    expect(await client.callTool({ name: "close", arguments: { task: 1, body: "Done" } })).toMatchObject({
      isError: true,
    });
    expect(github.writes.map(({ kind }) => kind)).toEqual(["addReaction", "addComment"]);
  });

  it("tells the agent of a claim that it made for a cancelled call", async () => {
    const { connect, repo, github } = await setUpServer();
    repo.seedIssue();
    const { client, call } = await connect();
    const patience = new AbortController();
    github.onWrite(() => patience.abort());
    await expect(client.callTool({ name: "claim" }, { signal: patience.signal })).rejects.toThrow(/abort/i);
    await eventually(async () => expect(await call("ready")).toContain("cancelled claim call ran on: Claimed #1"));
  });

  it("writes only protocol, and exits when standard input closes, even while a renewal hangs", async () => {
    const { repo, serverEnv, github } = await setUpServer({ settings: "claims: { lease: 3s }" });
    const task = repo.seedIssue();
    const server = spawn(process.execPath, [inject("cliPath"), "mcp"], { env: serverEnv(), cwd: scratchFolder() });
    onTestFinished(() => void server.kill("SIGKILL"));
    let output = "";
    server.stdout.on("data", (text) => (output += text));
    const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    const clientInfo = { name: "test", version: "0" };
    send({ id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } });
    send({ method: "notifications/initialized" });
    server.stdin.write("not JSON\n");
    send({ id: 2, method: "tools/call", params: { name: "claim" } });
    await expectRenewed(task);
    const hang = github.fail("hang", { times: Infinity });
    await eventually(() => expect(hang.fired).toBeGreaterThan(0));

    server.stdin.end();
    expect(await once(server, "close")).toEqual([0, null]);
    const replies = output.trimEnd().split("\n");
    expect(replies.map((line) => JSON.parse(line).id)).toEqual([1, 2]);
    expect(kindsOn(task)).toEqual(["claim"]);
  });
});
