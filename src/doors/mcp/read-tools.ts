import { list } from "../../verbs/read/list.ts";
import { prime } from "../../verbs/read/prime.ts";
import { show } from "../../verbs/read/show.ts";
import { renderList, renderTask, withinLimit } from "./render.ts";
import { FILTERS, offer, TASK, type TailoredTools } from "./tool.ts";
import { UNREADY_STATES } from "../../core/model/states.ts";

export const READ_TOOLS: TailoredTools = {
  prime: {
    description:
      "Briefing on the queue: your task, what is ready and why, what is blocked. " +
      "With a task: its description, comments, steps and records. Call it at the start and after losing context.",
    parameters: offer(prime, { ...TASK, full: "Add the task's records in full" }),
    async run(caller, input) {
      const { text, tasks } = await caller.use(prime, input);
      caller.saw(tasks);
      return input.full ? text : withinLimit(text);
    },
  },
  ready: {
    description: "List the tasks that can start now, best first, or those in other states.",
    parameters: offer(list, {
      ...FILTERS,
      state: `Instead of ready: ${UNREADY_STATES.join(", ")}, open`,
      limit: "Default 20",
    }),
    async run(caller, input) {
      const named = Array.isArray(input.state) && input.state.length > 0;
      const found = await caller.use(list, { ...input, state: named ? input.state : ["ready"] });
      caller.saw(found.tasks);
      return renderList(found);
    },
  },
  show: {
    description: "One task: its state and why, links, numbered steps and whole body.",
    parameters: offer(show, TASK),
    async run(caller, input) {
      const task = await caller.use(show, input);
      caller.saw([task]);
      return renderTask(task);
    },
  },
};
