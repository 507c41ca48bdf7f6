import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import { nameSome, type Importable } from "../../core/formats/export.ts";
import { incomingTasks, isWork, type Incoming } from "../../core/formats/incoming.ts";
import { readForImport, WANTED } from "../../core/formats/formats.ts";
import type { Id } from "../../core/model/id.ts";
import { counted } from "../../core/model/wording.ts";
import { readFileOrFolder } from "../../adapters/host/read-file.ts";
import { MINUTE } from "../../core/model/time.ts";
import { authorAt, type Author } from "../../engine/claims/author.ts";
import { withCreateContext, type CreateContext } from "../edit/create/create-plan.ts";
import { createAll } from "../edit/create/create-all.ts";
import { verb } from "../declare/verb.ts";
import { differences, holdForLacked, recordLinks } from "./import-again.ts";
import { linkClosed, makeClosed } from "./import-closed.ts";
import { planImport, type ImportPlan } from "./import-plan.ts";
import { flag, agentField, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const importedTask = z.object({
  sourceId: out.noted(out.text, "Its id in the file."),
  beadsId: out.noted(out.text, "The same as `sourceId`."),
  title: out.text,
  status: out.noted(out.text, "In the file."),
  issue: out.noted(z.nullable(out.text), "Null in a dry run, unless it is there already."),
  isNew: out.bool,
  labels: out.noted(out.texts, "Those that a new issue is made with."),
});
type ImportedTask = z.output<typeof importedTask>;

const imported = out.object("Imported", {
  repo: out.text,
  format: out.noted(out.text, "beads, task-master, spec-kit, taskplane or backlog-md."),
  dryRun: out.bool,
  tasks: z.array(importedTask),
  total: out.int,
  links: out.noted(out.int, "Among these tasks, less those of the tasks that were exported from here."),
  notes: out.noted(
    out.texts,
    "What is left out or changed on the way, and what differs from an earlier import, in sentences.",
  ),
  writes: out.noted(out.int, "An estimate for the new tasks, as is `minutes`."),
  minutes: z.number(),
});
export type Imported = z.output<typeof imported>;

const FILE = "the path of a plan or a beads issues.jsonl, or - for standard input";

export const importTasks = verb({
  summary: "make issues of another tool's plan, or only show what would be made",
  effect: "adds",
  absentFrom: ["mcp", "http"],
  input: {
    file: described(
      z.string(FILE).check(z.minLength(1, FILE)),
      "a file or folder of Task Master, spec-kit, TaskPlane, Backlog.md or beads; - is standard input",
      {
        positional: true,
      },
    ),
    yes: described(flag, "create the issues", { short: "y" }),
    dryRun: described(flag, "only show what would be made (the default)", { conflicts: ["yes"] }),
    all: described(flag, "import closed tasks too"),
    agent: agentField,
  },
  output: imported,
  run: async (context, { file, all, agent, ...asked }): Promise<Imported> => {
    const yes = asked.yes && !asked.dryRun;
    const given = await readFileOrFolder(context, file, WANTED);
    const source = readForImport(given, file === "-" ? "standard input" : file, context.clock.now());
    const incoming = incomingTasks(source, all);
    const author = authorAt(context, agent);

    return withCreateContext(context, { agent: author.agent, force: false }, async (creation) => {
      const remarks = new Map<string, Id[]>();
      const plan = await planImport(creation, source, incoming, ({ item }, what) => {
        if (!remarks.has(what)) remarks.set(what, []);
        remarks.get(what)!.push(item.id);
      });
      const issues = yes ? await carryOut(creation, plan, incoming, author) : plan.existing;

      const planned = new Map([...plan.open.tasks, ...plan.closed.tasks].map((task) => [task.key, task]));
      const tasks = incoming.map(({ item, source: { status } }): ImportedTask => {
        const task = planned.get(plan.keys.get(item.id)!);
        const isNew = task?.existing === null;
        const id = issues.get(item.id) ?? task?.existing?.id ?? null;
        return {
          sourceId: item.id,
          beadsId: item.id,
          title: item.title,
          status,
          issue: id,
          isNew,
          labels: isNew ? task.labels : [],
        };
      });
      const fresh = incoming.filter((_, index) => tasks[index]!.isNew);
      return {
        repo: creation.editor.repoInfo.repo,
        format: source.format,
        dryRun: !yes,
        tasks,
        total: tasks.length,
        links: incoming.reduce((sum, { item, links }) => sum + (plan.originals.has(item.id) ? 0 : links.length), 0),
        notes: [
          ...omissions(source, incoming),
          ...[...remarks].map(([what, ids]) => `${what}: ${nameSome(ids)}.`),
          ...(plan.match ? differences(source, plan.match) : []),
        ],
        ...estimate(fresh),
      };
    });
  },
});

/** Gives every task's issue, by its id in the file. */
async function carryOut(
  creation: CreateContext,
  plan: ImportPlan,
  tasks: readonly Incoming[],
  author: Author,
): Promise<Map<Id, Id>> {
  await allowForLastRun(creation, plan);
  if (plan.match) await holdForLacked(creation.editor, plan.match, tasks);
  // The open tasks come first: they are what people wait for, and the closed ones can take hours.
  const built = plan.open.tasks.length > 0 ? await createAll(creation, plan.open, author) : [];
  if (plan.match) await recordLinks(creation.editor, plan.match, plan.open);
  try {
    const byKey = new Map([...built.map(({ key, id }) => [key, id] as const), ...(await makeClosed(creation, plan))]);
    const issues = new Map(
      tasks.map(({ item: { id } }) => [id, plan.existing.get(id) ?? byKey.get(plan.keys.get(id)!)!]),
    );
    await linkClosed(creation.editor, tasks, issues, plan.originals);
    return issues;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw error.followedBy("The open tasks are imported. Repeat this with the same input to finish the closed ones.");
  }
}

/** The issues that a stopped run made within the last minute count against GitHub's limit for this one too. */
async function allowForLastRun({ editor }: CreateContext, { open }: ImportPlan): Promise<void> {
  const since = editor.session.rest.now() - MINUTE;
  for (const { existing } of open.tasks) if (existing && existing.createdAt >= since) await editor.pace();
}

function omissions({ items, warnings, leftOut }: Importable, incoming: readonly Incoming[]): string[] {
  const closed = items.filter(isWork).length - incoming.length;
  const links = incoming.reduce((sum, { linksLeftOut }) => sum + linksLeftOut, 0);
  return [
    ...warnings,
    ...leftOut,
    closed > 0 && `Left out: ${counted(closed, "closed task")}, which --all imports too.`,
    links > 0 && `Left out: ${counted(links, "link")} to tasks that are not imported.`,
  ].filter((sentence) => sentence !== false);
}

/** A task takes one write, one for each link, one to close it if it is closed, and one to take out its hold. */
function estimate(fresh: readonly Incoming[]): Pick<Imported, "writes" | "minutes"> {
  const writes = fresh.reduce(
    (sum, { item, links }) => sum + 1 + links.length + (item.status === "open" ? Number(links.length > 0) : 2),
    0,
  );
  return { writes, minutes: minutesFor(writes) };
}

/** At the pace of `create`: 60 writes a minute and 450 an hour. */
function minutesFor(writes: number): number {
  return Math.floor(writes / 450) * 60 + Math.ceil((writes % 450) / 60);
}
