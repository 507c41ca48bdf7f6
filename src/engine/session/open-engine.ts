import { call, field, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { toId, type Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { findToken } from "../../adapters/host/token.ts";
import { Mirror } from "../../adapters/mirror/mirror.ts";
import { assess } from "../sync/assess.ts";
import { store } from "../sync/store.ts";
import { Readings } from "../sync/interpret/readings.ts";
import { ITEM_FORMAT, metaOf, type Meta, type Engine } from "../sync/engine.ts";
import { sync } from "../sync/sync.ts";
import { ActorTracker } from "./actor-tracker.ts";
import { locate, type Context } from "./context.ts";
import type { View } from "../sync/view.ts";

/**
 * Opens the repository's mirror and a connection to GitHub for the length of `use`. A `partial` mirror loads its items as
 * they are asked for, and `use` must then be ready for `MirrorReloaded`.
 */
export async function withEngine<T>(
  context: Context,
  use: (engine: Engine) => Promise<T>,
  { partial = false } = {},
): Promise<T> {
  const { source, clock, fleeting } = context;
  if (source.kind === "journal") {
    throw new UserError(
      "bad-usage",
      say`This acts on GitHub as it is now, and ${field("asOf")} only reads the past. Leave that out.`,
    );
  }
  if (source.kind === "export" || source.kind === "mirror") {
    throw new UserError(
      "bad-usage",
      say`This needs GitHub, so it cannot be done with ${field(source.kind === "mirror" ? "offline" : "from")}. Leave that out.`,
    );
  }
  const { apiUrl, graphqlUrl, host, repo, mirrorPath } = locate(context);
  const token = context.token ?? findToken(context.env, host);
  const { progress = () => {}, notice = () => {} } = context;
  const { connect } = await import("../../adapters/github/connect.ts");
  const github = connect(
    { apiUrl, graphqlUrl, token, clock, notice, env: context.env, replies: context.replies },
    repo,
  );
  const tracker: ActorTracker = new ActorTracker(github, () => mirror);
  const lent = source.kind === "lent-mirror" ? source.lend(tracker) : undefined;
  const mirror = lent?.mirror ?? Mirror.open<Meta>(mirrorPath, notice, fleeting ? undefined : tracker, partial);
  try {
    return await use({
      github: tracker.watched(),
      mirror,
      sleep: (ms) => clock.sleep(ms),
      progress,
      readings: new Readings(mirror),
      fleeting,
      fresh: new Set(),
      standings: new Map(),
      lookedUp: new Map(),
      actors: new Map(),
      transferChecks: 0,
      ...lent,
    });
  } finally {
    if (!lent) mirror.close();
  }
}

/** Syncs and evaluates. `numbers` are read whatever the lists say, and are in the view even if long closed. */
export async function freshView(engine: Engine, numbers: readonly number[] = [], lasting = true): Promise<View> {
  engine.mirror.loadAll();
  return storedView(engine, await syncFor(engine, numbers, lasting));
}

/** The items that a caller named, and those of them that the mirror is to keep. */
export interface Named {
  ids: Id[];
  kept: Id[];
}

export async function syncFor(engine: Engine, numbers: readonly number[], lasting: boolean): Promise<Named> {
  const { mirror } = engine;
  const idOf = (number: number): Id => toId(mirror.meta.repository?.repo ?? "", number);
  const mirrored = numbers.filter((number) => mirror.items.has(idOf(number)) || mirror.absences.has(idOf(number)));
  await sync(engine, { lasting: lasting && !mirror.fileless, yields: false, numbers });
  const kept = numbers.filter(
    (number) => mirrored.includes(number) || mirror.items.get(idOf(number))?.status === "open",
  );
  return { ids: numbers.map(idOf), kept: kept.map(idOf) };
}

/** Evaluates a mirror that has just been synced, and stores it. */
export async function storedView(engine: Engine, { ids, kept }: Named): Promise<View> {
  const view = await assess(engine, ids);
  if (kept.length === ids.length) store(engine, view);
  else await storeOnly(engine, kept);
  return view;
}

/**
 * Stores the mirror without the closed items that were read only because a caller named them; they stay in memory. The
 * next sync would drop them from the file again, and the journal would get a copy for every question.
 */
async function storeOnly(engine: Engine, kept: readonly Id[]): Promise<void> {
  const { mirror } = engine;
  const [items, absences, fresh] = [[...mirror.items.values()], [...mirror.absences.values()], [...engine.fresh]];
  store(engine, await assess(engine, kept));
  const isDropped = ({ id }: { id: Id }): boolean => !mirror.items.has(id) && !mirror.absences.has(id);
  mirror.record({ items: items.filter(isDropped), absences: absences.filter(isDropped) });
  for (const id of fresh) engine.fresh.add(id);
}

/** Opens a whole mirror with no network. `now` is never before its last sync. */
export function withMirror<T>(
  context: Context,
  use: (mirrored: Pick<Engine, "mirror" | "readings">, now: Time) => T,
): T {
  const { repo, mirrorPath } = locate(context);
  const mirror = Mirror.open<Meta>(mirrorPath, context.notice ?? (() => {}));
  try {
    if (mirror.meta.sweptAt === undefined) {
      throw new UserError(
        "no-mirror",
        say`There is no whole mirror of ${repo} on this machine. Run ${call("sync")} while online.`,
      );
    }
    if (mirror.meta.itemFormat !== ITEM_FORMAT) {
      context.notice?.(
        say`An earlier release made this mirror, so it lacks milestones, comments, checks and reviews, and a task that it calls ready may not be. Run ${call("sync")} while online.`,
      );
    }
    return use(
      { mirror, readings: new Readings(mirror) },
      Math.max(context.clock.now(), metaOf({ mirror }).repository.at),
    );
  } finally {
    mirror.close();
  }
}
