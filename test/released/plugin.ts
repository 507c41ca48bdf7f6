// The Claude Code plugin in this repository: what `init --claude` writes, less the permissions, which no plugin can carry.
import { claude } from "../../src/drivers/clients/claude.ts";
import { hookCommand, hookEntries, MCP_SERVER } from "../../src/drivers/clients/client.ts";
import { skills } from "../../src/doors/setup/templates/skills.ts";

const ABOUT = {
  name: "readyq",
  description: "Take tasks from a queue of GitHub issues, keep the claim, and hand off. Needs the readyq command.",
};
const AUTHOR = { name: "The readyq project" };

/** Each file's path in this repository, and its text. */
export function pluginFiles(): [path: string, text: string][] {
  const hooks = hookEntries(claude, { command: `${hookCommand(claude)} --plugin` });
  const json = {
    ".claude-plugin/marketplace.json": { ...ABOUT, owner: AUTHOR, plugins: [{ ...ABOUT, source: "./plugin" }] },
    "plugin/.claude-plugin/plugin.json": { ...ABOUT, author: AUTHOR, license: "MIT" },
    "plugin/.mcp.json": { mcpServers: { readyq: MCP_SERVER } },
    "plugin/hooks/hooks.json": { hooks: Object.fromEntries(hooks.map(({ at, value }) => [at[1]!, [value]])) },
  };
  return [
    ...Object.entries(json).map(([path, value]): [string, string] => [path, `${JSON.stringify(value, null, 2)}\n`]),
    ...skills().map(([path, text]): [string, string] => [`plugin/skills/${path}`, text]),
  ];
}
