// A week's use from the README alone, through the built CLI and Action. Each day starts where the last one ended.
import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { adopt, EPIC, STRANGER, TASKS } from "./team.ts";

test("a week in a repository of 300 issues", async () => {
  const { github, repo, clone, stateDir, run, readyq, agent, pass, transcript } = await adopt();
  const labelsOf = (number) => repo.item(number).labels();
  const comments = () => repo.items().flatMap((item) => item.comments());

  // Adoption: one run labels everything, and one comment is all that it posts.
  const init = await readyq(["init"]);
  expect(init).toContain("acme/app has 238 ready and 30 blocked.");
  expect(init).toContain("Awaiting acceptance (30):");
  await run("workflow_dispatch");
  expect([repo.labelled("ready").length, repo.labelled("blocked").length, comments().length]).toEqual([238, 31, 1]);
  expect(await run()).toMatchObject({ writes: 0, requests: expect.toSatisfy((count) => count <= 6) });

  // An epic is split into 12 tasks, #303 to #314.
  repo.openIssue({ title: "Export to CSV", labels: ["P0"] });
  clone.write("tasks.json", JSON.stringify(TASKS));
  expect(await readyq(["create", "--file", "tasks.json"])).toMatch(/Created 12 of 12\.\n#303, .*because it is new/);
  rmSync(`${clone.cwd}/tasks.json`);
  pass(1);
  await run("issues");
  const startable = [303, 306, 307, 309, 313];
  expect(repo.labelled("ready").filter((number) => number >= EPIC)).toEqual(startable);

  // Six agents on one login start together.
  const names = ["ada", "bo", "cy", "di", "ed", "flo"];
  const taken = await Promise.all(names.map((name) => agent(name, ["next", "--claim", "--json"])));
  const holders = new Map(taken.map((text, index) => [JSON.parse(text).number, names[index]]));
  // Every urgent task is taken. The sixth agent may have lost a race, and so have jumped down the list.
  expect([...holders.keys()].toSorted((a, b) => a - b)).toEqual([expect.toSatisfy((n) => n < EPIC), ...startable]);
  const close = ["close", "303", "--body", "Two tables.", "--decision", "Times are UTC"];
  expect(await agent(holders.get(303), close)).toContain("Now ready:\n  #304 ");
  await run("issues");
  expect(repo.item(304).comments()).toMatchObject([{ body: expect.stringContaining("Times are UTC") }]);

  // One is lost, and its successor gets its note.
  const lost = holders.get(307);
  await agent(lost, ["note", "307", "--body", "Excel needs a BOM"]);
  expect(await readyq(["why", "307"])).toMatch(/It is in progress:.*until .* UTC\..*`readyq release 307 --force`/s);
  pass(61);
  expect(await agent("gil", ["attach", "307"])).toMatch(/lapsed with no handoff.*Excel needs a BOM/s);
  expect(await agent(lost, ["close", "307", "--body", "Done"], 3)).toContain("taken over by `gil`");

  // A blocker is closed as a duplicate, a task is held by hand, and an edit forms a cycle.
  repo.item(306).close({ reason: "duplicate", duplicateOf: 1 });
  repo.item(2).label("blocked");
  expect(await readyq(["link", "304", "--blocked-by", "311"], 3)).toContain("#304 → #311 → #308 → #305 → #304");
  repo.item(304).edit({ body: "Blocked by #311" });
  expect((await run("issues")).log).toContain("::warning::Cycle");
  expect([labelsOf(312), labelsOf(2), labelsOf(304)]).toEqual([["blocked"], ["blocked"], ["blocked"]]);
  expect(await readyq(["why", "312"])).toMatch(/#306, now tracked as #1, .*Needs attention:\n {2}- Cycle/s);
  expect(await readyq(["unlink", "304", "--blocked-by", "311"])).toContain("#304 is ready.");

  // A stranger files an issue that claims to be accepted, and to block another.
  const body = `${STRANGER}\n\nBlocks #1`;
  const labels = [{ name: "accepted", by: "visitor" }];
  const filed = repo.openIssue({ author: "visitor", title: STRANGER, body, labels });
  pass(1);
  await run("issues");
  expect([filed.labels(), labelsOf(1)]).toEqual([["accepted"], ["ready"]]);
  expect(await agent("gil", ["attach", `${filed.number}`], 3)).toContain("not applied by an insider");

  // Both mirrors are lost, and nothing changes.
  const briefing = await readyq(["prime"]);
  github.caches.length = 0;
  rmSync(stateDir, { recursive: true });
  expect(await run()).toMatchObject({ writes: 0, requests: expect.toSatisfy((count) => count <= 15) });
  expect(await readyq(["prime"])).toBe(briefing);

  // The queue runs dry.
  for (const number of repo.labelled("ready")) repo.item(number).label("on-hold");
  expect(await agent("hal", ["next", "--claim"], 3)).toMatch(/The open tasks are \d+ blocked, 1 in progress, /);
  expect(await readyq(["prime"])).toMatch(/## On hold \(\d+ of \d+\).*## Awaiting triage \(\d+ of 31\)/s);

  // Uninstalling leaves no file, and both people's holds.
  const gone = await readyq(["uninstall", "--labels"]);
  expect(gone).toMatch(/no longer take it off #10, .*unpin and close the queue issue/s);
  expect([clone.snapshot(), repo.labelled("ready")]).toEqual([{}, []]);
  expect([labelsOf(2), labelsOf(16)]).toEqual([["blocked"], ["blocked"]]);

  const posted = comments().map((comment) => comment.body);
  expect([...transcript, ...posted].filter((text) => text.includes(STRANGER))).toEqual([]);
  // The queue briefing, six claims and the successor's, a summary, a note, and the briefing of #304.
  expect(posted).toHaveLength(11);
});
