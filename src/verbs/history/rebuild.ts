import * as z from "zod/mini";
import { call, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { Mirror } from "../../adapters/mirror/mirror.ts";
import { rebuildTables } from "../../adapters/mirror/rebuild.ts";
import { assessOffline } from "../../engine/sync/assess.ts";
import { store } from "../../engine/sync/store.ts";
import { Readings } from "../../engine/sync/interpret/readings.ts";
import type { Meta, Engine } from "../../engine/sync/engine.ts";
import { locate } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import * as out from "../declare/outputs.ts";

const rebuiltMirror = out.object("Rebuilt", {
  repo: out.text,
  mirror: out.text,
  changes: out.int,
  items: out.int,
  mended: out.int,
  restored: out.texts,
});
export type Rebuilt = z.output<typeof rebuiltMirror>;

export const rebuild = verb({
  summary: "replay the journal into the mirror's tables, with no network",
  effect: "changes",
  absentFrom: ["mcp", "http"],
  input: {},
  output: rebuiltMirror,
  run: (context): Rebuilt => {
    const { repo, mirrorPath } = locate(context);
    const rebuilt = rebuildTables(mirrorPath);
    if (!rebuilt) {
      throw new UserError(
        "no-journal",
        say`There is no journal of ${repo} that can be replayed in ${mirrorPath}. ${call("sync")} reads the mirror from GitHub, and begins one.`,
      );
    }
    const { settledAt, ...counts } = rebuilt;
    if (settledAt !== null) {
      // The verdicts are those of the last sync again, so the journal learns nothing from them.
      const actorSource = { now: () => settledAt, actorsOf: () => [] };
      const mirror = Mirror.open<Meta>(mirrorPath, context.notice ?? (() => {}), actorSource);
      try {
        const engine = { mirror, readings: new Readings() };
        store(engine as Engine, assessOffline(engine, settledAt));
      } finally {
        mirror.close();
      }
    }
    return { repo, mirror: mirrorPath, ...counts };
  },
});
