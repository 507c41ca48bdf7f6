import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { scratchFolder } from "../../doors.ts";
import { setUpAgents } from "../work/agents.ts";

async function setUpVault() {
  const doors = await setUpAgents();
  const me = doors.agent("me");
  const folder = scratchFolder();
  return {
    ...doors,
    me,
    at: (name) => join(folder, name),
    write: (overrides) => exportTasks({ ...me.context, ...overrides }, { format: "markdown", output: folder }),
    names: () => readdirSync(folder).sort(),
    read: (name) => readFileSync(join(folder, name), "utf8"),
  };
}

test("a task, its plan, its notes and its summary are pages that link to each other", async () => {
  const { repo, me, write, names, read } = await setUpVault();
  const schema = repo.seedIssue({ title: "Schema" });
  repo.seedIssue({ title: 'API: "v2" [[x]]', body: "See #1, `#1` and ![[diary]]", blockedBy: [schema] });
  await me.plan(schema, { body: "Draw it" });
  await me.note(schema, { body: "Half done" });
  await me.close(schema, { body: "Done", decision: ["No joins, for the sake of #2"] });

  await write();
  expect(names()).toEqual([
    "1 Schema (notes).md",
    "1 Schema (plan).md",
    "1 Schema (summary).md",
    "1 Schema.md",
    "2 API v2 x.md",
  ]);
  const api = read("2 API v2 x.md");
  expect(parse(api.split("---\n")[1])).toMatchObject({ id: "acme/app#2", title: 'API: "v2" [[x]]', state: "ready" });
  expect(api).toContain("- Blocked by: [[1 Schema]]");
  expect(api).toContain("See [[1 Schema]], `#1` and !\\[\\[diary]]");
  expect(read("1 Schema.md")).toContain("[[1 Schema (summary)|summary]]");
  expect(read("1 Schema (summary).md")).toContain("No joins, for the sake of [[2 API v2 x]]");
  expect(read("1 Schema (plan).md")).toContain("- [ ] Draw it");
  expect((await write()).files).toEqual({ written: 0, unchanged: 5, removed: 0, leftAlone: [] });
});

test("a later export leaves no stale page, and keeps a task that the mirror has dropped", async () => {
  const { github, repo, write, names, read } = await setUpVault();
  const [renamed, closed, deleted] = ["Old", "Done", "Gone"].map((title) => repo.seedIssue({ title }));
  await write();
  renamed.edit({ title: "New" });
  closed.close();
  deleted.delete();
  github.clock.advance(60_000);
  for (let more = 0; more < 8; more++) repo.openIssue({ title: "Later" }).close();
  github.clock.advance(3 * 86_400_000);

  await write({ stateDir: scratchFolder() });
  expect(names().filter((name) => !name.includes("Later"))).toEqual(["1 New.md", "2 Done.md"]);
  expect(read("2 Done.md")).toContain('state: "closed"');
});

test("files that readyq did not write, or that were edited since, are never changed or deleted", async () => {
  const { repo, write, at, read } = await setUpVault();
  const [edited, copied] = ["Edited", "Copied", "Mine", "Crlf"].map((title) => repo.seedIssue({ title }));
  writeFileSync(at("3 MINE.md"), "my own page");
  await write();
  writeFileSync(at("1 Edited.md"), `${read("1 Edited.md")}my remark`);
  writeFileSync(at("4 Crlf.md"), read("4 Crlf.md").replaceAll("\n", "\r\n"));
  copyFileSync(at("2 Copied.md"), at("copy.md"));
  const mine = ["1 Edited.md", "3 MINE.md", "copy.md"];
  const before = mine.map(read);
  edited.edit({ body: "changed" });
  copied.edit({ title: "Moved" });

  const { files } = await write();
  expect(mine.map(read)).toEqual(before);
  expect(files).toEqual({ written: 1, unchanged: 1, removed: 1, leftAlone: mine });
});

test("any id and title give a name of its own that every system can hold", async () => {
  const { write, names } = await setUpVault();
  const issues = [
    ["CON", "..."],
    ["nul.1", "x"],
    ["../../up", "a/b\\c:d*e?f<g>h|i\u0000\n."],
    ["bd-A", "same"],
    ["bd-a", "same"],
    ["???", "🎉".repeat(200)],
  ];
  const from = join(scratchFolder(), "issues.jsonl");
  writeFileSync(from, issues.map(([id, title]) => JSON.stringify({ id, title })).join("\n"));

  await write({ source: { kind: "export", file: from } });
  expect(new Set(names().map((name) => name.toLowerCase())).size).toBe(issues.length);
  for (const name of names()) {
    expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}\ufffd]|^[. ]|[. ]\.md$|^(?:con|nul)\./iu);
    expect(Buffer.byteLength(name)).toBeLessThan(150);
  }
});

test("a reference is a wiki link wherever it is prose, and nowhere else", async () => {
  const { repo, write, read } = await setUpVault();
  const same = (text) => [text, text];
  const cases = [
    same("    indented #1 [[x]]\n    more #1"),
    ['**#1** _#1_ "#1" #1/#2 Acme/App#1', '**[[1 A]]** _[[1 A]]_ "[[1 A]]" [[1 A]]/[[2 B]] [[1 A]]'],
    ["[#1] Done!#1 [[#1]]", String.raw`\[[[1 A]]\] Done\![[1 A]] \[\[[[1 A]]\]]`],
    same('[see #1](http://x) [a](#1) http://x/#1 <a href="#1">a</a> acme/lib#1 &#1; \\#1 #1a'),
    same("[![badge](a.svg)](http://x) [ref]\n\n[ref]: #1"),
    ["[[1]](http://x) [[ref]]", String.raw`[\[1\]](http://x) \[[ref]]`],
  ];
  repo.seedIssue({ title: "A" });
  repo.seedIssue({ title: "B", body: cases.map(([written]) => written).join("\n\n") });
  await write();
  expect(read("2 B.md").split("## Description\n\n")[1]).toBe(`${cases.map(([, shown]) => shown).join("\n\n")}\n`);
});

test("what one note leaves open does not take in the next", async () => {
  const { repo, me, write, read } = await setUpVault();
  const task = repo.seedIssue({ title: "A" });
  for (const body of ["````\nopen", "<pre>\nopen", "Last"]) await me.note(task, { body });
  await write();
  expect(read("1 A (notes).md")).toMatch(/````\nopen\n````\n\n## .*\n\n<pre>\nopen\n<\/pre>\n\n## .*\n\nLast\n$/);
});

test("another repository's page of the same name stays, and is not called edited", async () => {
  const { github, repo, write, read } = await setUpVault();
  repo.seedIssue({ title: "Same" });
  github.createRepo("acme/lib").seedIssue({ title: "Same" });
  await write();

  const { files, leftOut } = await write({ repo: "acme/lib" });
  expect(files).toEqual({ written: 0, unchanged: 0, removed: 0, leftAlone: [] });
  expect(leftOut.at(-1)).toContain("1 Same.md. Give each repository a folder of its own.");
  expect(read("1 Same.md")).toContain("acme/app#1");
});
