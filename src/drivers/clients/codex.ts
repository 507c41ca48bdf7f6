import { HOOK_EVENTS, hookEntries, hookSpecificOutput, type Client } from "./client.ts";

const EVENTS = HOOK_EVENTS.filter((event) => event !== "StopFailure");

/** Codex starts a server with few variables but those named. The last four let gh find its login, and readyq its mirror. */
const PASSED_VARIABLES = [
  ["GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", "GITHUB_REPOSITORY"],
  ["GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GITHUB_SERVER_URL"],
  ["READYQ_AGENT", "READYQ_TASK", "READYQ_STATE_DIR", "CODEX_THREAD_ID"],
  ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy", "NODE_EXTRA_CA_CERTS"],
  ["GH_CONFIG_DIR", "XDG_CONFIG_HOME", "DBUS_SESSION_BUS_ADDRESS", "XDG_STATE_HOME"],
].flat();

const SERVER = `command = "readyq"
args = ["mcp"]
env_vars = [
${PASSED_VARIABLES.map((name) => `  "${name}",\n`).join("")}]
`;

function rules(commands: readonly string[]): string {
  return `# readyq needs the network, which the sandbox does not give it.
# Under Codex, readyq takes --force only before the command's name, where this rule does not match.
prefix_rule(
    pattern = ["readyq", [${commands.map((name) => `"${name}"`).join(", ")}]],
    decision = "allow",
)
`;
}

export const codex: Client = {
  name: "codex",
  title: "Codex",
  subagentsHaveSessions: true,
  mcpSessionKey: "threadId",
  approvesByPrefix: true,
  hookReply: hookSpecificOutput,
  files: ({ commands }) => [
    { path: ".codex/hooks.json", kind: "json", entries: hookEntries("readyq hook --client codex", EVENTS) },
    { path: ".codex/config.toml", kind: "toml", table: ["mcp_servers", "readyq"], lines: SERVER },
    { path: ".codex/rules/readyq.rules", kind: "whole", text: rules(commands) },
  ],
  skillsFolder: ".agents/skills",
  nextStep: "trust the project, and review and trust its hooks",
};
