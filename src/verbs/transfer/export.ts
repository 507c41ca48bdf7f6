import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod/mini";
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { nameSome } from "../../core/formats/export.ts";
import { outgoingTasks, type Outgoing } from "../../core/formats/outgoing.ts";
import { isIn, splitId, type Id } from "../../core/model/id.ts";
import { counted } from "../../core/model/wording.ts";
import type { Engine } from "../../engine/sync/engine.ts";
import { freshView } from "../../engine/session/open-engine.ts";
import type { Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { readVaultFolder, replaceFile, updateVaultFolder, writing } from "./files.ts";
import type { View } from "../../engine/sync/view.ts";
import { withView } from "../../engine/session/with-view.ts";
import { WRITERS } from "../../core/formats/formats.ts";
import { flag, SOURCES, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const FORMAT_NAMES = [...WRITERS.keys()];
const formatName = z.enum(FORMAT_NAMES, FORMAT_NAMES.join(" or "));

const exported = out.object("Exported", {
  format: formatName,
  path: out.noted(z.nullable(out.text), "Null if the lines are in `text` instead."),
  text: z.optional(out.text),
  open: out.int,
  closed: out.int,
  leftOut: out.noted(out.texts, "What the export does not hold, in sentences."),
  files: z.optional(z.object({ written: out.int, unchanged: out.int, removed: out.int, leftAlone: out.texts })),
});
export type Exported = z.output<typeof exported>;

const PREFIX = "a prefix for ids, of letters, digits and hyphens, such as app";
const PATH = "the path of a file, or of a folder for a vault";

export const exportTasks = verb({
  summary: "write the tasks as beads JSONL, or as a Markdown vault",
  effect: "reads",
  sources: SOURCES,
  absentFrom: ["mcp", "http"],
  input: {
    format: described(z._default(formatName, "beads"), "beads (the default) or markdown", { value: "format" }),
    output: described(
      z.optional(z.string(PATH).check(z.regex(/\S/, PATH))),
      "the file, or the vault's folder (default: standard output, or the result's text)",
      { short: "o", value: "path" },
    ),
    all: described(flag, "read every closed issue from GitHub too"),
    prefix: described(
      z.optional(z.string(PREFIX).check(z.regex(/^[a-z][a-z\d-]{0,39}$/i, PREFIX))),
      "what beads ids begin with (default: the repository's name)",
      { value: "prefix" },
    ),
  },
  output: exported,
  run: (context, { format, output, all, prefix }): Promise<Exported> => {
    const path = output === undefined || output === "-" ? null : resolve(context.cwd, output);
    const writer = WRITERS.get(format)!;
    if (writer.makes === "folder" && path === null)
      throw new UserError("bad-usage", say`A vault is a folder of files. Name it, as in ${field("output", "vault")}.`);
    const { kind } = context.source;
    if (all && (kind === "mirror" || kind === "journal"))
      throw new UserError(
        "bad-usage",
        say`${field("all")} reads closed issues from GitHub, so it cannot go with ${field(kind === "mirror" ? "offline" : "asOf")}.`,
      );
    const paged = writer.makes === "folder" ? readVaultFolder(path!).flatMap(({ seal }) => seal?.task ?? []) : [];

    return withView(context, [], async (first, engine): Promise<Exported> => {
      const present = engine
        ? await engine.github.rest.followRenames(first.queue.snapshot.repo, paged)
        : (id: Id) => id;
      const view = engine ? await withClosed(engine, first, all, paged.map(present)) : first;
      const { queue } = view;
      const { repo } = queue.snapshot;
      const tasks = outgoingTasks(queue);
      const closed = [...tasks.values()].filter(({ verdict }) => verdict.state === "closed").length;
      const result = {
        format,
        path,
        open: tasks.size - closed,
        closed,
        leftOut: omissions(context, view, tasks, closed),
      };

      if (writer.makes === "folder") {
        // Only GitHub can tell that a task is gone. A mirror or a file may merely lack it.
        const covers = (id: Id): boolean => tasks.has(id) || (engine !== undefined && isIn(repo, present(id)));
        const uncovered = new Set(paged.filter((id) => !covers(id)));
        if (uncovered.size > 0)
          result.leftOut.push(`The pages of ${nameSome(uncovered)} stay as they were: this export lacks those tasks.`);
        const { changes, taken } = updateVaultFolder(path!, writer.write(queue, tasks), covers);
        if (taken.length > 0) {
          result.leftOut.push(
            `Not written, since another task's page has the name: ${nameSome(taken)}. Give each repository a folder of its own.`,
          );
        }
        return { ...result, files: changes };
      }
      const text = writer.write(queue, tasks, prefix ?? prefixOf(repo));
      if (path === null) return { ...result, text };
      writing(path, () => replaceFile(targetOf(path), text));
      return result;
    });
  },
});

/** The mirror has closed issues in outline or not at all. `paged` are those that a vault holds and must keep current. */
async function withClosed(engine: Engine, view: View, all: boolean, paged: readonly Id[]): Promise<View> {
  const { queue } = view;
  const { repo } = queue.snapshot;
  const home = { repo, host: "", private: queue.snapshot.private };
  if (all) engine.progress("Listing closed issues");
  const listed = all ? await engine.github.rest.listIssues(home, { state: "closed", pages: Infinity }) : [];
  const closed = [...listed, ...queue.verdicts.map(({ facts }) => facts.item)]
    .filter(({ kind, status }) => kind === "issue" && status !== "open")
    .map(({ id }) => id);
  const ids = new Set([...closed, ...paged.filter((id) => !queue.verdict(id))].filter((id) => isIn(repo, id)));
  const numbers = [...ids].flatMap((id) => splitId(id)?.number ?? []);
  return numbers.length > 0 ? freshView(engine, numbers) : view;
}

function omissions(context: Context, view: View, tasks: ReadonlyMap<Id, Outgoing>, closed: number): string[] {
  const { queue } = view;
  const all = [...tasks.values()];
  const missing = view.closed.total - closed;
  const withheld = all.filter((task) => task.withheld).length;
  const outlines = all.filter(({ verdict }) => verdict.facts.item.outline).length;
  const outside = all.filter(
    ({ verdict: { id, state } }) =>
      state === "blocked" && queue.blockers(id).some(({ resolved, standsFor }) => !resolved && !tasks.has(standsFor)),
  ).length;
  return [
    missing > 0 &&
      `Left out: ${counted(missing, "closed issue")} that the mirror does not hold. --all reads every one from GitHub.`,
    outlines > 0 &&
      `Left out: the body, labels and beads id of ${counted(outlines, "closed issue")}, which the mirror holds in outline.`,
    withheld > 0 && `Left out: the title and body of ${counted(withheld, "issue")} by outsiders.`,
    outside > 0 &&
      `Left out: blockers of ${counted(outside, "task")} that are pull requests, in other repositories or missing. Such a task is still not ready.`,
  ].filter((sentence) => sentence !== false);
}

function prefixOf(repo: string): string {
  const name = repo.slice(repo.indexOf("/") + 1).replace(/[^a-z\d]+/g, "-");
  return name.replace(/^[^a-z]+|-$/g, "") || "gh";
}

/** A rename would put a plain file in the place of a symbolic link or a device. */
function targetOf(path: string): string {
  if (!existsSync(path)) return path;
  const stats = statSync(path);
  if (stats.isFile() || stats.isDirectory()) return realpathSync(path);
  throw new UserError(
    "bad-usage",
    say`${path} is not a plain file. Leave out ${field("output")} to write to standard output.`,
  );
}
