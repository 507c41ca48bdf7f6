import { d as say, n as UserError, s as field } from "./user-error.js";
import { $t as $ZodUnion, Bt as $ZodOptional, Cn as safeParse, Ft as $ZodNullable, G as _string, Gt as $ZodRecord, It as $ZodNumber, Jt as $ZodTransform, Kt as $ZodString, Lt as $ZodNumberFormat, Mn as $constructor, Qn as own, R as _number, Rn as clone, Rt as $ZodObject, Sn as parseAsync, V as _refine, Vn as extend$1, Vt as $ZodPipe, Wn as installLazyProp, Xn as normalizeParams, Yt as $ZodType, Z as _unknown, _ as _int, ar as shallowClone, at as $ZodArray, ct as $ZodBoolean, en as $ZodUnknown, ht as $ZodDefault, i as _boolean, jt as $ZodLiteral, mt as $ZodCustom, pt as $ZodCatch, qt as $ZodStringFormat, wn as safeParseAsync, xn as parse, yt as $ZodEnum, zn as constantCatch } from "./api.js";
import path, { isAbsolute, join, resolve } from "node:path";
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
function fromRemotes(env, cwd) {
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
	if (git.error) throw new UserError("bad-usage", "Cannot tell which repository is meant: git could not be run.", {
		...NAME_IT,
		cause: git.error
	});
	const lines = Array.from(git.stdout.matchAll(/^remote\.(.+?)\.(url|gh-resolved) (.*)$/gm), (match) => ({
		name: match[1],
		key: match[2],
		value: match[3].trim()
	}));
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
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType = /*@__PURE__*/ $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = /*@__PURE__*/ $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniStringFormat = /*@__PURE__*/ $constructor("ZodMiniStringFormat", (inst, def) => {
	$ZodStringFormat.init(inst, def);
	ZodMiniString.init(inst, def);
});
const ZodMiniNumber = /*@__PURE__*/ $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniUnknown = /*@__PURE__*/ $constructor("ZodMiniUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
	return _unknown(ZodMiniUnknown);
}
const ZodMiniArray = /*@__PURE__*/ $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = /*@__PURE__*/ $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ unknown(),
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function extend(schema, shape) {
	return extend$1(schema, shape);
}
const ZodMiniUnion = /*@__PURE__*/ $constructor("ZodMiniUnion", (inst, def) => {
	$ZodUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
	return new ZodMiniUnion({
		type: "union",
		options,
		...normalizeParams(params)
	});
}
const ZodMiniRecord = /*@__PURE__*/ $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: /* @__PURE__ */ string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function partialRecord(keyType, valueType, params) {
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params),
		partial: true
	});
}
const ZodMiniEnum = /*@__PURE__*/ $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = /*@__PURE__*/ $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniTransform = /*@__PURE__*/ $constructor("ZodMiniTransform", (inst, def) => {
	$ZodTransform.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
	return new ZodMiniTransform({
		type: "transform",
		transform: fn
	});
}
const ZodMiniOptional = /*@__PURE__*/ $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = /*@__PURE__*/ $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
	return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
const ZodMiniDefault = /*@__PURE__*/ $constructor("ZodMiniDefault", (inst, def) => {
	$ZodDefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
	return new ZodMiniDefault({
		type: "default",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodMiniCatch = /*@__PURE__*/ $constructor("ZodMiniCatch", (inst, def) => {
	$ZodCatch.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _catch(innerType, catchValue) {
	return new ZodMiniCatch({
		type: "catch",
		innerType,
		catchValue: typeof catchValue === "function" ? catchValue : constantCatch(catchValue)
	});
}
const ZodMiniPipe = /*@__PURE__*/ $constructor("ZodMiniPipe", (inst, def) => {
	$ZodPipe.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
	return new ZodMiniPipe({
		type: "pipe",
		in: in_,
		out
	});
}
const ZodMiniCustom = /*@__PURE__*/ $constructor("ZodMiniCustom", (inst, def) => {
	$ZodCustom.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
	return _refine(ZodMiniCustom, fn, _params);
}
export { sourceOf as A, unknown as C, locate as D, isLive as E, findRepo as M, findAddresses as N, locateAll as O, variable as P, union as S, accountWritesPathOf as T, pipe as _, array as a, string as b, int as c, nullable as d, nullish as f, partialRecord as g, optional as h, _enum as i, stateDirOf as j, needsOneRepo as k, literal as l, object as m, _catch as n, boolean as o, number as p, _default as r, extend as s, ZodMiniStringFormat as t, looseObject as u, record as v, GITHUB as w, transform as x, refine as y };
