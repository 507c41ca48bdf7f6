import type { Env } from "../../adapters/host/env.ts";
import {
  hookCommand,
  HOOKS,
  isWithin,
  MCP_SERVER,
  sameNames,
  untrusted,
  type Client,
  type HookEventName,
} from "./client.ts";
import { hasOption, toolStep, type Json, type OutputFact } from "./unattended.ts";

const HOOKS_FILE = ".github/hooks/readyq.json";
const EVENTS: HookEventName[] = ["SessionStart", "PreToolUse", "PostToolUse", "SessionEnd"];

export const copilot: Client = {
  name: "copilot",
  aliases: ["copilot-cli"],
  title: "Copilot CLI",
  projectVariable: "COPILOT_PROJECT_DIR",
  subagentsHaveSessions: false,
  approvesByPrefix: false,
  hooks: {
    file: HOOKS_FILE,
    alsoRunsThoseOf: "claude",
    events: sameNames(EVENTS),
    shellTool: "Bash",
    reply: (_, answer) => answer,
  },
  files: () => [
    { path: HOOKS_FILE, kind: "whole", text: hooksFile() },
    { path: ".mcp.json", kind: "json", entries: [{ at: ["mcpServers", "readyq"], value: MCP_SERVER }] },
  ],
  skillsFolder: ".agents/skills",
  nextStep: "trust the folder",

  checkTrust(files) {
    const config = files.read(files.folder("COPILOT_HOME", ".copilot"), "config.json");
    const trusts = (folder: Json): boolean => files.checkouts.some((path) => isWithin(path, folder.text([])));
    return !config || config.items("trustedFolders").some(trusts)
      ? []
      : [untrusted(copilot, "readyq's hooks and MCP server")];
  },

  unattended: {
    launch: ({ commands, usageFile }) => ({
      args: [
        ..."--trust-folder --no-ask-user --output-format json --allow-tool=write --allow-tool=readyq".split(" "),
        ...new Set([...commands, "mkdir"].map((command) => `--allow-tool=shell(${stemOf(command)}:*)`)),
        ...(usageFile ? ["--usage-output-file", usageFile] : []),
      ],
    }),
    variables: withoutClassicToken,
    isHeadless: (args) => hasOption(args, "-p", "--prompt", "--output-format"),
    readEvent,
    readText: (line) =>
      /^(?:Error: )?(?:429 |.*\b(?:hit (?:a|your)\b.* rate limit|exceeded your\b.* quota))/i.test(line)
        ? [{ error: line, limit: { resetsAt: null } }]
        : /^(?:Changes|Requests|Duration|Tokens|AI Credits|Resume)\s/.test(line)
          ? [{ trailer: true }]
          : [],
  },
};

/** Copilot's coding agent on GitHub runs this file too, and has no readyq. */
function hooksFile(): string {
  const bash = `command -v readyq >/dev/null || exit 0; ${hookCommand(copilot)}`;
  const entry = (event: HookEventName): object => ({
    type: "command",
    bash,
    powershell: hookCommand(copilot),
    timeoutSec: HOOKS[event].timeout,
  });
  const hooks = Object.fromEntries(EVENTS.map((event) => [event, [entry(event)]]));
  return `${JSON.stringify({ version: 1, hooks }, null, 2)}\n`;
}

/** It tells subcommands apart only for these programs. For any other, a rule that names one would match nothing. */
function stemOf(command: string): string {
  return /^(?:git|npm|cargo|go) /.test(command) ? command : command.split(" ")[0]!;
}

/** It will not start with a classic token in either variable. Under this other name, readyq still finds it. */
function withoutClassicToken(env: Env): Env {
  const classic = ["GH_TOKEN", "GITHUB_TOKEN"].filter((name) => env[name]?.startsWith("ghp_"));
  if (classic.length === 0) return {};
  const token = env.READYQ_GITHUB_TOKEN || env.GH_TOKEN || env.GITHUB_TOKEN;
  return { ...Object.fromEntries(classic.map((name) => [name, undefined])), READYQ_GITHUB_TOKEN: token };
}

function readEvent(event: Json): OutputFact[] {
  const data = event.at("data");
  switch (event.text("type")) {
    case "assistant.message":
      return [{ step: data.text("content") }];
    case "tool.execution_start":
      return [toolStep(data.text("toolName"), data.at("arguments"))];
    case "tool.execution_complete":
      if (data.text("error.code") === "denied") return [{ denied: true }];
      return data.items("fileEdits").length + data.items("shellExecution").length > 0 ? [{ allowed: true }] : [];
    case "session.error": {
      const limit = /^(?:rate_limit|quota)$/.test(data.text("errorType")) ? { resetsAt: null } : null;
      return [{ error: data.text("message"), limit }];
    }
    case "result":
      return [{ session: event.text("sessionId") }];
    // Its usage file is the one object with no type.
    case "":
      return event.items("modelMetrics").map((model) => ({
        usage: {
          inputTokens: model.sum("usage.inputTokens"),
          outputTokens: model.sum("usage.outputTokens"),
          cost: null,
        },
      }));
    default:
      return [];
  }
}
