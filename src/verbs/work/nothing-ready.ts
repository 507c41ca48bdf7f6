import { call, say, type Text } from "../../core/model/message.ts";
import { whereTheRestAre } from "../../core/briefing/state-counts.ts";
import { UserError } from "../../core/model/user-error.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import type { Queue } from "../../core/graph/queue.ts";
import { counted, dated, listed } from "../../core/model/wording.ts";
import { SECOND } from "../../core/model/time.ts";
import { isFiltered, type Filter } from "../../engine/session/task-filter.ts";

const SEE_PRIME = say`${call("prime")} says what the rest wait on.`;

/** `queue` is null where tasks were found by their labels alone. */
export function nothingReady(filter: Filter, queue: Queue | null, resting: ReadonlyMap<Id, Time>): UserError {
  if (resting.size > 0) {
    const names = listed([...resting.keys()], (id) => (queue ? plainNamer(queue)(id) : id));
    const until = dated([...resting.values()].reduce((soonest, time) => Math.min(soonest, time)));
    const rests =
      resting.size === 1 ? `rests after a failed attempt, until` : `rest after failed attempts, the first until`;
    return new UserError(
      "nothing-ready",
      `No task can be handed out now. ${names} ${rests} ${until} (claims.cool-down).`,
    );
  }
  const message = isFiltered(filter)
    ? say`No task that fits these filters is ready. ${SEE_PRIME}`
    : say`No task is ready. ${explain(queue)}`;
  return new UserError("nothing-ready", message);
}

function explain(queue: Queue | null): Text {
  // What was ready when the queue was read has gone to other agents since, so its counts are out of date.
  if (!queue || queue.ready.length > 0) return SEE_PRIME;
  const fresh = queue.verdicts.filter(({ settling }) => settling);
  if (fresh.length > 0) {
    const first = fresh.reduce((soonest, { facts }) => Math.min(soonest, facts.settlesAt!), Infinity);
    const wait = counted(Math.ceil((first - queue.snapshot.now) / SECOND), "second");
    const names = listed(fresh, ({ id }) => plainNamer(queue)(id));
    return `${names} ${fresh.length === 1 ? "is" : "are"} new, and links may still be coming. Try again in ${wait}.`;
  }
  const rest = whereTheRestAre(queue);
  return rest === null ? "There is no open task." : say`${rest} ${call("prime")} says what they wait on.`;
}
