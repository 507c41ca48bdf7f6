import { join, resolve } from "node:path";
import { field, say, type Text, type Wording } from "../../core/model/message.ts";
import type { Id } from "../../core/model/id.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Replies } from "../../adapters/github/github.ts";
import { findAddresses, type Addresses } from "../../adapters/host/addresses.ts";
import type { Clock } from "../../adapters/host/clock.ts";
import type { FileAccess } from "../../adapters/host/read-file.ts";
import { variable, type Env } from "../../adapters/host/env.ts";
import { findRepo } from "../../adapters/host/repo.ts";
import { findStateDir } from "../../adapters/host/state-dir.ts";
import type { ActorSource } from "../../adapters/mirror/journal.ts";
import type { Engine, Progress } from "../sync/engine.ts";
import type { View } from "../sync/view.ts";

/** What a verb reads. Only `github` and `lent-mirror` can be written to. */
export type Source =
  | { kind: "github" }
  /** GitHub, by way of a mirror that the door holds in memory. It stays open after the verb. */
  | { kind: "lent-mirror"; lend: (tracker: ActorSource) => Pick<Engine, "mirror" | "readings" | "neighbours"> }
  /** This machine's mirror, with no network. */
  | { kind: "mirror" }
  /** This machine's journal, as at a time that is given as it was typed. */
  | { kind: "journal"; asOf: string }
  | { kind: "export"; file: string }
  /** A queue that the door keeps current. `liveContext` leads to GitHub, for what no mirror holds of an item. */
  | { kind: "view"; view: View; liveContext?: (id: Id) => Promise<Context> }
  /** Two or more repositories as one queue. */
  | { kind: "repos"; repos: readonly string[]; offline: boolean };

export const GITHUB: Source = { kind: "github" };

/** The source that the flags of these names ask for. */
export function sourceOf(asked: {
  repos?: readonly string[];
  offline?: boolean;
  from?: string;
  asOf?: string;
}): Source {
  const { repos = [], offline = false, from, asOf } = asked;
  if (asOf !== undefined && from !== undefined)
    throw new UserError(
      "bad-usage",
      say`An export has no journal, so ${field("asOf")} cannot go with ${field("from")}. Leave one out.`,
    );
  if (asOf !== undefined && repos.length > 1)
    throw new UserError("bad-usage", say`${field("asOf")} reads one repository's journal. Give one ${field("repo")}.`);
  if (asOf !== undefined) return { kind: "journal", asOf };
  if (from !== undefined) return { kind: "export", file: from };
  if (repos.length > 1) return { kind: "repos", repos, offline };
  return offline ? { kind: "mirror" } : GITHUB;
}

/** Whether the answer comes from one repository on GitHub as it is now. */
export function isLive({ source }: Context): boolean {
  return source.kind === "github" || source.kind === "lent-mirror";
}

/** How a door says which queue it means. What is not given comes from the environment. */
export interface Context extends FileAccess {
  env: Env;
  clock: Clock;
  source: Source;
  repo?: string;
  token?: string;
  stateDir?: string;
  /** The state folder ends with this job, so it gets no journal and no verdicts. */
  fleeting?: boolean;
  /** The caller is on another machine, so this one's checkout, agent name and files say nothing of it. */
  remote?: boolean;
  /** What is being done, for a status line. */
  progress?: Progress;
  /** Something the user should know that does not stop the verb. */
  notice?: (text: Text) => void;
  /** How briefings name verbs. The default is as command lines. */
  wording?: Wording;
  /** For a caller that repeats the same reads. */
  replies?: Replies;
}

export interface RepoLocation extends Addresses {
  repo: string;
  mirrorPath: string;
}

export function stateDirOf({ env, cwd, stateDir }: Context): string {
  return stateDir ? resolve(cwd, stateDir) : findStateDir(env);
}

export function accountWritesPathOf(context: Context): string {
  return join(stateDirOf(context), "writes.db");
}

export function locate(context: Context): RepoLocation {
  const { env, cwd, repo: given } = context;
  if (context.source.kind === "repos") throw needsOneRepo("This", context.source.repos);
  const { repo, host } = findRepo(given, env, cwd);
  const addressed = ["GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GH_HOST"].some((name) => variable(env, name));
  const addresses = findAddresses(host && given && !addressed ? { GH_HOST: host } : env);
  // A remote may be anywhere, so the token is not sent there unasked. A host with no dot is an SSH alias.
  if (host?.includes(".") && !addressed && !`.${host}`.endsWith(`.${addresses.host}`)) {
    throw new UserError("bad-usage", `The git remote is on ${host}, not ${addresses.host}.`, {
      field: "repo",
      advice: say`If that is a GitHub server, set GH_HOST=${host}; else name the repository with ${field("repo")}.`,
    });
  }
  const file = `${addresses.host}/${repo}`.replace(/[^\w.-]/g, "+");
  return {
    ...addresses,
    repo,
    mirrorPath: join(stateDirOf(context), `${file}.sqlite`),
  };
}

export function locateAll(context: Context, repos: readonly (string | undefined)[]): RepoLocation[] {
  const places = repos.map((repo) => locate({ ...context, source: GITHUB, repo }));
  const hosts = new Set(places.map(({ host }) => host));
  if (hosts.size <= 1) return places;
  throw new UserError("bad-usage", `These repositories are on ${[...hosts].join(" and ")}. Give those of one host.`);
}

export function needsOneRepo(what: string, repos: readonly string[]): UserError {
  return new UserError(
    "bad-usage",
    say`${what} works on one repository, and ${field("repo")} names ${repos.length}. Give one.`,
  );
}
