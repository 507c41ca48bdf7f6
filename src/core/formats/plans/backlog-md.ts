// Backlog.md's folder: a Markdown file with YAML front matter for each task.
import { parse, YAMLError } from "yaml";
import { asUserError, UserError } from "../../model/user-error.ts";
import { counted, quoted } from "../../model/wording.ts";
import { priorityOfValue } from "../../text/priority.ts";
import { badInput, refuseConflict } from "../entries.ts";
import type { Files, Format } from "../format.ts";
import { requireFewEnough, stageOf, type Plan, type PlanTask, type Stage } from "./plan.ts";

const TASK_FILE = /(?:^|\/)(tasks|completed|drafts|archive\/tasks)\/(?!doc-|decision-)[a-z]+-\d[^/]*\.md$/i;
const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
/** The comments by which Backlog.md finds its sections again. */
const SECTION_MARK = /^<!-- [A-Z_:]+:(?:BEGIN|END) -->\n?/gm;
const MAX_YAML_LENGTH = 32 * 1024;
const LISTED = { references: "References", documentation: "Documentation", modified_files: "Modified files" };
const BOOKKEEPING = ["updated_date", "ordinal", "subtasks", "onStatusChange"];

type Fields = Record<string, unknown>;

export const backlogMd: Format = {
  name: "backlog-md",
  planReader: {
    tool: "Backlog.md",
    expected: "Backlog.md's backlog folder",
    files: /^(?:\.?backlog\/)?(?:config\.ya?ml|(?:tasks|completed|drafts|archive\/tasks)\/[a-z]+-\d[^/]*\.md)$/i,
    mark: /(?<!archive\/)\b(?:tasks|completed|drafts)\/[a-z]+-\d[^/]*\.md$/i,
    read: readBacklog,
  },
};

function readBacklog(files: Files, name: string): Plan {
  requireFewEnough(files.size - 1, name);
  const [configPath, configText] = [...files].find(([path]) => /config\.ya?ml$/.test(path)) ?? ["", ""];
  // Backlog.md reads its settings line by line, so the others need not be valid YAML.
  const needed = configText.replace(
    /^(?!project_name|statuses|default_status|task_prefix)\w.*(?:\n[ \t-].*)*/gm,
    (other) => other.replace(/.+/g, ""),
  );
  const config = readYaml(needed, `${name}/${configPath}`);
  const stages = stagesOf(config);
  const found = [...files].flatMap(([path, text]) => {
    const folder = TASK_FILE.exec(path)?.[1]!.toLowerCase();
    return folder === undefined ? [] : { folder, path: `${name}/${path}`, text };
  });
  const troubles: string[] = [];
  const read = found
    .filter(({ folder }) => folder !== "archive/tasks")
    .map(({ folder, path, text }) => {
      refuseConflict(text, path);
      try {
        return readTask(text, path, folder, stages);
      } catch (error) {
        if (folder !== "completed") troubles.push(asUserError(error).trouble);
        return unreadTask(text, path, folder);
      }
    });

  const prefix = textOf(config.task_prefix) || "task";
  const ids = new Map(read.map(({ id }) => [comparable(id, prefix), id]));
  const meant = (id: string): string => ids.get(comparable(id, prefix)) ?? id;
  const tasks = read.map((task) => ({
    ...task,
    id: meant(task.id),
    blockedBy: task.blockedBy.map(meant),
    parent: task.parent && meant(task.parent),
  }));
  const archived = found.length - read.length;
  return {
    name: textOf(config.project_name),
    tasks,
    warnings: [
      troubles.length > 0 &&
        `${troubles[0]} It is put on hold${troubles.length > 1 ? `, with ${counted(troubles.length - 1, "other such file")}` : ""}.`,
    ],
    leftOut: [
      `Left out: ${archived > 0 ? `${counted(archived, "archived task")}, ` : ""}any documents, decisions and subfolders, and the order on the board.`,
      tasks.some(({ details }) => details!.assignee ?? details!.milestone) &&
        "Assignees and milestones are kept as metadata, and are not set on GitHub.",
    ],
  };
}

/** A project names its own statuses. Where the names tell nothing, work starts in the default one and ends in the last. */
function stagesOf(config: Fields): (status: string) => Stage {
  const statuses = listOf(config.statuses);
  const lacks = (stage: Stage): boolean => !statuses.some((status) => stageOf(status) === stage);
  const first = textOf(config.default_status) || statuses[0];
  const waits = /draft|block|hold|defer|review|wait|triage|idea|icebox/i;
  return (status) => {
    const is = (other?: string): boolean => other?.toLowerCase() === status.toLowerCase() && !waits.test(status);
    if (is(statuses.at(-1)) && lacks("completed")) return "completed";
    return is(first) && lacks("open") ? "open" : stageOf(status);
  };
}

