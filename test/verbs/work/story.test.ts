import { expect, it } from "vitest";
import { scratchFolder, setUp } from "../../doors.ts";
import { kindsOn, MINUTE } from "./agents.ts";
import { checkout } from "./checkout.ts";

it("hands a killed agent's work to another on an empty mirror, and its decision to the next task", async () => {
  const { github, repo, cli, action } = await setUp();
  const task = repo.seedIssue({ title: "Store the sessions" });
  const dependent = repo.seedIssue({ title: "Expire old sessions", blockedBy: [task] });
  await action();
  const { cwd, git, commit } = checkout();
  const machine = (env, folder) => {
    const READYQ_STATE_DIR = scratchFolder();
    return (args, input, spawned) => cli(args, { env: { ...env, READYQ_STATE_DIR }, cwd: folder, input, spawned });
  };
  const first = machine({ CLAUDE_CODE_SESSION_ID: "session-one" }, cwd);
  const second = machine({ CODEX_THREAD_ID: "thread-two" }, scratchFolder());
  const expectDone = async (running) => {
    const result = await running;
    expect(result).toMatchObject({ exitCode: 0, stderr: "" });
    return result.stdout;
  };

  await expectDone(
    first(["plan", "1", "--body-file", "-"], "1. Add the table\n2. Write the store\n3. Test the store\n"),
  );
  expect(await expectDone(first(["attach", "1"]))).toContain("Step 1: Add the table");
  git("switch", "-c", "sessions");
  const pushed = commit("table");
  git("push", "origin", "sessions");
  await expectDone(first(["check", "1", "table", "--body", "two tables, not one"]));
  const doomed = first(["note", "1", "--body", "This never arrives."], "", true);
  const stop = github.beforeRequest(() => doomed.kill());
  expect((await doomed).exitCode).toBeNull();
  stop();

  expect((await second(["attach", "1"])).exitCode).toBe(3);
  github.clock.advance(61 * MINUTE);
  const briefing = await expectDone(second(["attach", "1"]));
  expect(briefing).toMatch(/The claim of `claude-\w+` lapsed with no handoff/);
  expect(briefing).toContain(`Branch \`sessions\`, last pushed commit \`${pushed.slice(0, 12)}\``);
  expect(briefing).toContain("## Steps left (2)\n\nStep 2: Write the store");
  expect(briefing).toContain("## Steps done (1)\n\nStep 1: Add the table → two tables, not one");

  const late = [
    ["renew", "1"],
    ["check", "1", "2"],
    ["handoff", "1"],
    ["close", "1", "--body", "Mine"],
  ];
  for (const args of late) {
    const result = await first([...args, "--json"]);
    expect([result.exitCode, result.json().error.code]).toEqual([3, "not-your-claim"]);
  }

  const summary = ["--body", "A store over two tables.", "--decision", "Times are UTC", "--unverified", "Load"];
  expect(await expectDone(second(["close", "1", ...summary]))).toBe(
    "Closed #1 Store the sessions\nNow ready:\n  #2 Expire old sessions\n",
  );
  expect(kindsOn(task)).toEqual(["plan", "claim", "claim", "summary"]);
  expect(task.comments().at(-1).body).toContain("(session `codex thread-two`)");

  await action();
  const decision = "## What its blockers decided\n\n#1: Times are UTC (by the agent)";
  expect(dependent.labels()).toEqual(["ready"]);
  expect(dependent.comments()[0].body).toContain(decision);
  expect(await expectDone(machine({}, scratchFolder())(["prime", "2"]))).toContain("- Times are UTC (by the agent)");
});
