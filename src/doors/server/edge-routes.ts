import { UserError } from "../../core/model/user-error.ts";
import { readTaskName } from "../../engine/session/task-name.ts";
import { type Call, type Route, routeOf, write, idIn } from "./route.ts";
import type { Edited } from "../../verbs/edit/write/sync-labels.ts";
import { link, unlink } from "../../verbs/edit/links/link.ts";
import type { Given } from "../../verbs/declare/field.ts";

type Ends = (subject: string, other: string) => Given & { task: string };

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

/** One link for each request, in place of the verbs' list for each type. */
const EDGE: Route["fields"] = {
  to_id: { type: "task", required: true, about: "the other task" },
  type: {
    type: "text",
    choices: Object.keys(TYPES),
    about: "what `{id}` is to the other task (default: `blocks`); `parent` and `children` both make `{id}` the parent",
  },
};

/** A link is written on the task that waits, which may be in another repository than `{id}`. The answer is that task. */
async function changeEdge({ served, target, input, heard }: Call, verb: typeof link.untyped): Promise<Edited> {
  const { to_id: toId, type = "blocks", ...actor } = input;
  const endsOf = Object.entries(TYPES).find(([known]) => known === type)?.[1];
  if (!endsOf) {
    const message = `type is ${JSON.stringify(type).slice(0, 100)}. Give one of: ${Object.keys(TYPES).join(", ")}.`;
    throw new UserError("bad-usage", message, { field: "type" });
  }
  const isServed = (repo: string | undefined): boolean => served.repos().some((one) => one.repo === repo);
  const [near, far = served.repos().length === 1 ? served.repos()[0]!.repo : undefined] = [target.task, toId].map(
    repoIn,
  );
  // A blocker or a parent may be in a repository that is not served. Both names are then read from the other end.
  const isFromOtherEnd = near !== undefined && !isServed(near) && isServed(far);
  const [subject, other] = isFromOtherEnd
    ? await served.act({ repo: far }, "reads", async ({ idOf }) => [
        await idOf(target.task!),
        await idIn("to_id", toId, idOf),
      ])
    : await served.act(target, "reads", async ({ task, idOf }) => [task!, await idIn("to_id", toId, idOf)]);
  const ends = endsOf(subject, other);
  return served.act({ task: ends.task }, "links", async ({ context, idOf }) => {
    // Naming both ends has both read again afterwards.
    await Promise.all([subject, other].map(idOf));
    return verb(heard(context), { ...ends, ...actor });
  });
}

function repoIn(name: unknown): string | undefined {
  return (typeof name === "string" && readTaskName(name.trim())?.repo) || undefined;
}

/** Of the verb's fields, these routes take only who acts. */
function withActor(route: Route, fields: Route["fields"]): Route {
  const { agent, force, repo } = route.fields;
  return { ...route, fields: { ...fields, agent: agent!, force: force!, repo: repo! } };
}

export const EDGE_ROUTES: Route[] = [
  withActor(
    routeOf("link", link, {
      path: "/tasks/{id}/edges",
      summary: "Link two tasks. The answer is the blocked task, the child, or else `{id}`",
      run: (call) => changeEdge(call, link.untyped),
    }),
    EDGE,
  ),
  withActor(
    routeOf("unlink", unlink, {
      path: "/tasks/{id}/edges/remove",
      summary: "Remove a link",
      run: (call) => changeEdge(call, unlink.untyped),
    }),
    EDGE,
  ),
  withActor(
    routeOf("unblock", unlink, {
      summary: "Strike through a task's blockers that name no issue",
      run: (call) => write(call, (context, input) => unlink.untyped(context, { ...input, unlinked: true })),
    }),
    {},
  ),
];
