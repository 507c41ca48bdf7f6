import { UserError } from "../../../core/model/user-error.ts";
import type { Label, Login } from "../../../core/model/item.ts";
import { OTHER_SETTINGS_PATH, SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import type { Overview } from "../graphql/overview.ts";
import type { Reply } from "../http/transport.ts";
import { allRows, REPO, unlessAbsent, type RestApi } from "./calls.ts";
import { labelNamed, loginOf } from "./rows.ts";

export interface RestRepository extends Pick<
  Overview,
  "repo" | "url" | "private" | "organization" | "defaultBranch" | "hasIssues" | "settingsFile"
> {
  /** Whether the token's account has the triage role or higher. False for an App, whatever it may do. */
  mayTriage: boolean;
}

interface RepositoryRow {
  full_name: string;
  html_url: string;
  private: boolean;
  owner: { type: string };
  has_issues: boolean;
  default_branch: string;
  permissions?: { triage?: boolean; push?: boolean };
}

/** Learns the repository's present name, by which later calls then ask. */
export async function readRepository(api: RestApi): Promise<RestRepository> {
  const reply = await unlessAbsent(api.transport.get<RepositoryRow>(REPO, ownerAndName(api.repo)));
  if (!reply) {
    throw new UserError(
      "no-repository",
      `The repository ${api.repo} does not exist, or this token cannot see it. Check the name and the token.`,
    );
  }
  const { full_name: name, html_url: url, private: hidden, has_issues: hasIssues, permissions } = reply.data;
  api.repo = name.toLowerCase();
  const mayTriage = Boolean(permissions?.triage || permissions?.push);
  return {
    repo: api.repo,
    url,
    private: hidden,
    organization: reply.data.owner.type === "Organization",
    defaultBranch: reply.data.default_branch,
    hasIssues,
    mayTriage,
    settingsFile: await readSettingsFile(api),
  };
}

async function readSettingsFile(api: RestApi): Promise<Overview["settingsFile"]> {
  const read = (path: string): Promise<Reply<{ size?: number; content?: string }> | null> =>
    unlessAbsent(api.transport.get(`${REPO}/contents/${path}`, ownerAndName(api.repo)));
  const reply = (await read(SETTINGS_PATH)) ?? (await read(OTHER_SETTINGS_PATH));
  if (!reply) return null;
  const bytes = Buffer.from(reply.data.content ?? "", "base64");
  // As in GraphQL, a file that git would call binary has no text.
  return { text: bytes.includes(0) ? null : new TextDecoder().decode(bytes), bytes: reply.data.size ?? 0 };
}

/** Null for an App's token, which may not ask. */
export async function readViewer(api: Pick<RestApi, "transport">): Promise<Login | null> {
  try {
    return loginOf((await api.transport.get<{ login: string }>("/user")).data);
  } catch (error) {
    if (isFailure(error, "forbidden")) return null;
    throw error;
  }
}

export async function readLabels(api: RestApi): Promise<(Label & { description: string })[]> {
  const rows = await allRows<{ name: string; description: string | null }>(
    api,
    `${REPO}/labels`,
    ownerAndName(api.repo),
  );
  return rows.map(({ name, description }) => ({ ...labelNamed(name), description: description ?? "" }));
}
