import { HOOK_EVENTS, hookEntries, hookSpecificOutput } from "./client.ts";
import type { AllowLists, Client, Fault, JsonEntry } from "./client.ts";

const SETTINGS = ".claude/settings.json";
const SERVER = { at: ["mcpServers", "readyq"], value: { command: "readyq", args: ["mcp", "--no-force"] } };

export const claude: Client = {
  name: "claude",
  aliases: ["claude-code"],
  title: "Claude Code",
  projectVariable: "CLAUDE_PROJECT_DIR",
  subagentsHaveSessions: false,
  approvesByPrefix: false,
  hookReply: hookSpecificOutput,
  files: (allowed) => [
    { path: "CLAUDE.md", kind: "instructions" },
    { path: SETTINGS, kind: "json", entries: [...hookEntries("readyq hook", HOOK_EVENTS), ...permissions(allowed)] },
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
};

function permissions({ commands, tools, forcing }: AllowLists): JsonEntry[] {
  const rule = (kind: string, value: string): JsonEntry => ({ at: ["permissions", kind], listed: true, value });
  return [
    ...commands.map((name) => rule("allow", `Bash(readyq ${name} *)`)),
    ...tools.map((name) => rule("allow", `mcp__readyq__${name}`)),
    // A rule to ask outranks one that allows.
    ...forcing.map((name) => rule("ask", `Bash(readyq ${name} *--force*)`)),
  ];
}
