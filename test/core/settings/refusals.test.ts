import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../src/core/model/user-error.ts";
import { parseSettings } from "../../../src/core/settings/parse-settings.ts";
import { MAX_SETTINGS_BYTES } from "../../../src/core/settings/settings.ts";

function refusal(text: string) {
  try {
    parseSettings(text);
    return "accepted";
  } catch (error) {
    if (error instanceof UserError && error.code === "bad-settings") return error.message;
    throw error;
  }
}

test.each<[string, number, string]>([
  ["adopt: true\nhold_labels: [a]", 2, 'unknown key "hold_labels". The nearest valid key is "hold-labels"'],
  ["hold:", 1, 'The nearest valid key is "hold-labels"'],
  ["claims:\n  leese: 1h", 2, 'unknown key "claims.leese". The nearest valid key is "lease"'],
  ["labels:\n  inProgress: taken", 2, 'The nearest valid key is "in-progress"'],
  ["phrases:\n  blocked-by: [nach]", 2, 'The nearest valid key is "blockedBy"'],
  ["- adopt", 1, 'the file is `- adopt`. Expected lines of the form "key: value"'],
  ["labels: [ready]", 1, "labels is `[ready]`. Expected lines"],
  ["adopt: maybe", 1, "adopt is `maybe`. Expected true or false."],
  ["comments: some", 1, "comments is `some`. Expected unblocked, all or none."],
  ["ready-limit: -1", 1, "ready-limit is `-1`. Expected a whole number, 0 or more."],
  ["briefing:\n  tokens: 299", 2, "from 300 to 12000"],
  ["briefing:\n  tokens: 12001", 2, "from 300 to 12000"],
  ["briefing:\n  tokens: 1,500", 2, "briefing.tokens is `1,500`. Expected a whole number"],
  ["briefing: 0", 1, "briefing.issue is `0`. Expected auto, off or an issue's number"],
  ["settle: 30", 1, "settle is `30`. Expected a time with its unit"],
  ["settle: 301s", 1, "from 0 to 5m"],
  ["claims: { lease: 0 }", 1, "from 1s to"],
  [`hold-labels:\n  -\n  - a\n  - ${"b".repeat(51)}`, 4, "at most 50 characters"],
  ["labels: { held: true }", 1, "labels.held is `true`. Expected a label"],
  ["hold-labels:\n  - needs: design", 1, "Put quotes around one that holds a colon"],
  ["trusted:\n  - mona\n  - @acme/core", 3, "Teams do not work"],
  ["runs-as: []", 1, "Expected at least one account"],
  ["runs-as: github-actions", 1, 'spelled "github-actions[bot]"'],
  ["projects:\n  web: { paths: web }", 2, "projects.web.label is missing. Expected a label."],

  ["briefing:\n  issue: #12\n  tokens: 900", 2, 'from "#" on as a comment'],
  ["briefing: #12", 1, 'from "#" on as a comment'],
  ["briefing: { issue: #12 }\nadopt: true\n", 1, 'from "#" on as a comment'],
  ["hold-labels:\n  - #later", 2, 'from "#" on as a comment'],
  ["adopt: true\nruns-as: [mona, github-actions[bot]]", 2, 'needs quotes: "github-actions[bot]"'],
  ["labels:\n  ready:\u00A0go", 2, "no-break space"],
  ["labels:\n\u00A0\u00A0ready: go", 2, "no-break space"],
  ["labels:\n\tready: go", 2, "indented with a tab"],
  ["adopt: true\nsettle: 0\nadopt: false", 3, "`adopt: false`. This key is given twice"],
  ["labels:\n  ready: “go”", 2, "Curly quotes"],
  ["labels:\n  ready: status: ready", 2, "Put quotes around a value that holds a colon"],
  ["hold-labels: paused, later", 1, "Write a list as [a, b]"],
  ['hold-labels: "paused,later"', 1, "Write a list as [a, b]"],
  ["hold-labels:\n  -paused\n  -later", 2, "runs on to the next line"],
  ["hold-labels: |\n  paused\n  later", 1, "runs on to the next line"],
  ["projects:\n  web:\n    label: web\n    paths: **/web", 4, 'begins with "*"'],
  ["adopt: true\n---\nsettle: 0", 2, "A second document"],
  ["hold-labels: [a, b\n", 1, "not valid YAML"],

  ["labels:\n  ready: Ready-For-Agent", 2, "in both labels.ready, which readyq writes, and accept.labels"],
  ["adopt: true\nhold-labels: [Blocked]", 2, "in both labels.blocked, which readyq writes, and hold-labels"],
  ["labels: { epic: epic }", 1, "set epic-labels without it"],
  ["ignore-labels: ready", 1, "set ignore-labels without it"],
  ["projects:\n  web:\n    label: ready", 3, "projects.web.label"],
  ["labels: { ready: ReadyQ }", 1, "marks the queue's own issue"],
  ["labels: { ready: blocked }", 1, "labels.ready and labels.blocked"],
  ["labels: { held: READY }", 1, "labels.ready and labels.held"],
  ["labels: { triage: ready }", 1, "labels.ready and labels.triage"],
  ["labels: { closed: ready }", 1, "labels.ready and labels.closed"],
])("%j is refused at line %i", (text, line, words) => {
  expect(refusal(text)).toContain(`.github/readyq.yml, line ${line}: `);
  expect(refusal(text)).toContain(words);
});

