import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, closeSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, inject, test } from "vitest";
import { runCli } from "../../doors.ts";

const FROM = ["--from", fileURLToPath(new URL("../../cases/gh-issue-list.json", import.meta.url))];

test.each([
  [[], "bad-usage", "Name one of the commands"],
  [["redy"], "bad-usage", "Did you mean ready?"],
  [["ready", "--limt", "3"], "bad-usage", "Did you mean --limit?"],
  [["ready", "number,title"], "bad-usage", "--json takes no list of fields"],
  [["ready", "--limit", "-1", ...FROM], "bad-usage", 'limit is "-1". Give a whole number from 0 up.', "limit"],
  [["ready", "--label", "", ...FROM], "bad-usage", "--label is empty"],
  [["ready", "--assignee", "@me", ...FROM], "bad-usage", "Give the login"],
  [["ready", "--project", "web", ...FROM], "bad-usage", 'There is no project "web"', "project"],
  [["list", "--state", "done", ...FROM], "bad-usage", 'state is "done". Give one of: ready, ', "state"],
  [["show", "three", ...FROM], "bad-usage", '"three" does not name a task'],
  [
    ["why", "99", ...FROM],
    "not-found",
    "does not hold acme/app#99",
    undefined,
    [{ verb: "list", input: { from: null } }],
  ],
  [["ready", "--from", "no-such-export.json"], "bad-input", "there is no such file"],
])("%j is refused with exit code 2", async (args, code, message, field, remedy) => {
  const run = await runCli(["--json", ...args]);
  expect(run.json()).toEqual({ error: { code, message: expect.stringContaining(message), field, remedy } });
  expect(run.exitCode).toBe(2);
});

test("without --json an error is one line on standard error", async () => {
  expect(await runCli(["show"])).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: "readyq: missing required argument 'task' (--help shows the usage)\n",
  });
});

test("help lists the commands, and a command's flags", async () => {
  const [all, one] = await Promise.all([runCli(["--help"]), runCli(["help", "list"])]);
  for (const name of ["ready", "blocked", "list", "show", "why", "prime", "parse", "sync", "reconcile"])
    expect(all.stdout).toMatch(new RegExp(`^  ${name} `, "m"));
  expect(one.stdout).toMatch(/--state <states>.*in-progress.*--from <file>.*--json/s);
  expect([all.exitCode, one.exitCode]).toEqual([0, 0]);
});

async function listInto(stdout) {
  const child = spawn(process.execPath, [inject("cliPath"), "list", ...FROM], {
    env: {},
    stdio: ["ignore", stdout, "pipe"],
  });
  child.stdout?.destroy();
  const [stderr, [exitCode]] = await Promise.all([text(child.stderr), once(child, "close")]);
  return { stderr, exitCode };
}

test("a reader that has gone is no failure", async () => {
  expect(await listInto("pipe")).toEqual({ stderr: "", exitCode: 0 });
});

test.runIf(existsSync("/dev/full"))("a full disk is a failure, in one line", async () => {
  const full = openSync("/dev/full", "w");
  const result = await listInto(full).finally(() => closeSync(full));
  expect(result).toEqual({
    stderr: expect.stringMatching(/^readyq: Cannot write the output: ENOSPC.*\n$/),
    exitCode: 1,
  });
});
