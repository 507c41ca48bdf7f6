import { t as UserError } from "./user-error.js";
// src/drivers/clients/client.ts
/** The kinds of failure that mean a rate or billing limit. */
const LIMIT_ERRORS = ["rate_limit", "billing_error"];
/** The events that readyq answers. Timeouts are in seconds. */
const HOOKS = {
	SessionStart: { timeout: 20 },
	UserPromptSubmit: { timeout: 5 },
	PreToolUse: {
		matcher: "Bash",
		timeout: 10
	},
	PostToolUse: { timeout: 5 },
	StopFailure: {
		matcher: LIMIT_ERRORS.join("|"),
		timeout: 5
	},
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
/** The entries that run `command` on each of `events`, in the form that Claude Code and Codex share. */
function hookEntries(command, events) {
	return events.map((event) => {
		const { timeout, ...matching } = HOOKS[event];
		const value = {
			...matching,
			hooks: [{
				type: "command",
				command,
				timeout
			}]
		};
		return {
			at: ["hooks", event],
			listed: true,
			value
		};
	});
}
// src/drivers/clients/claude.ts
const SETTINGS = ".claude/settings.json";
const SERVER$1 = {
	at: ["mcpServers", "readyq"],
	value: {
		command: "readyq",
		args: ["mcp", "--no-force"]
	}
};
const claude = {
	name: "claude",
	aliases: ["claude-code"],
	title: "Claude Code",
	projectVariable: "CLAUDE_PROJECT_DIR",
	subagentsHaveSessions: false,
	approvesByPrefix: false,
	hookReply: hookSpecificOutput,
	files: (allowed) => [
		{
			path: "CLAUDE.md",
			kind: "instructions"
		},
		{
			path: SETTINGS,
			kind: "json",
			entries: [...hookEntries("readyq hook", HOOK_EVENTS), ...permissions(allowed)]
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
		const rules = (kind) => [readJson(SETTINGS, ["permissions", kind])].flat().flatMap((rule) => typeof rule === "string" ? rule.trim() : []);
		const [allowed, asked] = [rules("allow"), [...rules("ask"), ...rules("deny")]];
		const command = forcing.find((name) => allowed.includes(`Bash(readyq ${name} *)`) && !asked.some((rule) => rule.startsWith(`Bash(readyq ${name} `) || rule.startsWith("Bash(readyq *")));
		const server = readJson(".mcp.json", SERVER$1.at);
		const serverForces = server !== void 0 && !JSON.stringify(server).includes("--no-force");
		const faults = [];
		if (command) {
			const message = `${SETTINGS} approves \`readyq ${command} --force\` in advance, so an agent can override a hold or another's claim unasked.`;
			faults.push([message, "Run `readyq init --claude`, which adds rules that ask first."]);
		}
		if (serverForces && allowed.some((rule) => /^mcp__readyq(__(claim|create|link))?$/.test(rule))) faults.push(["Claude Code may use readyq's MCP tools unasked, and the server in .mcp.json lets them force.", "Add \"--no-force\" to its args, as `readyq init --claude` does for its own entry."]);
		return faults;
	}
};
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
const EVENTS = HOOK_EVENTS.filter((event) => event !== "StopFailure");
const SERVER = `command = "readyq"
args = ["mcp"]
env_vars = [
${[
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
		"CODEX_THREAD_ID"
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
].flat().map((name) => `  "${name}",\n`).join("")}]
`;
function rules(commands) {
	return `# readyq needs the network, which the sandbox does not give it.
# Under Codex, readyq takes --force only before the command's name, where this rule does not match.
prefix_rule(
    pattern = ["readyq", [${commands.map((name) => `"${name}"`).join(", ")}]],
    decision = "allow",
)
`;
}
// src/drivers/clients/clients.ts
/** The first is the default of `readyq hook`. */
const CLIENTS = [claude, {
	name: "codex",
	title: "Codex",
	subagentsHaveSessions: true,
	mcpSessionKey: "threadId",
	approvesByPrefix: true,
	hookReply: hookSpecificOutput,
	files: ({ commands }) => [
		{
			path: ".codex/hooks.json",
			kind: "json",
			entries: hookEntries("readyq hook --client codex", EVENTS)
		},
		{
			path: ".codex/config.toml",
			kind: "toml",
			table: ["mcp_servers", "readyq"],
			lines: SERVER
		},
		{
			path: ".codex/rules/readyq.rules",
			kind: "whole",
			text: rules(commands)
		}
	],
	skillsFolder: ".agents/skills",
	nextStep: "trust the project, and review and trust its hooks"
}];
function clientNamed(given = CLIENTS[0].name) {
	const wanted = typeof given === "string" ? given.trim().toLowerCase() : "";
	const client = CLIENTS.find(({ name, aliases }) => name === wanted || aliases?.includes(wanted));
	if (client) return client;
	const names = CLIENTS.map(({ name }) => name).join(" or ");
	throw new UserError("bad-usage", `--client is ${JSON.stringify(wanted)}. Give ${names}.`);
}
export { LIMIT_ERRORS as i, clientNamed as n, HOOK_EVENTS as r, CLIENTS as t };
