// Reads a repository's workflow files, and finds the steps, triggers and permissions in them.
import { parseDocument } from "yaml";
import { UserError } from "../../core/model/user-error.ts";
import type { Clone } from "./files/clone.ts";
import { lineAt } from "./files/text.ts";
import { WAKE_PATH, WORKFLOW_PATH, type Permissions } from "./templates/workflow.ts";
import type { Rest } from "../../adapters/github/github.ts";

export type Mapping = Record<string, unknown>;

/** A YAML file under `.github/`. Every value is text, as it was typed. */
export interface YamlFile extends RepoFile {
  data: Mapping;
  /** The line of its first syntax error. */
  brokenAt: number | null;
}

/** A step that uses an Action. */
export interface Step {
  file: YamlFile;
  job: Mapping;
  uses: string;
  inputs: Mapping;
}

export function mapping(value: unknown): Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Mapping) : {};
}

export function text(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

export function texts(value: unknown): string[] {
  return [value].flat().map(text).filter(Boolean);
}

export function parseYaml(file: RepoFile): YamlFile {
  const document = parseDocument(file.text, { schema: "failsafe", logLevel: "error" });
  const broken = (offset: number): YamlFile => ({ ...file, data: {}, brokenAt: lineAt(file.text, offset) });
  if (document.errors[0]) return broken(document.errors[0].pos[0]);
  try {
    return { ...file, data: mapping(document.toJS()), brokenAt: null };
  } catch {
    // An alias with no anchor shows only now.
    return broken(Math.max(0, file.text.search(/(?<=[:-] +)\*/)));
  }
}

/** The clone's workflows, and the stale app's settings. */
export function readAutomation(clone: Clone): YamlFile[] {
  const listed = [".github", WORKFLOWS].flatMap((folder) => clone.list(folder).map((name) => `${folder}/${name}`));
  return [...new Set([...listed.filter(isAutomation), WORKFLOW_PATH, WAKE_PATH])].flatMap((path) => {
    try {
      const content = clone.read(path);
      return content === null ? [] : [parseYaml({ path, text: content })];
    } catch (error) {
      // What GitHub could not read either is no workflow, and only readyq's own is its concern.
      if (error instanceof UserError && path !== WORKFLOW_PATH) return [];
      throw error;
    }
  });
}

/** `on` may be one event, a list of them or a mapping. */
export function triggersOf({ data }: YamlFile): Mapping {
  return { ...Object.fromEntries(texts(data.on).map((event) => [event, ""])), ...mapping(data.on) };
}

/** The names of the other workflows that run on pull requests or on pushes to any branch, whose end may call for rework. */
export function checkingWorkflows(files: readonly YamlFile[]): string[] {
  const own = new Set([WORKFLOW_PATH, WAKE_PATH, ...readyqSteps(files).map(({ file }) => file.path)]);
  const checks = (triggers: Mapping): boolean => {
    const { branches, tags } = mapping(triggers.push);
    return "pull_request" in triggers || ("push" in triggers && branches === undefined && tags === undefined);
  };
  const checking = files.filter((file) => !own.has(file.path) && checks(triggersOf(file)));
  return [...new Set(checking.map(({ data, path }) => text(data.name) || path))].sort();
}

function jobsOf(file: YamlFile): Mapping[] {
  return Object.values(mapping(file.data.jobs)).map(mapping);
}

function allJobs(files: readonly YamlFile[]): Pick<Step, "file" | "job">[] {
  return files.flatMap((file) => jobsOf(file).map((job) => ({ file, job })));
}

/** The jobs that call a workflow of the same repository. */
export function callersOf(files: readonly YamlFile[], called: YamlFile): Pick<Step, "file" | "job">[] {
  return allJobs(files).filter(({ job }) => text(job.uses) === `./${called.path}`);
}

/** The highest level of each permission that any job of the workflow asks for by name. */
export function permissionsAsked(file: YamlFile): Permissions {
  const asked: Permissions = {};
  for (const job of jobsOf(file)) {
    for (const [scope, level] of Object.entries(mapping(job.permissions ?? file.data.permissions)))
      if (/^[a-z-]+$/.test(scope) && asked[scope] !== "write" && (level === "read" || level === "write"))
        asked[scope] = level;
  }
  return asked;
}

export function stepsOf(files: readonly YamlFile[]): Step[] {
  return allJobs(files).flatMap(({ file, job }) => {
    const steps = [job.steps].flat().map(mapping);
    return steps.flatMap((step) =>
      text(step.uses) ? { file, job, uses: text(step.uses), inputs: mapping(step.with) } : [],
    );
  });
}

/** A copy of the Action may have any name, so in readyq's own file the last step stands for it. */
export function readyqSteps(files: readonly YamlFile[]): Step[] {
  // With `task`, the Action looks after one agent's claim and keeps no labels.
  const steps = stepsOf(files).filter(({ inputs }) => inputs.task === undefined);
  const named = steps.filter(({ uses }) => /\/readyq\/?(@|$)/i.test(uses));
  if (named.length > 0) return named;
  return steps.filter(({ file, uses }) => /\/readyq\.ya?ml$/.test(file.path) && !uses.startsWith("actions/")).slice(-1);
}

/** Whether the step runs with the token that GitHub gives every job. */
export function hasJobToken({ inputs }: Step, input = "token"): boolean {
  return /^$|^\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i.test(text(inputs[input]));
}

export const WORKFLOWS = ".github/workflows";

export interface RepoFile {
  path: string;
  text: string;
}

/** A workflow, or the settings of the stale app. */
export function isAutomation(path: string): boolean {
  return /^\.github\/(workflows\/[^/]+|stale)\.ya?ml$/.test(path);
}

export async function listAutomation(rest: Rest): Promise<string[]> {
  return [...(await rest.files(".github")), ...(await rest.files(WORKFLOWS))].filter(isAutomation);
}

export async function fetchFiles(rest: Rest, paths: readonly string[]): Promise<RepoFile[]> {
  const files: RepoFile[] = [];
  for (const path of paths) files.push({ path, text: await rest.fileText(path) });
  return files;
}
