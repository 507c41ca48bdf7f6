import * as z from "zod/mini";
import { blaming } from "../../../core/model/user-error.ts";
import type { Id } from "../../../core/model/id.ts";
import { authorAt } from "../../../engine/claims/author.ts";
import { taskName } from "../../../engine/session/task-name.ts";
import { flag, verb } from "../../declare/verb.ts";
import { drawUp } from "./create-plan.ts";
import { build, type Created } from "./build.ts";
import { checkedPlan, draftFields, nameOfDraft } from "./draft.ts";
import { RELATIONS } from "../links/link-ends.ts";
import { actorFields } from "../write/guard.ts";
import { heldTask, withSite } from "./create-context.ts";
import { keepingPlan, keepingText } from "../../../engine/session/unsent-text.ts";

export const create = verb(
  z.object({
    ...draftFields,
    /** Left out, it is the task that the agent holds. An empty list is none. */
    discoveredFrom: z.optional(z.array(taskName, "a list of issues")),
    ...actorFields,
  }),
  (context, { agent, force, keepHolds, discoveredFrom, ...fields }): Promise<Created> => {
    const make = async (): Promise<Created> => {
      const draft = {
        ...fields,
        discoveredFrom: discoveredFrom ?? [],
        plan: blaming("plan", () => checkedPlan(fields.plan)),
      };
      const author = authorAt(context, agent);
      return withSite(context, { agent: author.agent, force, keepHolds }, async (site, queue) => {
        const origin = discoveredFrom === undefined ? await heldTask(site, queue) : null;
        return (await build(site, await drawUp(site, [draft], origin), author))[0]!;
      });
    };
    return keepingText(context, "new-task", fields.body, () => keepingPlan(context, fields.plan, make));
  },
);

/** What a dry run says of one task. */
export interface Foreseen {
  /** Its id in the file, else its title in quotes. */
  name: string;
  title: string;
  key: string;
  /** The issue that carries its key already, if one does. */
  existing: Id | null;
  labels: string[];
  links: string[];
}

/** `tasks` are in the file's order. A dry run gives `planned` instead: what exists, then the rest in order of making. */
export type CreatedMany =
  | { tasks: (Created & { name: string })[]; total: number }
  | { planned: Foreseen[]; total: number };

export const createMany = verb(
  z.object({
    /** The text of a file of tasks, in YAML or JSON. */
    text: z.string("the text of a file of tasks"),
    /** What error messages call it. */
    source: z._default(z.string("a file's name"), "the file"),
    dryRun: flag,
    ...actorFields,
  }),
  async (context, { text, source, dryRun, agent, force }): Promise<CreatedMany> => {
    const drafts = (await import("./task-file.ts")).readTaskFile(text, source);
    const author = authorAt(context, agent);
    const total = drafts.length;
    return withSite(context, { agent: author.agent, force }, async (site) => {
      const blueprint = await drawUp(site, drafts, null);
      if (!dryRun) {
        const tasks = await build(site, blueprint, author);
        return { tasks: tasks.map((task, index) => ({ ...task, name: nameOfDraft(drafts[index]!) })), total };
      }
      const { tasks, order, edges, name } = blueprint;
      const inOrder = [...tasks.filter(({ existing }) => existing), ...order.map(({ task }) => task)];
      const isDraft = (id: Id): boolean => tasks.some((task) => task.id === id);
      const linksOf = (id: Id): string[] =>
        edges.flatMap(({ type, owner, other }) => {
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
);
