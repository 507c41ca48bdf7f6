import { expect, test } from "vitest";
import { createProgram } from "../../../src/doors/cli/program.ts";
import { ROUTES } from "../../../src/doors/server/routes.ts";
import { numbersIn, setUpServer } from "./serving.ts";

async function served(items) {
  const doors = await setUpServer();
  const tasks = doors.github.seed(items);
  return { ...doors, tasks, server: await doors.serve() };
}

test("a command has a route with its flags, unless it is known to have none", async () => {
  const local = ["bodyFile", "planFile", "file", "dryRun", "offline", "from"];
  const others = { next: ["claim", "asOf"], prime: ["full"] };
  const { commands } = await createProgram();
  const routeOf = (command) => ROUTES.find(({ name }) => name === command.name());
  expect(
    commands
      .filter((command) => !routeOf(command))
      .map((command) => command.name())
      .join(" "),
  ).toBe(
    "blocked parse attach run triage waves what-if diff sql rebuild export import sync reconcile init doctor uninstall mcp serve hook completion",
  );

  const lacking = commands.filter(routeOf).flatMap((command) => {
    const { fields } = routeOf(command);
    // The routes for links take the kind of link as `type`, and /unblock stands for --unlinked.
    const asType = fields.type ? [...fields.type.choices, "unlinked"] : [];
    const known = [...Object.keys(fields), ...asType, ...local, ...(others[command.name()] ?? [])];
    const flags = command.options.map((option) => option.attributeName());
    return flags.filter((flag) => !known.includes(flag)).map((flag) => `${command.name()} ${flag}`);
  });
  expect(lacking).toEqual([]);
});

test("external references, metadata, a list of steps, a summary and reopening work as in the CLI", async () => {
  const { server } = await served([]);
  const asked = { title: "New", externalRef: "jira:A-1", metadata: { a: 1, b: 2 }, plan: ["Parse", "Store"] };
  const { key } = await server.post("/tasks", asked);
  const path = `/tasks/${key}`;
  expect((await server.get(path)).steps.map(({ text }) => text)).toEqual(asked.plan);
  const changes = { removeMetadata: ["a"], externalRef: ["jira:A-2"], removeExternalRef: ["jira:A-1"] };
  expect((await server.post(path, changes)).metadata).toEqual({ b: 2, externalRefs: ["jira:A-2"] });

  await server.post(`${path}/summarize`, { body: "Built.", decision: "Tables, not files" });
  expect((await server.get(`${path}/prime?full`)).text).toContain("Tables, not files");
  expect(await server.post(`${path}/close`)).toMatchObject({ state: "closed" });
  expect(await server.post(path, { reopen: true })).toMatchObject({ state: "ready" });
});

test("commas separate the values of one text, and an array's items are whole", async () => {
  const { server } = await served([{ labels: ["a", "b"] }, { labels: ["a"] }, { labels: ["c, d"] }]);
  const listed = async (label) => numbersIn(await server.get(`/tasks?label=${encodeURIComponent(label)}`));
  expect([await listed("a,b"), await listed("c, d"), await listed(",")]).toEqual([[1], [3], []]);

  const made = await server.post("/tasks", {
    title: "New",
    label: "x, y",
    depends_on: "1,2",
    assignee: "helper,maintainer",
  });
  expect(made).toMatchObject({ labels: ["x", "y"], assignees: ["helper", "maintainer"] });
  expect(made.blockedBy).toHaveLength(2);
  expect((await server.post("/tasks/3", { removeLabel: ["c, d"], addLabel: "e,f" })).labels.toSorted()).toEqual([
    "e",
    "f",
    "ready",
  ]);
  expect(await server.post(`/tasks/${made.number}`, { assignee: "" })).toMatchObject({ assignees: [] });
});

test("asking for a status finds what setting it did", async () => {
  const { server } = await served([{}, {}, {}, {}, { blockedBy: [1] }]);
  for (const [at, status] of ["in_progress", "blocked", "closed", "superseded"].entries())
    await server.post(`/tasks/${at + 1}`, { status });
  const listed = async (query) => numbersIn(await server.get(`/tasks?${query}`));
  expect(await listed("status=in_progress")).toEqual([1]);
  expect(await listed("status=blocked")).toEqual([5, 2]);
  expect(await listed("state=blocked")).toEqual([5]);
  expect(await listed("status=closed")).toEqual([3, 4]);
  expect(await listed("status=superseded")).toEqual([4]);
  expect(await listed("status=superseded,in_progress")).toEqual([1, 4]);
});
