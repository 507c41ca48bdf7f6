import { copyOwnItems, type Uncopied } from "../../adapters/mirror/copy.ts";
import { Mirror, type MirrorUpdate } from "../../adapters/mirror/mirror.ts";
import type { Meta } from "../../engine/sync/engine.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { isIn, type Id } from "../../core/model/id.ts";
import { nativeEnds } from "../../engine/sync/fetch/refresh.ts";

/** Writes to a new file what the repository's readers may see of its mirror. False if there is nothing worth keeping. */
export function shareMirror(context: Context, path: string): boolean {
  // A new file, because rows deleted from a copy would stay in its free pages.
  const rest = copyOwnItems<Meta>(locate(context).mirrorPath, path);
  if (!rest) return false;
  const copy = Mirror.open<Meta>(path, context.notice ?? (() => {}), undefined, true);
  try {
    copy.record(shareable(rest));
    copy.commit();
  } finally {
    copy.close();
  }
  return true;
}

/**
 * The part of a mirror that anyone who can read the repository may see, which is who can read its Actions cache. The
 * list of collaborators and the items of other repositories stay out, and so does an item with a native link to a
 * repository not known to be public. The run that restores it reads those again. Whether an account that has written
 * here is an insider stays in: the labels and the briefing show that anyway, and asking again would cost a request each.
 */
function shareable({ items, absences, meta }: Uncopied<Meta>): MirrorUpdate<Meta> {
  const { insiders: _, members: __, access = [], stale = [], ...rest } = meta;
  const repo = meta.repository?.repo ?? "";
  const publicIds = new Set(items.filter((item) => !item.private).map(({ id }) => id));
  const mayName = (id: Id | null): boolean => id === null || isIn(repo, id) || publicIds.has(id);
  const local = items.filter(({ id }) => isIn(repo, id));
  const withheld = new Set(local.filter((item) => !nativeEnds(item).every(mayName)).map(({ id }) => id));
  return {
    items: local.filter(({ id }) => !withheld.has(id)),
    absences: absences.filter(({ id, movedTo }) => isIn(repo, id) && mayName(movedTo)),
    meta: {
      ...rest,
      access: access.filter(({ from }) => from !== "collaborators"),
      stale: [...new Set([...stale, ...withheld])].filter((id) => isIn(repo, id)),
    },
  };
}
