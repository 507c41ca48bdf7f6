import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { show } from "../../../src/verbs/read/show.ts";
import { beadsFile, linesOf, on, setUpImport } from "./backlog.ts";
import { SYSTEM_CLOCK } from "../../../src/adapters/host/clock.ts";

const ALL_KINDS = fileURLToPath(new URL("../../cases/beads-0.62-all-kinds.jsonl", import.meta.url));
const TYPES = ["agent", "event", "gate", "merge-request", "message", "molecule", "rig", "role"];

const from = (file) => ({ env: {}, cwd: "/", clock: SYSTEM_CLOCK, source: { kind: "export", file } });
const readyIn = async (context) =>
  (await list(context, { state: ["ready"], limit: 0 })).tasks.map(({ title }) => title.replace("Task ", "")).toSorted();
const any = (id) => ({ ...on("waits-for", id), metadata: '{"gate": "any-children"}' });

/** The id of each task that is ready begins with `go`. */
const TANGLE = [
  ...TYPES.map((type) => ({ id: `a-${type}`, issue_type: type })),
  { id: "wisp", ephemeral: true, dependencies: [on("parent-child", "go-above-wisp")] },
  { id: "old-wisp", wisp: true },
  { id: "template", is_template: true },
  { id: "go-above-wisp" },
  { id: "go-decide", issue_type: "decision" },
  { id: "gated", dependencies: [on("blocks", "a-gate")] },
  { id: "passed-gate", issue_type: "gate", status: "closed" },
  { id: "go-past-gate", dependencies: [on("blocks", "passed-gate")] },

  { id: "go-step", dependencies: [on("parent-child", "a-molecule")] },
  { id: "waiting-molecule", issue_type: "molecule", dependencies: [on("blocks", "go-decide")] },
  { id: "waiting-step", dependencies: [on("parent-child", "waiting-molecule")] },
  { id: "shelved-molecule", issue_type: "molecule", status: "deferred" },
  { id: "shelved-step", dependencies: [on("parent-child", "shelved-molecule")] },
  { id: "epic", issue_type: "epic" },
  { id: "second-parent", dependencies: [on("parent-child", "epic"), on("parent-child", "waiting-step")] },

  { id: "spawner", status: "closed" },
  { id: "spawned", status: "closed", dependencies: [on("parent-child", "spawner")] },
  { id: "go-spawned", dependencies: [on("parent-child", "spawner")] },
  { id: "all-children", dependencies: [on("waits-for", "spawner")] },
  { id: "go-any-child", dependencies: [any("spawner")] },
  { id: "no-child-yet", dependencies: [any("a-molecule")] },
  { id: "go-childless", dependencies: [on("waits-for", "go-decide")] },

  { id: "failed", status: "closed", close_reason: "Failed on arm64" },
  { id: "go-fallback", dependencies: [on("conditional-blocks", "failed")] },
  { id: "needless-fallback", dependencies: [on("conditional-blocks", "spawned")] },
  { id: "early-fallback", dependencies: [on("conditional-blocks", "go-step")] },
  { id: "standing", status: "pinned" },
  { id: "go-past-pinned", dependencies: [on("blocks", "standing")] },
];
const READY = TANGLE.map(({ id }) => id)
  .filter((id) => id.startsWith("go-"))
  .toSorted();

test("bd 0.62's export gives the ready tasks, with no warning", async () => {
  const notices = [];
  const context = { ...from(ALL_KINDS), notice: (text) => notices.push(String(text)) };
  // "Later" is deferred to a date in the file.
  expect((await readyIn(context)).filter((title) => title !== "Later")).toEqual([
    "A",
    "Decision",
    "Found",
    "Freed",
    "Kid",
  ]);
  expect(notices).toEqual([]);
  expect(await show(context, { task: "app-ov9" })).toMatchObject({ blockedBy: [{ id: "app-2pj.1" }] });
  expect(await show(context, { task: "app-wisp-5rx" })).toMatchObject({
    state: "ignored",
    reasons: [expect.stringContaining("`ephemeral`, which is not work")],
  });
});

