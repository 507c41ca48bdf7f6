import { expect, test } from "vitest";
import { list } from "../../../src/verbs/read/list.ts";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { expectRefusal } from "../work/agents.ts";
import { BACKLOG, beadsFile, linesOf, linksAmong, setUpImport } from "./backlog.ts";

async function expectWhole({ repo, context }, tasks) {
  const back = linesOf((await exportTasks(context(), { all: true })).text);
  expect(back.map(({ id, status }) => `${id} ${status}`).sort()).toEqual(
    tasks.map(({ id, status = "open" }) => `${id} ${status}`).sort(),
  );
  expect(linksAmong(back)).toEqual(linksAmong(tasks));
  expect(repo.items().filter(({ body }) => body.includes("readyq:pending"))).toEqual([]);
}

test("killed as an issue is made, it goes on from an empty mirror, though the lists lag", async () => {
  const doors = await setUpImport(BACKLOG, { github: { lag: { issues: 60_000 } } });
  const { github, repo, cli, file, run } = doors;
  const child = cli(["import", file, "--yes"], { spawned: true });
  const stop = github.onWrite(() => repo.items().length === 2 && child.kill());
  expect((await child).exitCode).toBeNull();
  stop();
  expect(repo.items()).toHaveLength(2);

  await run();
  github.clock.advance(60_000);
  await expectWhole(
    doors,
    BACKLOG.filter(({ status }) => status !== "closed"),
  );
});

test.each([2, 6, 9, 13, 14])(
  "stopped by a rate limit at write %i, it has offered nothing early, and goes on",
  async (at) => {
    const doors = await setUpImport(BACKLOG, { settings: "settle: 0s" });
    const { github, run, context } = doors;
    const when = ({ isWrite }) => isWrite && github.counters.writes >= at - 1;
    const fault = github.fail("primary-403", { when, times: Infinity, resetIn: 3000 });
    const { message } = await expectRefusal(run({ all: true }), "rate-limited", 1);
    expect(message).toContain("Repeat this with the same input");
    fault.cancel();
    const { tasks } = await list(context(), { state: ["ready"] });
    expect(tasks.filter(({ title }) => !/bd-db|bd-docs/.test(title))).toEqual([]);

    await run({ all: true });
    await expectWhole(doors, BACKLOG);
  },
);

test("it keeps under GitHub's limit on writes, even straight after another run", async () => {
  const tasks = Array.from({ length: 85 }, (_, index) => ({ id: `bd-${index}` }));
  const { github, repo, run } = await setUpImport(tasks, { github: { limits: {} } });
  const refused = [];
  github.afterRequest(({ isWrite, status }) => isWrite && status >= 400 && refused.push(status));
  await run({ file: beadsFile(tasks.slice(0, 40)) });
  await run();
  expect(repo.items()).toHaveLength(85);
  expect(refused).toEqual([]);
});
