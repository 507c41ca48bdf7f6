import { MCP_SERVER, type Client } from "./client.ts";
import { hasOption, PLAIN_COMMANDS, toolStep, type Json, type OutputFact } from "./unattended.ts";

/** It meets a limit by waiting, and says so only in its log. */
const PRINT_ERRORS = ["--print-logs", "--log-level", "ERROR"];
const LIMIT = /rate.?limit|usage limit|quota|too many requests|credit balance|insufficient (?:balance|credits)/i;

/** It has no hooks that run a command. The MCP server, or `run`, keeps its claims. */
export const opencode: Client = {
  name: "opencode",
  title: "OpenCode",
  subagentsHaveSessions: false,
  approvesByPrefix: false,
  files: () => [
    {
      path: "opencode.json",
      kind: "json",
      entries: [{ at: ["mcp", "readyq"], value: { type: "local", command: [MCP_SERVER.command, ...MCP_SERVER.args] } }],
    },
  ],
  skillsFolder: ".agents/skills",

  unattended: {
    givesCost: true,
    launch({ commands }) {
      // By itself it runs any command. The last rule that matches decides.
      const bash = {
        "*": "deny",
        ...Object.fromEntries([...commands, ...PLAIN_COMMANDS].map((command) => [`${command} *`, "allow"])),
      };
      return {
        args: ["run", "--format", "json", ...PRINT_ERRORS],
        env: { OPENCODE_PERMISSION: JSON.stringify({ bash, webfetch: "deny" }) },
      };
    },
    // It would take a question that nobody answers as the order to stop, and exit with 0 halfway through the task.
    variables: (env) => ({
      OPENCODE_CONFIG_CONTENT: env.OPENCODE_CONFIG_CONTENT || '{"experimental":{"continue_loop_on_deny":true}}',
    }),
    isHeadless: (args) => args.includes("run") && !hasOption(args, "-i", "--interactive"),
    adapt: (args) =>
      args[0] === "run" && !hasOption(args, "--print-logs", "--log-level", "-i", "--interactive")
        ? ["run", ...PRINT_ERRORS, ...args.slice(1)]
        : [...args],
    readEvent,
    readText(line) {
      const error = /^timestamp=\S+ level=ERROR .*message="stream error" .*small=false .*error\.error="?(.*?)"?$/.exec(
        line,
      )?.[1];
      return error !== undefined && LIMIT.test(error) ? [{ error, limit: { resetsAt: null }, retrying: true }] : [];
    },
  },
};

function readEvent(event: Json): OutputFact[] {
  const part = event.at("part");
  switch (event.text("type")) {
    case "step_start":
      return [{ session: event.text("sessionID") }];
    case "text":
      return [{ step: part.text("text") }];
    case "tool_use": {
      const step = toolStep(part.text("tool"), part.at("state.input"));
      if (/^The user (?:has specified a rule|rejected)/.test(part.text("state.error"))) return [step, { denied: true }];
      return /^(?:bash|edit|write|apply_patch)$/.test(part.text("tool")) ? [step, { allowed: true }] : [step];
    }
    case "step_finish": {
      const inputTokens = part.sum("tokens.input", "tokens.cache.read", "tokens.cache.write");
      const outputTokens = part.sum("tokens.output", "tokens.reasoning");
      return [{ usage: { inputTokens, outputTokens, cost: part.number("cost") } }];
    }
    case "error": {
      const error = event.text("error.data.message") || event.text("error.name");
      const isLimit = event.number("error.data.statusCode") === 429 || LIMIT.test(error);
      return [{ error, limit: isLimit ? { resetsAt: null } : null }];
    }
    default:
      return [];
  }
}
