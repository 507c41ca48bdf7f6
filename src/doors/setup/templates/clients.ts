import type { JsonEntry } from "../files/json-entries.ts";

/**
 * What an agent may run unasked. Not `run`, which starts any program, nor the commands that can lift a hold, drop a
 * blocker or accept a stranger's issue.
 */
export const ALLOWED_COMMANDS = [
  ["ready", "blocked", "list", "show", "why", "prime"],
  ["next", "claim", "attach", "renew", "release", "plan", "check", "note", "handoff", "summarize", "close"],
  ["create", "link"],
].flat();

/** Those of them that take `--force`, for which the user is asked all the same. */
export const FORCING_COMMANDS = ["claim", "attach", "release", "close", "create", "link"];

/** Not `link`, which as a tool can also drop a blocker, nor `unblock`. */
const ALLOWED_TOOLS = ["prime", "ready", "show", "claim", "progress", "handoff", "summarize", "close", "create"];

/** Timeouts are in seconds. */
const HOOKS = [
  { event: "SessionStart", timeout: 20 },
  { event: "UserPromptSubmit", timeout: 5 },
  { event: "PreToolUse", matcher: "Bash", timeout: 10 },
  { event: "PostToolUse", timeout: 5 },
  { event: "StopFailure", matcher: "rate_limit|billing_error", timeout: 5 },
  { event: "SessionEnd", timeout: 3 },
];

function hookEntries(command: string, hooks: typeof HOOKS): JsonEntry[] {
  return hooks.map(({ event, matcher, timeout }) => ({
    at: ["hooks", event],
    listed: true,
    value: { ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout }] },
  }));
}

export const CLAUDE_SETTINGS: JsonEntry[] = [
  ...hookEntries("readyq hook", HOOKS),
  ...[
    ...ALLOWED_COMMANDS.map((name) => `Bash(readyq ${name} *)`),
    ...ALLOWED_TOOLS.map((name) => `mcp__readyq__${name}`),
  ].map((value) => ({
    at: ["permissions", "allow"],
    listed: true,
    value,
  })),
  // A rule to ask outranks one that allows.
  ...FORCING_COMMANDS.map((name) => ({
    at: ["permissions", "ask"],
    listed: true,
    value: `Bash(readyq ${name} *--force*)`,
  })),
];

export const CLAUDE_SERVER: JsonEntry[] = [
  { at: ["mcpServers", "readyq"], value: { command: "readyq", args: ["mcp", "--no-force"] } },
];

export const CODEX_HOOKS = hookEntries(
  "readyq hook --client codex",
  HOOKS.filter(({ event }) => event !== "StopFailure"),
);

/** Codex starts a server with few variables but those named. The last four let gh find its login, and readyq its mirror. */
const PASSED_VARIABLES = [
  ["GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", "GITHUB_REPOSITORY"],
  ["GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GITHUB_SERVER_URL"],
  ["READYQ_AGENT", "READYQ_TASK", "READYQ_STATE_DIR", "CODEX_THREAD_ID"],
  ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy", "NODE_EXTRA_CA_CERTS"],
  ["GH_CONFIG_DIR", "XDG_CONFIG_HOME", "DBUS_SESSION_BUS_ADDRESS", "XDG_STATE_HOME"],
].flat();

const quoted = (words: string[]): string => words.map((word) => `"${word}"`).join(", ");

export const CODEX_SERVER = `command = "readyq"
args = ["mcp"]
env_vars = [
${PASSED_VARIABLES.map((name) => `  "${name}",\n`).join("")}]
`;

export const CODEX_RULES = `# readyq needs the network, which the sandbox does not give it.
# Under Codex, readyq takes --force only before the command's name, where this rule does not match.
prefix_rule(
    pattern = ["readyq", [${quoted(ALLOWED_COMMANDS)}]],
    decision = "allow",
)
`;
