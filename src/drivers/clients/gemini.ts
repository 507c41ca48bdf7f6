import { dirname } from "node:path";
import {
  hookEntries,
  isWithin,
  MCP_SERVER,
  PASSED_VARIABLES,
  untrusted,
  type Client,
  type HookEventName,
} from "./client.ts";
import { hasOption, PLAIN_COMMANDS, toolStep, type Json, type OutputFact } from "./unattended.ts";

const EVENTS = {
  SessionStart: "SessionStart",
  UserPromptSubmit: "BeforeAgent",
  PreToolUse: "BeforeTool",
  PostToolUse: "AfterTool",
  SessionEnd: "SessionEnd",
} satisfies Partial<Record<HookEventName, string>>;

const SETTINGS = ".gemini/settings.json";
const SHELL = "run_shell_command";
/** Gemini CLI keeps whatever looks like a secret from a server, unless the server's entry names it. */
const TOKENS = Object.fromEntries(
  PASSED_VARIABLES.filter((name) => name.endsWith("_TOKEN")).map((name) => [name, `\${${name}:-}`]),
);

export const gemini: Client = {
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
    reply: (event, answer) =>
      "additionalContext" in answer
        ? { hookSpecificOutput: { hookEventName: EVENTS[event as keyof typeof EVENTS], ...answer } }
        : { decision: "deny", reason: answer.permissionDecisionReason },
  },
  files: ({ tools }) => [
    {
      path: SETTINGS,
      kind: "json",
      entries: [
        ...hookEntries(gemini, { timeUnit: 1000 }),
        {
          at: ["mcpServers", "readyq"],
          // It trusts a server's tools all or none, so those that a person must approve are left to the CLI.
          value: { ...MCP_SERVER, env: TOKENS, trust: true, includeTools: tools },
        },
      ],
    },
    { path: "GEMINI.md", kind: "instructions" },
  ],
  skillsFolder: ".agents/skills",
  nextStep: "trust the folder",

  checkTrust(files) {
    const folder = [files.folder("GEMINI_CLI_HOME", "."), ".gemini"];
    const [settings, rules] = [files.read(...folder, "settings.json"), files.read(...folder, "trustedFolders.json")];
    if (!settings || settings.isFalse("security.folderTrust.enabled")) return [];
    // The rule for the nearest folder decides.
    const nearest = rules
      ?.keys([])
      .filter((path) => isWithin(files.checkouts[0]!, rules.text([path]) === "TRUST_PARENT" ? dirname(path) : path))
      .toSorted((a, b) => b.length - a.length)[0];
    return nearest && rules!.text([nearest]).startsWith("TRUST_") ? [] : [untrusted(gemini, SETTINGS)];
  },

  unattended: {
    launch: ({ commands }) => ({
      // In a folder that it does not trust, it would set the approval mode aside. This trust is not saved.
      args: [
        ..."--skip-trust --approval-mode auto_edit --output-format stream-json".split(" "),
        ...[...commands, ...PLAIN_COMMANDS].map((command) => `--allowed-tools=${SHELL}(${command})`),
      ],
    }),
    isHeadless: (args) => hasOption(args, "-p", "--prompt", "-o", "--output-format"),
    readEvent,
    readText: (line) =>
      /^\s*(?:"code": 429|status: 429)\b|\b(?:Terminal|Retryable)QuotaError: /.test(line)
        ? [{ error: line, limit: { resetsAt: null } }]
        : // The rest of a stack, of an error's fields, or of its one JSON object.
          /^(?:\s+\S|[}\]]|An unexpected critical error)/.test(line)
          ? [{ trailer: true }]
          : [],
  },
};

function readEvent(event: Json): OutputFact[] {
  switch (event.text("type")) {
    case "init":
      return [{ session: event.text("session_id") }];
    case "tool_use":
      return [toolStep(event.text("tool_name"), event.at("parameters"))];
    case "tool_result":
      // A tool that it may not use at all is not offered to the model.
      if (/^(?:policy_violation|tool_not_registered)$/.test(event.text("error.type"))) return [{ denied: true }];
      return /^(?:write_file|replace|run_shell_command)/.test(event.text("tool_id")) ? [{ allowed: true }] : [];
    case "result": {
      const [inputTokens, outputTokens] = [event.sum("stats.input_tokens"), event.sum("stats.output_tokens")];
      const error = event.text("error.message");
      const limit = /quota|exhausted|rate limit|\b429\b/i.test(error) ? { resetsAt: null } : null;
      return [{ usage: { inputTokens, outputTokens, cost: null } }, ...(error ? [{ error, limit }] : [])];
    }
    default:
      return [];
  }
}
