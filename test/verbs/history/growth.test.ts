import { expect, test } from "vitest";
import { graph } from "../../../src/verbs/planning/graph.ts";
import { whatIf } from "../../../src/verbs/planning/what-if.ts";
import { history } from "../../../src/verbs/history/history.ts";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { show } from "../../../src/verbs/read/show.ts";
import { setUpPast } from "./past.ts";

test("asking about tasks that were closed long ago, or never existed, adds nothing to the journal", async () => {
  const { repo, context, synced, journalSize } = await setUpPast();
  for (let at = 0; at < 12; at++) repo.seedIssue({ state: "closed", daysAgo: 100, closedDaysAgo: 90 - at });
  repo.seedIssue();
  // The latest closed tasks are in the mirror, in outline until they are first read in full.
  await exportTasks(context(), {});
  await synced();
  const size = journalSize();

  const questions = {
    export: async () => expect((await exportTasks(context(), { all: true })).closed).toBe(12),
    show: async () => expect((await show(context(), { task: 1 })).state).toBe("closed"),
    history: async () => expect((await history(context(), { task: 1 })).task.number).toBe(1),
    graph: async () => expect((await graph(context(), { task: 1 })).nodes).toHaveLength(1),
    whatIf: async () => expect((await whatIf(context(), { reopen: [1] })).newlyReady).toHaveLength(1),
    missing: () => expect(show(context(), { task: 99 })).rejects.toMatchObject({ code: "not-found" }),
  };
  for (const [name, ask] of Object.entries(questions)) {
    await ask();
    await synced();
    expect(journalSize(), name).toEqual(size);
  }
});
