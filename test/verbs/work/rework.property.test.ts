// The decision has a property test of its own, with many more runs. This one has real claims, and every way of reading.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MINUTE, setUpAgents } from "./agents.ts";

const trouble = fc.constantFrom("fail", "fail", "conflict", "refuse", "thread", "command", "stranger");
const meanwhile = fc.constantFrom("nothing", "pass", "rerun", "refuse", "resolve");
const ending = fc.constantFrom("push", "push", "push", "release");

test("a lasting mirror, none and REST agree on rework, and no cause is claimed twice", async () => {
  let roundsInAll = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(trouble, meanwhile, ending), { minLength: 3, maxLength: 4 }), async (steps) => {
      const { github, repo, agent, warm, cold } = await setUpAgents();
      const task = repo.seedIssue();
      await agent("first").claim(task);
      const pull = repo.openPull({ closes: [task], body: "Closes #1" });
      const threads = [];
      const acts = {
        nothing() {},
        fail: () => pull.setCheck("test", "failure"),
        pass: () => pull.setCheck("test", "success"),
        rerun: () => pull.setCheck("test", null),
        conflict: () => pull.setConflicts(true),
        refuse: () => pull.review("request-changes", "No.", { by: "helper" }),
        thread: () => threads.push(pull.thread("Why?", { by: "helper" })),
        resolve: () => threads.splice(0).forEach((thread) => thread.resolve()),
        command: () => pull.comment("/rework", { by: "helper" }),
        stranger: () => pull.review("request-changes", "No.", { by: "visitor" }).comment("/rework", { by: "visitor" }),
        push: () => pull.push(),
        release: () => agent("mender").release(task),
      };
      const act = async (name) => (github.clock.advance(MINUTE), await acts[name]());
      const overRest = github.userToken("maintainer", { graphql: false });
      async function agreedState() {
        const isOffered = (await warm()).rework.length > 0;
        const { state } = await agent("reader").show(task);
        expect([state === "rework", (await agent("reader", { token: overRest }).show(task)).state]).toEqual([
          isOffered,
          state,
        ]);
        return state;
      }

      for (const [before, during, end] of steps) {
        await act(before);
        const isTaken = (await agreedState()) === "rework" && (await agent("mender").claim(task));
        await act(during);
        if (isTaken) await act(end);
      }
      await agreedState();
      expect((await cold()).changes).toEqual([]);

      const rounds = task
        .comments()
        .flatMap(({ body }) => /"rework":(\{.*?\})/.exec(body)?.[1] ?? [])
        .map((json) => JSON.parse(json));
      const claimed = rounds.flatMap(({ head, causes }) =>
        causes.map((one) => (one.includes(":") ? one : `${one} ${head}`)),
      );
      expect(claimed).toEqual([...new Set(claimed)]);
      roundsInAll += rounds.length;
    }),
    { numRuns: 5, endOnFailure: true },
  );
  expect(roundsInAll).toBeGreaterThan(5);
});
