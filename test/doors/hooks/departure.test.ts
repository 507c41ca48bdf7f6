import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { wasCutOff } from "../../../src/adapters/host/agent-memory.ts";
import { presentSession } from "../../../src/doors/hooks/succession.ts";
import { kindsOn } from "../../verbs/work/agents.ts";
import { checkout } from "../../verbs/work/checkout.ts";
import { CLIENTS, setUpClients } from "./client.ts";

const LIMIT = { error: "rate_limit", error_details: "429 PRIVATE", last_assistant_message: "PRIVATE words" };

async function holding(client = "claude", place = {}) {
  const doors = await setUpClients({ settings: "claims: { attempts: 1 }" });
  const me = doors.session(client, "session-1", place);
  await me.run("claim", doors.task);
  return { ...doors, me };
}

describe.each(CLIENTS)("the end of a %s session", (client) => {
  it("hands off with the git facts after the hook has exited", async () => {
    const { cwd, git } = checkout();
    git("switch", "-c", "schema-work");
    const { me, task, github, jobsDone, agent } = await holding(client, { cwd });
    const gate = Promise.withResolvers();
    github.beforeRequest(() => gate.promise);
    expect(await me.fire("SessionEnd", { reason: "other" })).toBeNull();
    expect(kindsOn(task)).toEqual(["claim"]);
    gate.resolve(null);
    await jobsDone();
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
    expect(task.comments().at(-1).body).toMatch(/the session ended/);
    expect(task.comments().at(-1).body).toContain("schema-work");
    expect(await agent("bo").next()).toMatchObject({ number: 1 });
  });

  it("leaves the claim to its lease when GitHub is down, and a resumed session still holds it", async () => {
    const { me, task, github } = await holding(client);
    github.fail("drop", { times: Infinity });
    expect(await me.end()).toBeNull();
    github.clearFaults();
    expect(await me.start("resume")).toContain("hold #1.");
    expect(kindsOn(task)).toEqual(["claim"]);
  });
});

describe("a rate limit", () => {
  it("hands off once, as no failed attempt and with none of the client's words", async () => {
    const { me, task, machine, jobsDone, agent } = await holding();
    const transcript_path = join(machine, "transcript.jsonl");
    writeFileSync(transcript_path, '{"message":"PRIVATE"}\n');
    await me.fire("StopFailure", { ...LIMIT, transcript_path });
    await me.fire("SessionEnd", { reason: "other", transcript_path });
    await jobsDone();
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
    expect(task.comments().at(-1).body).toContain("usage limit");
    expect(JSON.stringify(task.comments())).not.toMatch(/PRIVATE|transcript/);
    expect((await agent("bo").show(task)).state).toBe("ready");
  });

  it("is told to the session when it goes on", async () => {
    const { me } = await holding();
    await me.send("StopFailure", LIMIT);
    expect(await me.send("UserPromptSubmit", { prompt: "Go on" })).toMatch(/handed off #1 .*`readyq attach 1`/);
    expect(await me.after()).toBeNull();
  });

  it("is told to a resumed session, with who has the task now", async () => {
    const { me, task, agent } = await holding();
    await me.send("StopFailure", LIMIT);
    await agent("bo").claim(task);
    expect(await me.start("resume")).toMatch(/no longer hold it[^]*`in-progress`.*`bo`[^]*# Task queue/);
  });
});

describe("a handoff", () => {
  it("does not follow a turn's end, a subagent's end or limit, or a passing error", async () => {
    const { me, task } = await holding();
    await me.send("Stop", { stop_hook_active: false, last_assistant_message: "Done for now." });
    await me.send("SubagentStop", { agent_id: "sub-1", agent_type: "Explore" });
    await me.send("StopFailure", { ...LIMIT, agent_id: "sub-1" });
    await me.send("StopFailure", { error: "server_error" });
    expect(kindsOn(task)).toEqual(["claim"]);
  });

  it("does not follow a pull request that put the task in review", async () => {
    const { me, task, repo } = await holding();
    repo.openPull({ body: "Closes #1", closes: [task] });
    await me.end("prompt_input_exit");
    expect(kindsOn(task)).toEqual(["claim"]);
  });

  it("is left to `readyq run`, which learns of a rate limit", async () => {
    const { me, task, machine } = await holding("claude", { env: { READYQ_AGENT: "ada", READYQ_TASK: "1" } });
    await me.send("StopFailure", LIMIT);
    await me.end();
    expect([kindsOn(task), wasCutOff(machine, "ada", 0)]).toEqual([["claim"], true]);
    await me.start();
    expect(wasCutOff(machine, "ada", 0)).toBe(false);
  });

  it("waits for the last of the sessions that share a name", async () => {
    const place = { env: { READYQ_AGENT: "ada" } };
    const { me, task, session } = await holding("claude", place);
    await me.after();
    await session("claude", "nested", place).end();
    expect(kindsOn(task)).toEqual(["claim"]);
    await me.end();
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
  });

  it("is not held up by a hook that was tried by hand under the same name", async () => {
    const { me, task } = await holding("claude", { env: { READYQ_AGENT: "ada" } });
    await me.send("SessionStart", { session_id: undefined });
    await me.end();
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
  });

  it("takes no git facts from another repository that the agent has moved to", async () => {
    const { cwd, git } = checkout();
    git("switch", "-c", "unannounced-product");
    const { me, task } = await holding();
    await me.after();
    await me.send("SessionEnd", { reason: "other", cwd }, { GITHUB_REPOSITORY: "acme/private" });
    expect(kindsOn(task)).toEqual(["claim", "handoff"]);
    expect(task.comments().at(-1).body).not.toContain("unannounced");
  });
});

describe("/clear", () => {
  it("hands off, and tells the new session how to go on", async () => {
    const { me, task, session } = await holding();
    await me.fire("SessionEnd", { reason: "clear" });
    const next = session("claude", "session-2");
    const context = await next.start("clear");
    expect(context).toMatch(/just cleared held #1\. It was handed off, and `readyq attach 1`/);
    expect(context).not.toContain("## In progress");
    await next.run("attach", task);
    expect(kindsOn(task)).toEqual(["claim", "handoff", "claim"]);
  });

  it("leads a process that knows the first session to the present one, until the first is resumed", async () => {
    const { session, machine } = await setUpClients();
    const [a, b, c] = ["a", "b", "c"].map((id) => session("claude", id));
    await a.end("clear");
    await b.start("clear");
    await b.end("clear");
    await c.start("clear");
    expect(presentSession(machine, "a")).toBe("c");
    await c.end("resume");
    await a.start("resume");
    expect(presentSession(machine, "a")).toBe("a");
  });

  it("keeps the claim of an agent that READYQ_AGENT names", async () => {
    const place = { env: { READYQ_AGENT: "ada" } };
    const { me, task, session } = await holding("claude", place);
    await me.end("clear");
    expect(await session("claude", "session-2", place).start("clear")).toContain("hold #1.");
    expect(kindsOn(task)).toEqual(["claim"]);
  });
});
