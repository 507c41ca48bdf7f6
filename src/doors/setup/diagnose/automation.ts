import { listFiles, readFileText } from "../../../adapters/github/rest/doctor.ts";
import type { Rest } from "../../../adapters/github/rest/rest.ts";

export const WORKFLOWS = ".github/workflows";

export interface RepoFile {
  path: string;
  text: string;
}

/** A workflow, or the settings of the stale app. */
export function isAutomation(path: string): boolean {
  return /^\.github\/(workflows\/[^/]+|stale)\.ya?ml$/.test(path);
}

export async function listAutomation({ api }: Rest): Promise<string[]> {
  return [...(await listFiles(api, ".github")), ...(await listFiles(api, WORKFLOWS))].filter(isAutomation);
}

export async function fetchFiles({ api }: Rest, paths: readonly string[]): Promise<RepoFile[]> {
  const files: RepoFile[] = [];
  for (const path of paths) files.push({ path, text: await readFileText(api, path) });
  return files;
}