test("records that are not work are never ready, and still keep tasks back", async () => {
  const context = from(beadsFile(TANGLE));
  expect(await readyIn(context)).toEqual(READY);
  expect((await show(context, { task: "needless-fallback" })).reasons.join()).toContain("only if `spawned` fails");
});

test("a converted file keeps them as they were", async () => {
  const lines = linesOf((await exportTasks(from(beadsFile(TANGLE)), {})).text);
  const line = (id) => lines.find((one) => one.id === id);
  expect(line("a-gate")).toMatchObject({ issue_type: "gate", status: "open" });
  expect(line("wisp")).toMatchObject({ ephemeral: true, status: "open" });
  expect(await readyIn(from(beadsFile(lines)))).toEqual(READY);
});

test("an import makes no issue of them, and frees no task by leaving them out", async () => {
  const { github, run, context, issue } = await setUpImport(TANGLE);
  const { notes } = await run({ all: true });
  github.clock.advance(3_600_000);

  const left = TANGLE.filter(({ id }) => !issue(id)).map(({ id }) => id);
  expect(left).toEqual([
    ...TYPES.map((type) => `a-${type}`),
    ..."wisp old-wisp template passed-gate waiting-molecule shelved-molecule".split(" "),
  ]);
  expect(notes).toContainEqual(
    expect.stringMatching(/^Left out: 14 records that beads does not count as work \(agent, /),
  );
  expect(await readyIn(context())).toEqual(READY);
  expect(issue("gated").body).toContain("`a-gate`, which is not work");

  issue("go-step").close();
  issue("go-decide").close();
  const later = await readyIn(context());
  expect(later).toEqual(expect.arrayContaining(["no-child-yet", "waiting-step", "second-parent"]));
  expect(later).not.toContain("early-fallback");
});

test("an import says which tasks their labels, type or title keep back, and reads no blocker in their words", async () => {
  const { github, run, context, file } = await setUpImport([
    { id: "asks", issue_type: "question" },
    { id: "drafted", title: "[RFC] Task drafted" },
    { id: "waits", labels: ["needs-design"] },
    { id: "tracks", issue_type: "roadmap" },
    { id: "go-body", description: "Blocked on legal review" },
    { id: "go-title", title: "Task go-title (blocked by PAY-12)" },
  ]);
  const { notes } = await run();
  github.clock.advance(3_600_000);
  for (const source of [context(), from(file)])
    expect(await readyIn(source)).toEqual([...Array(2)].map(() => expect.stringMatching(/go-(body|title)/)));
  expect(notes).toContain("Held by the label `needs-design`: waits.");
  expect(notes).toContainEqual(expect.stringMatching(/^Left in triage.*: asks, drafted\.$/));
});

test("an export keeps ready what only the repository's own settings make so", async () => {
  const settings = "plain-labels: [support, waiting-room, paused]\naccept: { labels: [approved] }";
  const { repo, context } = await setUpImport([], { settings });
  repo.seedIssue({ title: "Plain", labels: ["support", "paused"] });
  repo.seedIssue({ title: "[RFC] Approved", labels: ["approved"] });
  repo.seedIssue({ title: "Asks", labels: ["question"] });
  repo.seedIssue({ title: "Waits", labels: ["status: blocked"] });
  const lines = linesOf((await exportTasks(context(), {})).text);
  expect(await readyIn(from(beadsFile(lines)))).toEqual(["Plain", "[RFC] Approved"]);
});

test("another database's task with an imported id is refused, and a retitled one is not", async () => {
  const first = { id: "bd-1", created_at: "2025-01-01T00:00:00Z" };
  const { github, run } = await setUpImport([first]);
  await run();
  github.reset();
  const other = beadsFile([{ id: "bd-1", title: "Other", created_at: "2025-06-01T00:00:00Z" }, { id: "bd-2" }]);
  await expect(run({ file: other })).rejects.toThrow("#1 was imported from another task with the id bd-1");
  expect((await run({ file: beadsFile([{ ...first, title: "Renamed" }]) })).tasks).toMatchObject([{ isNew: false }]);
  expect(github.writeLog()).toEqual([]);
});
