import { inOneLine } from "../../../core/model/message.ts";
import { queueBriefing } from "../../../core/briefing/queue-briefing.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { assess, lookUpHistories } from "../../sync/assess.ts";
import { possiblyActive } from "./comments.ts";
import { plan, type Plan, type Statuses } from "./plan.ts";
import { metaOf, type Engine } from "../../sync/engine.ts";
import { adoptionSamples, whyNotAdopted, whyNotWriter } from "./writer.ts";
import type { View } from "../../sync/view.ts";
import { chosenQueueIssue } from "../../sync/interpret/queue-issue.ts";
import { idsOf } from "../../../core/model/id.ts";

export interface Prepared extends Plan {
  view: View;
  briefing: string;
  /** Why the plan may only be reported. */
  withheld: string | null;
}

/** Evaluates and plans, reading the evidence that the plan turns on. */
export async function prepare(engine: Engine, statuses: Statuses): Promise<Prepared> {
  let view = await assess(engine);
  const { repository, settings, insiders } = metaOf(engine);
  const samples = [...adoptionSamples(view.queue, repository), ...possiblyActive(view.queue)];
  if (await lookUpHistories(engine, idsOf(samples))) view = await assess(engine);

  const { queue, closed } = view;
  if (typeof settings.briefing.issue === "number" && !chosenQueueIssue(queue)) {
    throw new UserError(
      "bad-settings",
      `${SETTINGS_PATH}: briefing.issue is ${settings.briefing.issue}, but ${repository.repo} has no such issue. Give the number of one, or auto or off.`,
    );
  }
  const adoption = whyNotAdopted(queue, repository);
  const briefing = queueBriefing(queue, { closed, posted: true }).text;
  return {
    view,
    briefing,
    withheld: whyNotWriter(repository, settings, insiders !== null) ?? (adoption && inOneLine(adoption)),
    ...plan(queue, briefing, repository.labels, statuses),
  };
}
