import * as z from "zod/mini";
import { freshView, withEngine } from "../../engine/session/open-engine.ts";
import { locate } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { STATES, type State } from "../../core/model/states.ts";

export interface Synced {
  repo: string;
  syncedAt: string;
  mirror: string;
  counts: Partial<Record<State, number>>;
  requests: number;
}

export const sync = verb(z.object({}), (context) =>
  withEngine(context, async (engine): Promise<Synced> => {
    const { queue, syncedAt, notices } = await freshView(engine);
    for (const notice of notices) context.notice?.(notice);
    const counts = STATES.filter((state) => state !== "closed").map(
      (state) => [state, queue.verdicts.filter((verdict) => verdict.state === state).length] as const,
    );
    return {
      repo: queue.snapshot.repo,
      syncedAt: new Date(syncedAt).toISOString(),
      mirror: locate(context).mirrorPath,
      counts: Object.fromEntries(counts),
      requests: engine.github.requests(),
    };
  }),
);
