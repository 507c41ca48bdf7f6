// TaskPlane's folders: one for each task, with its PROMPT.md, and a .DONE once it is finished.
import * as z from "zod";
import { counted, quoted } from "../../model/wording.ts";
import { priorityOfValue } from "../../text/priority.ts";
import { idsBetween } from "../../text/words/plan-id.ts";
import { checked, parseJson } from "../entries.ts";
import { nameSome } from "../export.ts";
import type { Files, Format } from "../format.ts";
import { stageOf, type Plan, type PlanTask } from "./plan.ts";

const REMEDY = "Mend it or delete it, since TaskPlane writes it again.";
const HEADING = /^#\s+(?:Task:\s+)?([A-Z]+-\d+)\s*[-–—:]\s*(.+)$/m;
const ID = /(?<![\w-])[A-Z]+-\d+\b/gi;
/** An id, perhaps with its area, and any others that are listed straight after it. */
const IDS = String.raw`(?:[*\x60]*(?:[a-z\d-]+/)?[A-Z]+-\d+[*\x60]*(?:\s*(?:[,/+&]|and\b)\s*)*)+`;
const STATED = new RegExp(String.raw`(?:^[ \t>*+-]*(?:\d+\. )?|\b(?:Requires|Task)s?[:* ]+)(${IDS})`, "gim");

const RANGE = /\b([A-Z]+-\d+) ?(?:through|\.\.+|–) ?([A-Z]+-\d+)/g;

const cache = z.object({ tasks: z.record(z.string(), z.array(z.string())) });

export const taskplane: Format = {
  name: "taskplane",
  planReader: {
    tool: "TaskPlane",
    expected: "a folder of TaskPlane tasks",
    files: /^(?:[^/]+\/)?(?:(?:archive\/)?[^/]+\/(?:PROMPT\.md|STATUS\.md|\.DONE)|dependencies\.json)$/i,
    mark: /(?:^|\/)[A-Z]+-\d[^/]*\/PROMPT\.md$/,
    read: readFolders,
  },
};

function readFolders(files: Files, name: string): Plan {
  const cached = [...files]
    .filter(([path]) => path.endsWith("dependencies.json"))
    .map(([path, text]) => {
      const place = `${name}/${path}`;
      return new Map(Object.entries(checked(cache, { value: parseJson(text, place, REMEDY), place }, REMEDY).tasks));
    });
  const folders = [
    ...new Set([...files.keys()].flatMap((path) => /^(.*)\/(?:PROMPT\.md|\.DONE)$/.exec(path)?.[1] ?? [])),
  ];
  const tasks: PlanTask[] = [];
  const nameless: string[] = [];
  const shelved: string[] = [];
  for (const folder of folders) {
    const task = readTask(files, folder);
    if (!task) nameless.push(quoted(folder));
    else if (/(?:^|\/)archive\//i.test(folder) && task.stage !== "completed") shelved.push(task.id);
    else {
      // Either list can be the newer, so a task waits for what both name.
      const more = cached.flatMap((area) => area.get(task.id) ?? []).map((id) => id.replace(/.*\//, "").toUpperCase());
      tasks.push({ ...task, blockedBy: [...task.blockedBy, ...more] });
    }
  }
  const logs = folders.filter((folder) => files.has(`${folder}/STATUS.md`)).length;
  return {
    name: "",
    tasks,
    warnings: [
      nameless.length > 0 && `Not read, since neither its name nor its heading has an id: ${nameSome(nameless)}.`,
    ],
    leftOut: [
      logs > 0 && `Left out: the progress in ${counted(logs, "STATUS.md file")}, and all else beside a PROMPT.md.`,
      shelved.length > 0 && `Left out, since it was archived unfinished: ${nameSome(shelved)}.`,
    ],
  };
}

function readTask(files: Files, folder: string): PlanTask | null {
  const prompt = files.get(`${folder}/PROMPT.md`) ?? "";
  const heading = HEADING.exec(prompt);
  const [, folderId, slug] = /(?:^|\/)([A-Z]+-\d+)-?([^/]*)$/.exec(folder) ?? [];
  const id = heading?.[1] ?? folderId;
  if (id === undefined) return null;
  const size = /\*\*Size:?\*\*:?\s*(XS|S|M|L|XL)\b/i.exec(prompt)?.[1];
  const createdAt = Date.parse(/\*\*Created:\*\*\s*(\d{4}-\d\d-\d\d)/.exec(prompt)?.[1] ?? "");
  return {
    id,
    title: `${id}: ${heading?.[2]!.trim() ?? slug!.replaceAll("-", " ")}`,
    text: [heading ? prompt.replace(heading[0], "").trimStart() : prompt],
    ...statusOf(files, folder),
    blockedBy: dependenciesIn(prompt).filter((other) => other !== id),
    priority: priorityOfValue(/^\**priority\**:\**(.*)/im.exec(prompt)?.[1]!.trim() ?? ""),
    labels: size ? [`size/${size.toUpperCase()}`] : [],
    createdAt: createdAt || 0,
  };
}

/** Only .DONE finishes a task. STATUS.md can say that it is taken, or that nobody should start it. */
function statusOf(files: Files, folder: string): Pick<PlanTask, "status" | "stage" | "why"> {
  if (files.has(`${folder}/.DONE`)) return { status: "done", stage: "completed" };
  if (files.get(`${folder}/PROMPT.md`)!.trim() === "")
    return { status: "empty", stage: "held", why: "its PROMPT.md is empty" };
  const line = /^\*\*Status:\*\*[^\p{L}\n]*([\p{L}\p{Zs}]+)/mu.exec(files.get(`${folder}/STATUS.md`) ?? "");
  const status = line?.[1]!.trim() ?? "pending";
  const stage = stageOf(status);
  if (stage !== "completed") return { status, stage };
  return { status, stage: "held", why: `its STATUS.md says ${quoted(status)}, but it has no .DONE` };
}

function spelledOut(range: string, first: string, last: string): string {
  return idsBetween(first, last, 100)?.join(", ") ?? range;
}

function dependenciesIn(prompt: string): string[] {
  const section = /^##\s+Dependencies\b.*\n([^]*?)(?=^##\s|^---|(?![^]))/im.exec(prompt)?.[1] ?? "";
  const text = section
    .replace(/<!--[^]*?(?:-->|$)/g, "")
    .replace(RANGE, spelledOut)
    .trim();
  // After "None", authors list tasks that are only context.
  const listed = /^[\s*_-]*none\b/i.test(text) ? (text.match(/^.*\*\*(?:Task|Requires):.*$/gm) ?? []).join("\n") : text;
  const stated = [...listed.matchAll(STATED)].map((match) => match[1]!).join(" ");
  const named = stated || listed.split(/\n\s*\n/)[0]!;
  return (named.match(ID) ?? []).map((id) => id.toUpperCase());
}
