// Files a new task. A try that failed may have made the issue, so the next finds it by its key and corrects it.
import type { Created, ShownTask } from "../../server/contract.ts";
import { actor, get, post, shownPath, taskPath } from "../data/api.ts";
import { reportOf, type Report, type WriteReply } from "../data/reports.ts";
import { changesFrom, labelsOf, NO_VALUES, type Values } from "./values.ts";

export interface NewTask extends Values {
  /** The draft's own, since a key made from the words would change with them, and would match a closed task's. */
  key: string;
  repo: string;
  blockers: string[];
  parents: string[];
}

export function newKey(): string {
  const parts = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
  return `board-${parts.join("")}`;
}

export async function fileTask(wanted: NewTask, tries: readonly NewTask[], force: boolean): Promise<Report> {
  const { key, repo, blockers, parents } = wanted;
  const task = await post<Created>("tasks", {
    ...changesFrom([NO_VALUES], { ...wanted, labels: [], newLabel: "" }),
    label: labelsOf(wanted),
    blockedBy: blockers,
    parent: parents[0],
    key,
    repo,
    ...actor(force),
  });
  const corrections = task.created ? [] : await correct(task, wanted, tries, force);
  return reportOf([task, ...corrections], "Created it.");
}

async function correct(
  task: Created,
  wanted: NewTask,
  tries: readonly NewTask[],
  force: boolean,
): Promise<WriteReply[]> {
  const replies: WriteReply[] = [];
  const write = async (path: string, body: object): Promise<unknown> =>
    replies.push(await post<WriteReply>(path, { ...body, ...actor(force) }));

  const changes = changesFrom(tries, wanted);
  if (Object.keys(changes).length > 0) {
    // The edit starts from the text that was sent, so the lines that creating the task added to it stay.
    const shown = (await get<ShownTask>(shownPath(task.id))).body ?? "";
    const bodies = tries.map(({ body }) => body).toSorted((a, b) => b.length - a.length);
    const body = bodies.find((sent) => shown.includes(sent.trim())) ?? tries[0]!.body;
    await write(taskPath(task.id), { ...changes, base: { title: task.title, body } });
  }

  const edge = (other: string, type: string, how: string): Promise<unknown> =>
    write(taskPath(other, how), { to_id: task.id, type });
  const [parent] = wanted.parents;
  const earlier = (field: "blockers" | "parents"): string[] => tries.flatMap((one) => one[field]);
  if (parent !== undefined && parent !== task.parent) await edge(parent, "parent", "/edges");
  else if (parent === undefined && task.parent && earlier("parents").includes(task.parent))
    await edge(task.parent, "parent", "/edges/remove");
  for (const blocker of new Set(earlier("blockers")))
    if (!wanted.blockers.includes(blocker)) await edge(blocker, "blocks", "/edges/remove");
  return replies;
}
