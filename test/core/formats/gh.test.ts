import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readExport } from "../../../src/core/formats/formats.ts";
import { runCli } from "../../doors.ts";

const sample = readFileSync(new URL("../../cases/gh-issue-list.json", import.meta.url), "utf8");

const link = (number: number, state = "OPEN", repo = "Acme/App") => ({
  number,
  state,
  title: `Issue ${number}`,
  url: `https://github.com/${repo}/issues/${number}`,
});
const links = (...nodes: unknown[]) => ({ nodes, totalCount: nodes.length });
const issue = (number: number, fields = {}) => ({
  ...link(number),
  body: "",
  labels: [],
  assignees: [],
  parent: null,
  blockedBy: links(),
  closedByPullRequestsReferences: [],
  ...fields,
});

function read(...issues: unknown[]) {
  const found = readExport(JSON.stringify(issues), "issues.json", 0);
  return { ...found, item: (number: number) => found.items.find((item) => item.number === number) };
}

test("gh's own output gives items with their links", () => {
  const { repo, host, warnings, item } = read(...JSON.parse(sample));
  expect({ repo, host, warnings }).toEqual({ repo: "acme/app", host: "github.com", warnings: [] });
  expect(item(1)).toMatchObject({ status: "completed", closedAt: Date.parse("2026-12-15T17:31:33Z") });
  expect(item(2)?.native.children).toEqual(["acme/app#4", "acme/app#3"]);
  expect(item(3)).toMatchObject({
    labels: [{ name: "P1" }, { name: "size/L" }],
    native: { blockedBy: ["acme/app#1"], parent: "acme/app#2" },
  });
  expect(item(5)?.body).toBe("Blocked by #3, #4");
  expect(item(6)).toMatchObject({ title: "Café menu shows «null»", assignees: ["maintainer"] });
  expect(item(10)).toMatchObject({
    kind: "pr",
    status: "open",
    outline: true,
    pull: { fork: false, draft: false },
    native: { closes: ["acme/app#9"] },
  });
});

test.each([
  [
    "indented, with a byte order mark and CRLF",
    `\uFEFF${JSON.stringify(JSON.parse(sample), null, 2)}\n`.replaceAll("\n", "\r\n"),
  ],
  ["one issue a line", (JSON.parse(sample) as unknown[]).map((one) => JSON.stringify(one)).join("\n")],
  ["appended to itself", `${sample}\n${sample}`],
])("the same export %s reads the same", (_, text) => {
  expect(readExport(text, "a", 0)).toEqual(readExport(sample, "a", 0));
});

test("the host, bots, deleted accounts, types and reasons for closing are read", () => {
  const at = (number: number, fields: object) =>
    issue(number, { url: `https://Git.example.com/acme/app/issues/${number}`, ...fields });
  const { host, items } = read(
    at(1, { author: { login: "app/Renovate", is_bot: true }, issueType: { name: "Epic" } }),
    at(2, { author: { login: "" }, state: "CLOSED", stateReason: "NOT_PLANNED" }),
    at(3, { state: "CLOSED", stateReason: "DUPLICATE", closedAt: "0001-01-01T00:00:00Z" }),
  );
  expect(host).toBe("git.example.com");
  expect(items).toMatchObject([
    { author: "renovate[bot]", type: "Epic" },
    { author: null, status: "not-planned" },
    { status: "duplicate", closedAt: null },
  ]);
});

test("blockers that the export does not hold become outlines, and an open one here is never ready", () => {
  const { item, warnings } = read(
    issue(1, { blockedBy: links(link(7, "CLOSED"), link(8), link(9, "OPEN", "acme/lib")) }),
  );
  expect(item(7)).toMatchObject({ outline: true, status: "completed", title: "Issue 7" });
  expect(item(8)).toMatchObject({ outline: true, status: "open", exported: { state: "held" } });
  expect(item(9)).toMatchObject({ id: "acme/lib#9", outline: true, status: "open" });
  expect(warnings).toEqual([expect.stringContaining("names but does not hold #8,")]);
});

