import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../../../adapters/host/env.ts";
import { problem, splitRemedy, warning, type Finding } from "../diagnose/finding.ts";
import type { Clone } from "../files/clone.ts";
import { nodeAt, parseJson, valueOf } from "../files/json-edits.ts";
import { readReceipt } from "../files/receipt.ts";
import { clientPieces } from "../pieces.ts";
import { FORCING_COMMANDS } from "../templates/clients.ts";
import { texts } from "../workflows.ts";

const CLIENT_SETTINGS = /\.(json|toml)$/;

/** Whether the hooks and servers that `init` registered can still start. */
export function checkAgents(clone: Clone, env: Env): Finding[] {
  try {
    const { files } = readReceipt(clone);
    const pieces = clientPieces(clone, { claude: true, codex: true }).filter(
      ({ path }) => path in files && CLIENT_SETTINGS.test(path),
    );
    const incomplete = pieces.filter((piece) => {
      const text = clone.read(piece.path);
      return piece.add(text, files[piece.path]).text !== text;
    });
    const findings = incomplete.map(({ path }) => {
      const remedy = `Unless that is meant, run \`readyq init --${path.startsWith(".codex") ? "codex" : "claude"}\`.`;
      return warning("agents", `${path} lacks some of readyq's entries, or has older ones.`, remedy);
    });
    return pieces.length > 0 ? [...checkForcing(clone), ...findings, ...checkOnPath(env)] : findings;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [problem("agents", ...splitRemedy(error.message, "Correct it."))];
  }
}

/** Whether Claude Code lets an agent force unasked, by rules from an earlier `init` or through a server of the user's own. */
export function checkForcing(clone: Clone): Finding[] {
  const read = (path: string, keys: string[]): unknown => {
    const node = nodeAt(parseJson(clone.read(path)?.trim() || "{}", path), keys);
    return node && valueOf(node);
  };
  const rules = (kind: string): string[] => texts(read(".claude/settings.json", ["permissions", kind]));
  const [allowed, asked] = [rules("allow"), [...rules("ask"), ...rules("deny")]];
  const forcing = FORCING_COMMANDS.filter(
    (name) =>
      allowed.includes(`Bash(readyq ${name} *)`) &&
      !asked.some((rule) => rule.startsWith(`Bash(readyq ${name} `) || rule.startsWith("Bash(readyq *")),
  );
  const server = read(".mcp.json", ["mcpServers", "readyq"]);
  const serverForces =
    server !== undefined &&
    !JSON.stringify(server).includes("--no-force") &&
    allowed.some((rule) => /^mcp__readyq(__(claim|create|link))?$/.test(rule));
  const findings: Finding[] = [];
  if (forcing.length > 0) {
    const message = `.claude/settings.json approves \`readyq ${forcing[0]} --force\` in advance, so an agent can override a hold or another's claim unasked.`;
    findings.push(problem("agents", message, "Run `readyq init --claude`, which adds rules that ask first."));
  }
  if (serverForces) {
    const message = "Claude Code may use readyq's MCP tools unasked, and the server in .mcp.json lets them force.";
    findings.push(
      problem("agents", message, 'Add "--no-force" to its args, as `readyq init --claude` does for its own entry.'),
    );
  }
  return findings;
}

export function checkOnPath(env: Env): Finding[] {
  // npm puts a script of this name beside the .cmd on Windows too.
  if ((env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, "readyq")))) return [];
  const message = "`readyq` is not on PATH, so the hooks and the MCP server cannot start.";
  return [warning("agents", message, 'In a clone of readyq, run: npm install -g "$(npm pack --silent)"')];
}
