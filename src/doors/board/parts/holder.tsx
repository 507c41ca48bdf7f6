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
    <span class="holder" title={`Claimed from ${moment(claim.since, now)} until ${moment(claim.until, now)}`}>
      <span class="agent">
        <Icon name="agent" />
        <bdi>{claim.agent}</bdi>
      </span>{" "}
      <span class="faint">for {span(now - Date.parse(claim.since))}</span>{" "}
      <time class={left < ENDS_SOON ? "soon" : undefined} dateTime={claim.until}>
        {left > 0 ? `Claim: ${span(left)} left` : `Claim ran out at ${moment(claim.until, now)}`}
      </time>
    </span>
  );
}