test("links that are counted but not given are hidden ones", () => {
  const { item } = read(
    issue(1, { blockedBy: { nodes: [link(2), null], totalCount: 3 }, subIssues: { nodes: [], totalCount: 1 } }),
    issue(2),
  );
  expect(item(1)?.native).toMatchObject({ blockedBy: ["acme/app#2"], hiddenBlockers: 2, hiddenChildren: 1 });
});

test("a link counts once, from whichever end it is named", () => {
  const { item } = read(
    issue(1, { blocking: links(link(2), link(3)), subIssues: links(link(2), link(3)) }),
    issue(2, { blockedBy: links(link(1)), parent: link(1) }),
    issue(3),
  );
  expect(item(1)?.native.children).toEqual(["acme/app#2", "acme/app#3"]);
  expect(item(2)?.native).toMatchObject({ blockedBy: ["acme/app#1"], parent: "acme/app#1" });
  expect(item(3)?.native).toMatchObject({ blockedBy: ["acme/app#1"], parent: "acme/app#1" });
});

test("a pull request closes each open task that names it, and one that closed an issue is not in review", () => {
  const by = (number: number) => ({
    closedByPullRequestsReferences: [{ url: `https://github.com/acme/app/pull/${number}` }],
  });
  const { item } = read(issue(1, by(8)), issue(2, by(8)), issue(3, { ...by(9), state: "CLOSED" }));
  expect(item(8)?.native.closes).toEqual(["acme/app#1", "acme/app#2"]);
  expect(item(9)).toBeUndefined();
});

test.each([
  ["lacks blockedBy, parent, assignees", [issue(1, { blockedBy: undefined, parent: undefined, assignees: undefined })]],
  ["holds exactly 30 issues", Array.from({ length: 30 }, (_, i) => issue(i + 50))],
  ["holds no closed issues", [issue(5)]],
  ["names but does not hold #2", [issue(1, { parent: link(2) })]],
])("an export that %s gets a warning with the command", (words, issues) => {
  expect(read(...issues).warnings).toEqual([expect.stringMatching(`^issues.json ${words}.*gh issue list --state all`)]);
});

test.each([
  ["entry 1 lacks state, url, body, labels", [{ number: 1, title: "a" }]],
  ["entry 2: body is missing", [issue(1), issue(2, { body: undefined })]],
  ["entry 2: the entry is null", [issue(1), null]],
  ['entry 1: state is "done". Expected OPEN or CLOSED', [issue(1, { state: "done" })]],
  ['entry 1: labels[0] is "bug". Expected a JSON object', [issue(1, { labels: ["bug"] })]],
  ['entry 1: createdAt is "01/02/2026". Expected a time', [issue(1, { createdAt: "01/02/2026" })]],
  ["entry 1: number is 2. Expected the number at the end of its url", [issue(1, { number: 2 })]],
  ['entry 1: url is "acme/app#1". Expected an address', [issue(1, { url: "acme/app#1" })]],
  ["Expected an issue, not a pull request", [issue(1, { url: "https://github.com/acme/app/pull/1" })]],
  ["entry 2 is from acme/lib", [issue(1), issue(2, link(2, "OPEN", "acme/lib"))]],
])("refused: %s", (words, issues) => {
  expect(() => read(...issues)).toThrow(words);
  expect(() => read(...issues)).toThrow("gh issue list --state all --limit 100000 --json number,title,");
});

test.each([
  ["Stale", "blocked"],
  ["bug", "ready"],
])("a task whose blocker was dropped with the label %s is %s", async (name, state) => {
  const dropped = { state: "CLOSED", stateReason: "NOT_PLANNED", closedAt: "2026-01-05T00:00:00Z", labels: [{ name }] };
  const input = JSON.stringify([issue(1, dropped), issue(2, { body: "Blocked by #1" })]);
  expect((await runCli(["show", "2", "--from", "-", "--json"], { input })).json().state).toBe(state);
});
