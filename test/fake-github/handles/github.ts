import type { CacheService } from "../actions/cache-service.ts";
import type { FakeGitHub } from "../api/github.ts";
import type { Write } from "../api/traffic.ts";
import type { ApiServer } from "../server/api.ts";
import { Caller, DEFAULT_PERMISSIONS } from "../server/caller.ts";
import { webhooksOf } from "../webhooks/events.ts";
import type { World } from "../world/world.ts";
import { createApp } from "./app.ts";
import { nameOf, resolveRepo } from "./references.ts";
import { repoHandle, seedItems } from "./repo.ts";

function describeWrite({ kind, repo, number, labels, detail }: Write): string {
  return [kind, number === undefined ? repo : `${repo}#${number}`, detail, labels?.join(", ")]
    .filter(Boolean)
    .join(" ");
}

function addHook<T>(hooks: Set<T>, hook: T): () => void {
  hooks.add(hook);
  return () => void hooks.delete(hook);
}

export function githubHandle(world: World, api: ApiServer, cache: CacheService, stop: () => Promise<void>): FakeGitHub {
  const cleanups: (() => unknown)[] = [];
  const addresses = {
    GITHUB_API_URL: api.apiUrl,
    GITHUB_GRAPHQL_URL: api.graphqlUrl,
    GITHUB_SERVER_URL: world.serverUrl,
  };
  const issueToken = (prefix: string, caller: Caller) => {
    const token = `${prefix}_fake${String(api.callers.size + 1).padStart(8, "0")}`;
    api.callers.set(token, caller);
    return token;
  };
  const callerOf = (token: string) => {
    const caller = api.callerOf(token);
    if (!caller) throw new Error("This fake GitHub did not issue that token");
    return caller;
  };
  const close = async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
    await stop();
    const problems = api.problems.splice(0);
    if (problems.length > 0) throw problems[0];
  };

  return {
    apiUrl: api.apiUrl,
    graphqlUrl: api.graphqlUrl,
    serverUrl: world.serverUrl,
    clock: world.clock,
    configure(habits) {
      Object.assign(world.habits, habits, { lag: { ...world.habits.lag, ...habits.lag } });
    },

    createRepo(fullName, options) {
      const repo = repoHandle(world.createRepo(fullName, options));
      for (const name of options?.labels ?? []) repo.createLabel(name);
      return repo;
    },
    repo: (fullName) => repoHandle(world.repo(fullName)),
    seed: (items, repo = "acme/app") => seedItems(world, items, nameOf(repo)),

    actionsToken(repo, options = {}) {
      const home = resolveRepo(world, repo);
      const caller = new Caller(world.account(options.login ?? "github-actions[bot]"), options.graphql ?? true, {
        id: home.id,
        covers: (other) => other === home,
        permissions: options.permissions ?? DEFAULT_PERMISSIONS,
        listsCollaborators: options.collaborators ?? true,
      });
      return issueToken("ghs", caller);
    },
    userToken(login, { graphql = true, sso = true, fineGrained = false } = {}) {
      return issueToken("ghp", Object.assign(new Caller(world.account(login), graphql), { sso, fineGrained }));
    },
    createApp: (slug) => createApp(world, api.apps, slug, addresses),
    env: (token, repo) => ({ ...addresses, GITHUB_REPOSITORY: nameOf(repo), GITHUB_TOKEN: token }),
    remaining: (token) => ({
      rest: api.quotas.usage(callerOf(token), "rest").remaining,
      graphql: api.quotas.usage(callerOf(token), "graphql").remaining,
    }),
    setRemaining(token, { rest, graphql }) {
      if (rest !== undefined) api.quotas.setRemaining(callerOf(token), "rest", rest);
      if (graphql !== undefined) api.quotas.setRemaining(callerOf(token), "graphql", graphql);
    },

    get requests() {
      return api.requests;
    },
    get writes() {
      return api.writes;
    },
    get counters() {
      const { requests, writes } = api;
      const rest = requests.filter((request) => request.api === "rest").length;
      const points = requests.reduce((sum, request) => sum + request.points, 0);
      return { requests: requests.length, rest, graphql: requests.length - rest, points, writes: writes.length };
    },
    writeLog: () => api.writes.map(describeWrite),
    reset() {
      api.requests = [];
      api.writes = [];
    },

    beforeRequest: (hook) => addHook(api.before, hook),
    afterRequest: (hook) => addHook(api.after, hook),
    onWrite: (hook) => addHook(api.onWrite, hook),
    fail: (fault, options) => api.faults.arm(fault, options),
    clearFaults() {
      api.faults.clear();
      for (const response of api.hanging) response.destroy();
      api.hanging.clear();
    },

    webhooks: webhooksOf(world, api.apiUrl),

    cacheEnv: (options) => cache.env(options?.mode ?? "write"),
    caches: cache.entries,

    onClose: (cleanup) => void cleanups.push(cleanup),
    close,
    [Symbol.asyncDispose]: close,
  };
}
