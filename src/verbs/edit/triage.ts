import * as z from "zod/mini";
import { repoOf } from "../../core/model/id.ts";
import { labelsAmong } from "../../core/model/item.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { toTask } from "../../core/graph/to-task.ts";
import { stepsOf } from "../../core/text/record/steps.ts";
import { verb } from "../declare/verb.ts";
import { versionOf } from "./accept.ts";
import { withView } from "../../engine/session/with-view.ts";
import { STATE } from "../../core/model/states.ts";
import { count, described, READS_ANY_QUEUE } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const NEEDS = ["acceptance", "plan", "project"] as const;
export type Need = (typeof NEEDS)[number];

const triageList = out.object("TriageList", {
  ...out.taskList.shape,
  tasks: z.array(
    z.extend(out.task, {
      needs: z.array(z.enum(NEEDS)),
      version: out.noted(out.text, "Names the title and body as they are now, for `accept`."),
    }),
  ),
});
export type TriageList = z.output<typeof triageList>;

export const triage = verb({
  summary: "list what awaits acceptance or lacks a project",
  ...READS_ANY_QUEUE,
  absentFrom: ["mcp", "http"],
  input: {
    needs: described(
      z._default(z.array(z.enum(NEEDS, NEEDS.join(", or ")), "a list"), []),
      "list those that need acceptance, a plan or a project (default: acceptance, project)",
      { value: "what" },
    ),
    limit: described(count(20), "the most tasks to list; 0 is all (default: 20)", { short: "L" }),
  },
  output: triageList,
  run: (context, { needs: wanted, limit }): Promise<TriageList> =>
    withView(context, [], ({ queue, syncedAt }) => {
      const found = queue.verdicts
        .map((verdict) => ({ id: verdict.id, needs: needsOf(queue, verdict) }))
        .filter(({ needs }) => needs.some((need) => (wanted.length === 0 ? need !== "plan" : wanted.includes(need))))
        .toSorted((a, b) => Number(b.needs[0] === "acceptance") - Number(a.needs[0] === "acceptance"));
      return {
        tasks: found
          .slice(0, limit || Infinity)
          .map(({ id, needs }) => ({ ...toTask(queue, id), needs, version: versionOf(queue.facts(id)!.item) })),
        total: found.length,
        syncedAt: new Date(syncedAt).toISOString(),
      };
    }),
});

function needsOf(queue: Queue, { id, state, facts }: Verdict): Need[] {
  if (facts.item.kind === "pr" || !STATE[state].inQueue) return [];
  const { settings } = queue.snapshot.members?.get(repoOf(id)) ?? queue.snapshot;
  const projects = Object.values(settings.projects).map(({ label }) => label);
  // An epic's children are its plan, and work in review is past planning.
  const wantsPlan = state !== "epic" && !STATE[state].delivered && queue.children(id).length === 0;
  const lacks: Record<Need, boolean> = {
    acceptance: facts.unaccepted !== null,
    plan: wantsPlan && (facts.trusted || facts.unaccepted === null) && stepsOf(facts).length === 0,
    project: projects.length > 0 && labelsAmong(facts.item, projects).length === 0,
  };
  return NEEDS.filter((need) => lacks[need]);
}
