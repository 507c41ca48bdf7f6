import { spawnSync } from "node:child_process";
import { field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { type Env, variable } from "./env.ts";

interface RepoName {
  /** `owner/name` in lower case. */
  repo: string;
  /** Null when the name does not say. */
  host: string | null;
}

const NAME_IT = { field: "repo", advice: say`Name it with ${field("repo", "OWNER/NAME")}, or set GITHUB_REPOSITORY.` };

/** The repository that `--repo` names, else `GITHUB_REPOSITORY`, else the git remote. */
export function findRepo(given: string | undefined, env: Env, cwd: string): RepoName {
  const named = given ?? variable(env, "GITHUB_REPOSITORY");
  if (named === undefined) return fromRemotes(env, cwd);

  const found = fromUrl(named.trim()) ?? fromName(named.trim());
  if (found) return found;
  const source = given === undefined ? "GITHUB_REPOSITORY" : field("repo");
  throw new UserError("bad-usage", say`${source} is ${JSON.stringify(withoutLogin(named))}.`, {
    advice: "Expected OWNER/NAME, HOST/OWNER/NAME or the repository's URL.",
  });
}

/**
 * The remote of this clone that leads to a repository with one of these names. Null if the clone is another's. An
 * address that names no repository, such as a mirror's, is taken to lead there.
 */
export function findRemote(names: readonly string[], env: Env, cwd: string): string | null {
  const remotes = (readRemotes(env, cwd) ?? []).filter(({ key }) => key === "url");
  const named = remotes.filter(({ value }) => fromUrl(value));
  if (named.length > 0) return named.find(({ value }) => names.includes(fromUrl(value)!.repo))?.name ?? null;
  return (remotes.find(({ name }) => name === "origin") ?? remotes[0])?.name ?? null;
}

/** Null if git cannot be run. */
function readRemotes(env: Env, cwd: string): { name: string; key: string; value: string }[] | null {
  const query = ["config", "--get-regexp", String.raw`^remote\..*\.(url|gh-resolved)$`];
  const git = spawnSync("git", query, { cwd, env, encoding: "utf8" });
  if (git.error) return null;
  return Array.from(git.stdout.matchAll(/^remote\.(.+?)\.(url|gh-resolved) (.*)$/gm), (match) => ({
    name: match[1]!,
    key: match[2]!,
    value: match[3]!.trim(),
  }));
}

function fromRemotes(env: Env, cwd: string): RepoName {
  const lines = readRemotes(env, cwd);
  if (!lines) throw new UserError("bad-usage", "Cannot tell which repository is meant: git could not be run.", NAME_IT);
  const urls = lines.filter(({ key }) => key === "url");
  const remotes = urls.flatMap(({ name, value }) => {
    const found = fromUrl(value);
    return found ? [{ name, found }] : [];
  });
  const remote = (name: string): RepoName | undefined => remotes.find((one) => one.name === name)?.found;

  // `gh repo set-default` writes "base" on the chosen remote, or the name of a repository that has no remote.
  for (const { name, key, value } of lines) {
    const marked = key === "gh-resolved" && remote(name);
    if (marked) return { repo: fromName(value)?.repo ?? marked.repo, host: marked.host };
  }
  const found = remote("upstream") ?? remote("origin") ?? remotes[0]?.found;
  if (found) return found;

  const cause = urls[0]
    ? `the git remote ${urls[0].name} is ${JSON.stringify(withoutLogin(urls[0].value))}, which is not a GitHub repository`
    : `${cwd} is not in a git clone that has a remote`;
  throw new UserError("bad-usage", `Cannot tell which repository is meant: ${cause}.`, NAME_IT);
}

function fromName(text: string): RepoName | null {
  const parts = text.replace(/\/$/, "").split("/");
  if (parts.length === 2) return toRepoName(null, parts);
  return parts.length === 3 && /^[a-z\d][\w.-]*(:\d+)?$/i.test(parts[0]!)
    ? toRepoName(parts[0]!, parts.slice(1))
    : null;
}

function fromUrl(text: string): RepoName | null {
  if (/^(https?|ssh|git|git\+ssh|git\+https):\/\//i.test(text)) {
    if (!URL.canParse(text)) return null;
    const { protocol, host, hostname, pathname } = new URL(text);
    // A web address may go on to a page, such as /issues. An SSH port says nothing about the web's.
    return toRepoName(/https?:$/.test(protocol) ? host : sshHost(hostname), pathname.split("/").slice(1));
  }
  // The scp form. One letter before the colon is a Windows drive, and digits after it are a port.
  const scp = /^(?:[^@/]+@)?([\w.-]{2,}):\/?([^/]+)\/([^/]+)\/?$/.exec(text);
  return scp && (text.includes("@") || !/^\d+$/.test(scp[2]!)) ? toRepoName(sshHost(scp[1]!), scp.slice(2)) : null;
}

/** People with two accounts use aliases from their SSH settings, such as `work` or `github.com-work`. */
function sshHost(name: string): string | null {
  if (/^github\.com[-_][\w-]+$/i.test(name)) return "github.com";
  return name.includes(".") ? name : null;
}

function toRepoName(host: string | null, [owner, name]: string[]): RepoName | null {
  const repo = `${owner ?? ""}/${name?.replace(/\.git$/i, "") ?? ""}`.toLowerCase();
  if (!/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repo)) return null;
  return { repo, host: host?.toLowerCase().replace(/^(www|ssh)\.(?=github\.com$)/, "") ?? null };
}

/** A URL can hold a token. */
function withoutLogin(url: string): string {
  return url.replace(/\/\/[^/]*@/, "//");
}
