import { join } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import { SECOND } from "../../../core/model/time.ts";
import { credentialsFor } from "../../../engine/session/credentials.ts";
import { GITHUB, locateAll, stateDirOf, type Context } from "../../../engine/session/context.ts";
import { LiveBackend } from "./live-backend.ts";
import { RepoSet } from "./repo-set.ts";
import { RepoList } from "./repo-list.ts";
import type { Served } from "./served.ts";
import { withView } from "../../../engine/session/with-view.ts";
import type { Limits } from "../../../engine/sync/write-pacer.ts";

interface Serving {
  orgs: string[];
  /** Seconds between polls. */
  interval: number;
  limits: Limits;
}

export async function openServed(given: Context, { orgs, interval, limits }: Serving): Promise<Served> {
  const repos = given.source.kind === "repos" ? given.source.repos : [given.repo ?? []].flat();
  const remote: Context = { ...given, source: GITHUB, repo: repos[0], remote: true, progress: undefined };
  if (given.source.kind === "export") {
    if (orgs.length > 0) throw new UserError("bad-usage", "Both --from and --org were given. Give one of them.");
    return serveExport({ ...remote, source: given.source });
  }
  const asked = repos.length + orgs.length === 0 ? [undefined] : repos;
  const places = locateAll(remote, asked);
  // From here on repositories go by their bare names, so a host that came with one moves to the environment.
  const addresses = places[0] && { GITHUB_API_URL: places[0].apiUrl, GITHUB_GRAPHQL_URL: places[0].graphqlUrl };
  const home: Context = { ...remote, env: { ...remote.env, ...addresses } };
  const credentials = await credentialsFor(home);
  // A mirror belongs to the account that read it, and an App is never the account of this machine's CLI.
  const context = credentials.app ? { ...home, stateDir: join(stateDirOf(home), "app") } : home;
  const repoList = new RepoList({
    named: places.map(({ repo }) => repo),
    owners: orgs,
    reposOf: (owner) => credentials.reposOf(owner),
    notice: context.notice ?? (() => {}),
  });
  await repoList.read();
  const repoSet = new RepoSet(repoList, { context, limits, interval: interval * SECOND, credentials });
  return new LiveBackend(context, repoSet);
}

/** An export, read once. */
async function serveExport(context: Context): Promise<Served> {
  const view = await withView(context, [], (read) => read);
  const syncedAt = new Date(view.syncedAt).toISOString();
  const { repo } = view.queue.snapshot;
  const refuse = (): never => {
    throw new UserError("read-only", "This server shows an export, and this needs GitHub. Start it without --from.");
  };
  return {
    readOnly: true,
    started: Promise.resolve(),
    health: () => "ok",
    repos: () => [
      { repo, syncedAt, syncingSince: null, withheld: null, problem: null, pendingDeliveries: 0, pendingWrites: 0 },
    ],
    view: async () => view,
    read: ({ task }, use) => use({ ...context, source: { kind: "view", view: { ...view, notices: [] } } }, task),
    act: refuse,
    receive: refuse,
    subscribe: () => () => {},
    close: async () => {},
  };
}
