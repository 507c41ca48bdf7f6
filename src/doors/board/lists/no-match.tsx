import type { VNode } from "preact";
import { counted } from "../../../core/model/wording.ts";
import { idOfReference, repoOf, useNamer, useQueue } from "../data/queue.ts";
import { go, linkTo, NO_FILTERS, route, VIEWS } from "../data/route.ts";
import { VIEW_NAMES, type Matches } from "../data/views.ts";
import { Blank } from "../parts/notice.tsx";

export function NoMatch({ matches }: { matches: Matches }): VNode {
  const name = useNamer();
  const repos = useQueue().repos.map(({ repo }) => repo.toLowerCase());
  const { view: here, search } = route.value;
  const elsewhere = VIEWS.filter((view) => view !== here && matches[view]);
  // No view lists a task that is ignored or was closed long ago, but its panel opens.
  const named = new Set(repos.map((repo) => idOfReference(search.trim(), repo) ?? ""));
  const [id, other] = [...named].filter((one) => one !== "" && repos.includes(repoOf(one)));
  return (
    <Blank title="No task matches in this view">
      {elsewhere.length === 0 && <p>Search reads titles, labels and agents, and a task's number or address.</p>}
      <div class="actions">
        {elsewhere.map((view) => (
          <a key={view} class="button" {...linkTo({ view })}>
            {counted(matches[view]!, "match", "matches")} in {VIEW_NAMES[view]}
          </a>
        ))}
        {elsewhere.length === 0 && id && !other && (
          <a class="button" {...linkTo({ task: id })}>
            Open {name(id)}
          </a>
        )}
        <button type="button" onClick={() => go(NO_FILTERS)}>
          Show all tasks
        </button>
      </div>
    </Blank>
  );
}