function readTask(file: string, path: string, folder: string, stages: (status: string) => Stage): PlanTask {
  const front = FRONT_MATTER.exec(file);
  if (!front) throw badInput(`${path} does not begin with front matter between two --- lines.`);
  // Backlog.md lets a name begin with @, which YAML does not.
  const yaml = front[1]!.replace(/^(?:assignee|reporter):.*(?:\n[ \t]*- .*)*/gm, (field) =>
    field.replace(/(?<=[:,[-] *)@[^,\]\n]*/g, (login) => JSON.stringify(login.trim())),
  );
  const { id, title, status, dependencies, parent_task_id, priority, labels, type, created_date, ...rest } = readYaml(
    `\n${yaml}`,
    path,
  );
  if (!/^[^\s#]{1,40}$/.test(textOf(id))) throw badInput(`${path} has no id such as task-1 in its front matter.`);
  const lists = Object.entries(LISTED).map(([field, heading]) => {
    const lines = listOf(rest[field]).map((one) => `- ${one}`);
    return lines.length > 0 ? `## ${heading}\n\n${lines.join("\n")}` : null;
  });
  const details = Object.entries(rest).filter(
    ([field, value]) => !BOOKKEEPING.includes(field) && !(field in LISTED) && String(value as string) !== "",
  );
  const written = textOf(status) || "none";
  const stage = folder === "completed" ? "completed" : folder === "drafts" ? "held" : stages(written);
  return {
    id: textOf(id),
    title: `${textOf(id)}: ${textOf(title)}`,
    text: [file.slice(front[0].length).replace(SECTION_MARK, "").trim(), ...lists],
    status: folder === "drafts" ? "Draft" : written,
    stage,
    blockedBy: listOf(dependencies).flatMap((one) => one.split(/[\s,]+/).filter(Boolean)),
    parent: textOf(parent_task_id) || undefined,
    priority: priorityOfValue(textOf(priority)),
    labels: listOf(labels),
    type: textOf(type) || undefined,
    createdAt: Date.parse(`${textOf(created_date).replace(" ", "T")}Z`) || 0,
    details: Object.fromEntries(details),
  };
}

/** Backlog.md passes over such a file. Its name gives an id and a title, but its status and dependencies are unknown. */
function unreadTask(file: string, path: string, folder: string): PlanTask {
  const [, id, slug] = /([a-z]+-\d+(?:\.\d+)*)[ -]*([^/]*)\.md$/i.exec(path.slice(path.lastIndexOf("/")))!;
  return {
    id: id!,
    title: `${id}: ${slug!.replaceAll("-", " ")}`,
    text: [file.trim()],
    status: "none",
    stage: folder === "completed" ? "completed" : "held",
    why: "its front matter could not be read",
    blockedBy: [],
    details: {},
  };
}

/** Every value is text, so that the id 1.10 is not the number 1.1. */
function readYaml(text: string, path: string): Fields {
  if (text.length > MAX_YAML_LENGTH)
    throw badInput(`The YAML of ${path} is larger than the limit of ${MAX_YAML_LENGTH / 1024} KB. Shorten it.`);
  try {
    return Object(parse(text, { schema: "failsafe", logLevel: "error", maxAliasCount: 0 })) as Fields;
  } catch (error) {
    const line = error instanceof YAMLError && error.linePos ? `, line ${error.linePos[0].line}` : "";
    const trouble = (error as Error).message.replace(/ at line \d[^]*/, "");
    throw new UserError("bad-input", `${path}${line} is not valid YAML: ${quoted(trouble)}.`, { advice: "Mend it." });
  }
}

/** `TASK-007`, `task-7` and `7` are one id. */
function comparable(id: string, prefix: string): string {
  return (/^\d/.test(id) ? `${prefix}-${id}` : id).toLowerCase().replace(/(?<=[-.])0+(?=\d)/g, "");
}

function textOf(value: unknown): string {
  return typeof value === "string" && !/^(?:null|~)$/.test(value) ? value.trim() : "";
}

function listOf(value: unknown): string[] {
  return [value]
    .flat()
    .map((one) => (typeof one === "object" && one !== null ? JSON.stringify(one) : textOf(one)))
    .filter(Boolean);
}
