import { isDeepStrictEqual } from "node:util";
import type { Piece } from "./piece.ts";
import { fingerprint, lineAt, lineEndingOf, unreadable, withLineEnding } from "./text.ts";
import { parse, TomlError, type TomlTable } from "smol-toml";

export type Markers = readonly [begin: string, end: string];

/** Lines between two markers, at the end of a file that is the user's. */
export function block(path: string, markers: Markers, lines: string): Piece {
  const content = `${markers[0]}\n${lines}${markers[1]}\n`;
  return {
    path,
    add(given, trace) {
      const text = given ?? "";
      const ending = lineEndingOf(text);
      const fresh = withLineEnding(content, ending);
      const found = findBlock(path, text, markers);
      if (!found) {
        const gap = /^\uFEFF?$|\n\r?\n$/.test(text) ? 0 : text.endsWith("\n") ? 1 : 2;
        const created = given === null || trace?.created;
        return { text: text + ending.repeat(gap) + fresh, trace: { created, gap, fingerprint: fingerprint(content) } };
      }
      const updated = trace && { ...trace, fingerprint: fingerprint(content) };
      if (fingerprint(found.block) === fingerprint(content)) return { text, trace: updated };
      if (fingerprint(found.block) === trace?.fingerprint) {
        return { text: found.before + fresh + found.after, trace: updated };
      }
      return { text, trace, kept: "readyq's lines were edited. For its version, delete them and run init again." };
    },
    remove(text, trace, force) {
      const found = findBlock(path, text, markers);
      if (!found) return { text, trace: undefined };
      if (!force && fingerprint(found.block) !== trace.fingerprint) {
        return { text, trace, kept: "readyq's lines were edited. --force takes them out." };
      }
      const gap = trace.gap ?? 0;
      // Text that was added below must not join the line above.
      const gapPattern = found.after === "" ? `(\\r?\\n){${gap}}$` : `(?<=\\n)(\\r?\\n){${Math.min(gap, 1)}}$`;
      const rest = found.before.replace(new RegExp(gapPattern), "") + found.after;
      return { text: trace.created && rest === "" ? null : rest, trace: undefined };
    },
  };
}

function findBlock(path: string, text: string, markers: Markers): Record<"before" | "block" | "after", string> | null {
  // A marker counts only on a line of its own, so that the user's text can speak of it.
  const [begin, end] = markers.map((marker) => new RegExp(`(?<=^\\uFEFF?)${marker}[ \\t]*(\\r?\\n|$)`, "m").exec(text));
  if (!begin && !end) return null;
  if (!begin || !end || end.index < begin.index) {
    const trouble = `readyq's lines must stand between "${markers[0]}" and "${markers[1]}".`;
    throw unreadable(path, lineAt(text, (begin ?? end)!.index), trouble, "Put the missing one back, or delete both.");
  }
  const stop = end.index + end[0].length;
  return { before: text.slice(0, begin.index), block: text.slice(begin.index, stop), after: text.slice(stop) };
}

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
        const advice = `Write it as [${section}.NAME] tables.`;
        throw unreadable(path, line, `${section} cannot be added to in this form.`, advice);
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
