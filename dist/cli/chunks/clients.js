import { t as UserError } from "./user-error.js";
import { dirname, join, sep } from "node:path";
import { r as MINUTE } from "./time.js";
// src/drivers/clients/client.ts
function isWithin(path, folder) {
	return folder !== "" && (path + sep).startsWith(join(folder, sep));
}
function untrusted({ name, title }, ignored) {
	return [`${title} does not trust this folder, so it ignores ${ignored}.`, `Start \`${name}\` here once, and trust the folder when it asks.`];
}
/** Set for a client whose every readyq command is approved in advance. readyq then refuses what a person must approve. */
const UNATTENDED = "READYQ_UNATTENDED";
/** A client approves a tool whatever its arguments, so none of these takes `force`. */
const MCP_SERVER = {
	command: "readyq",
	args: ["mcp", "--no-force"]
};
/** What the server needs of the environment. The last four let gh find its login, and readyq its mirror. */
const PASSED_VARIABLES = [
	[
		"GH_TOKEN",
		"GITHUB_TOKEN",
		"GH_HOST",
		"GITHUB_REPOSITORY"
	],
	[
		"GITHUB_API_URL",
		"GITHUB_GRAPHQL_URL",
		"GITHUB_SERVER_URL"
	],
	[
		"READYQ_AGENT",
		"READYQ_TASK",
		"READYQ_STATE_DIR",
		"READYQ_GITHUB_TOKEN"
	],
	[
		"HTTPS_PROXY",
		"https_proxy",
		"HTTP_PROXY",
		"http_proxy",
		"NO_PROXY",
		"no_proxy",
		"NODE_EXTRA_CA_CERTS"
	],
	[
		"GH_CONFIG_DIR",
		"XDG_CONFIG_HOME",
		"DBUS_SESSION_BUS_ADDRESS",
		"XDG_STATE_HOME"
	]
].flat();
/** The kinds of failure that mean a rate or billing limit. */
const LIMIT_ERRORS = ["rate_limit", "billing_error"];
/** The events that readyq answers. Timeouts are in seconds. */
const HOOKS = {
	SessionStart: { timeout: 20 },
	UserPromptSubmit: { timeout: 5 },
	PreToolUse: { timeout: 10 },
	PostToolUse: { timeout: 5 },
	StopFailure: { timeout: 5 },
	SessionEnd: { timeout: 3 }
};
const HOOK_EVENTS = Object.keys(HOOKS);
/** The form of reply that Claude Code and Codex share. */
function hookSpecificOutput(hookEventName, answer) {
	return { hookSpecificOutput: {
		hookEventName,
		...answer
	} };
}
function sameNames(events) {
	return Object.fromEntries(events.map((event) => [event, event]));
}
function hookCommand({ name }) {
	return name === "claude" ? "readyq hook" : `readyq hook --client ${name}`;
}
/** The entries that run readyq on each of the client's events, in the form that Claude Code, Codex and Gemini CLI share. */
function hookEntries(client, { command = hookCommand(client), timeUnit = 1 } = {}) {
	const { events, shellTool } = client.hooks;
	const matchers = {
		PreToolUse: shellTool,
		StopFailure: LIMIT_ERRORS.join("|")
	};
	return HOOK_EVENTS.filter((event) => events[event]).map((event) => {
		const hooks = [{
			type: "command",
			command,
			timeout: HOOKS[event].timeout * timeUnit
		}];
		const matcher = matchers[event];
		return {
			at: ["hooks", events[event]],
			listed: true,
			value: matcher ? {
				matcher,
				hooks
			} : { hooks }
		};
	});
}
// src/drivers/clients/unattended.ts
/** What an agent puts around its tests, as in `npm test | tail`. Some clients allow these by themselves. */
const PLAIN_COMMANDS = [
	"cd",
	"ls",
	"pwd",
	"head",
	"tail",
	"grep",
	"wc",
	"mkdir"
];
/** A client's JSON, read without trusting its shape: whatever is missing or of another type is empty. */
var Json = class Json {
	#value;
	constructor(value) {
		this.#value = value;
	}
	/** `path` is keys with dots between them, or a list of keys. */
	at(path) {
		const step = (value, key) => value?.[key];
		return new Json((typeof path === "string" ? path.split(".") : path).reduce(step, this.#value));
	}
	text(path) {
		const value = this.at(path).#value;
		return typeof value === "string" ? value : "";
	}
	number(path) {
		const value = this.at(path).#value;
		return Number.isFinite(value) && value >= 0 ? value : null;
	}
	sum(...paths) {
		return paths.reduce((sum, path) => sum + (this.number(path) ?? 0), 0);
	}
	isTrue(path) {
		return this.at(path).#value === true;
	}
	isFalse(path) {
		return this.at(path).#value === false;
	}
	keys(path) {
		return Object.keys(this.at(path).#value ?? {});
	}
	/** A list's items, or an object's values. */
	items(path) {
		const value = this.at(path).#value;
		return typeof value === "object" && value !== null ? Object.values(value).map((item) => new Json(item)) : [];
	}
};
const SUBJECTS = [
	"file_path",
	"filePath",
	"path",
	"pattern",
	"url",
	"query",
	"description"
];
/** A tool call as a step: the command, or else the tool and what it works on. */
function toolStep(tool, input) {
	const subject = SUBJECTS.map((key) => input.text(key)).find(Boolean) ?? "";
	return { step: input.text("command") || `${tool} ${subject}` };
}
/** Whether one of the options is among the arguments, alone or with `=`. */
function hasOption(args, ...options) {
	return args.some((arg) => options.includes(arg.split("=")[0]));
}
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const RESET = /(?:resets|try again at) (?:([a-z]{3}) (\d\d?)(?:st|nd|rd|th)?,? (?:(\d{4}),? )?(?:at )?)?(\d\d?)(?::(\d\d))? ?([ap])m\b/i;
/** The limit whose message may say "resets 6:46pm" or "try again at Jan 1st, 2027 12:32 PM", in this machine's zone. */
function limitIn(message, now) {
	const [, month, day, year, hour, minute = "0", half] = RESET.exec(message) ?? [];
	if (!half) return { resetsAt: null };
	const at = new Date(now);
	if (month) at.setFullYear(Number(year ?? at.getFullYear()), MONTHS.indexOf(month.toLowerCase()), Number(day));
	at.setHours(Number(hour) % 12 + (half.toLowerCase() === "p" ? 12 : 0), Number(minute), 0, 0);
	const end = () => at.getTime() + MINUTE;
	if (!month && end() < now) at.setDate(at.getDate() + 1);
	if (month && !year && end() < now - 864e5) at.setFullYear(at.getFullYear() + 1);
	return { resetsAt: end() };
}
// src/drivers/clients/claude.ts
const SETTINGS$1 = ".claude/settings.json";
const SERVER$1 = {
	at: ["mcpServers", "readyq"],
	value: MCP_SERVER
};
const claude = {
	name: "claude",
	aliases: ["claude-code"],
	title: "Claude Code",
	projectVariable: "CLAUDE_PROJECT_DIR",
	subagentsHaveSessions: false,
	approvesByPrefix: false,
	hooks: {
		file: SETTINGS$1,
		events: sameNames(HOOK_EVENTS),
		shellTool: "Bash",
		reply: hookSpecificOutput
	},
	files: (allowed) => [
		{
			path: "CLAUDE.md",
			kind: "instructions"
		},
		{
			path: SETTINGS$1,
			kind: "json",
			entries: [...hookEntries(claude), ...permissions(allowed)]
		},
		{
			path: ".mcp.json",
			kind: "json",
			entries: [SERVER$1]
		}
	],
	skillsFolder: ".claude/skills",
	nextStep: "approve the MCP server readyq when it asks",
	checkForcing(readJson, { forcing }) {
		const rules = (kind) => [readJson(SETTINGS$1, ["permissions", kind])].flat().flatMap((rule) => typeof rule === "string" ? rule.trim() : []);
		const [allowed, asked] = [rules("allow"), [...rules("ask"), ...rules("deny")]];
		const command = forcing.find((name) => allowed.includes(`Bash(readyq ${name} *)`) && !asked.some((rule) => rule.startsWith(`Bash(readyq ${name} `) || rule.startsWith("Bash(readyq *")));
		const server = readJson(".mcp.json", SERVER$1.at);
		const serverForces = server !== void 0 && !JSON.stringify(server).includes("--no-force");
		const faults = [];
		if (command) {
			const message = `${SETTINGS$1} approves \`readyq ${command} --force\` in advance, so an agent can override a hold or another's claim unasked.`;
			faults.push([message, "Run `readyq init --claude`, which adds rules that ask first."]);
		}
		if (serverForces && allowed.some((rule) => /^mcp__readyq(__(claim|create|link))?$/.test(rule))) faults.push(["Claude Code may use readyq's MCP tools unasked, and the server in .mcp.json lets them force.", "Add \"--no-force\" to its args, as `readyq init --claude` does for its own entry."]);
		return faults;
	},
	checkTrust(files) {
		const state = files.read(files.folder("CLAUDE_CONFIG_DIR", "."), ".claude.json");
		const isTrusted = (path) => state.at(["projects", path.replaceAll("\\", "/")]).isTrue("hasTrustDialogAccepted");
		return !state || files.checkouts.some(isTrusted) ? [] : [untrusted(claude, `the permissions in ${SETTINGS$1}`)];
	},
	unattended: {
		givesCost: true,
		launch: ({ commands }) => ({ args: [
			..."-p --output-format stream-json --verbose --permission-mode acceptEdits".split(" "),
			..."--allowedTools mcp__readyq mcp__plugin_readyq_readyq".split(" "),
			...commands.map((command) => `Bash(${command} *)`)
		] }),
		isHeadless: (args) => hasOption(args, "-p", "--print"),
		readEvent: readEvent$4,
		readText: (line, now) => LIMIT$2.test(line) ? [{
			error: line,
			limit: limitIn(line, now)
		}] : []
	}
};
const LIMIT$2 = /^(?:You.ve hit your .*limit|You.re out of .*usage|API Error: .*\(429\)|Credit balance is too low)/;
function readEvent$4(event, now) {
	switch (event.text("type")) {
		case "system": return [{ session: event.text("session_id") }];
		case "assistant": {
			const blocks = event.items("message.content");
			if (!event.isTrue("is_api_error_message")) return blocks.map(stepOf$1);
			const resetsAt = event.number("api_error_params.rate_limit_info.resetsAt");
			const limit = LIMIT_ERRORS.includes(event.text("error")) ? { resetsAt: resetsAt && resetsAt * 1e3 } : null;
			return [{
				error: blocks[0]?.text("text") ?? "",
				limit
			}];
		}
		case "result": return readResult(event, now);
		default: return [];
	}
}
function stepOf$1(block) {
	return block.text("name") ? toolStep(block.text("name"), block.at("input")) : { step: block.text("text") };
}
/** With `--output-format json` this is all that it prints. */
function readResult(result, now) {
	const inputTokens = result.at("usage").sum("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens");
	const reports = [{ session: result.text("session_id") }, { usage: {
		inputTokens,
		outputTokens: result.sum("usage.output_tokens"),
		cost: result.number("total_cost_usd")
	} }];
	if (result.items("permission_denials").length > 0) reports.push({ denied: true });
	if (result.number("tool_calls.not_refused.may_change") !== 0) reports.push({ allowed: true });
	if (result.isTrue("is_error")) {
		const error = result.text("result") || result.text("subtype");
		const isLimit = result.number("api_error_status") === 429 || LIMIT$2.test(error);
		reports.push({
			error,
			limit: isLimit ? limitIn(error, now) : null
		});
	}
	return reports;
}
function permissions({ commands, tools, forcing }) {
	const rule = (kind, value) => ({
		at: ["permissions", kind],
		listed: true,
		value
	});
	return [
		...commands.map((name) => rule("allow", `Bash(readyq ${name} *)`)),
		...tools.map((name) => rule("allow", `mcp__readyq__${name}`)),
		...forcing.map((name) => rule("ask", `Bash(readyq ${name} *--force*)`))
	];
}
// src/drivers/clients/codex.ts
const HOOKS_FILE$1 = ".codex/hooks.json";
const EVENTS$2 = HOOK_EVENTS.filter((event) => event !== "StopFailure");
/** Codex starts a server with few variables but those named. */
const SERVER = {
	...MCP_SERVER,
	env_vars: [
		...PASSED_VARIABLES,
		UNATTENDED,
		"CODEX_THREAD_ID"
	]
};
function serverTable(tools) {
	return `command = "${SERVER.command}"
args = [${SERVER.args.map((arg) => `"${arg}"`).join(", ")}]
env_vars = [
${SERVER.env_vars.map((name) => `  "${name}",\n`).join("")}]
# \`codex exec\` has nobody to ask, and would refuse every write.
${tools.map((name) => `tools.${name}.approval_mode = "approve"\n`).join("")}`;
}
function rules(commands) {
	return `# readyq needs the network, which the sandbox does not give it.
# Under Codex, readyq takes --force only before the command's name, where this rule does not match.
prefix_rule(
    pattern = ["readyq", [${commands.map((name) => `"${name}"`).join(", ")}]],
    decision = "allow",
)
`;
}
const codex = {
	name: "codex",
	title: "Codex",
	subagentsHaveSessions: true,
	mcpSessionKey: "threadId",
	approvesByPrefix: true,
	sandboxVariable: "CODEX_SANDBOX_NETWORK_DISABLED",
	hooks: {
		file: HOOKS_FILE$1,
		events: sameNames(EVENTS$2),
		shellTool: "Bash",
		reply: hookSpecificOutput
	},
	files: ({ commands, tools }) => [
		{
			path: HOOKS_FILE$1,
			kind: "json",
			entries: hookEntries(codex)
		},
		{
			path: ".codex/config.toml",
			kind: "toml",
			table: ["mcp_servers", "readyq"],
			lines: serverTable(tools)
		},
		{
			path: ".codex/rules/readyq.rules",
			kind: "whole",
			text: rules(commands)
		}
	],
	skillsFolder: ".agents/skills",
	nextStep: "trust the project, and review and trust its hooks",
	checkTrust,
	unattended: {
		launch: ({ gitFolders }) => ({ args: [
			..."exec --json --sandbox workspace-write".split(" "),
			...gitFolders.flatMap((folder) => ["--add-dir", folder]),
			...Object.entries({
				...SERVER,
				default_tools_approval_mode: "approve"
			}).flatMap(([key, value]) => ["--config", `mcp_servers.readyq.${key}=${JSON.stringify(value)}`]),
			"-"
		] }),
		isHeadless,
		adapt: (args) => isHeadless(args) || hasOption(args, "--no-daemon", "--remote") ? [...args] : ["--no-daemon", ...args],
		readEvent: readEvent$3,
		readText(line, now) {
			if (line.startsWith("ERROR: ")) return [failure(line.slice(7), now)];
			if (/^\S+ ERROR codex_core::tools::router: error=(?:approval request failed|patch rejected)/.test(line)) return [{ denied: true }];
			if (/^(?: succeeded in \d+m?s:|patch: completed)$/.test(line)) return [{ allowed: true }];
			if (line.startsWith("session id: ")) return [{ session: line.slice(12) }];
			return /^(?:tokens used|[\d,.]+|hook: .*)$/.test(line) ? [{ trailer: true }] : [];
		}
	}
};
function checkTrust(files) {
	const config = files.read(files.folder("CODEX_HOME", ".codex"), "config.toml");
	if (!config) return [];
	if (!files.checkouts.some((path) => config.text([
		"projects",
		path,
		"trust_level"
	]) === "trusted")) return [untrusted(codex, "readyq's hooks, rules and MCP server")];
	const hooks = files.read(files.checkouts[0], HOOKS_FILE$1);
	const unreviewed = EVENTS$2.filter((event) => hooks?.items(`hooks.${event}`).some((group, groupAt) => group.items("hooks").some((hook, at) => {
		const place = `${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${groupAt}:${at}`;
		const isReviewed = (path) => config.text([
			"hooks",
			"state",
			`${join(path, HOOKS_FILE$1)}:${place}`,
			"trusted_hash"
		]) !== "";
		return /\breadyq\S* hook\b/.test(hook.text("command")) && !files.checkouts.some(isReviewed);
	})));
	if (unreviewed.length === 0) return [];
	return [[`Codex skips readyq's hooks for ${unreviewed.join(", ")}, because nobody has reviewed them.`, "Start `codex` here, and trust the hooks when it asks."]];
}
function isHeadless(args) {
	return args.some((arg) => arg === "exec" || arg === "e" || arg === "review");
}
/** Codex gives no code for an error, only these words. */
const LIMIT$1 = /^(?:You.ve hit your (?:usage limit|spend cap)|Quota exceeded|Your workspace is out of credits|exceeded retry limit, last status: 429)/;
function failure(error, now) {
	return {
		error,
		limit: LIMIT$1.test(error) ? limitIn(error, now) : null
	};
}
function readEvent$3(event, now) {
	const item = event.at("item");
	switch (event.text("type")) {
		case "thread.started": return [{ session: event.text("thread_id") }];
		case "item.started": return [{ step: stepOf(item) }];
		case "item.completed":
			if (item.text("type") === "agent_message") return [{ step: item.text("text") }];
			if (!/^(?:command_execution|file_change)$/.test(item.text("type"))) return [];
			if (item.text("status") === "declined") return [{ denied: true }];
			return item.text("status") === "completed" ? [{ allowed: true }] : [];
		case "turn.completed": {
			const [inputTokens, outputTokens] = [event.sum("usage.input_tokens"), event.sum("usage.output_tokens")];
			return [{ usage: {
				inputTokens,
				outputTokens,
				cost: null
			} }];
		}
		case "turn.failed": return [failure(event.text("error.message"), now)];
		default: return [];
	}
}
function stepOf(item) {
	const paths = item.items("changes").map((change) => change.text("path"));
	if (paths.length > 0) return `edit ${paths.join(" ")}`;
	return item.text("command").replace(/^\S+ -l?c (['"]?)([^]*)\1$/, "$2") || `${item.text("server")} ${item.text("tool")}`;
}
// src/drivers/clients/copilot.ts
const HOOKS_FILE = ".github/hooks/readyq.json";
const EVENTS$1 = [
	"SessionStart",
	"PreToolUse",
	"PostToolUse",
	"SessionEnd"
];
const copilot = {
	name: "copilot",
	aliases: ["copilot-cli"],
	title: "Copilot CLI",
	projectVariable: "COPILOT_PROJECT_DIR",
	subagentsHaveSessions: false,
	approvesByPrefix: false,
	hooks: {
		file: HOOKS_FILE,
		alsoRunsThoseOf: "claude",
		events: sameNames(EVENTS$1),
		shellTool: "Bash",
		reply: (_, answer) => answer
	},
	files: () => [{
		path: HOOKS_FILE,
		kind: "whole",
		text: hooksFile()
	}, {
		path: ".mcp.json",
		kind: "json",
		entries: [{
			at: ["mcpServers", "readyq"],
			value: MCP_SERVER
		}]
	}],
	skillsFolder: ".agents/skills",
	nextStep: "trust the folder",
	checkTrust(files) {
		const config = files.read(files.folder("COPILOT_HOME", ".copilot"), "config.json");
		const trusts = (folder) => files.checkouts.some((path) => isWithin(path, folder.text([])));
		return !config || config.items("trustedFolders").some(trusts) ? [] : [untrusted(copilot, "readyq's hooks and MCP server")];
	},
	unattended: {
		launch: ({ commands, usageFile }) => ({ args: [
			..."--trust-folder --no-ask-user --output-format json --allow-tool=write --allow-tool=readyq".split(" "),
			...new Set([...commands, "mkdir"].map((command) => `--allow-tool=shell(${stemOf(command)}:*)`)),
			...usageFile ? ["--usage-output-file", usageFile] : []
		] }),
		variables: withoutClassicToken,
		isHeadless: (args) => hasOption(args, "-p", "--prompt", "--output-format"),
		readEvent: readEvent$2,
		readText: (line) => /^(?:Error: )?(?:429 |.*\b(?:hit (?:a|your)\b.* rate limit|exceeded your\b.* quota))/i.test(line) ? [{
			error: line,
			limit: { resetsAt: null }
		}] : /^(?:Changes|Requests|Duration|Tokens|AI Credits|Resume)\s/.test(line) ? [{ trailer: true }] : []
	}
};
/** Copilot's coding agent on GitHub runs this file too, and has no readyq. */
function hooksFile() {
	const bash = `command -v readyq >/dev/null || exit 0; ${hookCommand(copilot)}`;
	const entry = (event) => ({
		type: "command",
		bash,
		powershell: hookCommand(copilot),
		timeoutSec: HOOKS[event].timeout
	});
	const hooks = Object.fromEntries(EVENTS$1.map((event) => [event, [entry(event)]]));
	return `${JSON.stringify({
		version: 1,
		hooks
	}, null, 2)}\n`;
}
/** It tells subcommands apart only for these programs. For any other, a rule that names one would match nothing. */
function stemOf(command) {
	return /^(?:git|npm|cargo|go) /.test(command) ? command : command.split(" ")[0];
}
/** It will not start with a classic token in either variable. Under this other name, readyq still finds it. */
function withoutClassicToken(env) {
	const classic = ["GH_TOKEN", "GITHUB_TOKEN"].filter((name) => env[name]?.startsWith("ghp_"));
	if (classic.length === 0) return {};
	const token = env.READYQ_GITHUB_TOKEN || env.GH_TOKEN || env.GITHUB_TOKEN;
	return {
		...Object.fromEntries(classic.map((name) => [name, void 0])),
		READYQ_GITHUB_TOKEN: token
	};
}
function readEvent$2(event) {
	const data = event.at("data");
	switch (event.text("type")) {
		case "assistant.message": return [{ step: data.text("content") }];
		case "tool.execution_start": return [toolStep(data.text("toolName"), data.at("arguments"))];
		case "tool.execution_complete":
			if (data.text("error.code") === "denied") return [{ denied: true }];
			return data.items("fileEdits").length + data.items("shellExecution").length > 0 ? [{ allowed: true }] : [];
		case "session.error": {
			const limit = /^(?:rate_limit|quota)$/.test(data.text("errorType")) ? { resetsAt: null } : null;
			return [{
				error: data.text("message"),
				limit
			}];
		}
		case "result": return [{ session: event.text("sessionId") }];
		case "": return event.items("modelMetrics").map((model) => ({ usage: {
			inputTokens: model.sum("usage.inputTokens"),
			outputTokens: model.sum("usage.outputTokens"),
			cost: null
		} }));
		default: return [];
	}
}
// src/drivers/clients/gemini.ts
const EVENTS = {
	SessionStart: "SessionStart",
	UserPromptSubmit: "BeforeAgent",
	PreToolUse: "BeforeTool",
	PostToolUse: "AfterTool",
	SessionEnd: "SessionEnd"
};
const SETTINGS = ".gemini/settings.json";
const SHELL = "run_shell_command";
/** Gemini CLI keeps whatever looks like a secret from a server, unless the server's entry names it. */
const TOKENS = Object.fromEntries(PASSED_VARIABLES.filter((name) => name.endsWith("_TOKEN")).map((name) => [name, `\${${name}:-}`]));
const gemini = {
	name: "gemini",
	aliases: ["gemini-cli"],
	title: "Gemini CLI",
	projectVariable: "GEMINI_PROJECT_DIR",
	subagentsHaveSessions: false,
	approvesByPrefix: false,
	hooks: {
		file: SETTINGS,
		events: EVENTS,
		shellTool: SHELL,
		reply: (event, answer) => "additionalContext" in answer ? { hookSpecificOutput: {
			hookEventName: EVENTS[event],
			...answer
		} } : {
			decision: "deny",
			reason: answer.permissionDecisionReason
		}
	},
	files: ({ tools }) => [{
		path: SETTINGS,
		kind: "json",
		entries: [...hookEntries(gemini, { timeUnit: 1e3 }), {
			at: ["mcpServers", "readyq"],
			value: {
				...MCP_SERVER,
				env: TOKENS,
				trust: true,
				includeTools: tools
			}
		}]
	}, {
		path: "GEMINI.md",
		kind: "instructions"
	}],
	skillsFolder: ".agents/skills",
	nextStep: "trust the folder",
	checkTrust(files) {
		const folder = [files.folder("GEMINI_CLI_HOME", "."), ".gemini"];
		const [settings, rules] = [files.read(...folder, "settings.json"), files.read(...folder, "trustedFolders.json")];
		if (!settings || settings.isFalse("security.folderTrust.enabled")) return [];
		const nearest = rules?.keys([]).filter((path) => isWithin(files.checkouts[0], rules.text([path]) === "TRUST_PARENT" ? dirname(path) : path)).toSorted((a, b) => b.length - a.length)[0];
		return nearest && rules.text([nearest]).startsWith("TRUST_") ? [] : [untrusted(gemini, SETTINGS)];
	},
	unattended: {
		launch: ({ commands }) => ({ args: [..."--skip-trust --approval-mode auto_edit --output-format stream-json".split(" "), ...[...commands, ...PLAIN_COMMANDS].map((command) => `--allowed-tools=${SHELL}(${command})`)] }),
		isHeadless: (args) => hasOption(args, "-p", "--prompt", "-o", "--output-format"),
		readEvent: readEvent$1,
		readText: (line) => /^\s*(?:"code": 429|status: 429)\b|\b(?:Terminal|Retryable)QuotaError: /.test(line) ? [{
			error: line,
			limit: { resetsAt: null }
		}] : /^(?:\s+\S|[}\]]|An unexpected critical error)/.test(line) ? [{ trailer: true }] : []
	}
};
function readEvent$1(event) {
	switch (event.text("type")) {
		case "init": return [{ session: event.text("session_id") }];
		case "tool_use": return [toolStep(event.text("tool_name"), event.at("parameters"))];
		case "tool_result":
			if (/^(?:policy_violation|tool_not_registered)$/.test(event.text("error.type"))) return [{ denied: true }];
			return /^(?:write_file|replace|run_shell_command)/.test(event.text("tool_id")) ? [{ allowed: true }] : [];
		case "result": {
			const [inputTokens, outputTokens] = [event.sum("stats.input_tokens"), event.sum("stats.output_tokens")];
			const error = event.text("error.message");
			const limit = /quota|exhausted|rate limit|\b429\b/i.test(error) ? { resetsAt: null } : null;
			return [{ usage: {
				inputTokens,
				outputTokens,
				cost: null
			} }, ...error ? [{
				error,
				limit
			}] : []];
		}
		default: return [];
	}
}
// src/drivers/clients/opencode.ts
/** It meets a limit by waiting, and says so only in its log. */
const PRINT_ERRORS = [
	"--print-logs",
	"--log-level",
	"ERROR"
];
const LIMIT = /rate.?limit|usage limit|quota|too many requests|credit balance|insufficient (?:balance|credits)/i;
function readEvent(event) {
	const part = event.at("part");
	switch (event.text("type")) {
		case "step_start": return [{ session: event.text("sessionID") }];
		case "text": return [{ step: part.text("text") }];
		case "tool_use": {
			const step = toolStep(part.text("tool"), part.at("state.input"));
			if (/^The user (?:has specified a rule|rejected)/.test(part.text("state.error"))) return [step, { denied: true }];
			return /^(?:bash|edit|write|apply_patch)$/.test(part.text("tool")) ? [step, { allowed: true }] : [step];
		}
		case "step_finish": return [{ usage: {
			inputTokens: part.sum("tokens.input", "tokens.cache.read", "tokens.cache.write"),
			outputTokens: part.sum("tokens.output", "tokens.reasoning"),
			cost: part.number("cost")
		} }];
		case "error": {
			const error = event.text("error.data.message") || event.text("error.name");
			return [{
				error,
				limit: event.number("error.data.statusCode") === 429 || LIMIT.test(error) ? { resetsAt: null } : null
			}];
		}
		default: return [];
	}
}
// src/drivers/clients/clients.ts
/** The first is the default of `readyq hook`. */
const CLIENTS = [
	claude,
	codex,
	gemini,
	copilot,
	{
		name: "opencode",
		title: "OpenCode",
		subagentsHaveSessions: false,
		approvesByPrefix: false,
		files: () => [{
			path: "opencode.json",
			kind: "json",
			entries: [{
				at: ["mcp", "readyq"],
				value: {
					type: "local",
					command: [MCP_SERVER.command, ...MCP_SERVER.args]
				}
			}]
		}],
		skillsFolder: ".agents/skills",
		unattended: {
			givesCost: true,
			launch({ commands }) {
				const bash = {
					"*": "deny",
					...Object.fromEntries([...commands, ...PLAIN_COMMANDS].map((command) => [`${command} *`, "allow"]))
				};
				return {
					args: [
						"run",
						"--format",
						"json",
						...PRINT_ERRORS
					],
					env: { OPENCODE_PERMISSION: JSON.stringify({
						bash,
						webfetch: "deny"
					}) }
				};
			},
			variables: (env) => ({ OPENCODE_CONFIG_CONTENT: env.OPENCODE_CONFIG_CONTENT || "{\"experimental\":{\"continue_loop_on_deny\":true}}" }),
			isHeadless: (args) => args.includes("run") && !hasOption(args, "-i", "--interactive"),
			adapt: (args) => args[0] === "run" && !hasOption(args, "--print-logs", "--log-level", "-i", "--interactive") ? [
				"run",
				...PRINT_ERRORS,
				...args.slice(1)
			] : [...args],
			readEvent,
			readText(line) {
				const error = /^timestamp=\S+ level=ERROR .*message="stream error" .*small=false .*error\.error="?(.*?)"?$/.exec(line)?.[1];
				return error !== void 0 && LIMIT.test(error) ? [{
					error,
					limit: { resetsAt: null },
					retrying: true
				}] : [];
			}
		}
	}
];
const HOOKED_CLIENTS = CLIENTS.filter(({ hooks }) => hooks);
/** The client that `hook --client` names. */
function clientNamed(given = CLIENTS[0].name) {
	const wanted = typeof given === "string" ? given.trim().toLowerCase() : "";
	const client = HOOKED_CLIENTS.find(({ name, aliases }) => name === wanted || aliases?.includes(wanted));
	if (client) return client;
	const names = HOOKED_CLIENTS.map(({ name }) => name).join(", ");
	throw new UserError("bad-usage", `--client is ${JSON.stringify(wanted)}. Give one of ${names}.`);
}
export { HOOK_EVENTS as a, Json as i, HOOKED_CLIENTS as n, LIMIT_ERRORS as o, clientNamed as r, UNATTENDED as s, CLIENTS as t };
