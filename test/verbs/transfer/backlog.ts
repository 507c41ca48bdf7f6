import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { importTasks } from "../../../src/verbs/transfer/import.ts";
import { scratchFolder } from "../../doors.ts";
import { setUpAgents } from "../work/agents.ts";

export const on = (type, id) => ({ depends_on_id: id, type });

/** A child and a blocked task come before what they wait on, so the file's order will not do. */
export const BACKLOG = [
  {
    id: "bd-api",
    priority: 1,
    labels: ["backend"],
    dependencies: [on("blocks", "bd-db"), on("parent-child", "bd-epic")],
  },
  { id: "bd-epic", issue_type: "epic" },
  {
    id: "bd-db",
    issue_type: "bug",
    priority: 0,
    dependencies: [on("parent-child", "bd-epic"), on("blocks", "bd-old")],
  },
  { id: "bd-docs", priority: 3, external_ref: "jira-7", dependencies: [on("discovered-from", "bd-api")] },
  { id: "bd-old", status: "closed", close_reason: "Shipped", dependencies: [on("parent-child", "bd-epic")] },
];

export function beadsFile(tasks) {
  const path = join(scratchFolder(), "issues.jsonl");
  const usual = { status: "open", priority: 2, issue_type: "task" };
  writeFileSync(path, tasks.map((task) => JSON.stringify({ title: `Task ${task.id}`, ...usual, ...task })).join("\n"));
  return path;
}

/** Each `run` is on a new machine, with an empty mirror. */
export async function setUpImport(tasks, options) {
  const doors = await setUpAgents(options);
  const file = beadsFile(tasks);
  return {
    ...doors,
    file,
    run: (input, overrides) => importTasks(doors.agent("me", overrides).context, { file, yes: true, ...input }),
    issue: (id) => doors.repo.items().find(({ body }) => body.includes(`"key":"beads:${id}"`)),
  };
}

/** Each link among `tasks`, as words. */
export function linksAmong(tasks) {
  const ids = new Set(tasks.map(({ id }) => id));
  return tasks
    .flatMap(({ id, dependencies = [] }) =>
      dependencies
        .filter(({ depends_on_id }) => ids.has(depends_on_id))
        .map((link) => `${id} ${link.type} ${link.depends_on_id}`),
    )
    .sort();
}

export const linesOf = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
