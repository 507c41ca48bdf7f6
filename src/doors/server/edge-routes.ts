import { UserError } from "../../core/model/user-error.ts";
import { link, unlink, type Edited } from "../../verbs/edit/edit-verbs.ts";
import { idIn } from "./id-in.ts";
import * as replies from "./replies.ts";
import { ACTOR, choice, REPO, TASK_NAME, type Call, type Input, type Route } from "./route.ts";

type Ends = (subject: string, other: string) => Input & { task: string };

const parentOf: Ends = (subject, other) => ({ task: other, parent: subject });
const related: Ends = (task, other) => ({ task, related: [other] });
const duplicateOf: Ends = (task, other) => ({ task, duplicateOf: other });

/** The verb's input for each type. `parent`, `relates` and `duplicates` are taOSmd's, with its meanings. */
const TYPES: Record<string, Ends> = {
  blocks: (subject, other) => ({ task: other, blockedBy: [subject] }),
  blockedBy: (task, other) => ({ task, blockedBy: [other] }),
  parent: parentOf,
  children: parentOf,
  related,
  relates: related,
  duplicateOf,
  duplicates: duplicateOf,
  discoveredFrom: (task, other) => ({ task, discoveredFrom: [other] }),
};

const EDGE = {
  to_id: { schema: TASK_NAME.describe("The other task.") },
  type: choice(
    Object.keys(TYPES),
    "What `{id}` is to the other task. The default is `blocks`. `parent` and `children` both make `{id}` the parent.",
  ),
  ...ACTOR,
  repo: REPO,
};

/** A link is written on the task that waits, which may be in another repository than `{id}`. The answer is that task. */
async function changeEdge({ served, target, input, heard }: Call, verb: typeof link): Promise<Edited> {
  const { to_id: toId, type = "blocks", ...actor } = input;
  const endsOf = Object.entries(TYPES).find(([known]) => known === type)?.[1];
  if (!endsOf) {
    const message = `type is ${JSON.stringify(type).slice(0, 100)}. Give one of: ${Object.keys(TYPES).join(", ")}.`;
    throw new UserError("bad-usage", message, { field: "type" });
  }
  const [subject, other] = await served.act(target, "reads", async ({ task, idOf }) => [
    task!,
    await idIn("to_id", toId, idOf),
  ]);
  const ends = endsOf(subject, other);
  return served.act({ task: ends.task }, "links", async ({ context, idOf }) => {
    // Naming both ends has both read again afterwards.
    await Promise.all([subject, other].map(idOf));
    return verb(heard(context), { ...ends, ...actor });
  });
}

export const EDGE_ROUTES: Route[] = [
  {
    method: "post",
    path: "/tasks/{id}/edges",
    name: "link",
    summary: "Link two tasks. The answer is the blocked task, the child, or else `{id}`",
    fields: EDGE,
    reply: replies.edited,
    run: (call) => changeEdge(call, link),
  },
  {
    method: "post",
    path: "/tasks/{id}/edges/remove",
    name: "unlink",
    summary: "Remove a link",
    fields: EDGE,
    reply: replies.edited,
    run: (call) => changeEdge(call, unlink),
  },
];
