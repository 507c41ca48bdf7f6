import type { VNode } from "preact";
import type { Checks, PullRequest } from "../../../core/model/pull.ts";
import { idOfReference, useNamer } from "../data/queue.ts";
import { Icon, type IconName } from "./icon.tsx";

type Sign = [words: string, icon: IconName, tone?: "good" | "bad"];

const CHECKS: Record<Checks, Sign | null> = {
  passing: ["Checks pass", "tick", "good"],
  failing: ["Checks fail", "cross", "bad"],
  pending: ["Checks running", "in-progress"],
  none: null,
  unknown: null,
};

const REVIEWS: Record<PullRequest["review"], Sign> = {
  approved: ["Approved", "tick", "good"],
  "changes-requested": ["Changes requested", "rework", "bad"],
  none: ["No review yet", "in-review"],
};

/** It may be in another repository than its task. */
function idOfPull({ url, number }: PullRequest): string {
  return idOfReference(url, "") ?? `#${number}`;
}

/** A pull request's conflicts, checks and review, each as a shape and in words. */
export function PullStanding({ pull }: { pull: PullRequest }): VNode {
  const name = useNamer();
  const { draft, conflicts, checks, review } = pull;
  const signs: (Sign | null)[] = [
    conflicts ? ["Has a conflict", "alert", "bad"] : null,
    CHECKS[checks],
    draft && review === "none" ? null : REVIEWS[review],
  ];
  return (
    <span class="pull">
      <span class="sign">
        <Icon name="pull" />
        {draft && "Draft "}
        <span class="unseen">{draft ? "pull" : "Pull"} request </span>
        {name(idOfPull(pull))}{" "}
      </span>
      {signs
        .filter((sign) => sign !== null)
        .map(([words, icon, tone]) => (
          <span key={words} class="sign" data-tone={tone}>
            <Icon name={icon} />
            {words}{" "}
          </span>
        ))}
    </span>
  );
}
