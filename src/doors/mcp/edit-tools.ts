import { renderState } from "./render.ts";
import { offer, TASK, type TailoredTools } from "./tool.ts";
import { create } from "../../verbs/edit/create/create.ts";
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

export const EDIT_TOOLS: TailoredTools = {
  create: {
    description:
      "File a new task, with its links. It is marked as discovered from the task that you hold. Safe to repeat.",
    parameters: offer(create, {
      title: "",
      body: "Markdown: what to do, and how to tell that it is done",
      label: "",
      priority: "0 (most urgent) to 4",
      defer: "Hold it until this date",
      plan: "Steps",
      ...LINKS,
      force: FORCE,
    }),
    async run(caller, input) {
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
