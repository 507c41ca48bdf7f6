import { Mirror } from "../../adapters/mirror/mirror.ts";
import type { Meta } from "../../engine/sync/engine.ts";
import { shareable } from "../../engine/reconcile/shareable.ts";
import { locate, type Context } from "../../engine/session/context.ts";

/** Writes to a new file what the repository's readers may see of its mirror. False if there is nothing worth keeping. */
export function shareMirror(context: Context, path: string): boolean {
  const notice = context.notice ?? (() => {});
  const mirror = Mirror.open<Meta>(locate(context).mirrorPath, notice);
  mirror.close();
  if (!mirror.meta.cursor) return false;
  // A new file, because rows deleted from a copy would stay in its free pages.
  const copy = Mirror.open<Meta>(path, notice);
  try {
    copy.record(shareable(mirror));
    copy.commit();
  } finally {
    copy.close();
  }
  return true;
}