test("several mistakes are listed in the order of their lines", () => {
  expect(refusal("settle: soon\nadopt: 2").match(/line \d: \w+/g)).toEqual(["line 1: settle", "line 2: adopt"]);
});

test("the size limit counts bytes", () => {
  expect(refusal("#".repeat(MAX_SETTINGS_BYTES))).toBe("accepted");
  expect(refusal(`#${"é".repeat(MAX_SETTINGS_BYTES / 2)}`)).toContain("larger than the limit of 64 KB");
});

test("UTF-16 is named as the cause", () => {
  expect(refusal(Buffer.from("\uFEFFadopt: true", "utf16le").toString())).toContain("UTF-16");
});

test("aliases that multiply are refused", () => {
  const levels = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i}, `.repeat(9)}]`);
  expect(refusal(["k0: &k0 [x]", ...levels].join("\n"))).toContain("aliases");
});

test.each([
  ["a list that holds itself", "hold-labels: &a [*a]"],
  ["a section that merges itself", "labels: &a { <<: *a }"],
  ["deep nesting", `trusted: ${"[".repeat(30_000)}${"]".repeat(30_000)}`],
  ["one long word", `a: [${"b".repeat(60_000)}`],
])("%s gets a short message", (_, text) => {
  expect(refusal(text)).toMatch(/^\.github\/readyq\.yml.{10,300}$/);
});

test("no text gives anything but settings or a message", async () => {
  const keys = ["labels", "ready", "briefing", "projects", "trusted", "settle", "__proto__", "<<"];
  const marks = [
    ": ",
    ":",
    "\n",
    "\n  ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    ", ",
    "#1",
    "&a ",
    "*a",
    "!x ",
    "? ",
    '"',
    "@",
    "~",
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...keys, ...marks), { maxLength: 14 }), (parts) => {
      expect(refusal(parts.join(""))).toMatch(/^(accepted$|\.github\/readyq\.yml)/);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ["```yaml\nadopt: true\n```", /line 1: .*Markdown code fence/],
  ["adopt: true\nhold-labels: [on\u00A0hold]", /line 2: .*no-break or zero-width space.*\\u00a0/],
  ['labels: { ready: "\u200Bgo" }', /line 1: .*\\u200b/],
])("what came along when %j was copied from a page is named", (text, message) => {
  expect(() => parseSettings(text)).toThrow(message);
});

test("a label that really has a no-break space is written with an escape", () => {
  expect(parseSettings('hold-labels: "on\\u00a0hold"').holdLabels).toEqual(["on\u00A0hold"]);
});
