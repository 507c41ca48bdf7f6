import * as z from "zod/mini";
import { freshView, withEngine } from "../../engine/session/open-engine.ts";
import { locate } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { STATES } from "../../core/model/states.ts";
import * as out from "../declare/outputs.ts";
import { listedVerdicts } from "../../core/graph/queue.ts";

const synced = out.object("Synced", {
  repo: out.text,
  syncedAt: out.time,
  mirror: out.text,
  counts: z.partialRecord(out.state, out.int),
  requests: out.int,
});
export type Synced = z.output<typeof synced>;

export const sync = verb({
  summary: "bring the mirror up to date, and change nothing on GitHub",
  effect: "reads",
  absentFrom: ["mcp", "http"],
  input: {},
  output: synced,
  run: (context) =>
    withEngine(context, async (engine): Promise<Synced> => {
      const { queue, syncedAt, notices } = await freshView(engine);
      for (const notice of notices) context.notice?.(notice);
      const listed = listedVerdicts(queue);
      const counts = STATES.filter((state) => state !== "closed").map(
        (state) => [state, listed.filter((verdict) => verdict.state === state).length] as const,
      );
      return {
        repo: queue.snapshot.repo,
        syncedAt: new Date(syncedAt).toISOString(),
        mirror: locate(context).mirrorPath,
        counts: Object.fromEntries(counts),
        requests: engine.github.requests(),
      };
    }),
});
