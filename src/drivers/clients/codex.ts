import { join } from "node:path";
import { HOOK_EVENTS, hookEntries, hookSpecificOutput, MCP_SERVER, PASSED_VARIABLES, sameNames } from "./client.ts";
import { UNATTENDED, untrusted, type Client, type Fault, type UserFiles } from "./client.ts";
import { hasOption, limitIn, type Json, type OutputFact } from "./unattended.ts";

const HOOKS_FILE = ".codex/hooks.json";
const EVENTS = HOOK_EVENTS.filter((event) => event !== "StopFailure");

/** Codex starts a server with few variables but those named. */
const SERVER = { ...MCP_SERVER, env_vars: [...PASSED_VARIABLES, UNATTENDED, "CODEX_THREAD_ID"] };

function serverTable(tools: readonly string[]): string {
  return `command = "${SERVER.command}"
args = [${SERVER.args.map((arg) => `"${arg}"`).join(", ")}]
env_vars = [
${SERVER.env_vars.map((name) => `  "${name}",\n`).join("")}]
# \`codex exec\` has nobody to ask, and would refuse every write.
${tools.map((name) => `tools.${name}.approval_mode = "approve"\n`).join("")}`;
}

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
  sandboxVariable: "CODEX_SANDBOX_NETWORK_DISABLED",
  hooks: { file: HOOKS_FILE, events: sameNames(EVENTS), shellTool: "Bash", reply: hookSpecificOutput },
  files: ({ commands, tools }) => [
    { path: HOOKS_FILE, kind: "json", entries: hookEntries(codex) },
    { path: ".codex/config.toml", kind: "toml", table: ["mcp_servers", "readyq"], lines: serverTable(tools) },
    { path: ".codex/rules/readyq.rules", kind: "whole", text: rules(commands) },
  ],
  skillsFolder: ".agents/skills",
  nextStep: "trust the project, and review and trust its hooks",

  checkTrust,

  unattended: {
    launch: ({ gitFolders }) => ({
      args: [
        ..."exec --json --sandbox workspace-write".split(" "),
        ...gitFolders.flatMap((folder) => ["--add-dir", folder]),
        // The sandbox has no network. The server runs outside it, whether or not the project is set up and trusted.
        ...Object.entries({ ...SERVER, default_tools_approval_mode: "approve" }).flatMap(([key, value]) => [
          "--config",
          `mcp_servers.readyq.${key}=${JSON.stringify(value)}`,
        ]),
        "-",
      ],
    }),
    isHeadless,
    // The shared daemon keeps the first session's name and task, and works on after its client has been stopped.
    adapt: (args) =>
      isHeadless(args) || hasOption(args, "--no-daemon", "--remote") ? [...args] : ["--no-daemon", ...args],
    readEvent,
    readText(line, now) {
      if (line.startsWith("ERROR: ")) return [failure(line.slice("ERROR: ".length), now)];
      if (/^\S+ ERROR codex_core::tools::router: error=(?:approval request failed|patch rejected)/.test(line))
        return [{ denied: true }];
      if (/^(?: succeeded in \d+m?s:|patch: completed)$/.test(line)) return [{ allowed: true }];
      if (line.startsWith("session id: ")) return [{ session: line.slice("session id: ".length) }];
      return /^(?:tokens used|[\d,.]+|hook: .*)$/.test(line) ? [{ trailer: true }] : [];
    },
  },
};

function checkTrust(files: UserFiles): Fault[] {
  const config = files.read(files.folder("CODEX_HOME", ".codex"), "config.toml");
  if (!config) return [];
  if (!files.checkouts.some((path) => config.text(["projects", path, "trust_level"]) === "trusted"))
    return [untrusted(codex, "readyq's hooks, rules and MCP server")];

  const hooks = files.read(files.checkouts[0]!, HOOKS_FILE);
  const unreviewed = EVENTS.filter((event) =>
    hooks?.items(`hooks.${event}`).some((group, groupAt) =>
      group.items("hooks").some((hook, at) => {
        // Codex keeps a review under the hook's place in its file.
        const place = `${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${groupAt}:${at}`;
        const isReviewed = (path: string): boolean =>
          config.text(["hooks", "state", `${join(path, HOOKS_FILE)}:${place}`, "trusted_hash"]) !== "";
        return /\breadyq\S* hook\b/.test(hook.text("command")) && !files.checkouts.some(isReviewed);
      }),
    ),
  );
  if (unreviewed.length === 0) return [];
  const message = `Codex skips readyq's hooks for ${unreviewed.join(", ")}, because nobody has reviewed them.`;
  return [[message, "Start `codex` here, and trust the hooks when it asks."]];
}

function isHeadless(args: readonly string[]): boolean {
  return args.some((arg) => arg === "exec" || arg === "e" || arg === "review");
}

/** Codex gives no code for an error, only these words. */
const LIMIT =
  /^(?:You.ve hit your (?:usage limit|spend cap)|Quota exceeded|Your workspace is out of credits|exceeded retry limit, last status: 429)/;

function failure(error: string, now: number): OutputFact {
  return { error, limit: LIMIT.test(error) ? limitIn(error, now) : null };
}

function readEvent(event: Json, now: number): OutputFact[] {
  const item = event.at("item");
  switch (event.text("type")) {
    case "thread.started":
      return [{ session: event.text("thread_id") }];
    case "item.started":
      return [{ step: stepOf(item) }];
    case "item.completed":
      if (item.text("type") === "agent_message") return [{ step: item.text("text") }];
      if (!/^(?:command_execution|file_change)$/.test(item.text("type"))) return [];
      if (item.text("status") === "declined") return [{ denied: true }];
      return item.text("status") === "completed" ? [{ allowed: true }] : [];
    case "turn.completed": {
      const [inputTokens, outputTokens] = [event.sum("usage.input_tokens"), event.sum("usage.output_tokens")];
      return [{ usage: { inputTokens, outputTokens, cost: null } }];
    }
    case "turn.failed":
      return [failure(event.text("error.message"), now)];
    default:
      return [];
  }
}

function stepOf(item: Json): string {
  const paths = item.items("changes").map((change) => change.text("path"));
  if (paths.length > 0) return `edit ${paths.join(" ")}`;
  return (
    item.text("command").replace(/^\S+ -l?c (['"]?)([^]*)\1$/, "$2") || `${item.text("server")} ${item.text("tool")}`
  );
}
