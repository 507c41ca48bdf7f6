import type { FakeGitHubOptions, Habits, Lags } from "../api/github.ts";
import type { Act, RepoOptions } from "../api/world.ts";
import type { Account, Item, NodeRecord, Repo, Stamp } from "./records.ts";
import { Clock, DAY } from "./time.ts";

export const DEFAULT_BRANCH = "main";

const IDS_PER_SECOND = 100_000;
const ID_EPOCH_SECONDS = 1_200_000_000;

/** Everything that one fake GitHub holds. */
export class World {
  readonly clock: Clock;
  readonly ghes: boolean;
  readonly serverUrl: string;
  readonly habits: Habits;
  readonly nodes = new Map<string, NodeRecord>();
  /** By lower-case full name, former names included. */
  readonly repos = new Map<string, Repo>();
  readonly reposById = new Map<number, Repo>();
  readonly itemsById = new Map<number, Item>();
  /** For each lower-case `owner/name#number`, the items whose text has named it. */
  readonly mentions = new Map<string, Map<Item, Stamp>>();
  readonly #accounts = new Map<string, Account>();
  readonly #idsInSecond = new Map<number, number>();
  // Real ids have outgrown 32 bits.
  #lastId = 5_000_000_000;
  #randomState: number;

  constructor(options: FakeGitHubOptions) {
    this.clock = new Clock(options.now);
    this.ghes = options.ghes ?? false;
    this.serverUrl = options.serverUrl ?? "https://github.localhost";
    this.#randomState = options.seed ?? 1;
    this.habits = {
      lag: { ...options.lag },
      limits: options.limits ?? (this.ghes ? false : {}),
      commentEditMovesUpdatedAt: options.commentEditMovesUpdatedAt ?? false,
      mutationRepliesLag: options.mutationRepliesLag ?? false,
      hidesTeamsFromAssignees: options.hidesTeamsFromAssignees ?? false,
      actionsCanPin: options.actionsCanPin ?? true,
      timeoutAbove: options.timeoutAbove ?? Infinity,
      refusesRepositoryIds: options.refusesRepositoryIds ?? false,
    };
  }

  lag(view: keyof Lags): number {
    return this.habits.lag[view] ?? 0;
  }

  /** Mulberry32, so that a seed replays a run. */
  random(): number {
    this.#randomState = (this.#randomState + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#randomState ^ (this.#randomState >>> 15), this.#randomState | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  /** Ids of events and comments grow with time, even when a test makes them out of order. */
  idAt(at: number): number {
    let second = Math.floor(at / 1000) - ID_EPOCH_SECONDS;
    while (this.#idsInSecond.get(second) === IDS_PER_SECOND) second++;
    const used = this.#idsInSecond.get(second) ?? 0;
    this.#idsInSecond.set(second, used + 1);
    return second * IDS_PER_SECOND + used;
  }

  register<T extends NodeRecord>(record: T): T {
    this.nodes.set(record.nodeId, record);
    return record;
  }

  findAccount(login: string): Account | undefined {
    return this.#accounts.get(login.toLowerCase());
  }

  account(login: string, type: Account["__typename"] = login.endsWith("[bot]") ? "Bot" : "User"): Account {
    let account = this.findAccount(login);
    if (!account) {
      const id = 1000 + this.#accounts.size;
      account = this.register<Account>({ __typename: type, id, nodeId: nodeId(type[0]!, id), login });
      this.#accounts.set(login.toLowerCase(), account);
    }
    return account;
  }

  stamp(act: Act = {}, defaultAt = this.clock.now()): Stamp {
    const by = act.by === null ? null : this.account(act.by ?? "maintainer");
    if (act.at !== undefined) return { by, at: new Date(act.at).getTime() };
    return { by, at: act.daysAgo === undefined ? defaultAt : this.clock.now() - act.daysAgo * DAY };
  }

  findRepo(fullName: string): Repo | undefined {
    return this.repos.get(fullName.toLowerCase());
  }

  repo(fullName: string): Repo {
    const repo = this.findRepo(fullName);
    if (!repo) throw new Error(`The fake GitHub has no repository ${fullName}`);
    return repo;
  }

  createRepo(fullName: string, options: Omit<RepoOptions, "labels"> = {}): Repo {
    const id = 700_000 + this.reposById.size;
    const teams = options.ownerType === "User" ? {} : ({ teammate: "write", ...options.teams } as const);
    const roles = { maintainer: "admin", helper: "triage", ...teams, ...options.collaborators } as const;
    const repo = this.register<Repo>({
      __typename: "Repository",
      world: this,
      id,
      nodeId: nodeId("R", id),
      ...this.#claimName(fullName, options.ownerType ?? "Organization"),
      private: options.private ?? false,
      archived: options.archived ?? false,
      hasIssues: options.hasIssues ?? true,
      workflowRuns: options.workflowRuns ?? [],
      hasPulls: options.hasPulls ?? true,
      workflowStates: options.workflowStates ?? {},
      actionsAccess: options.actionsAccess ?? "none",
      allowsDrafts: options.allowsDrafts ?? true,
      allowsAutoMerge: options.allowsAutoMerge ?? false,
      mergeMethods: options.mergeMethods ?? ["merge", "squash"],
      requiredChecks: options.requiredChecks ?? [],
      branches: new Set(),
      roles: new Map(Object.entries(roles).map(([login, role]) => [this.account(login), role])),
      privateMembers: new Set((options.privateMembers ?? ["helper"]).map((login) => this.account(login))),
      teamMembers: new Set(Object.keys(teams).map((login) => this.account(login))),
      files: new Map(Object.entries(options.files ?? {}).map(([path, content]) => [path, Buffer.from(content)])),
      labels: new Map(),
      items: new Map(),
      gone: new Map(),
      lastNumber: 0,
      pins: new Set(),
      events: [],
      comments: new Map(),
      commits: new Map(),
      branchCommits: new Map(),
      orders: new Map(),
    });
    if (repo.owner.__typename === "User") repo.roles.set(repo.owner, "admin");
    this.repos.set(fullName.toLowerCase(), repo);
    this.reposById.set(id, repo);
    return repo;
  }

  renameRepo(repo: Repo, fullName: string): void {
    const former = `${repo.fullName.toLowerCase()}#`;
    Object.assign(repo, this.#claimName(fullName, repo.owner.__typename, repo));
    // Its issues keep their backlinks.
    for (const [key, sources] of Array.from(this.mentions))
      if (key.startsWith(former)) this.mentions.set(`${fullName.toLowerCase()}#${key.slice(former.length)}`, sources);
    this.repos.set(fullName.toLowerCase(), repo);
  }

  #claimName(fullName: string, ownerType: Account["__typename"], claimant?: Repo) {
    const [, owner, name] = /^([^/\s]+)\/([^/\s]+)$/.exec(fullName) ?? [];
    if (!owner || !name) throw new Error(`"${fullName}" is not of the form owner/name`);
    const holder = this.findRepo(fullName);
    if (holder !== claimant && holder?.fullName.toLowerCase() === fullName.toLowerCase()) {
      throw new Error(`The repository ${fullName} already exists`);
    }
    return { owner: this.account(owner, ownerType), name, fullName };
  }
}

export const nodeId = (prefix: string, id: number): string => `${prefix}_kwDO${id.toString(36)}`;
