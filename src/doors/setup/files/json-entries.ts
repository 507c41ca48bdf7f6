import { isDeepStrictEqual } from "node:util";
import type { Node } from "jsonc-parser";
import { append, insideOf, nodeAt, parseJson, remove, valueOf, withInside } from "./json-edits.ts";
import type { Piece } from "./piece.ts";
import type { Addition } from "./receipt.ts";
import { lineAt, lineEndingOf, unreadable } from "./text.ts";
import type { JsonEntry } from "../../../drivers/clients/client.ts";

/** Keys and list items in a JSON file that is the user's. One that is there already stays as it is. */
export function jsonEntries(path: string, entries: readonly JsonEntry[]): Piece {
  return {
    path,
    add(given, trace) {
      let text = given ?? "";
      const braced = text.trim() === "";
      if (braced) text += `{}${lineEndingOf(text)}`;
      const earlier = braced ? { created: given === null, braced } : trace;
      let additions = earlier && "additions" in earlier ? earlier.additions! : [];

      // What an earlier version added in the place of one of these gives way, unless it has been edited.
      for (const old of additions.filter((one) => !one.listed && !isContainer(one))) {
        const found = find(parseJson(text, path), old);
        const next = entries.find((entry) => isDeepStrictEqual(entry.at, old.at));
        if (!found || !next || isSameEntry(old, next) || !isDeepStrictEqual(valueOf(found), old.value)) continue;
        text = restoreInside(remove(text, found), old, path);
        additions = additions.filter((one) => one !== old);
      }

      for (const entry of entries.flatMap(withContainers)) {
        const root = parseJson(text, path);
        const found = find(root, entry);
        if (found && isContainer(entry)) requireKind(found, entry, text, path);
        if (found) continue;
        const container = nodeAt(root, containerKeys(entry))!;
        const inside = insideOf(text, container);
        const again = additions.some((other) => isSameEntry(other, entry));
        if (!again) additions = [...additions, inside.trim() === "" ? { ...entry, inside } : entry];
        text = append(text, container, entry.listed ? null : entry.at.at(-1)!, entry.value);
      }
      return { text, trace: additions.length > 0 ? { ...earlier, additions } : undefined };
    },

    remove(given, trace, force) {
      let text = given;
      const left: Addition[] = [];
      // Latest first, and what a container holds before the container.
      const depth = (entry: JsonEntry): number => containerKeys(entry).length;
      for (const addition of (trace.additions ?? []).toReversed().toSorted((a, b) => depth(b) - depth(a))) {
        const found = find(parseJson(text, path), addition);
        if (!found) continue;
        const spare = isContainer(addition)
          ? found.children !== undefined && insideOf(text, found).trim() === ""
          : force || isDeepStrictEqual(valueOf(found), addition.value);
        if (spare) text = restoreInside(remove(text, narrowed(found, addition)), addition, path);
        else left.unshift(addition);
      }

      const edited = left.filter((addition) => !isContainer(addition)).map(({ at }) => at.join("."));
      if (edited.length > 0) {
        const kept = `readyq's entry in ${edited.join(", ")} was edited. --force takes it out.`;
        return { text, trace: { ...trace, additions: left }, kept };
      }
      if (trace.braced && text.trim() === "{}") text = text.slice(0, text.indexOf("{"));
      return { text: trace.created && text.trim() === "" ? null : text, trace: undefined };
    },
  };
}

/** The objects and the list that must be there first, each an entry of its own, and then the entry. */
function withContainers(entry: JsonEntry): JsonEntry[] {
  const keys = containerKeys(entry);
  const containers = keys.map((_, index) => ({
    at: keys.slice(0, index + 1),
    value: entry.listed && index === keys.length - 1 ? [] : {},
  }));
  return [...containers, entry];
}

function containerKeys({ at, listed }: JsonEntry): string[] {
  return listed ? at : at.slice(0, -1);
}

function isContainer({ value }: JsonEntry): boolean {
  return isDeepStrictEqual(value, {}) || isDeepStrictEqual(value, []);
}

function isSameEntry(a: JsonEntry, b: JsonEntry): boolean {
  return isDeepStrictEqual([a.at, a.value], [b.at, b.value]);
}

/** A hook is recognised by its command, whatever else the user has since changed in it. */
function runsOurHook(node: Node): boolean {
  return /\breadyq\S* hook\b/.test(JSON.stringify(valueOf(node)));
}

function find(root: Node, { at, listed, value }: JsonEntry): Node | undefined {
  const node = nodeAt(root, at);
  if (!listed) return node;
  const items = node?.type === "array" ? node.children! : [];
  const same = items.findLast((item) => isDeepStrictEqual(valueOf(item), value));
  return same ?? (typeof value === "object" ? items.findLast(runsOurHook) : undefined);
}

/** Of a group to which the user has added hooks, only readyq's own. */
function narrowed(found: Node, { listed }: JsonEntry): Node {
  const hooks = (listed && nodeAt(found, ["hooks"])?.children) || [];
  return hooks.length > 1 ? (hooks.find(runsOurHook) ?? found) : found;
}

function requireKind(found: Node, { at, value }: JsonEntry, text: string, path: string): void {
  const [type, kind] = Array.isArray(value) ? ["array", "a list in [ ]"] : ["object", "an object in { }"];
  if (found.type === type) return;
  throw unreadable(path, lineAt(text, found.offset), `expected ${at.join(".")} to be ${kind}.`);
}

function restoreInside(text: string, addition: Addition, path: string): string {
  const container = nodeAt(parseJson(text, path), containerKeys(addition))!;
  if (addition.inside === undefined || insideOf(text, container).trim() !== "") return text;
  return withInside(text, container, addition.inside);
}
