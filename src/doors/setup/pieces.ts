import { block, tomlTable, type Markers } from "./files/block.ts";
import type { Clone } from "./files/clone.ts";
import { jsonEntries } from "./files/json-entries.ts";
import { wholeFile, type Piece } from "./files/piece.ts";
import { AGENT_LINES, MAINTAINER_PERSONA, PERSONAS, skills } from "./templates/skills.ts";
import type { Client, ClientFile, AllowLists } from "../../drivers/clients/client.ts";
import { kebabCase } from "../../core/model/spelling.ts";
import { byTool, loadVerbs } from "../../verbs/catalog/catalog.ts";

const verbs = await loadVerbs();
const preapproved = [...verbs].filter(([, verb]) => verb.preapproved && !verb.absentFrom?.includes("cli"));

export const ALLOW_LISTS: AllowLists = {
  commands: preapproved.map(([name]) => kebabCase(name)),
  forcing: preapproved.filter(([, { fields }]) => fields.force).map(([name]) => kebabCase(name)),
  // A client approves a tool whatever its arguments, so every verb that it reaches must be safe.
  tools: [...byTool(verbs)].filter(([, reached]) => reached.every((verb) => verb.preapproved)).map(([name]) => name),
};

const MARKERS: Markers = ["<!-- readyq:begin -->", "<!-- readyq:end -->"];
const IMPORT = "@AGENTS.md";

/** What these clients need: the files that all of them share, and then each one's own. */
export function clientPieces(clone: Clone, clients: readonly Client[]): Piece[] {
  if (clients.length === 0) return [];
  return [
    block("AGENTS.md", MARKERS, AGENT_LINES),
    wholeFile(`${PERSONAS}/maintainer.md`, MAINTAINER_PERSONA),
    ...clients.flatMap((client) => [
      ...client.files(ALLOW_LISTS).map((file) => pieceOf(clone, file)),
      ...skills().map(([path, text]) => wholeFile(`${client.skillsFolder}/${path}`, text)),
    ]),
  ];
}

function pieceOf(clone: Clone, file: ClientFile): Piece {
  switch (file.kind) {
    case "whole":
      return wholeFile(file.path, file.text);
    case "json":
      return jsonEntries(file.path, file.entries);
    case "toml":
      return tomlTable(file.path, file.table, file.lines);
    case "instructions":
      return instructions(clone, file.path);
  }
}

/** A new file imports AGENTS.md. One that the user keeps apart from AGENTS.md gets a copy of readyq's lines. */
function instructions(clone: Clone, path: string): Piece {
  const [importing, repeating] = [`\n${IMPORT}\n\n`, AGENT_LINES].map((lines) => block(path, MARKERS, lines));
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
