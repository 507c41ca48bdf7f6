import { isDeepStrictEqual } from "node:util";
import type { Comment } from "../../core/model/item.ts";

type Fields = Record<string, unknown>;

/**
 * How one value of a row became the next: the whole of it, or the fields that differ. A comment that stayed as it was
 * is given by its id, so that renewing a claim does not store the task's plan and notes again.
 */
export type Patch = { whole: unknown } | { set: Fields; unset?: string[] };

/** Null if the two are equal. Both must be as JSON gives them. */
export function patchBetween(before: unknown, after: unknown): Patch | null {
  if (isDeepStrictEqual(before, after)) return null;
  if (!hasFields(before) || !hasFields(after)) return { whole: after };

  const set = Object.fromEntries(
    Object.entries(after).filter(([name, value]) => !isDeepStrictEqual(before[name], value)),
  );
  if (Array.isArray(set.comments)) {
    const earlier = commentsOf(before);
    set.comments = (set.comments as Comment[]).map((comment) =>
      isDeepStrictEqual(earlier.get(comment.id), comment) ? comment.id : comment,
    );
  }
  const unset = Object.keys(before).filter((name) => !(name in after));
  return unset.length > 0 ? { set, unset } : { set };
}

export function patched(before: unknown, patch: Patch): unknown {
  if ("whole" in patch) return patch.whole;
  const after = { ...(before as Fields), ...patch.set };
  for (const name of patch.unset ?? []) delete after[name];
  if (Array.isArray(patch.set.comments)) {
    const earlier = commentsOf(before as Fields);
    after.comments = (patch.set.comments as (Comment | number)[]).map((comment) =>
      typeof comment === "number" ? earlier.get(comment) : comment,
    );
  }
  return after;
}

export function fieldsOf(patch: Patch): string[] | null {
  return "whole" in patch ? null : [...Object.keys(patch.set), ...(patch.unset ?? [])];
}

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function commentsOf({ comments = [] }: Fields): Map<number, Comment> {
  return new Map((comments as Comment[]).map((comment) => [comment.id, comment]));
}
