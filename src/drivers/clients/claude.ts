import {
  HOOK_EVENTS,
  hookEntries,
  hookSpecificOutput,
  LIMIT_ERRORS,
  MCP_SERVER,
  sameNames,
  untrusted,
} from "./client.ts";
import type { AllowLists, Client, Fault, JsonEntry } from "./client.ts";
import { hasOption, limitIn, toolStep, type Json, type OutputFact } from "./unattended.ts";

const SETTINGS = ".claude/settings.json";
const SERVER = { at: ["mcpServers", "readyq"], value: MCP_SERVER };

export const claude: Client = {
  name: "claude",
  aliases: ["claude-code"],
  title: "Claude Code",
  projectVariable: "CLAUDE_PROJECT_DIR",
  subagentsHaveSessions: false,
  approvesByPrefix: false,
  hooks: { file: SETTINGS, events: sameNames(HOOK_EVENTS), shellTool: "Bash", reply: hookSpecificOutput },
  files: (allowed) => [
    { path: "CLAUDE.md", kind: "instructions" },
    { path: SETTINGS, kind: "json", entries: [...hookEntries(claude), ...permissions(allowed)] },
    { path: ".mcp.json", kind: "json", entries: [SERVER] },
  ],
  skillsFolder: ".claude/skills",
  nextStep: "approve the MCP server readyq when it asks",

  // Rules from an earlier `init` can allow it, and so can a server entry of the user's own.
  checkForcing(readJson, { forcing }) {
    const rules = (kind: string): string[] =>
      [readJson(SETTINGS, ["permissions", kind])]
        .flat()
        .flatMap((rule) => (typeof rule === "string" ? rule.trim() : []));
    const [allowed, asked] = [rules("allow"), [...rules("ask"), ...rules("deny")]];
    const command = forcing.find(
      (name) =>
        allowed.includes(`Bash(readyq ${name} *)`) &&
        !asked.some((rule) => rule.startsWith(`Bash(readyq ${name} `) || rule.startsWith("Bash(readyq *")),
    );
    const server = readJson(".mcp.json", SERVER.at);
    const serverForces = server !== undefined && !JSON.stringify(server).includes("--no-force");
    const faults: Fault[] = [];
    if (command) {
      const message = `${SETTINGS} approves \`readyq ${command} --force\` in advance, so an agent can override a hold or another's claim unasked.`;
      faults.push([message, "Run `readyq init --claude`, which adds rules that ask first."]);
    }
    if (serverForces && allowed.some((rule) => /^mcp__readyq(__(claim|create|link))?$/.test(rule))) {
      const message = "Claude Code may use readyq's MCP tools unasked, and the server in .mcp.json lets them force.";
      faults.push([message, 'Add "--no-force" to its args, as `readyq init --claude` does for its own entry.']);
    }
    return faults;
  },

  checkTrust(files) {
    const state = files.read(files.folder("CLAUDE_CONFIG_DIR", "."), ".claude.json");
    const isTrusted = (path: string): boolean =>
      state!.at(["projects", path.replaceAll("\\", "/")]).isTrue("hasTrustDialogAccepted");
    return !state || files.checkouts.some(isTrusted) ? [] : [untrusted(claude, `the permissions in ${SETTINGS}`)];
  },

  unattended: {
    givesCost: true,
    // Rules on the command line count even in a folder that was never trusted.
    launch: ({ commands }) => ({
      args: [
        ..."-p --output-format stream-json --verbose --permission-mode acceptEdits".split(" "),
        ..."--allowedTools mcp__readyq mcp__plugin_readyq_readyq".split(" "),
        ...commands.map((command) => `Bash(${command} *)`),
      ],
    }),
    isHeadless: (args) => hasOption(args, "-p", "--print"),
    readEvent,
    readText: (line, now) => (LIMIT.test(line) ? [{ error: line, limit: limitIn(line, now) }] : []),
  },
};

const LIMIT = /^(?:You.ve hit your .*limit|You.re out of .*usage|API Error: .*\(429\)|Credit balance is too low)/;

function readEvent(event: Json, now: number): OutputFact[] {
  switch (event.text("type")) {
    case "system":
      return [{ session: event.text("session_id") }];
    case "assistant": {
      const blocks = event.items("message.content");
      if (!event.isTrue("is_api_error_message")) return blocks.map(stepOf);
      const resetsAt = event.number("api_error_params.rate_limit_info.resetsAt");
      const limit = LIMIT_ERRORS.includes(event.text("error")) ? { resetsAt: resetsAt && resetsAt * 1000 } : null;
      return [{ error: blocks[0]?.text("text") ?? "", limit }];
    }
    case "result":
      return readResult(event, now);
    default:
      return [];
  }
}

function stepOf(block: Json): OutputFact {
  return block.text("name") ? toolStep(block.text("name"), block.at("input")) : { step: block.text("text") };
}

/** With `--output-format json` this is all that it prints. */
function readResult(result: Json, now: number): OutputFact[] {
  const inputTokens = result.at("usage").sum("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens");
  const reports: OutputFact[] = [
    { session: result.text("session_id") },
    { usage: { inputTokens, outputTokens: result.sum("usage.output_tokens"), cost: result.number("total_cost_usd") } },
  ];
  if (result.items("permission_denials").length > 0) reports.push({ denied: true });
  if (result.number("tool_calls.not_refused.may_change") !== 0) reports.push({ allowed: true });
  if (result.isTrue("is_error")) {
    const error = result.text("result") || result.text("subtype");
    const isLimit = result.number("api_error_status") === 429 || LIMIT.test(error);
    reports.push({ error, limit: isLimit ? limitIn(error, now) : null });
  }
  return reports;
}

function permissions({ commands, tools, forcing }: AllowLists): JsonEntry[] {
  const rule = (kind: string, value: string): JsonEntry => ({ at: ["permissions", kind], listed: true, value });
  return [
    ...commands.map((name) => rule("allow", `Bash(readyq ${name} *)`)),
    ...tools.map((name) => rule("allow", `mcp__readyq__${name}`)),
    // A rule to ask outranks one that allows.
    ...forcing.map((name) => rule("ask", `Bash(readyq ${name} *--force*)`)),
  ];
}
