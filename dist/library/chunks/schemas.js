import { d as say, n as UserError, s as field } from "./user-error.js";
import { $i as parse, $n as $ZodLazy, $t as _unknown, A as _float32, Ai as domain, An as $ZodCustom, Ar as $ZodURL, At as _refine, Bn as $ZodFile, Bt as _superRefine, Cn as $ZodCIDRv4, Cr as $ZodSuccess, Da as clone, Dn as $ZodCatch, Dr as $ZodTuple, E as _emoji, En as $ZodCUID2, Er as $ZodTransform, F as _iban, Fn as $ZodE164, Fr as $ZodVoid, Ga as own, Gn as $ZodIPv6, H as _ipv6, Ha as mergeDefs, Hn as $ZodGUID, Ia as installLazyProp, Ii as regexes_exports, In as $ZodEmail, Ir as $ZodXID, It as _string, J as _ksuid, Ja as pick$1, Jt as _uint32, L as _int, Ln as $ZodEmoji, Lr as $ZodXor, Lt as _stringFormat, Ma as extend$1, Mi as hostname$1, Mn as $ZodDate, Mr as $ZodUndefined, Ni as httpProtocol, Nn as $ZodDefault, Nr as $ZodUnion, On as $ZodCodec, Or as $ZodType, P as _guid, Pn as $ZodDiscriminatedUnion, Pr as $ZodUnknown, Qa as shallowClone, Qn as $ZodKSUID, R as _int32, Rn as $ZodEnum, Rt as _stringbool, Sn as $ZodBoolean, Sr as $ZodStringFormat, T as _email, Tn as $ZodCUID, Tr as $ZodTemplateLiteral, Ua as normalizeParams, Un as $ZodIBAN, V as _ipv4, Va as merge$1, Vn as $ZodFunction, Vt as _symbol, Wa as omit$1, Wn as $ZodIPv4, Xa as required$1, Xn as $ZodIntersection, Xt as _ulid, Yt as _uint64, Za as safeExtend$1, Zn as $ZodJWT, Zt as _undefined$1, _ as _creditCard, _n as $ZodArray, _r as $ZodPromise, a as _base64url, aa as safeParse, an as _uuidv7, ar as $ZodNever, b as _custom, bn as $ZodBigInt, br as $ZodSet, bt as _number, cr as $ZodNullable, d as _cidrv6, dr as $ZodObject, ea as parseAsync, er as $ZodLiteral, gn as $ZodAny, hr as $ZodPrefault, i as _base64, ii as $ZodCheck, in as _uuidv6, ir as $ZodNanoID, j as _float64, ji as hex$1, jn as $ZodCustomStringFormat, jr as $ZodUUID, k as _file, ka as constantCatch, ki as currencyCode$1, kn as $ZodCreditCard, kr as $ZodULID, ln as describe$1, lr as $ZodNumber, lt as _nan, mr as $ZodPipe, n as _any, nn as _uuid, nr as $ZodMap, o as _bigint, oa as safeParseAsync, on as _void$1, or as $ZodNonOptional, pr as $ZodOptional, pt as _never, q as _jwt, qa as partial$1, rn as _uuidv4, rr as $ZodNaN, s as _boolean, sn as _xid, sr as $ZodNull, tn as _url, tr as $ZodMAC, tt as _mac, u as _cidrv4, un as meta$1, ur as $ZodNumberFormat, ut as _nanoid, v as _cuid, vn as $ZodBase64, vr as $ZodReadonly, vt as _null$1, w as _e164, wn as $ZodCIDRv6, wr as $ZodSymbol, x as _date, xn as $ZodBigIntFormat, xr as $ZodString, y as _cuid2, ya as $constructor, yn as $ZodBase64URL, yr as $ZodRecord, z as _int64, zn as $ZodExactOptional } from "./api.js";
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
const ZodMiniEmail = /*@__PURE__*/ $constructor("ZodMiniEmail", (inst, def) => {
	$ZodEmail.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function email(params) {
	return _email(ZodMiniEmail, params);
}
const ZodMiniGUID = /*@__PURE__*/ $constructor("ZodMiniGUID", (inst, def) => {
	$ZodGUID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function guid(params) {
	return _guid(ZodMiniGUID, params);
}
const ZodMiniUUID = /*@__PURE__*/ $constructor("ZodMiniUUID", (inst, def) => {
	$ZodUUID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function uuid(params) {
	return _uuid(ZodMiniUUID, params);
}
// @__NO_SIDE_EFFECTS__
function uuidv4(params) {
	return _uuidv4(ZodMiniUUID, params);
}
// @__NO_SIDE_EFFECTS__
function uuidv6(params) {
	return _uuidv6(ZodMiniUUID, params);
}
// @__NO_SIDE_EFFECTS__
function uuidv7(params) {
	return _uuidv7(ZodMiniUUID, params);
}
const ZodMiniURL = /*@__PURE__*/ $constructor("ZodMiniURL", (inst, def) => {
	$ZodURL.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function url(params) {
	return _url(ZodMiniURL, params);
}
// @__NO_SIDE_EFFECTS__
function httpUrl(params) {
	return _url(ZodMiniURL, {
		protocol: httpProtocol,
		hostname: domain,
		...normalizeParams(params)
	});
}
const ZodMiniEmoji = /*@__PURE__*/ $constructor("ZodMiniEmoji", (inst, def) => {
	$ZodEmoji.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function emoji(params) {
	return _emoji(ZodMiniEmoji, params);
}
const ZodMiniNanoID = /*@__PURE__*/ $constructor("ZodMiniNanoID", (inst, def) => {
	$ZodNanoID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nanoid(params) {
	return _nanoid(ZodMiniNanoID, params);
}
/**
* @deprecated CUID v1 is deprecated by its authors due to information leakage
* (timestamps embedded in the id). Use {@link ZodMiniCUID2} instead.
* See https://github.com/paralleldrive/cuid.
*/
const ZodMiniCUID = /*@__PURE__*/ $constructor("ZodMiniCUID", (inst, def) => {
	$ZodCUID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
/**
* Validates a CUID v1 string.
*
* @deprecated CUID v1 is deprecated by its authors due to information leakage
* (timestamps embedded in the id). Use {@link cuid2 | `z.cuid2()`} instead.
* See https://github.com/paralleldrive/cuid.
*/
// @__NO_SIDE_EFFECTS__
function cuid(params) {
	return _cuid(ZodMiniCUID, params);
}
const ZodMiniCUID2 = /*@__PURE__*/ $constructor("ZodMiniCUID2", (inst, def) => {
	$ZodCUID2.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function cuid2(params) {
	return _cuid2(ZodMiniCUID2, params);
}
const ZodMiniULID = /*@__PURE__*/ $constructor("ZodMiniULID", (inst, def) => {
	$ZodULID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function ulid(params) {
	return _ulid(ZodMiniULID, params);
}
const ZodMiniXID = /*@__PURE__*/ $constructor("ZodMiniXID", (inst, def) => {
	$ZodXID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function xid(params) {
	return _xid(ZodMiniXID, params);
}
const ZodMiniKSUID = /*@__PURE__*/ $constructor("ZodMiniKSUID", (inst, def) => {
	$ZodKSUID.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function ksuid(params) {
	return _ksuid(ZodMiniKSUID, params);
}
const ZodMiniIPv4 = /*@__PURE__*/ $constructor("ZodMiniIPv4", (inst, def) => {
	$ZodIPv4.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function ipv4(params) {
	return _ipv4(ZodMiniIPv4, params);
}
const ZodMiniIPv6 = /*@__PURE__*/ $constructor("ZodMiniIPv6", (inst, def) => {
	$ZodIPv6.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function ipv6(params) {
	return _ipv6(ZodMiniIPv6, params);
}
const ZodMiniCIDRv4 = /*@__PURE__*/ $constructor("ZodMiniCIDRv4", (inst, def) => {
	$ZodCIDRv4.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function cidrv4(params) {
	return _cidrv4(ZodMiniCIDRv4, params);
}
const ZodMiniCIDRv6 = /*@__PURE__*/ $constructor("ZodMiniCIDRv6", (inst, def) => {
	$ZodCIDRv6.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function cidrv6(params) {
	return _cidrv6(ZodMiniCIDRv6, params);
}
const ZodMiniMAC = /*@__PURE__*/ $constructor("ZodMiniMAC", (inst, def) => {
	$ZodMAC.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function mac(params) {
	return _mac(ZodMiniMAC, params);
}
const ZodMiniBase64 = /*@__PURE__*/ $constructor("ZodMiniBase64", (inst, def) => {
	$ZodBase64.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function base64(params) {
	return _base64(ZodMiniBase64, params);
}
const ZodMiniBase64URL = /*@__PURE__*/ $constructor("ZodMiniBase64URL", (inst, def) => {
	$ZodBase64URL.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function base64url(params) {
	return _base64url(ZodMiniBase64URL, params);
}
const ZodMiniE164 = /*@__PURE__*/ $constructor("ZodMiniE164", (inst, def) => {
	$ZodE164.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function e164(params) {
	return _e164(ZodMiniE164, params);
}
const ZodMiniCreditCard = /*@__PURE__*/ $constructor("ZodMiniCreditCard", (inst, def) => {
	$ZodCreditCard.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function creditCard(params) {
	return _creditCard(ZodMiniCreditCard, params);
}
const ZodMiniIBAN = /*@__PURE__*/ $constructor("ZodMiniIBAN", (inst, def) => {
	$ZodIBAN.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function iban(params) {
	return _iban(ZodMiniIBAN, params);
}
const ZodMiniJWT = /*@__PURE__*/ $constructor("ZodMiniJWT", (inst, def) => {
	$ZodJWT.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function jwt(params) {
	return _jwt(ZodMiniJWT, params);
}
const ZodMiniCustomStringFormat = /*@__PURE__*/ $constructor("ZodMiniCustomStringFormat", (inst, def) => {
	$ZodCustomStringFormat.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function stringFormat(format, fnOrRegex, _params = {}) {
	return _stringFormat(ZodMiniCustomStringFormat, format, fnOrRegex, _params);
}
// @__NO_SIDE_EFFECTS__
function hostname(_params) {
	return _stringFormat(ZodMiniCustomStringFormat, "hostname", hostname$1, _params);
}
// @__NO_SIDE_EFFECTS__
function hex(_params) {
	return _stringFormat(ZodMiniCustomStringFormat, "hex", hex$1, _params);
}
// @__NO_SIDE_EFFECTS__
function currencyCode(_params) {
	return _stringFormat(ZodMiniCustomStringFormat, "currency_code", currencyCode$1, _params);
}
// @__NO_SIDE_EFFECTS__
function hash(alg, params) {
	const format = `${alg}_${params?.enc ?? "hex"}`;
	const regex = regexes_exports[format];
	if (!regex) throw new Error(`Unrecognized hash format: ${format}`);
	return _stringFormat(ZodMiniCustomStringFormat, format, regex, params);
}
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
function float32(params) {
	return _float32(ZodMiniNumberFormat, params);
}
function float64(params) {
	return _float64(ZodMiniNumberFormat, params);
}
function int32(params) {
	return _int32(ZodMiniNumberFormat, params);
}
function uint32(params) {
	return _uint32(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniBigInt = /*@__PURE__*/ $constructor("ZodMiniBigInt", (inst, def) => {
	$ZodBigInt.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function bigint(params) {
	return _bigint(ZodMiniBigInt, params);
}
const ZodMiniBigIntFormat = /*@__PURE__*/ $constructor("ZodMiniBigIntFormat", (inst, def) => {
	$ZodBigIntFormat.init(inst, def);
	ZodMiniBigInt.init(inst, def);
});
function int64(params) {
	return _int64(ZodMiniBigIntFormat, params);
}
function uint64(params) {
	return _uint64(ZodMiniBigIntFormat, params);
}
const ZodMiniSymbol = /*@__PURE__*/ $constructor("ZodMiniSymbol", (inst, def) => {
	$ZodSymbol.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function symbol(params) {
	return _symbol(ZodMiniSymbol, params);
}
const ZodMiniUndefined = /*@__PURE__*/ $constructor("ZodMiniUndefined", (inst, def) => {
	$ZodUndefined.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _undefined(params) {
	return _undefined$1(ZodMiniUndefined, params);
}
const ZodMiniNull = /*@__PURE__*/ $constructor("ZodMiniNull", (inst, def) => {
	$ZodNull.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _null(params) {
	return _null$1(ZodMiniNull, params);
}
const ZodMiniAny = /*@__PURE__*/ $constructor("ZodMiniAny", (inst, def) => {
	$ZodAny.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function any() {
	return _any(ZodMiniAny);
}
const ZodMiniUnknown = /*@__PURE__*/ $constructor("ZodMiniUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
	return _unknown(ZodMiniUnknown);
}
const ZodMiniNever = /*@__PURE__*/ $constructor("ZodMiniNever", (inst, def) => {
	$ZodNever.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function never(params) {
	return _never(ZodMiniNever, params);
}
const ZodMiniVoid = /*@__PURE__*/ $constructor("ZodMiniVoid", (inst, def) => {
	$ZodVoid.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _void(params) {
	return _void$1(ZodMiniVoid, params);
}
const ZodMiniDate = /*@__PURE__*/ $constructor("ZodMiniDate", (inst, def) => {
	$ZodDate.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
	return _date(ZodMiniDate, params);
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
// @__NO_SIDE_EFFECTS__
function keyof(schema) {
	const shape = schema._zod.def.shape;
	return /* @__PURE__ */ _enum(Object.keys(shape));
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
function strictObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ never(),
		...normalizeParams(params)
	});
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
// @__NO_SIDE_EFFECTS__
function safeExtend(schema, shape) {
	return safeExtend$1(schema, shape);
}
/**
* @deprecated Use [`z.extend(A, B.shape)`](https://zod.dev/api?id=extend) instead.
*/
// @__NO_SIDE_EFFECTS__
function merge(a, b) {
	return merge$1(a, b);
}
// @__NO_SIDE_EFFECTS__
function pick(schema, mask) {
	return pick$1(schema, mask);
}
// @__NO_SIDE_EFFECTS__
function omit(schema, mask) {
	return omit$1(schema, mask);
}
// @__NO_SIDE_EFFECTS__
function partial(schema, mask) {
	const def = schema._zod.def;
	if (def.type !== "tuple") return partial$1(ZodMiniOptional, schema, mask);
	if (def.checks?.length) throw new Error(".partial() cannot be used on tuple schemas containing refinements");
	return clone(schema, {
		...def,
		items: def.items.map((item) => new ZodMiniOptional({
			type: "optional",
			innerType: item
		}))
	});
}
// @__NO_SIDE_EFFECTS__
function exactPartial(schema, mask) {
	return partial$1(ZodMiniExactOptional, schema, mask, "exactPartial");
}
// @__NO_SIDE_EFFECTS__
function required(schema, mask) {
	return required$1(ZodMiniNonOptional, schema, mask);
}
// @__NO_SIDE_EFFECTS__
function catchall(inst, catchall) {
	return inst.clone(mergeDefs(inst._zod.def, { catchall }));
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
const ZodMiniXor = /*@__PURE__*/ $constructor("ZodMiniXor", (inst, def) => {
	ZodMiniUnion.init(inst, def);
	$ZodXor.init(inst, def);
});
/** Creates an exclusive union (XOR) where exactly one option must match.
* Unlike regular unions that succeed when any option matches, xor fails if
* zero or more than one option matches the input. */
function xor(options, params) {
	return new ZodMiniXor({
		type: "union",
		options,
		inclusive: false,
		...normalizeParams(params)
	});
}
const ZodMiniDiscriminatedUnion = /*@__PURE__*/ $constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
	$ZodDiscriminatedUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function discriminatedUnion(discriminator, options, params) {
	return new ZodMiniDiscriminatedUnion({
		type: "union",
		options,
		discriminator,
		...normalizeParams(params)
	});
}
const ZodMiniIntersection = /*@__PURE__*/ $constructor("ZodMiniIntersection", (inst, def) => {
	$ZodIntersection.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function intersection(left, right) {
	return new ZodMiniIntersection({
		type: "intersection",
		left,
		right
	});
}
const ZodMiniTuple = /*@__PURE__*/ $constructor("ZodMiniTuple", (inst, def) => {
	$ZodTuple.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
	const hasRest = _paramsOrRest instanceof $ZodType;
	return new ZodMiniTuple({
		type: "tuple",
		items,
		rest: hasRest ? _paramsOrRest : null,
		...normalizeParams(hasRest ? _params : _paramsOrRest)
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
function looseRecord(keyType, valueType, params) {
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		mode: "loose",
		...normalizeParams(params)
	});
}
const ZodMiniMap = /*@__PURE__*/ $constructor("ZodMiniMap", (inst, def) => {
	$ZodMap.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function map(keyType, valueType, params) {
	return new ZodMiniMap({
		type: "map",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniSet = /*@__PURE__*/ $constructor("ZodMiniSet", (inst, def) => {
	$ZodSet.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function set(valueType, params) {
	return new ZodMiniSet({
		type: "set",
		valueType,
		...normalizeParams(params)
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
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
*
* ```ts
* enum Colors { red, green, blue }
* z.enum(Colors);
* ```
*/
// @__NO_SIDE_EFFECTS__
function nativeEnum(entries, params) {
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
const ZodMiniFile = /*@__PURE__*/ $constructor("ZodMiniFile", (inst, def) => {
	$ZodFile.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function file(params) {
	return _file(ZodMiniFile, params);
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
const ZodMiniExactOptional = /*@__PURE__*/ $constructor("ZodMiniExactOptional", (inst, def) => {
	$ZodExactOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function exactOptional(innerType) {
	return new ZodMiniExactOptional({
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
const ZodMiniPrefault = /*@__PURE__*/ $constructor("ZodMiniPrefault", (inst, def) => {
	$ZodPrefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function prefault(innerType, defaultValue) {
	return new ZodMiniPrefault({
		type: "prefault",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const ZodMiniNonOptional = /*@__PURE__*/ $constructor("ZodMiniNonOptional", (inst, def) => {
	$ZodNonOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nonoptional(innerType, params) {
	return new ZodMiniNonOptional({
		type: "nonoptional",
		innerType,
		...normalizeParams(params)
	});
}
const ZodMiniSuccess = /*@__PURE__*/ $constructor("ZodMiniSuccess", (inst, def) => {
	$ZodSuccess.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function success(innerType) {
	return new ZodMiniSuccess({
		type: "success",
		innerType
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
const ZodMiniNaN = /*@__PURE__*/ $constructor("ZodMiniNaN", (inst, def) => {
	$ZodNaN.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nan(params) {
	return _nan(ZodMiniNaN, params);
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
const ZodMiniCodec = /*@__PURE__*/ $constructor("ZodMiniCodec", (inst, def) => {
	ZodMiniPipe.init(inst, def);
	$ZodCodec.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function codec(in_, out, params) {
	return new ZodMiniCodec({
		type: "pipe",
		in: in_,
		out,
		transform: params.decode,
		reverseTransform: params.encode
	});
}
// @__NO_SIDE_EFFECTS__
function invertCodec(codec) {
	const def = codec._zod.def;
	return new ZodMiniCodec({
		type: "pipe",
		in: def.out,
		out: def.in,
		transform: def.reverseTransform,
		reverseTransform: def.transform
	});
}
const ZodMiniReadonly = /*@__PURE__*/ $constructor("ZodMiniReadonly", (inst, def) => {
	$ZodReadonly.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function readonly(innerType) {
	return new ZodMiniReadonly({
		type: "readonly",
		innerType
	});
}
const ZodMiniTemplateLiteral = /*@__PURE__*/ $constructor("ZodMiniTemplateLiteral", (inst, def) => {
	$ZodTemplateLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function templateLiteral(parts, params) {
	return new ZodMiniTemplateLiteral({
		type: "template_literal",
		parts,
		...normalizeParams(params)
	});
}
const ZodMiniLazy = /*@__PURE__*/ $constructor("ZodMiniLazy", (inst, def) => {
	$ZodLazy.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _lazy(getter) {
	return new ZodMiniLazy({
		type: "lazy",
		getter
	});
}
const ZodMiniPromise = /*@__PURE__*/ $constructor("ZodMiniPromise", (inst, def) => {
	$ZodPromise.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function promise(innerType) {
	return new ZodMiniPromise({
		type: "promise",
		innerType
	});
}
const ZodMiniCustom = /*@__PURE__*/ $constructor("ZodMiniCustom", (inst, def) => {
	$ZodCustom.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function check(fn, params) {
	const ch = new $ZodCheck({
		check: "custom",
		...normalizeParams(params)
	});
	ch._zod.check = fn;
	return ch;
}
// @__NO_SIDE_EFFECTS__
function custom(fn, _params) {
	return _custom(ZodMiniCustom, fn ?? (() => true), _params);
}
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
	return _refine(ZodMiniCustom, fn, _params);
}
// @__NO_SIDE_EFFECTS__
function superRefine(fn, params) {
	return _superRefine(fn, params);
}
const describe = describe$1;
const meta = meta$1;
// @__NO_SIDE_EFFECTS__
function _instanceof(cls, params = {}) {
	const inst = /* @__PURE__ */ custom((data) => data instanceof cls, params);
	inst._zod.bag.Class = cls;
	inst._zod.check = (payload) => {
		if (!(payload.value instanceof cls)) payload.issues.push({
			code: "invalid_type",
			expected: cls.name,
			input: payload.value,
			inst,
			path: [...inst._zod.def.path ?? []]
		});
	};
	return inst;
}
const stringbool = (...args) => _stringbool({
	Codec: ZodMiniCodec,
	Boolean: ZodMiniBoolean,
	String: ZodMiniString
}, ...args);
// @__NO_SIDE_EFFECTS__
function json() {
	const jsonSchema = /* @__PURE__ */ _lazy(() => {
		return /* @__PURE__ */ union([
			/* @__PURE__ */ string(),
			/* @__PURE__ */ number(),
			/* @__PURE__ */ boolean(),
			/* @__PURE__ */ _null(),
			/* @__PURE__ */ array(jsonSchema),
			/* @__PURE__ */ record(/* @__PURE__ */ string(), jsonSchema)
		]);
	});
	return jsonSchema;
}
const ZodMiniFunction = /*@__PURE__*/ $constructor("ZodMiniFunction", (inst, def) => {
	$ZodFunction.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _function(params) {
	return new ZodMiniFunction({
		type: "function",
		input: Array.isArray(params?.input) ? /* @__PURE__ */ tuple(params?.input) : params?.input ?? /* @__PURE__ */ array(/* @__PURE__ */ unknown()),
		output: params?.output ?? /* @__PURE__ */ unknown()
	});
}
export { ZodMiniSet as $, symbol as $n, float64 as $t, ZodMiniIPv6 as A, nullish as An, bigint as At, ZodMiniNever as B, promise as Bn, currencyCode as Bt, ZodMiniEnum as C, meta as Cn, findRemote as Cr, _null as Ct, ZodMiniGUID as D, never as Dn, array as Dt, ZodMiniFunction as E, nativeEnum as En, variable as Er, any as Et, ZodMiniLiteral as F, partial as Fn, cidrv6 as Ft, ZodMiniNumberFormat as G, safeExtend as Gn, e164 as Gt, ZodMiniNull as H, record as Hn, date as Ht, ZodMiniMAC as I, partialRecord as In, codec as It, ZodMiniPipe as J, string as Jn, exactOptional as Jt, ZodMiniObject as K, set as Kn, email as Kt, ZodMiniMap as L, pick as Ln, creditCard as Lt, ZodMiniJWT as M, object as Mn, catchall as Mt, ZodMiniKSUID as N, omit as Nn, check as Nt, ZodMiniIBAN as O, nonoptional as On, base64 as Ot, ZodMiniLazy as P, optional as Pn, cidrv4 as Pt, ZodMiniRecord as Q, superRefine as Qn, float32 as Qt, ZodMiniNaN as R, pipe as Rn, cuid as Rt, ZodMiniEmoji as S, merge as Sn, stateDirOf as Sr, _lazy as St, ZodMiniFile as T, nanoid as Tn, findAddresses as Tr, _void as Tt, ZodMiniNullable as U, refine as Un, describe as Ut, ZodMiniNonOptional as V, readonly as Vn, custom as Vt, ZodMiniNumber as W, required as Wn, discriminatedUnion as Wt, ZodMiniPromise as X, stringbool as Xn, extend as Xt, ZodMiniPrefault as Y, stringFormat as Yn, exactPartial as Yt, ZodMiniReadonly as Z, success as Zn, file as Zt, ZodMiniDate as _, literal as _n, isLive as _r, _catch as _t, ZodMiniBigInt as a, iban as an, ulid as ar, ZodMiniTransform as at, ZodMiniE164 as b, mac as bn, needsOneRepo as br, _function as bt, ZodMiniCIDRv4 as c, int64 as cn, url as cr, ZodMiniULID as ct, ZodMiniCUID2 as d, ipv4 as dn, uuidv6 as dr, ZodMiniUndefined as dt, guid as en, templateLiteral as er, ZodMiniString as et, ZodMiniCatch as f, ipv6 as fn, uuidv7 as fr, ZodMiniUnion as ft, ZodMiniCustomStringFormat as g, ksuid as gn, accountWritesPathOf as gr, ZodMiniXor as gt, ZodMiniCustom as h, keyof as hn, GITHUB as hr, ZodMiniXID as ht, ZodMiniBase64URL as i, httpUrl as in, uint64 as ir, ZodMiniTemplateLiteral as it, ZodMiniIntersection as j, number as jn, boolean as jt, ZodMiniIPv4 as k, nullable as kn, base64url as kt, ZodMiniCIDRv6 as l, intersection as ln, uuid as lr, ZodMiniURL as lt, ZodMiniCreditCard as m, jwt as mn, xor as mr, ZodMiniVoid as mt, ZodMiniArray as n, hex as nn, tuple as nr, ZodMiniSuccess as nt, ZodMiniBigIntFormat as o, int as on, union as or, ZodMiniTuple as ot, ZodMiniCodec as p, json as pn, xid as pr, ZodMiniUnknown as pt, ZodMiniOptional as q, strictObject as qn, emoji as qt, ZodMiniBase64 as r, hostname as rn, uint32 as rr, ZodMiniSymbol as rt, ZodMiniBoolean as s, int32 as sn, unknown as sr, ZodMiniType as st, ZodMiniAny as t, hash as tn, transform as tr, ZodMiniStringFormat as tt, ZodMiniCUID as u, invertCodec as un, uuidv4 as ur, ZodMiniUUID as ut, ZodMiniDefault as v, looseObject as vn, locate as vr, _default as vt, ZodMiniExactOptional as w, nan as wn, findRepo as wr, _undefined as wt, ZodMiniEmail as x, map as xn, sourceOf as xr, _instanceof as xt, ZodMiniDiscriminatedUnion as y, looseRecord as yn, locateAll as yr, _enum as yt, ZodMiniNanoID as z, prefault as zn, cuid2 as zt };
