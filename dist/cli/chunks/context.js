import path, { isAbsolute, join, resolve } from "node:path";
import { d as say, s as field, t as UserError } from "./user-error.js";
import { spawnSync } from "node:child_process";
import os from "node:os";
import process$1 from "node:process";
// src/adapters/host/env.ts
function variable(env, name) {
	return env[name]?.trim() || void 0;
}
// src/adapters/host/addresses.ts
/** Where GitHub is. Whatever is not given stays on the server that is, so that a token never goes to a second one. */
function findAddresses(env) {
	const api = readUrl(env, "GITHUB_API_URL");
	const graphql = readUrl(env, "GITHUB_GRAPHQL_URL");
	const server = readUrl(env, "GITHUB_SERVER_URL");
	const apiUrl = api ?? graphql?.replace(/\/api\/graphql$/, "/api/v3").replace(/\/graphql$/, "");
	if (apiUrl === void 0) return onServer(new URL(readUrl(env, "GH_HOST") ?? server ?? "https://github.com"));
	return {
		apiUrl,
		graphqlUrl: graphql ?? `${apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`,
		host: server ? new URL(server).host : webHost(new URL(apiUrl))
	};
}
function onServer(url) {
	const host = webHost(url);
	if (isCloud(host)) return {
		apiUrl: `https://api.${host}`,
		graphqlUrl: `https://api.${host}/graphql`,
		host
	};
	return {
		apiUrl: `${url.origin}/api/v3`,
		graphqlUrl: `${url.origin}/api/graphql`,
		host
	};
}
function webHost({ host }) {
	const bare = host.replace(/^(api|www)\./, "");
	return isCloud(bare) ? bare : host;
}
/** GitHub's own servers have their API on a host of its own. Enterprise Server has it under a path. */
function isCloud(host) {
	return host === "github.com" || host.endsWith(".ghe.com");
}
function readUrl(env, name) {
	const value = variable(env, name);
	if (value === void 0) return void 0;
	const isHost = name === "GH_HOST";
	const text = isHost && !value.includes("://") ? `https://${value}` : value;
	if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
		const expected = isHost ? "a host, such as github.example.com" : "an address that begins with https:// or http://";
		throw new UserError("bad-usage", `${name} is ${JSON.stringify(value)}. Expected ${expected}.`, { advice: "Correct it or unset it." });
	}
	const { origin, pathname } = new URL(text);
	return origin + pathname.replace(/\/+$/, "");
}
// src/adapters/host/repo.ts
const NAME_IT = {
	field: "repo",
	advice: say`Name it with ${field("repo", "OWNER/NAME")}, or set GITHUB_REPOSITORY.`
};
/** The repository that `--repo` names, else `GITHUB_REPOSITORY`, else the git remote. */
function findRepo(given, env, cwd) {
	const named = given ?? variable(env, "GITHUB_REPOSITORY");
	if (named === void 0) return fromRemotes(env, cwd);
	const found = fromUrl(named.trim()) ?? fromName(named.trim());
	if (found) return found;
	const source = given === void 0 ? "GITHUB_REPOSITORY" : field("repo");
	throw new UserError("bad-usage", say`${source} is ${JSON.stringify(withoutLogin(named))}.`, { advice: "Expected OWNER/NAME, HOST/OWNER/NAME or the repository's URL." });
}
/**
* The remote of this clone that leads to a repository with one of these names. Null if the clone is another's. An
* address that names no repository, such as a mirror's, is taken to lead there.
*/
function findRemote(names, env, cwd) {
	const remotes = (readRemotes(env, cwd) ?? []).filter(({ key }) => key === "url");
	const named = remotes.filter(({ value }) => fromUrl(value));
	if (named.length > 0) return named.find(({ value }) => names.includes(fromUrl(value).repo))?.name ?? null;
	return (remotes.find(({ name }) => name === "origin") ?? remotes[0])?.name ?? null;
}
/** Null if git cannot be run. */
function readRemotes(env, cwd) {
	const query = [
		"config",
		"--get-regexp",
		String.raw`^remote\..*\.(url|gh-resolved)$`
	];
	const git = spawnSync("git", query, {
		cwd,
		env,
		encoding: "utf8"
	});
	if (git.error) return null;
	return Array.from(git.stdout.matchAll(/^remote\.(.+?)\.(url|gh-resolved) (.*)$/gm), (match) => ({
		name: match[1],
		key: match[2],
		value: match[3].trim()
	}));
}
function fromRemotes(env, cwd) {
	const lines = readRemotes(env, cwd);
	if (!lines) throw new UserError("bad-usage", "Cannot tell which repository is meant: git could not be run.", NAME_IT);
	const urls = lines.filter(({ key }) => key === "url");
	const remotes = urls.flatMap(({ name, value }) => {
		const found = fromUrl(value);
		return found ? [{
			name,
			found
		}] : [];
	});
	const remote = (name) => remotes.find((one) => one.name === name)?.found;
	for (const { name, key, value } of lines) {
		const marked = key === "gh-resolved" && remote(name);
		if (marked) return {
			repo: fromName(value)?.repo ?? marked.repo,
			host: marked.host
		};
	}
	const found = remote("upstream") ?? remote("origin") ?? remotes[0]?.found;
	if (found) return found;
	const cause = urls[0] ? `the git remote ${urls[0].name} is ${JSON.stringify(withoutLogin(urls[0].value))}, which is not a GitHub repository` : `${cwd} is not in a git clone that has a remote`;
	throw new UserError("bad-usage", `Cannot tell which repository is meant: ${cause}.`, NAME_IT);
}
function fromName(text) {
	const parts = text.replace(/\/$/, "").split("/");
	if (parts.length === 2) return toRepoName(null, parts);
	return parts.length === 3 && /^[a-z\d][\w.-]*(:\d+)?$/i.test(parts[0]) ? toRepoName(parts[0], parts.slice(1)) : null;
}
function fromUrl(text) {
	if (/^(https?|ssh|git|git\+ssh|git\+https):\/\//i.test(text)) {
		if (!URL.canParse(text)) return null;
		const { protocol, host, hostname, pathname } = new URL(text);
		return toRepoName(/https?:$/.test(protocol) ? host : sshHost(hostname), pathname.split("/").slice(1));
	}
	const scp = /^(?:[^@/]+@)?([\w.-]{2,}):\/?([^/]+)\/([^/]+)\/?$/.exec(text);
	return scp && (text.includes("@") || !/^\d+$/.test(scp[2])) ? toRepoName(sshHost(scp[1]), scp.slice(2)) : null;
}
/** People with two accounts use aliases from their SSH settings, such as `work` or `github.com-work`. */
function sshHost(name) {
	if (/^github\.com[-_][\w-]+$/i.test(name)) return "github.com";
	return name.includes(".") ? name : null;
}
function toRepoName(host, [owner, name]) {
	const repo = `${owner ?? ""}/${name?.replace(/\.git$/i, "") ?? ""}`.toLowerCase();
	if (!/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repo)) return null;
	return {
		repo,
		host: host?.toLowerCase().replace(/^(www|ssh)\.(?=github\.com$)/, "") ?? null
	};
}
/** A URL can hold a token. */
function withoutLogin(url) {
	return url.replace(/\/\/[^/]*@/, "//");
}
Object.freeze([
	"",
	"   ",
	".",
	"..",
	" .",
	". ",
	" ..",
	".. ",
	"../",
	"../foo",
	"foo/../bar",
	"foo/bar",
	"foo\\bar",
	"foo\0bar"
]);
function isSafeFilename(filename) {
	if (typeof filename !== "string") return false;
	const trimmed = filename.trim();
	return trimmed !== "" && trimmed !== "." && trimmed !== ".." && !filename.includes("/") && !filename.includes("\\") && !filename.includes("\0");
}
function assertSafeFilename(filename) {
	if (typeof filename !== "string") throw new TypeError("Expected a string");
	if (!isSafeFilename(filename)) throw new Error(`Unsafe filename: ${JSON.stringify(filename)}`);
}
// node_modules/env-paths/index.js
const homedir = os.homedir();
const tmpdir = os.tmpdir();
const { env } = process$1;
const macos = (name) => {
	const library = path.join(homedir, "Library");
	return {
		data: path.join(library, "Application Support", name),
		config: path.join(library, "Preferences", name),
		cache: path.join(library, "Caches", name),
		log: path.join(library, "Logs", name),
		temp: path.join(tmpdir, name)
	};
};
const windows = (name) => {
	const appData = env.APPDATA || path.join(homedir, "AppData", "Roaming");
	const localAppData = env.LOCALAPPDATA || path.join(homedir, "AppData", "Local");
	return {
		data: path.join(localAppData, name, "Data"),
		config: path.join(appData, name, "Config"),
		cache: path.join(localAppData, name, "Cache"),
		log: path.join(localAppData, name, "Log"),
		temp: path.join(tmpdir, name)
	};
};
const linux = (name) => {
	const username = path.basename(homedir);
	return {
		data: path.join(env.XDG_DATA_HOME || path.join(homedir, ".local", "share"), name),
		config: path.join(env.XDG_CONFIG_HOME || path.join(homedir, ".config"), name),
		cache: path.join(env.XDG_CACHE_HOME || path.join(homedir, ".cache"), name),
		log: path.join(env.XDG_STATE_HOME || path.join(homedir, ".local", "state"), name),
		temp: path.join(tmpdir, username, name)
	};
};
function envPaths(name, { suffix = "nodejs" } = {}) {
	assertSafeFilename(name);
	if (suffix) name += `-${suffix}`;
	assertSafeFilename(name);
	if (process$1.platform === "darwin") return macos(name);
	if (process$1.platform === "win32") return windows(name);
	return linux(name);
}
// src/adapters/host/state-dir.ts
/** The folder for mirrors. It may not exist yet. */
function findStateDir(env) {
	const given = variable(env, "READYQ_STATE_DIR");
	if (given !== void 0) return resolve(given);
	const stateHome = variable(env, "XDG_STATE_HOME");
	if (stateHome !== void 0 && isAbsolute(stateHome)) return join(stateHome, "readyq");
	const paths = envPaths("readyq", { suffix: "" });
	return process.platform === "darwin" || process.platform === "win32" ? paths.data : paths.log;
}
// src/engine/session/context.ts
const GITHUB = { kind: "github" };
/** The source that the flags of these names ask for. */
function sourceOf(asked) {
	const { repos = [], offline = false, from, asOf } = asked;
	if (asOf !== void 0 && from !== void 0) throw new UserError("bad-usage", say`An export has no journal, so ${field("asOf")} cannot go with ${field("from")}. Leave one out.`);
	if (asOf !== void 0 && repos.length > 1) throw new UserError("bad-usage", say`${field("asOf")} reads one repository's journal. Give one ${field("repo")}.`);
	if (asOf !== void 0) return {
		kind: "journal",
		asOf
	};
	if (from !== void 0) return {
		kind: "export",
		file: from
	};
	if (repos.length > 1) return {
		kind: "repos",
		repos,
		offline
	};
	return offline ? { kind: "mirror" } : GITHUB;
}
/** Whether the answer comes from one repository on GitHub as it is now. */
function isLive({ source }) {
	return source.kind === "github" || source.kind === "lent-mirror";
}
function stateDirOf({ env, cwd, stateDir }) {
	return stateDir ? resolve(cwd, stateDir) : findStateDir(env);
}
function accountWritesPathOf(context) {
	return join(stateDirOf(context), "writes.db");
}
function locate(context) {
	const { env, cwd, repo: given } = context;
	if (context.source.kind === "repos") throw needsOneRepo("This", context.source.repos);
	const { repo, host } = findRepo(given, env, cwd);
	const addressed = [
		"GITHUB_API_URL",
		"GITHUB_GRAPHQL_URL",
		"GH_HOST"
	].some((name) => variable(env, name));
	const addresses = findAddresses(host && given && !addressed ? { GH_HOST: host } : env);
	if (host?.includes(".") && !addressed && !`.${host}`.endsWith(`.${addresses.host}`)) throw new UserError("bad-usage", `The git remote is on ${host}, not ${addresses.host}.`, {
		field: "repo",
		advice: say`If that is a GitHub server, set GH_HOST=${host}; else name the repository with ${field("repo")}.`
	});
	const file = `${addresses.host}/${repo}`.replace(/[^\w.-]/g, "+");
	return {
		...addresses,
		repo,
		mirrorPath: join(stateDirOf(context), `${file}.sqlite`)
	};
}
function locateAll(context, repos) {
	const places = repos.map((repo) => locate({
		...context,
		source: GITHUB,
		repo
	}));
	const hosts = new Set(places.map(({ host }) => host));
	if (hosts.size <= 1) return places;
	throw new UserError("bad-usage", `These repositories are on ${[...hosts].join(" and ")}. Give those of one host.`);
}
function needsOneRepo(what, repos) {
	return new UserError("bad-usage", say`${what} works on one repository, and ${field("repo")} names ${repos.length}. Give one.`);
}
export { locateAll as a, stateDirOf as c, findAddresses as d, variable as f, locate as i, findRemote as l, accountWritesPathOf as n, needsOneRepo as o, isLive as r, sourceOf as s, GITHUB as t, findRepo as u };
