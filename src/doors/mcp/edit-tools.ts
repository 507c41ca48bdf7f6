import { renderState } from "./render.ts";
import { offer, TASK, type TailoredTools } from "./tool.ts";
import type { Caller } from "./caller.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Given } from "../../verbs/declare/field.ts";
import { create, createMany } from "../../verbs/edit/create/create.ts";
import { link, unlink } from "../../verbs/edit/links/link.ts";
import { lines } from "../../core/model/wording.ts";

const LINKS = {
  blockedBy: "Must finish before this task",
  blocks: "Wait for this task",
  parent: "",
  related: "",
  discoveredFrom: "",
};

/** A client may approve these tools in advance, so it overrides a claim and never a hold. */
const FORCE = "Even on another agent's task";

const ONE_TASK = offer(create, {
  title: "",
  body: "Markdown: the goal, and when it is done",
  label: "",
  priority: "0 (most urgent) to 4",
  defer: "Hold it until this date",
  plan: "Steps",
  ...LINKS,
  force: FORCE,
});

export const EDIT_TOOLS: TailoredTools = {
  create: {
    description: "File a task with its links, marked as discovered from the one that you hold. Safe to repeat.",
    parameters: {
      ...ONE_TASK,
      title: { ...ONE_TASK.title!, required: false },
      // As text, since some models' APIs refuse a schema's object unless it lists its keys.
      tasks: { type: "text", about: "Or many: a JSON list with these keys, and id (a word) for links" },
    },
    async run(caller, { tasks, ...input }) {
      if (isGiven(tasks)) return createGraph(caller, tasks, input);
      const task = await caller.use(create, { ...input, keepHolds: true });
      return lines(`${task.created ? "Created" : "Already filed as"} ${task.url}`, ...task.changes, renderState(task));
    },
  },
  link: {
    description: "Add or remove a task's links. A cycle is refused.",
    parameters: {
      ...offer(link, { ...TASK, ...LINKS, duplicateOf: "Closes the task", force: FORCE }),
      remove: { type: "flag", about: "Remove these links" },
    },
    async run(caller, { remove, ...input }) {
      const task = await caller.use(remove ? unlink : link, { ...input, keepHolds: true });
      caller.saw([task]);
      return lines(...task.changes, renderState(task));
    },
  },
  unblock: {
    description: 'Strike a task\'s blockers that name no issue, such as "Blocked on legal". Only if the user says so.',
    parameters: offer(unlink, TASK),
    async run(caller, input) {
      const task = await caller.use(unlink, { ...input, unlinked: true });
      return lines(...task.changes, renderState(task));
    },
  },
};

/** Some models fill in every list, if only with nothing. */
function isGiven(value: unknown): boolean {
  return value !== undefined && !(Array.isArray(value) && value.length === 0);
}

async function createGraph(caller: Caller, tasks: unknown, { force, ...given }: Given): Promise<string> {
  const { agent: _, ...rest } = given;
  const stray = Object.keys(rest).find((name) => isGiven(rest[name]));
  if (stray) throw new UserError("bad-usage", `${stray} is given beside tasks. Give it in each task that it is for.`);
  // A list gets one task a line, so that the line in an error is the task's place in it.
  const text =
    typeof tasks === "string"
      ? tasks
      : `[${[tasks]
          .flat()
          .map((one) => JSON.stringify(one))
          .join(",\n")}]`;
  const result = await caller.use(createMany, { text, source: "tasks", discovered: true, force, keepHolds: true });
  const made = "tasks" in result ? result.tasks : [];
  return lines(
    ...made.map(
      (task) => `${task.name}: ${task.created ? "created" : "already filed as"} #${task.number}, ${task.state}`,
    ),
    ...new Set(made.flatMap(({ state, reasons }) => (state === "held" ? reasons : []))),
  );
}
