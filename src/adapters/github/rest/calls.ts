// What the REST calls share: their parameters, paging, and which failures mean an absence.
import type { RestEndpointMethodTypes as Methods } from "@octokit/rest";
import { splitId, type Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { ownerAndName, type Api } from "../api.ts";
import { isFailure, unlessFailure, type FailureKind } from "../http/failure.ts";
import { nextPage, PAGE_SIZE, type Reply } from "../http/transport.ts";

/** What one of Octokit's methods replies with, or one row of that if it is a list. */
export type Row<Scope extends keyof Methods, Name extends keyof Methods[Scope]> = Methods[Scope][Name] extends {
  response: { data: infer Data };
}
  ? Data extends (infer Listed)[]
    ? Listed
    : Data
  : never;

type Method<P, T> = (parameters?: P) => Promise<Reply<T>>;

export function issueParameters(id: Id): { owner: string; repo: string; issue_number: number } {
  const { repo, number } = splitId(id)!;
  return { ...ownerAndName(repo), issue_number: number };
}

/** GitHub's filters take whole seconds. */
export function timestamp(time: Time): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/** In an address, `.` and `..` lead to another route however they are encoded, such as the one that removes all labels. */
export function inPath(label: string): string {
  if (label !== "." && label !== "..") return label;
  throw new UserError("bad-input", `GitHub's API has no address for the label "${label}". Remove it on GitHub's site.`);
}

/**
 * Octokit's own paging follows the whole address in `Link`, whose path names the repository by its id. Some sandboxes'
 * proxies refuse that, so only the query is used, which holds the cursor.
 */
export async function* pages<P, T>(
  method: Method<P, T>,
  parameters: NoInfer<P>,
): AsyncGenerator<{ data: T; last: boolean }> {
  let reply = await method({ ...parameters, per_page: PAGE_SIZE });
  for (;;) {
    const next = nextPage(reply);
    yield { data: reply.data, last: !next };
    if (!next) return;
    reply = await method({ ...parameters, ...Object.fromEntries(new URL(next).searchParams) });
  }
}

export async function allPages<P, T>(method: Method<P, T>, parameters: NoInfer<P>): Promise<T[]> {
  const all: T[] = [];
  for await (const { data } of pages(method, parameters)) all.push(data);
  return all;
}

export async function allRows<P, T>(method: Method<P, T[]>, parameters: NoInfer<P>): Promise<T[]> {
  return (await allPages(method, parameters)).flat();
}

/** Null if GitHub says that there is no such thing, or fails in one of the `other` ways. Any other failure is thrown. */
export function unlessAbsent<T>(request: Promise<T>, ...other: FailureKind[]): Promise<T | null> {
  return unlessFailure(request, "not-found", ...other);
}

/** For a write that must not be made twice. Only a rate limit proves that nothing was done, so only that is waited out. */
export async function createOnce<T>({ transport }: Api, create: () => Promise<Reply<T>>): Promise<T> {
  for (;;) {
    try {
      return (await create()).data;
    } catch (error) {
      if (!isFailure(error, "limited") || !(await transport.waitOut(error))) throw error;
    }
  }
}
