import type { FakeApp } from "./app.ts";
import type { Counters, Fault, FaultHandle, FaultOptions, LoggedRequest, Write } from "./traffic.ts";
import type { FakeWebhooks } from "./webhooks.ts";
import type { FakeItem, FakeRepo, ItemSeed, RepoOptions } from "./world.ts";

/** Habits that can be switched at any time with `configure`. */
export interface Habits {
  /** Milliseconds by which each view trails a change. All default to 0. */
  lag: Partial<Lags>;
  /** GitHub's own figures by default. `false` lifts them all; `Infinity` lifts one. */
  limits: Partial<Limits> | false;
  /** Reports of the live service conflict. Default false. */
  commentEditMovesUpdatedAt: boolean;
  /** Reports of the live service conflict. Default true. */
  actionsCanPin: boolean;
  /** Leaves those with access through a team out of an installation's list of assignees too. Not reported. Default false. */
  hidesTeamsFromAssignees: boolean;
  /** A query that asks for more issues and pull requests than this answers 502. */
  timeoutAbove: number;
  /** Refuses the `/repositories/ID/…` paths that `Link` headers name, as a sandbox's proxy does. Default false. */
  refusesRepositoryIds: boolean;
}

export interface Lags {
  /** New issues and pull requests in lists. A read by number is immediate. */
  issues: number;
  /** A change of `updatedAt`, in the order and the `since` filter of lists. */
  updates: number;
  /** The repository's event feed. */
  events: number;
  /** `issueDependenciesSummary` and `subIssuesSummary`. */
  summaries: number;
  /** The most that a new comment is late in lists. Each draws its own delay, so they can show out of order. */
  comments: number;
  /** An issue's body and `updated_at` in a REST read by number, as from a replica that trails. */
  bodies: number;
  /** A new installation token, which answers 401 until then. */
  tokens: number;
}

export interface Limits {
  /** Default 1,000 for an Actions token (shared by a repository's tokens) and 5,000 for a user. */
  restPerHour: number;
  pointsPerHour: number;
  /** Every REST write and every mutation counts. Defaults 80 and 500. */
  writesPerMinute: number;
  writesPerHour: number;
}

export interface FakeGitHubOptions extends Partial<Habits> {
  /** Enterprise Server: `/api/v3` and `/api/graphql`, no rate limits, dependencies, issue fields or duplicates. */
  ghes?: boolean;
  /** Where the clock starts. Default: the real time. */
  now?: Date | string;
  /** Seeds the comment delays. */
  seed?: number;
  /** The root of web addresses. `@actions/cache` takes any host but github.com and `*.localhost` for GHES. */
  serverUrl?: string;
}

export type Scope = "issues" | "pull-requests" | "contents" | "statuses" | "checks" | "actions";
export type Permissions = Partial<Record<Scope, "read" | "write" | "none">>;

export interface TokenOptions {
  /** False refuses GraphQL with 403, as some sandboxes do. */
  graphql?: boolean;
}

export interface UserTokenOptions extends TokenOptions {
  /** False is a token that was not authorised for the organisations' single sign-on. */
  sso?: boolean;
  /** A fine-grained personal token, which may read no check run. */
  fineGrained?: boolean;
}

export interface ActionsTokenOptions extends TokenOptions {
  /** As in a workflow, naming any sets the rest to none. Default: all write, but contents and checks read. */
  permissions?: Permissions;
  /** Default `github-actions[bot]`. Another makes this an App's installation token. */
  login?: string;
  /** False refuses the list of collaborators. */
  collaborators?: boolean;
}

export type CacheMode = "read" | "write" | "write-only" | "none";

export interface CacheEntry {
  key: string;
  version: string;
  /** The compressed tar. Assign to it to corrupt the entry. */
  archive: Buffer;
}

export interface FakeGitHub {
  readonly apiUrl: string;
  readonly graphqlUrl: string;
  readonly serverUrl: string;
  /** Follows real time, plus whatever was skipped. Responses carry it in `Date`. */
  readonly clock: { now(): number; advance(ms: number): void };
  configure(habits: Partial<Habits>): void;

  createRepo(fullName: string, options?: RepoOptions): FakeRepo;
  /** Throws if there is none. */
  repo(fullName: string): FakeRepo;
  /** Seeds items that may refer to one another. `repo` defaults to `acme/app`; missing repositories are created. */
  seed(items: readonly ItemSeed[], repo?: FakeRepo | string): FakeItem[];

  actionsToken(repo: FakeRepo | string, options?: ActionsTokenOptions): string;
  /** Has the login's role in each repository. */
  userToken(login: string, options?: UserTokenOptions): string;
  /** Installed nowhere yet. */
  createApp(slug: string): FakeApp;
  /** GITHUB_API_URL, GITHUB_GRAPHQL_URL, GITHUB_SERVER_URL, GITHUB_REPOSITORY and GITHUB_TOKEN. */
  env(token: string, repo: FakeRepo | string): Record<string, string>;
  /** What is left of the token's quota for this hour. */
  remaining(token: string): { rest: number; graphql: number };
  /** Spends quota, as another workflow would. */
  setRemaining(token: string, remaining: { rest?: number; graphql?: number }): void;

  /** API requests since the last `reset`. Cache traffic is left out. */
  readonly requests: readonly LoggedRequest[];
  /** Writes applied through the API since the last `reset`, one per mutation. */
  readonly writes: readonly Write[];
  readonly counters: Counters;
  /** The writes as lines such as `addLabels acme/app#2 ready`. */
  writeLog(): string[];
  /** Clears the logs and counters. Quotas, faults and hooks stay. */
  reset(): void;

  /** The request waits for the hook. Each of these returns a function that removes the hook. */
  beforeRequest(hook: (request: LoggedRequest) => unknown): () => void;
  /** After the request has been applied and before its reply is sent. */
  afterRequest(hook: (request: LoggedRequest) => unknown): () => void;
  /** Synchronously after each write, so also between the mutations of a batch. */
  onWrite(hook: (write: Write) => void): () => void;
  /** Arms a fault, by default once, for the next request that it fits. */
  fail(fault: Fault, options?: FaultOptions): FaultHandle;
  /** Disarms every fault and drops the connections that hang. */
  clearFaults(): void;

  readonly webhooks: FakeWebhooks;

  /** The variables that point `@actions/cache` here. Default mode: write. */
  cacheEnv(options?: { mode?: CacheMode }): Record<string, string>;
  /** Saved entries, oldest first. Splice it to evict. */
  readonly caches: CacheEntry[];

  /** Runs when the server closes, the last one registered first. */
  onClose(cleanup: () => unknown): void;
  /** Rejects if a hook threw, or if a request needed something that the fake does not implement. */
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}
