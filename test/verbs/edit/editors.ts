import { setUpAgents } from "../work/agents.ts";
import { loadVerbs } from "../../../src/verbs/catalog/catalog.ts";

const verbs = Object.fromEntries(await loadVerbs());

/** Like `setUpAgents`, with the editing verbs too. `me` is one such agent. */
export async function setUpEditors(options = {}) {
  const doors = await setUpAgents(options);
  const agent = (name, overrides) => {
    const base = doors.agent(name, overrides);
    const onTask = (verb) => (task, input) => verb(base.context, { task: task?.number ?? task, agent: name, ...input });
    return {
      ...base,
      link: onTask(verbs.link),
      unlink: onTask(verbs.unlink),
      update: onTask(verbs.update),
      create: (input) => verbs.create(base.context, { agent: name, ...input }),
      createMany: (text, input) => verbs.createMany(base.context, { agent: name, text, source: "tasks.yml", ...input }),
      triage: (input) => verbs.triage(base.context, { ...input }),
      accept: (...tasks) => verbs.accept(base.context, { agent: name, tasks }),
    };
  };
  return { ...doors, agent, me: agent("me") };
}

export const numbers = (items) => items.map(({ number }) => number);
export const blockerIds = (task) => task.blockedBy.map(({ id }) => id).sort();

export const isPatch = ({ method }) => method === "PATCH";

/** Acts just before the first request that fits. */
export function once(github, fits, act) {
  const unhook = github.beforeRequest((request) => {
    if (!fits(request)) return;
    unhook();
    act();
  });
}
