import type { Facts } from "../../graph/facts.ts";
import { labelsAmong, type Item } from "../../model/item.ts";
import type { Settings } from "../../settings/settings.ts";
import { tidyPath, withinLimit } from "./paths.ts";
import { readScope, type Scope } from "./read-scope.ts";
import { reviewLevelOfLabel } from "./review-level.ts";

/** A run judges each item several times over, and an item that changes is a new object. */
const read = new WeakMap<Item, Scope>();

/** An open issue's files and review level. The body and the `metadata` in it count only if it is trusted. */
export function scopeOf(
  item: Item,
  trusted: boolean,
  metadata: Facts["metadata"],
  projects: Settings["projects"],
): Pick<Facts, "files" | "reviewLevel"> {
  const written = trusted ? writtenIn(item) : undefined;
  const labelled = item.labels.map(({ name }) => reviewLevelOfLabel(name)).find((level) => level !== null);
  let files = written?.files ?? [];
  if (files.length === 0) files = tidied([metadata?.fileScope].flat().filter((path) => typeof path === "string"));
  if (files.length === 0) {
    files = tidied(
      Object.values(projects).flatMap(({ label, paths }) => (labelsAmong(item, [label]).length > 0 ? paths : [])),
    );
  }
  return { files: files.length > 0 ? files : undefined, reviewLevel: labelled ?? written?.reviewLevel ?? undefined };
}

function writtenIn(item: Item): Scope {
  if (!read.has(item)) read.set(item, readScope(item.body));
  return read.get(item)!;
}

function tidied(paths: string[]): string[] {
  return paths.length === 0 ? paths : withinLimit(paths.filter((path) => path.trim() !== "").map(tidyPath));
}
