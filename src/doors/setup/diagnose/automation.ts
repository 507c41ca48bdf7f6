import type { Rest } from "../../../adapters/github/github.ts";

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
