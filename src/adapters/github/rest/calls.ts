import { UserError } from "../../../core/model/user-error.ts";
import { splitId, type Id } from "../../../core/model/id.ts";
import { ownerAndName, type Api } from "../api.ts";
import { isFailure } from "../http/failure.ts";

export type RestApi = Pick<Api, "transport" | "repo">;

export const REPO = "/repos/{owner}/{repo}";
export const ISSUE = `${REPO}/issues/{issue_number}`;

export function issueParameters(id: Id): { owner: string; repo: string; issue_number: number } {
  const { repo, number } = splitId(id)!;
  return { ...ownerAndName(repo), issue_number: number };
}

/** In an address, `.` and `..` lead to another route however they are encoded, such as the one that removes all labels. */
export function inPath(label: string): string {
  if (label !== "." && label !== "..") return label;
  throw new UserError("bad-input", `GitHub's API has no address for the label "${label}". Remove it on GitHub's site.`);
}

export async function allRows<T>(api: RestApi, route: string, parameters: Record<string, unknown>): Promise<T[]> {
  const all: T[] = [];
  for await (const { rows } of api.transport.pages<T>(route, parameters)) all.push(...rows);
  return all;
}

/** Null if GitHub says that there is no such thing. Any other failure is thrown. */
export async function unlessAbsent<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (isFailure(error, "not-found")) return null;
    throw error;
  }
}

/** For a write that does no harm when it is made twice. */
export async function sendAgainIfNeeded<T>(
  api: RestApi,
  route: string,
  parameters: Record<string, unknown>,
): Promise<T> {
  return (await api.transport.retrying(() => api.transport.send<T>(route, parameters))).data;
}
