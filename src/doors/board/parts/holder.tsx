import type { VNode } from "preact";
import type { Task } from "../../server/contract.ts";
import { moment, span, useNow } from "../data/clock.ts";
import { Icon } from "./icon.tsx";

const ENDS_SOON = 5 * 60_000;

/** Who holds a task, for how long, and until when. */
export function Holder({ claim }: { claim: NonNullable<Task["claim"]> }): VNode {
  const now = useNow();
  const left = Date.parse(claim.until) - now;
  return (
    <span class="holder" title={`Claimed at ${moment(claim.since, now)}`}>
      <span class="agent">
        <Icon name="agent" />
        <bdi>{claim.agent}</bdi>
      </span>{" "}
      <time dateTime={claim.since}>for {span(now - Date.parse(claim.since))}</time>{" "}
      <time class={left < ENDS_SOON ? "soon" : undefined} dateTime={claim.until}>
        {left > 0 ? "claimed until" : "ran out at"} {moment(claim.until, now)}
        {left > 0 && left < ENDS_SOON && `, ${span(left)} left`}
      </time>
    </span>
  );
}
