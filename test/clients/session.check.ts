// A session that the user starts, with the hooks and the MCP server that `init` or the plugin gives it.
import { expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { startMachine } from "./machine.ts";
import { inOrder } from "./model.ts";

const TITLE = "Design the schema";
/** In place of the user's review, which only Codex's own dialog can record. */
const CODEX = "codex exec --dangerously-bypass-hook-trust go";
const COPILOT = "READYQ_GITHUB_TOKEN=$GITHUB_TOKEN GITHUB_TOKEN= copilot -p go --allow-all-tools";
const PLUGIN = `claude -p go --plugin-dir ${ROOT}/plugin --allowedTools Bash mcp__plugin_readyq_readyq`;

async function setUp(options) {
  const machine = await startMachine(options);
  onTestFinished(machine.close);
  const task = machine.repo.seedIssue({ title: TITLE });
  const records = () =>
    task.comments().map(({ body }) => {
      const [, kind, fields] = /<!-- readyq:(\w+) v1 (\{.*\}) -->/.exec(body)!;
      return { kind, agent: JSON.parse(fields!).agent };
    });
  return { ...machine, task, records };
}

test.each([
  ["Claude Code", "--claude", "claude -p go --allowedTools 'Bash(gh *)'", /^claude-/],
  ["Claude Code with the plugin", "--uses acme/readyq@main", PLUGIN, /^claude-/],
  ["Claude Code with the plugin beside init's files", "--claude", PLUGIN, /^claude-/],
  ["Codex", "--codex", CODEX, /^codex-/],
  ["Gemini CLI", "--gemini", "gemini -p go --allowed-tools run_shell_command", /^agent-/],
  ["Copilot CLI", "--copilot", COPILOT, /^copilot-/],
  ["Copilot CLI with Claude Code's files", "--claude", COPILOT, /^copilot-/],
  ["Copilot CLI with both", "--claude --copilot", COPILOT, /^copilot-/],
])("%s is briefed once, keeps one name, is kept from gh, and hands off", async (_, init, line, name) => {
  const { model, must, records } = await setUp({ init });
  // The guard knows of a claim once a hook's job has read it.
  const afterJob = (step) => async () => (await new Promise((resolve) => setTimeout(resolve, 10_000)), step);
  const server = line === PLUGIN && init !== "--claude" ? "plugin_readyq_readyq" : "readyq";
  model.script = inOrder(
    { run: "readyq next --claim" },
    { mcp: "progress", server, input: { task: 1, note: "Begun" } },
    afterJob({ run: "gh issue close 1" }),
  );
  await must(line, { more: { READYQ_HOOK_TIMEOUT: "18" } });

  expect(model.turns[0]!.text.split(TITLE)).toHaveLength(2);
  expect(model.turns[0]!.text).toContain("readyq-handoff");
  expect(model.turns.at(-1)!.results.slice(1)).toEqual([
    expect.stringContaining("Note posted"),
    expect.stringContaining("You hold #1"),
  ]);
  await vi.waitFor(() => expect(records().at(-1)!.kind).toBe("handoff"), { timeout: 60_000 });
  const { agent } = records()[0]!;
  expect(agent).toMatch(name);
  expect(records()).toEqual(["claim", "note", "handoff"].map((kind) => ({ kind, agent })));
});

test("OpenCode has the instructions, the skills and the tools, under one name", async () => {
  const { model, must, records } = await setUp({ init: "--opencode" });
  model.script = inOrder({ run: "readyq next --claim" }, { mcp: "progress", input: { task: 1, note: "Begun" } });
  await must("opencode run go");
  expect(model.turns[0]!.text).toMatch(/^(?=.*readyq-handoff)(?=.*Claim a task before)/s);
  expect(records()).toEqual(["claim", "note"].map((kind) => ({ kind, agent: records()[0]!.agent })));
});

test("in Codex a piped command names the sandbox, and no tool lifts a hold unasked", async () => {
  const { model, must, task, repo } = await setUp({ init: "--codex" });
  task.addBlocker(repo.seedIssue());
  model.script = inOrder(
    { run: "readyq ready 2>&1 | cat" },
    { mcp: "link", input: { task: 1, blocked_by: [2], remove: true } },
  );
  await must(CODEX);
  expect(model.turns.at(-1)!.results).toEqual([
    expect.stringContaining("Codex's sandbox"),
    expect.stringMatching(/approv|cancel|reject/i),
  ]);
  expect(JSON.parse(await must("readyq show 1 --json")).state).toBe("blocked");
});

test("doctor's word on trust agrees with Claude Code's", async () => {
  for (const trusted of [true, false]) {
    const { sh } = await setUp({ init: "--claude --codex --gemini --copilot", trusted });
    const { findings } = JSON.parse((await sh("readyq doctor --json")).stdout);
    expect(findings.filter(({ message }) => message.includes("does not trust"))).toHaveLength(trusted ? 0 : 4);
    expect(findings.filter(({ message }) => message.includes("nobody has reviewed"))).toHaveLength(trusted ? 1 : 0);
    expect((await sh("claude -p go")).stderr.includes("has not been trusted")).toBe(!trusted);
  }
});

test("Claude Code validates the marketplace and the plugin, and installs it from there", async () => {
  const { must } = await setUp({});
  for (const folder of [ROOT, `${ROOT}/plugin`])
    expect(await must(`claude plugin validate ${folder}`)).toContain("Validation passed");
  await must(`claude plugin marketplace add ${ROOT} && claude plugin install readyq@readyq`);
  expect(await must("claude plugin list")).toMatch(/readyq@readyq[^]*enabled/);
});
