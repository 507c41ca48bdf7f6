// What a server of many repositories asks before it connects to any: an App's tokens, and an owner's repositories.
import { createAppAuth } from "@octokit/auth-app";
import { UserError } from "../../core/model/user-error.ts";
import type { Time } from "../../core/model/item.ts";
import { ownerAndName } from "./api.ts";
import { GitHubFailure, isFailure } from "./http/failure.ts";
import { allPages, allRows, unlessAbsent, type Row } from "./rest/calls.ts";
import { readViewer } from "./rest/roles.ts";
import type { GitHubAccess } from "./github.ts";
import { ONE_ATTEMPT, Transport, type Reply } from "./http/transport.ts";

interface AppKey {
  id: string;
  /** In PEM. */
  privateKey: string;
}

type InstallationRow = Row<"apps", "getRepoInstallation">;

interface Grant {
  token: string;
  expiresAt: Time;
}

/** A run keeps its token, and paced writes take minutes. The library's own cache would hand out one with a minute left. */
const LEAST_LIFE = 20 * 60_000;
const NEW_TOKEN_PAUSES = [1000, 2000, 3000];
/** Without these not even a read succeeds. Each is given with its name in the App's settings. */
const NEEDED = { issues: "Issues", pull_requests: "Pull requests", contents: "Contents" };

/** A GitHub App, with one token for each owner that has installed it. */
export class App {
  readonly #id: string;
  readonly #server: Omit<GitHubAccess, "token">;
  readonly #asApp: Transport;
  readonly #grants = new Map<string, Grant>();
  readonly #renewals = new Map<string, Promise<Grant>>();
  /** The repositories known to be in an installation. */
  readonly #covered = new Set<string>();

  constructor(server: Omit<GitHubAccess, "token">, { id, privateKey }: AppKey, warn: (text: string) => void) {
    this.#id = id;
    this.#server = server;
    this.#asApp = new Transport({ ...server, token: createAppAuth({ appId: id, privateKey, log: { warn } }) });
  }

  /** An installation's token reads any public repository, so being left out would otherwise show only at a write. */
  async tokenFor(repo: string): Promise<string> {
    if (!this.#covered.has(repo)) {
      if (!(await this.#installation(this.#asApp.rest.apps.getRepoInstallation(ownerAndName(repo)))))
        throw this.#notInstalled(repo);
      this.#covered.add(repo);
    }
    return this.#tokenOf(ownerAndName(repo).owner);
  }

  async reposOf(owner: string): Promise<string[]> {
    const { apps } = new Transport({ ...this.#server, token: await this.#tokenOf(owner) }).rest;
    const listed = await allPages(apps.listReposAccessibleToInstallation, {});
    const repos = withQueues(listed.flatMap(({ repositories }) => repositories));
    for (const repo of repos) this.#covered.add(repo);
    return repos;
  }

  forget(): void {
    this.#grants.clear();
    this.#covered.clear();
  }

  async #tokenOf(owner: string): Promise<string> {
    const held = this.#grants.get(owner);
    if (held && held.expiresAt - this.#asApp.now() > LEAST_LIFE) return held.token;
    const renewal = this.#renewals.get(owner) ?? this.#renew(owner).finally(() => this.#renewals.delete(owner));
    this.#renewals.set(owner, renewal);
    return (await renewal).token;
  }

  /** The installation is looked up each time, since installing the App again gives it another id. */
  async #renew(owner: string): Promise<Grant> {
    const { apps } = this.#asApp.rest;
    const installation =
      (await this.#installation(apps.getOrgInstallation({ org: owner }))) ??
      (await this.#installation(apps.getUserInstallation({ username: owner })));
    if (!installation) throw this.#notInstalled(owner);
    this.#requireAccess(owner, installation);
    const { data } = await this.#asApp.retrying(() =>
      apps.createInstallationAccessToken({ installation_id: installation.id }),
    );
    await this.#untilAccepted(data.token);
    const grant = { token: data.token, expiresAt: Date.parse(data.expires_at) };
    this.#grants.set(owner, grant);
    return grant;
  }

  /** A new token can answer 401 for some seconds. Any lasting fault is left for its first real use to report. */
  async #untilAccepted(token: string): Promise<void> {
    const transport = new Transport({ ...this.#server, token });
    for (const pause of NEW_TOKEN_PAUSES) {
      const answer = await transport.rest.apps
        .listReposAccessibleToInstallation({ per_page: 1, ...ONE_ATTEMPT })
        .catch((error: unknown) => error);
      if (!isFailure(answer, "bad-token")) return;
      await this.#server.clock.sleep(pause);
    }
  }

  async #installation(request: Promise<Reply<InstallationRow>>): Promise<InstallationRow | null> {
    try {
      return (await unlessAbsent(request))?.data ?? null;
    } catch (error) {
      if (!isFailure(error, "bad-token")) throw error;
      const refusal = `${this.#server.apiUrl} does not accept this private key for the App ${this.#id}.`;
      const advice = "Check READYQ_APP_ID, and that the key is one of those on the App's settings page.";
      throw new GitHubFailure("bad-token", refusal, { advice });
    }
  }

  #requireAccess(owner: string, { suspended_at: suspended, permissions }: InstallationRow): void {
    if (suspended) throw this.#refusal(`is suspended on ${owner}.`, `Unsuspend it in ${owner}'s settings.`);
    const lacking = Object.entries(NEEDED).flatMap(([key, name]) =>
      permissions[key as keyof typeof NEEDED] ? [] : name,
    );
    if (lacking.length === 0) return;
    const advice = `Add them in the App's settings, then accept the change in ${owner}'s.`;
    throw this.#refusal(`lacks these repository permissions on ${owner}: ${lacking.join(", ")}.`, advice);
  }

  #notInstalled(place: string): UserError {
    const advice = "Check the name and READYQ_APP_ID, or install it from the App's settings page.";
    return this.#refusal(`is not installed on ${place}.`, advice);
  }

  #refusal(trouble: string, advice: string): UserError {
    return new UserError("no-permission", `The App ${this.#id} ${trouble}`, { advice });
  }
}

/** An organisation's or a user's repositories that can hold a queue, as far as the token sees them. */
export async function ownedRepos(connection: GitHubAccess, owner: string): Promise<string[]> {
  const { rest } = new Transport(connection);
  const ofOrganisation = await unlessAbsent(allRows(rest.repos.listForOrg, { org: owner }));
  if (ofOrganisation) return withQueues(ofOrganisation);
  const shown = await unlessAbsent(allRows(rest.repos.listForUser, { username: owner }));
  if (!shown) throw new UserError("no-repository", `There is no organisation or user named ${owner}. Check the name.`);
  if ((await readViewer(rest)) === null) return withQueues(shown);
  // A user's list has only the public ones, even for that user.
  const reached = await allRows(rest.repos.listForAuthenticatedUser, { affiliation: "owner,collaborator" });
  return withQueues([...shown, ...reached.filter((row) => row.full_name.toLowerCase().startsWith(`${owner}/`))]);
}

function withQueues(
  rows: Pick<Row<"repos", "listForOrg">, "full_name" | "has_issues" | "archived" | "disabled">[],
): string[] {
  const usable = rows.filter((row) => row.has_issues && !row.archived && !row.disabled);
  return [...new Set(usable.map((row) => row.full_name.toLowerCase()))].sort();
}
