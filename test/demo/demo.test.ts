import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, expect, inject, test } from "vitest";
import { playDemo } from "./scenes.ts";

let output = "";
const scene = (number) => output.split("━━")[number];

beforeAll(() =>
  playDemo(
    { actionDir: inject("actionDir"), cliPath: inject("cliPath") },
    (text) => (output += `${stripVTControlCharacters(text)}\n`),
  ),
);

test("the first run labels and briefs", () => {
  expect(scene(1)).toContain("ready=[7] newly-ready=[7] next=7");
  expect(scene(1)).toMatch(/#5 +blocked +Handle refund webhooks\n/);
  expect(scene(1)).toContain("## Ready (1)");
  expect(scene(1)).toMatch(/handoff, a comment on #11\n.*Design the payments schema/s);
});

test("closing the blocker frees its task and changes each briefing", () => {
  expect(scene(2)).toContain("ready=[7,5] newly-ready=[5] next=7");
  expect(scene(2)).toMatch(/#5 +ready +Handle refund webhooks +← was blocked\n/);
  expect(scene(2)).toMatch(/task briefing, a comment on #5\n.*Verify signatures/s);
  expect(scene(2)).toContain("## Ready (2)");
});

test("a run with no change writes nothing", () => {
  expect(scene(3)).toContain(" 0 writes");
});

test("a successor gets the work so far, and the next task the decision", () => {
  expect(scene(4)).not.toContain("exit code");
  expect(scene(5)).toMatch(/Partial refunds come as several events.*Verify signatures → with the provider's SDK/s);
  expect(scene(5)).toMatch(/taken over by `worker-2`.*\(exit code 3\)/s);
  expect(scene(5)).toMatch(/a comment on #12\n.*What its blockers decided.*once the whole sum is back/s);
});

test("the night hands a limited client's tasks on, mends a red pull request, and ends with all merged", () => {
  expect(scene(6)).toMatch(/Waiting for answers \(#3\).*reached a limit.*Running #4 \S+ \S+ with codex/s);
  expect(scene(6)).toMatch(/#4 is in review.*Running #4.*No task is left open.*Merged: #2 by #6, #3 by #5, #4 by #7/s);
});

test("the README's output is the demo's", () => {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  const quoted = readme.match(/^ {2}│.*$/gm);
  expect(quoted.filter((line) => !scene(2).includes(`${line}\n`))).toEqual([]);
});
