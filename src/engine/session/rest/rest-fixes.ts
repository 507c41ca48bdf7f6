// Finds over REST the pull requests that close an issue, where the list of open ones and their text does not show it.
import type { HomeRepo, Rest, TimelineEvent } from "../../../adapters/github/github.ts";
import { isIn } from "../../../core/model/id.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { isMergedElsewhere } from "../../sync/interpret/cross-links.ts";
import { SECOND } from "../../../core/model/time.ts";

type RepoBasics = HomeRepo & { defaultBranch?: string };

/** The two ends of one link are stamped within this time of each other. */
const SAME_MOMENT = 2 * SECOND;

/** The closed pull requests that mention the issue and are wanted, each read again for its branches. */
export async function findClosedFixes(
  rest: Rest,
  place: RepoBasics,
  timeline: readonly TimelineEvent[],
  isWanted: (pull: Item) => boolean,
): Promise<Item[]> {
  const fixes: Item[] = [];
  const mentions = timeline.flatMap(({ source }) => source ?? []);
  for (const { id } of mentions.filter(
    (one) => one.kind === "pr" && one.status !== "open" && isIn(place.repo, one.id) && isWanted(one),
  )) {
    const pull = await rest.pull(place, id);
    if (pull) fixes.push(pull);
  }
  return fixes;
}

/**
 * The pull requests that were linked to an issue by hand after `since`, and still are. Its timeline tells only when, so
 * each is found by the same event in its own timeline. The likeliest is the one opened last before that.
 */
export async function findLinkedByHand(
  rest: Rest,
  place: RepoBasics,
  timeline: readonly TimelineEvent[],
  { since, openPulls }: { since: Time; openPulls: readonly Item[] },
): Promise<Item[]> {
  const connections = connectionsIn(timeline);
  const made = connections.filter(({ linked, at }) => linked && at >= since);
  const parted = connections.filter(({ linked }) => !linked);
  if (made.length === 0 || connections.length - parted.length <= parted.length) return [];
  const found: Item[] = [];
  let unexplained = made;

  async function search(pulls: readonly Item[]): Promise<void> {
    for (const pull of pulls.toSorted((a, b) => b.createdAt - a.createdAt)) {
      if (!unexplained.some(({ at }) => pull.createdAt <= at + SAME_MOMENT)) continue;
      const shared = connectionsIn(await rest.timeline(place, pull.id)).filter((own) =>
        connections.some((other) => isSame(own, other)),
      );
      if (shared.at(-1)?.linked) found.push(pull);
      for (const own of shared) {
        const explained = unexplained.find((other) => isSame(own, other));
        unexplained = unexplained.filter((other) => other !== explained);
      }
    }
  }
  await search(openPulls);
  if (unexplained.length > 0)
    await search((await rest.closedPulls(place)).filter((pull) => isMergedElsewhere(pull, place.defaultBranch)));
  return found;
}

/** When a pull request and an issue were linked or parted by hand. REST does not name the far end. */
type HandLink = { linked: boolean; at: Time };

function connectionsIn(timeline: readonly TimelineEvent[]): HandLink[] {
  return timeline.flatMap(({ type, at }) =>
    /^(dis)?connected$/.test(type) ? { linked: type === "connected", at } : [],
  );
}

function isSame(a: HandLink, b: HandLink): boolean {
  return a.linked === b.linked && Math.abs(a.at - b.at) <= SAME_MOMENT;
}
