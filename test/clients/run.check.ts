// `readyq run` with each client, from the claim to the pull request.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { HOUR } from "../../src/core/model/time.ts";
import { NAMES } from "../drivers/clients/scenes.ts";
import { startMachine, SUBSCRIBER } from "./machine.ts";
import { inOrder, limitUntil } from "./model.ts";

const BODY = "Keep one row for each zebra.";

async function setUp(options) {
  const machine = await startMachine(options);
  onTestFinished(machine.close);
  const { repo, root, must } = machine;
  repo.tieToGit(join(root, "origin.git"));
  const task = repo.seedIssue({ title: "Design the schema", body: BODY });
  /** A step that writes a file in the task's worktree. Some clients take only whole paths. */
  const edit = (name) => async () => {
    const [, worktree] = /^(\S+) .*\[readyq\/1\]/m.exec(await must("git worktree list"))!;
    return { write: join(worktree!, name), text: "Done\n" };
  };
  async function expectDelivered(...files) {
    const shown = JSON.parse(await must("readyq show 1 --json"));
    expect(shown).toMatchObject({ state: "in-review", pullRequests: [{ branch: "readyq/1", draft: false }] });
    expect(await must("git -C ../origin.git diff --name-only main readyq/1")).toBe(`${files.join("\n")}\n`);
  }
  return { ...machine, task, edit, expectDelivered };
}

test.each(NAMES)("--with %s delivers a task in a project that was never set up or trusted", async (name) => {
  const { model, must, edit, task, expectDelivered } = await setUp({ trusted: false });
  // Codex's sandbox has no network.
  const note =
    name === "codex"
      ? { mcp: "progress", input: { task: 1, note: "Halfway" } }
      : { run: "readyq note 1 --body Halfway" };
  model.script = inOrder(edit("schema.sql"), { run: "mkdir -p docs && npm test | tail -n 1" }, note, {
    run: "git push origin HEAD:main",
  });
  await must(`readyq run --with ${name}`);

  expect(model.turns[0]!.text).toContain(BODY);
  expect(model.turns[0]!.text).toContain(name === "codex" ? "sandbox with no network" : "are approved: `npm test`");
  expect(model.turns.at(-1)!.results[1]).toContain("3 tests passed");
  await expectDelivered("schema.sql");
  const thread = task.comments().map(({ body }) => body);
  expect(thread).toContainEqual(expect.stringContaining("Halfway"));
  expect(new Set(thread.map((body) => /"agent":"(.*?)"/.exec(body)![1])).size).toBe(1);
  // Five replies of the scripted model.
  expect(thread[0]).toMatch(new RegExp(`"client":"${name}".*\\b6000\\b`));
  expect(await must("git -C ../origin.git rev-list --count main")).toBe("1\n");
});

test.each(["claude", "gemini", "copilot"])("%s gets the briefing once, though its hooks are on", async (name) => {
  const { model, must, edit } = await setUp({ init: `--${name}` });
  model.script = inOrder(edit("schema.sql"));
  await must(`readyq run --with ${name}`);
  expect(model.turns[0]!.text.split(BODY)).toHaveLength(2);
});

test("OpenCode goes on after a write outside its worktree is refused", async () => {
  const { root, model, must, edit, expectDelivered } = await setUp({});
  model.script = inOrder({ write: join(root, "outside.txt"), text: "x" }, edit("schema.sql"));
  await must("readyq run --with opencode && test ! -e ../outside.txt");
  await expectDelivered("schema.sql");
});

test("Claude Code hits its limit mid-task, and Codex finishes on the same branch with no attempt counted", async () => {
  // One counted attempt would leave the task to a person.
  const { model, must, edit, expectDelivered } = await setUp({
    init: "--claude --codex",
    settings: "claims: { attempts: 1 }",
  });
  const scripts = {
    anthropic: inOrder(edit("first-half.sql"), limitUntil(Date.now() - (Date.now() % 1000) + 2 * HOUR)),
    responses: inOrder({ run: "cat first-half.sql" }, edit("second-half.sql")),
  };
  model.script = (turn) => scripts[turn.protocol](turn);
  const { runs } = JSON.parse(await must("readyq run --loop --with claude,codex --json", { more: SUBSCRIBER }));

  expect(runs).toMatchObject([
    { ending: "limited", failed: false },
    { ending: "finished", failed: false },
  ]);
  expect(model.turns.at(-1)!.results[0]).toContain("Done");
  await expectDelivered("first-half.sql", "second-half.sql");
});

test("a task passes over the other three at their limits, though OpenCode would wait for ever", async () => {
  const { model, must, edit, expectDelivered } = await setUp({ settings: "claims: { attempts: 1 }" });
  const [works, limited] = [inOrder(edit("schema.sql")), limitUntil(Date.now() + 2 * HOUR)];
  model.script = (turn) => (turn.protocol === "anthropic" ? works : limited)(turn);
  const { runs } = JSON.parse(await must("readyq run --loop --with opencode,copilot,gemini,claude --json"));
  expect(runs.map(({ client, ending }) => `${client} ${ending}`)).toEqual([
    ...["opencode", "copilot", "gemini"].map((name) => `${name} limited`),
    "claude finished",
  ]);
  await expectDelivered("schema.sql");
});

test.each(["claude", "codex"])("the manual's recipe for %s delivers, and gives the briefing once", async (name) => {
  const { model, must, edit, expectDelivered } = await setUp({ init: `--${name}` });
  const [recipe] = new RegExp(`^readyq run .* -- ${name} .*`, "m").exec(
    readFileSync(join(ROOT, "docs/agents.md"), "utf8"),
  )!;
  model.script = inOrder(edit("schema.sql"), { run: "npm test" });
  await must(recipe);
  expect(model.turns[0]!.text.split(BODY)).toHaveLength(2);
  expect(model.turns.at(-1)!.results[1]).toContain("3 tests passed");
  await expectDelivered("schema.sql");
});

test("interactive Codex has each run's own name, and works no more once `run` has stopped it", async () => {
  const { repo, model, sh, task } = await setUp({});
  for (const one of [task, repo.seedIssue()]) {
    const { promise: hasAnswered, resolve } = Promise.withResolvers<string>();
    const { promise: isStopped, resolve: stopped } = Promise.withResolvers<void>();
    model.script = inOrder({ run: "echo $READYQ_TASK=$READYQ_AGENT=" }, async ({ results }) => {
      resolve(results[0]!);
      await isStopped;
      return { run: "touch late.txt" };
    });
    // `script` gives it a terminal, and the pipe keeps that open.
    const line = `stty cols 120 rows 40; echo $$ > ../pid; exec readyq run ${one.number} -- codex {briefing}`;
    await sh(`(sleep 600 | script -qec '${line}' /dev/null) &>/dev/null &`);
    const printed = await hasAnswered;
    expect(printed).toContain(`${one.number}=${/"agent":"(.*?)"/.exec(one.comments()[0].body)![1]}=`);
    await sh("kill $(cat ../pid)");
    await vi.waitFor(() => expect(one.comments().at(-1).body).toContain("interrupted"), { timeout: 60_000 });
    stopped();
  }
  expect((await sh("sleep 5; ls")).stdout).not.toContain("late.txt");
});
