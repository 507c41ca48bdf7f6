import { create, link, unlink } from "../../verbs/edit/edit-verbs.ts";
import { lines, renderState } from "./render.ts";
import { asLines, flag, integer, numbers, TASK, text, texts, type Tool } from "./tool.ts";

const LINKS = {
  blockedBy: numbers("Must finish before this task"),
  blocks: numbers("Wait for this task"),
  parent: integer(),
  related: numbers(),
  discoveredFrom: numbers(),
};

/** A client may approve these tools in advance, so it overrides a claim and never a hold. */
const FORCE = flag("Even if it changes a task that another agent holds");

export const EDIT_TOOLS: Tool[] = [
  {
    name: "create",
    description:
      "File a new task, with its links. It is marked as discovered from the task that you hold. Safe to repeat.",
    effect: "adds",
    parameters: {
      title: text(),
      body: text("Markdown: what to do, and how to tell that it is done"),
      label: texts(),
      priority: integer("0 (most urgent) to 4"),
      defer: text("Hold it until this date"),
      plan: texts("Steps"),
      ...LINKS,
      force: FORCE,
    },
    required: ["title"],
    async run(caller, input) {
      const task = await caller.use(create, { ...input, plan: asLines("plan", input.plan), keepHolds: true });
      return lines(`${task.created ? "Created" : "Already filed as"} ${task.url}`, ...task.changes, renderState(task));
    },
  },
  {
    name: "link",
    description: "Add or remove a task's links. A cycle is refused.",
    effect: "changes",
    parameters: {
      task: TASK,
      ...LINKS,
      duplicateOf: integer("Closes the task"),
      remove: flag("Remove these links"),
      force: FORCE,
    },
    required: ["task"],
    async run(caller, { remove, ...input }) {
      const task = await caller.use(remove ? unlink : link, { ...input, keepHolds: true });
      caller.saw([task]);
      return lines(...task.changes, renderState(task));
    },
  },
  {
    name: "unblock",
    description: 'Strike a task\'s blockers that name no issue, such as "Blocked on legal". Only if the user says so.',
    effect: "changes",
    parameters: { task: TASK },
    required: ["task"],
    async run(caller, input) {
      const task = await caller.use(unlink, { ...input, unlinked: true });
      return lines(...task.changes, renderState(task));
    },
  },
];
