import { expect, test } from "vitest";
import { setUpServer } from "./client.ts";

const TASKS = [
  { title: "Add the button", blockedBy: ["api", 1], parent: "export", label: ["ui"] },
  { id: "api", title: "Add the endpoint", body: 'Say "hi":\n\n- twice', parent: "export", plan: ["Query", "Stream"] },
  { id: "export", title: "Export to CSV", priority: 1 },
];

test("one call creates a whole graph, and a second creates nothing", async () => {
  const { connect, repo } = await setUpServer({ settings: "settle: 0s" });
  repo.seedIssue({ title: "Older" });
  const { call } = await connect();
  expect(await call("create", { tasks: JSON.stringify(TASKS), title: "", label: [] })).toBe(
    '"Add the button": created #4, blocked\napi: created #3, ready\nexport: created #2, epic',
  );
  expect(await call("show", { task: 3 })).toContain('Say "hi":\n\n- twice');
  expect(await call("create", { tasks: TASKS })).toContain("api: already filed as #3");
  expect(repo.items()).toHaveLength(4);
});

test("a graph is discovered from the task that is held, so it cannot pass by acceptance", async () => {
  const { connect, repo } = await setUpServer({ settings: "settle: 0s\naccept: { required-for: agents }" });
  repo.seedIssue({ title: "Mine" });
  const { call } = await connect();
  await call("claim", { task: 1 });
  expect(await call("create", { tasks: [{ id: "more", title: "More" }] })).toBe("more: created #2, triage");
});

test("a graph's answer says once why its tasks are held, and an empty list beside a title is no graph", async () => {
  const { call } = await (await setUpServer({ settings: "settle: 5m" })).connect();
  expect(await call("create", { tasks: [{ title: "A" }, { title: "B" }] })).toMatch(
    /#2, held\nHeld because it is new.*$/,
  );
  expect(await call("create", { title: "C", tasks: [] })).toContain("#3 is held");
});

test.each([
  [{ tasks: [{ title: "A" }, { title: "B", blockedBy: ["nobody"] }] }, 'tasks, line 2: blockedBy names "nobody"'],
  [
    {
      tasks: [
        { id: "a", title: "A", blockedBy: "b" },
        { id: "b", title: "B", blockedBy: "a" },
      ],
    },
    "would form a cycle",
  ],
  [{ tasks: [{ title: "A" }], parent: 1 }, "parent is given beside tasks"],
  [{ body: "No title" }, "title"],
])("%j is refused, and nothing is created", async (input, words) => {
  const { connect, repo } = await setUpServer();
  expect(await (await connect()).refused("create", input)).toContain(words);
  expect(repo.items()).toEqual([]);
});
