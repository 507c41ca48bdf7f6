import { evaluate } from "../../core/graph/evaluate.ts";
import { readFileOrFolder } from "../../adapters/host/read-file.ts";
import { assessOffline } from "../sync/assess.ts";
import { interpret } from "../sync/interpret/interpret.ts";
import { Readings } from "../sync/interpret/readings.ts";
import type { Engine } from "../sync/engine.ts";
import { DEFAULT_SETTINGS } from "../../core/settings/settings.ts";
import type { Context } from "./context.ts";
import { CLOSED_SHOWN, type View } from "../sync/view.ts";
import { MirrorReloaded } from "../../adapters/mirror/mirror.ts";
import type { Time } from "../../core/model/item.ts";
import { isAsAssessed } from "../sync/near/assess-near.ts";
import { isIndexed } from "../sync/near/ties.ts";
import { storeSome } from "../sync/store.ts";
import { freshView, storedView, syncFor, withMirror, withEngine } from "./open-engine.ts";

/** The queue as the context's source has it. `engine` is given only if that is one repository on GitHub. */
export async function withView<T>(
  context: Context,
  numbers: readonly number[],
  use: (view: View, engine?: Engine) => T | Promise<T>,
): Promise<T> {
  const answer = (view: View, engine?: Engine): T | Promise<T> => {
    for (const notice of view.notices) context.notice?.(notice);
    return use(view, engine);
  };
  const { source } = context;
  switch (source.kind) {
    case "repos":
      return answer(await (await import("./multi-repo/view.ts")).multiRepoView(context, source, numbers));
    case "journal":
      return answer((await import("./past/past-view.ts")).viewAsOf(context, source.asOf));
    case "view":
      return answer(source.view);
    case "export":
      return answer(await exportView(context, source.file));
    case "mirror":
      return answer(withMirror(context, assessOffline));
    case "github":
    case "lent-mirror":
      return withEngine(context, async (engine) => answer(await freshView(engine, numbers), engine));
  }
}

/**
 * As `withView`, but if a sync finds that nothing has changed, `stored` is asked first, and no item is loaded. It gets
 * GitHub's time, and gives null if the stored verdicts cannot answer.
 */
export function withViewOrStored<T>(
  context: Context,
  stored: (now: Time) => T | null,
  use: (view: View) => T,
): Promise<T> {
  if (context.source.kind !== "github") return withView(context, [], use);
  async function answer(engine: Engine): Promise<T> {
    const named = isIndexed(engine) ? await syncFor(engine, [], true) : null;
    if (named && (await isAsAssessed(engine))) {
      storeSome(engine);
      const found = stored(engine.github.now());
      if (found !== null) return found;
    }
    const view = await (named ? storedView(engine, named) : freshView(engine));
    for (const notice of view.notices) context.notice?.(notice);
    return use(view);
  }
  const orAgain = (engine: Engine): Promise<T> =>
    answer(engine).catch((error: unknown) => {
      if (error instanceof MirrorReloaded) return answer(engine);
      throw error;
    });
  return withEngine(context, orAgain, { partial: true });
}

async function exportView(context: Context, file: string): Promise<View> {
  const { readExport, WANTED } = await import("../../core/formats/formats.ts");
  const now = context.clock.now();
  const given = await readFileOrFolder(context, file, WANTED);
  const { repo, host, items, warnings } = readExport(given, file === "-" ? "standard input" : file, now);
  const settings = { ...DEFAULT_SETTINGS, settle: 0 };
  const { snapshot } = interpret(
    { repo, host, private: true, items, absences: [], roles: "everyone", linking: [], settings, now },
    new Readings(),
  );
  const queue = evaluate(snapshot);
  const closed = queue.verdicts
    .filter(({ state, facts }) => state === "closed" && facts.item.kind === "issue")
    .toSorted((a, b) => (b.facts.item.closedAt ?? 0) - (a.facts.item.closedAt ?? 0));
  const latest = items.reduce((time, item) => Math.max(time, item.createdAt, item.updatedAt, item.closedAt ?? 0), 0);
  return {
    queue,
    closed: { ids: closed.slice(0, CLOSED_SHOWN).map(({ id }) => id), total: closed.length },
    syncedAt: latest || now,
    viewer: null,
    notices: warnings,
  };
}
