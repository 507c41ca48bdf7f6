import { block, type Markers } from "./files/block.ts";
import type { Clone } from "./files/clone.ts";
import { jsonEntries } from "./files/json-entries.ts";
import type { Piece } from "./files/piece.ts";
import { tomlTable } from "./files/toml-table.ts";
import { wholeFile } from "./files/whole-file.ts";
import { CLAUDE_SERVER, CLAUDE_SETTINGS, CODEX_HOOKS, CODEX_RULES, CODEX_SERVER } from "./templates/clients.ts";
import { AGENT_LINES, MAINTAINER_PERSONA, PERSONAS, skills } from "./templates/skills.ts";

export interface Clients {
  claude: boolean;
  codex: boolean;
}

const MARKERS: Markers = ["<!-- readyq:begin -->", "<!-- readyq:end -->"];
const IMPORT = "@AGENTS.md";

/** What the agents' clients need. */
export function clientPieces(clone: Clone, { claude, codex }: Clients): Piece[] {
  if (!claude && !codex) return [];
  return [
    block("AGENTS.md", MARKERS, AGENT_LINES),
    wholeFile(`${PERSONAS}/maintainer.md`, MAINTAINER_PERSONA),
    ...(claude ? claudePieces(clone) : []),
    ...(codex ? codexPieces() : []),
  ];
}

function claudePieces(clone: Clone): Piece[] {
  return [
    claudeMemory(clone),
    jsonEntries(".claude/settings.json", CLAUDE_SETTINGS),
    jsonEntries(".mcp.json", CLAUDE_SERVER),
    ...skillsIn(".claude/skills"),
  ];
}

function codexPieces(): Piece[] {
  return [
    jsonEntries(".codex/hooks.json", CODEX_HOOKS),
    tomlTable(".codex/config.toml", ["mcp_servers", "readyq"], CODEX_SERVER),
    wholeFile(".codex/rules/readyq.rules", CODEX_RULES),
    ...skillsIn(".agents/skills"),
  ];
}

function skillsIn(folder: string): Piece[] {
  return skills().map(([path, text]) => wholeFile(`${folder}/${path}`, text));
}

/** Claude Code reads CLAUDE.md. A new one imports AGENTS.md; one that the user keeps apart from it gets the lines. */
function claudeMemory(clone: Clone): Piece {
  const [importing, repeating] = [`\n${IMPORT}\n\n`, AGENT_LINES].map((lines) => block("CLAUDE.md", MARKERS, lines));
  return {
    ...repeating!,
    add(text, trace) {
      if (text === null || trace?.created) return importing!.add(text, trace);
      // Where git cannot make links, as on Windows, it writes the target's name into a file.
      const isLink = text.trim() === "AGENTS.md" && clone.read("AGENTS.md") !== null;
      const imports = /(^|\s)@(\.\/)?AGENTS\.md\b/.test(text);
      return !trace && (isLink || imports) ? { text, trace } : repeating!.add(text, trace);
    },
  };
}
