import { join, resolve } from "node:path";
import { UserError } from "../errors/user-error.ts";
import type { Replies } from "../github/transport.ts";
import { findAddresses, type Addresses } from "../host/addresses.ts";
import { variable, type Env } from "../host/env.ts";
import { findRepo } from "../host/repo.ts";
import { findStateDir } from "../host/state-dir.ts";
import type { Witness } from "../mirror/journal.ts";
import type { View } from "../reconcile/assess.ts";
import type { Run } from "../reconcile/run.ts";

/** How a door says which queue it means. What is not given comes from the environment. */
export interface Where {
  env: Env;
  cwd: string;
  repo?: string;
  /** In place of `repo`, for a read of two or more as one queue. */
  repos?: readonly string[];
  token?: string;
  stateDir?: string;
  /** Answer from the mirror, with no network. */
  offline?: boolean;
  /** Answer from this export, with no network and no mirror. */
  from?: string;
  /** Answer from the journal as at this time, given as it was typed, with no network. */
  asOf?: string;
  /** Answer reads from this queue, which the door keeps current. */
  view?: View;
  /** A mirror that the door holds in memory, in place of the file. It stays open after the verb. */
  lend?: (witness: Witness) => Pick<Run, "mirror" | "readings" | "neighbours">;
  /** The caller is on another machine, so this one's checkout, agent name and files say nothing of it. */
  remote?: boolean;
  /** What is being done, for a status line. */
  progress?: (text: string) => void;
  /** Something the user should know that does not stop the verb. */
  notice?: (text: string) => void;
  sleep?: (ms: number) => Promise<void>;
  /** For a caller that repeats the same reads. */
  replies?: Replies;
}

export interface Place extends Addresses {
  repo: string;
  mirrorPath: string;
}

export function stateDirOf({ env, cwd, stateDir }: Where): string {
  return stateDir ? resolve(cwd, stateDir) : findStateDir(env);
}

export function accountWritesPathOf(where: Where): string {
  return join(stateDirOf(where), "writes.db");
}

export function locate(where: Where): Place {
  const { env, cwd, repo: given } = where;
  if (where.repos && given === undefined) throw needsOneRepo("This", where.repos);
  const { repo, host } = findRepo(given, env, cwd);
  const addressed = ["GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GH_HOST"].some((name) => variable(env, name));
  const addresses = findAddresses(host && given && !addressed ? { GH_HOST: host } : env);
  // A remote may be anywhere, so the token is not sent there unasked. A host with no dot is an SSH alias.
  if (host?.includes(".") && !addressed && !`.${host}`.endsWith(`.${addresses.host}`)) {
    throw new UserError(
      "bad-usage",
      `The git remote is on ${host}, not ${addresses.host}. If that is a GitHub server, set GH_HOST=${host}; else name the repository with --repo.`,
    );
  }
  const file = `${addresses.host}/${repo}`.replace(/[^\w.-]/g, "+");
  return {
    ...addresses,
    repo,
    mirrorPath: join(stateDirOf(where), `${file}.sqlite`),
  };
}

export function placesOf(where: Where, repos: readonly (string | undefined)[]): Place[] {
  const places = repos.map((repo) => locate({ ...where, repos: undefined, repo }));
  const hosts = new Set(places.map(({ host }) => host));
  if (hosts.size <= 1) return places;
  throw new UserError("bad-usage", `These repositories are on ${[...hosts].join(" and ")}. Give those of one host.`);
}

export function needsOneRepo(what: string, repos: readonly string[]): UserError {
  return new UserError("bad-usage", `${what} works on one repository, and --repo names ${repos.length}. Give one.`);
}
