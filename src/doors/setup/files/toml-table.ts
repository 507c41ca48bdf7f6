import { isDeepStrictEqual } from "node:util";
import { parse, TomlError, type TomlTable } from "smol-toml";
import { block } from "./block.ts";
import type { Piece } from "./piece.ts";
import { lineAt, unreadable } from "./text.ts";

/** The table `[section.name]`, as a block at the end of a TOML file. */
export function tomlTable(path: string, [section, name]: [string, string], lines: string): Piece {
  const table = block(path, ["# readyq:begin", "# readyq:end"], `[${section}.${name}]\n${lines}`);
  const split = (text: string | null): { ours: unknown; theirs: unknown } => {
    const { [section]: tables, ...rest } = parseToml(text ?? "", path);
    const { [name]: ours, ...others } = (tables ?? {}) as TomlTable;
    return { ours, theirs: [rest, others] };
  };
  return {
    path,
    add(text, trace) {
      if (split(text).ours !== undefined && !text!.includes("# readyq:begin")) return { text, trace: undefined };
      const edit = table.add(text, trace);
      try {
        split(edit.text);
      } catch {
        const line = lineAt(text!, Math.max(0, text!.indexOf(section)));
        throw unreadable(
          path,
          line,
          `${section} cannot be added to in this form.`,
          `Write it as [${section}.NAME] tables.`,
        );
      }
      return edit;
    },
    remove(text, trace, force) {
      const { theirs } = split(text);
      const edit = table.remove(text, trace, force);
      // A key below the end marker would pass to the table above, and a table between the markers would be lost.
      if (isDeepStrictEqual(split(edit.text).theirs, theirs)) return edit;
      return { text, trace, kept: `Other settings are mixed in with [${section}.${name}]. Take it out by hand.` };
    },
  };
}

function parseToml(text: string, path: string): TomlTable {
  try {
    return parse(text.replace(/^\uFEFF/, ""), { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]!.replace("Invalid TOML document: ", "");
    throw unreadable(path, error.line, `it is not valid TOML (${cause}).`);
  }
}
