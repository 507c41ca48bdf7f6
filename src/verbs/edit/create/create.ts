import * as z from "zod/mini";
import { blaming } from "../../../core/model/user-error.ts";
import type { Id } from "../../../core/model/id.ts";
import { authorAt } from "../../../engine/claims/author.ts";
import { verb } from "../../declare/verb.ts";
import { planCreation, claimedTask, withCreateContext } from "./create-plan.ts";
import { createAll, createdTask, type Created } from "./create-all.ts";
import { checkedPlan, draftFields, nameOfDraft } from "./draft.ts";
import { RELATIONS } from "../links/asked-link.ts";
import { actorFields } from "../write/holds.ts";
import { keepingPlan, keepingText } from "../../../engine/session/unsent-text.ts";
import { flag, taskName, described } from "../../declare/inputs.ts";
import * as out from "../../declare/outputs.ts";

export const create = verb({
  summary: "create a task; safe to repeat",
  effect: "adds",
  preapproved: true,
  input: {
    ...draftFields,
    discoveredFrom: described(
      z.optional(z.array(taskName, "a list of issues")),
      "the task during which it was found (default: the one that you hold)",
      { notEmpty: true, none: "do not link it to the task that you hold" },
    ),
    ...actorFields,
  },
  output: createdTask,
  run: (context, { agent, force, keepHolds, discoveredFrom, ...fields }): Promise<Created> => {
    const make = async (): Promise<Created> => {
      const draft = {
        ...fields,
        discoveredFrom: discoveredFrom ?? [],
        plan: blaming("plan", () => checkedPlan(fields.plan)),
      };
      const author = authorAt(context, agent);
      return withCreateContext(context, { agent: author.agent, force, keepHolds }, async (creation, queue) => {
        const origin = discoveredFrom === undefined ? await claimedTask(creation, queue) : null;
        return (await createAll(creation, await planCreation(creation, [draft], origin), author))[0]!;
      });
    };
    return keepingText(context, "new-task", fields.body, () => keepingPlan(context, fields.plan, make));
  },
});

/** What a dry run says of one task. */
const foreseen = z.object({
  name: out.noted(out.text, "Its id in the file, else its title in quotes."),
  title: out.text,
  key: out.text,
  existing: out.noted(z.nullable(out.text), "The issue that carries its key already, if one does."),
  labels: out.texts,
  links: out.texts,
});

/** `tasks` are in the file's order. A dry run gives `planned` instead: what exists, then the rest in order of making. */
const createdMany = out.named(
  "CreatedMany",
  z.union([
    z.object({ tasks: z.array(z.extend(createdTask, { name: out.text })), total: out.int }),
    z.object({ planned: z.array(foreseen), total: out.int }),
  ]),
);
export type CreatedMany = z.output<typeof createdMany>;

export const createMany = verb({
  summary: "create the tasks of a file, with their links; safe to repeat",
  effect: "adds",
  preapproved: true,
  // The CLI reaches it as `create --file`.
  absentFrom: ["cli", "http"],
  tools: ["create"],
  input: {
    text: described(z.string("the text of a file of tasks"), "the tasks, in YAML or JSON"),
    source: described(z._default(z.string("a file's name"), "the file"), "what error messages call the text"),
    dryRun: described(flag, "check it and say what would be created"),
    discovered: described(flag, "link each new task to the one that you hold, as `create` does"),
    ...actorFields,
  },
  output: createdMany,
  run: async (context, { text, source, dryRun, discovered, agent, force, keepHolds }): Promise<CreatedMany> => {
    const drafts = (await import("./task-file.ts")).readTaskFile(text, source);
    const author = authorAt(context, agent);
    const total = drafts.length;
    return withCreateContext(context, { agent: author.agent, force, keepHolds }, async (creation, queue) => {
      const plan = await planCreation(creation, drafts, discovered ? await claimedTask(creation, queue) : null);
      if (!dryRun) {
        const tasks = await createAll(creation, plan, author);
        return { tasks: tasks.map((task, index) => ({ ...task, name: nameOfDraft(drafts[index]!) })), total };
      }
      const { tasks, order, links, name } = plan;
      const inOrder = [...tasks.filter(({ existing }) => existing), ...order.map(({ task }) => task)];
      const isDraft = (id: Id): boolean => tasks.some((task) => task.id === id);
      const linksOf = (id: Id): string[] =>
        links.flatMap(({ type, owner, other }) => {
          if (owner === id) return [`${RELATIONS[type]} ${name(other)}`];
          return other === id && !isDraft(owner) ? [`blocks ${name(owner)}`] : [];
        });
      const planned = inOrder.map(({ draft, key, existing, id, labels }) => ({
        name: nameOfDraft(draft),
        title: draft.title,
        key,
        existing: existing?.id ?? null,
        labels,
        links: linksOf(id),
      }));
      return { planned, total };
    });
  },
});
