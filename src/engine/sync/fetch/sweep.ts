// A sweep lists all open items: to fill a new mirror, and once a day to mend what catching up has missed.
import { listingCost } from "../../../adapters/github/github.ts";
import { isLabelIn } from "../../../core/model/item.ts";
import { RESERVE, spare } from "./quota.ts";
import { recordItems, readInFull, reread } from "./refresh.ts";
import { ITEM_FORMAT, metaOf, type Engine, type Sweep } from "../engine.ts";
import { DAY } from "../../../core/model/time.ts";
import { UserError } from "../../../core/model/user-error.ts";

/** Closed items lose their state labels only for this long, so that adopting readyq rewrites no history. */
export const TIDY_WINDOW = 30 * DAY;
const ITEMS_PER_CHECKPOINT = 1000;
/** The daily sweep can wait, so it leaves this share of the quota to labels, event runs and other workflows. */
const LEFT_BY_DAILY_SWEEP = 0.5;

/** Lists the open items of a mirror that is not whole yet. No verdict can be given until that is done. */
export async function fillMirror(engine: Engine): Promise<void> {
  if (await continueSweep(engine, RESERVE)) return;
  engine.mirror.commit();
  const { repository, sweep } = metaOf(engine);
  throw new UserError(
    "rate-limited",
    `Read ${sweep?.seen.length ?? 0} of ${repository.open.issues + repository.open.pulls} open items, ` +
      "and left the rest of this hour's quota to others. A run after the quota resets goes on from there.",
  );
}

/** Lists the open items again if an earlier release read them. */
export async function renewOlderItems(engine: Engine): Promise<void> {
  if (engine.mirror.meta.itemFormat === ITEM_FORMAT) return;
  engine.mirror.record({ meta: { sweptAt: undefined } });
  await fillMirror(engine);
}

/** Lists everything again once a day, which mends whatever changed without a trace. */
export async function sweepIfDue(engine: Engine): Promise<void> {
  const { repository, sweptAt = 0 } = metaOf(engine);
  if (repository.at - sweptAt >= DAY) await continueSweep(engine, LEFT_BY_DAILY_SWEEP);
}

/** Goes on listing pull requests and then issues until only the share `kept` of the quota is left. True if done. */
async function continueSweep(engine: Engine, kept: number): Promise<boolean> {
  const { github, mirror } = engine;
  const { open, at } = metaOf(engine).repository;
  const total = open.pulls + open.issues;
  const affordable = (): boolean => spare(github, "graphql", kept) >= listingCost(100);

  let sweep: Sweep = mirror.meta.sweep ?? {
    startedAt: at,
    kind: open.pulls > 0 ? "pr" : "issue",
    after: null,
    seen: [],
  };
  while (affordable()) {
    const { kind, seen } = sweep;
    const { items, after } = await github.listOpen({
      kind,
      after: sweep.after,
      expected: Math.max(0, (kind === "pr" ? open.pulls : total) - seen.length),
      shouldContinue: (read) => {
        engine.progress(`Reading issues and pull requests: ${seen.length + read} of ${total}`, { counts: true });
        return read < ITEMS_PER_CHECKPOINT && affordable();
      },
    });
    recordItems(engine, items);
    sweep = { ...sweep, kind: after === null ? "issue" : kind, after, seen: [...seen, ...items.map(({ id }) => id)] };
    if (kind === "issue" && after === null) {
      await finish(engine, sweep);
      return true;
    }
    mirror.record({ meta: { sweep } });
    mirror.commit();
  }
  return false;
}

/** A mirrored item that the sweep did not list is closed, gone or in another repository, so it is read by number. */
async function finish(engine: Engine, { seen, startedAt }: Sweep): Promise<void> {
  const { mirror } = engine;
  const listed = new Set(seen);
  const absent = [...mirror.absences.keys()];
  mirror.record({ forget: absent });
  for (const id of absent) engine.fresh.delete(id);
  const unlisted = [...mirror.items.keys()].filter((id) => !listed.has(id) && !engine.fresh.has(id));
  await reread(engine, unlisted);
  const searches = {
    searchedLabels: undefined,
    searchedMerges: undefined,
    searchedClosers: undefined,
    closedTitles: undefined,
  };
  mirror.record({ meta: { sweep: undefined, sweptAt: startedAt, itemFormat: ITEM_FORMAT, ...searches } });
}

/** Reads the closed items whose state labels may be wrong. It searches again only when the state labels change. */
export async function findClosedWithLabels(engine: Engine): Promise<void> {
  const { github, mirror } = engine;
  const { repository, settings, searchedLabels = [] } = metaOf(engine);
  const names = Object.values(settings.labels).flat();
  const labels = repository.labels.filter((label) => isLabelIn(label.name, names));
  // With a label for the closed state, an item can be wrong by lacking one.
  const all = settings.labels.closed.length > 0;
  const wanted = all ? ["all"] : labels.map(({ id }) => id);

  if (wanted.some((key) => !searchedLabels.includes(key))) {
    const ids = await github.closedWithLabels(all ? null : labels.map(({ name }) => name), github.now() - TIDY_WINDOW);
    const unread = ids.filter((id) => mirror.items.get(id)?.outline !== false);
    await readInFull(engine, unread);
  }
  mirror.record({ meta: { searchedLabels: wanted } });
}
