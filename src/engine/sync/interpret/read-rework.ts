// Writes what each open pull request's standing means into its own facts, and into those of the tasks that it closes.
import { isTrustedReading, type Facts } from "../../../core/graph/facts.ts";
import type { Work } from "../../../core/graph/record/work.ts";
import { labelsMeaning } from "../../../core/graph/states/conventions.ts";
import { findRework, judgeReviews, reworkCommands } from "../../../core/graph/states/rework.ts";
import { lazy } from "../../../core/graph/structures/lazy.ts";
import { repoOf, toId, type Id } from "../../../core/model/id.ts";
import { isBot, labelsAmong, type Item } from "../../../core/model/item.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { speakerTest } from "../trust/discussion.ts";
import type { RoleInfo } from "../trust/trust.ts";

export function withRework(all: readonly Facts[], world: RoleInfo & { private: boolean }): Facts[] {
  const { settings } = world;
  const speaks = speakerTest(world, { private: world.private, url: "" });
  const facts = [...all];
  const places = lazy(() => new Map(all.map(({ item }, place) => [item.id, place])));
  const pulls: Facts[] = [];

  all.forEach((one, place) => {
    const { item, work, local } = one;
    if (!local || item.status !== "open") return;
    const round = work.ledger.turns.at(-1)?.claim?.rework;
    const pull = round && all[places().get(toId(repoOf(item.id), round.pull)) ?? -1]?.item;
    if (pull && isPushedOrClosed(pull, round.head)) facts[place] = { ...one, work: afterPush(work, pull) };
    if (!item.pull?.standing) return;
    pulls.push((facts[place] = { ...one, reviewed: judgeReviews(item, speaks) }));
  });

  if (!settings.pullRequests.rework) return facts;
  // The same pull request must be chosen whatever the order of loading.
  for (const pull of pulls.sort((a, b) => a.item.number! - b.item.number!)) {
    // A person has paused the pull request itself.
    if (labelsMeaning(pull.item, "hold", settings).length > 0) continue;
    for (const id of closedTasks(pull)) {
      const place = places().get(id) ?? -1;
      const task = facts[place];
      if (!task?.local || task.item.kind !== "issue" || task.item.status !== "open") continue;
      // An agent is on it already, or another of its pull requests is on offer.
      if (isInHand(task.work) || (task.rework && !task.rework.stuck)) continue;
      const commands = reworkCommands(task.item, pull.item).filter(({ author }) => speaks(author));
      const rework = findRework({ task, pull, commands, attempts: settings.claims.attempts });
      if (!rework) continue;
      // A person who sends it back after a failed round does not mean it to rest first.
      const { failedAt = Infinity } = task.work;
      const isSentBack = commands.some(({ author, createdAt }) => !isBot(author) && createdAt >= failedAt);
      facts[place] = { ...task, rework, work: isSentBack ? { ...task.work, failedAt: undefined } : task.work };
    }
  }
  return facts;
}

/** Teams use that label by hand, so readyq takes off only one that it put on. */
export function isReworkLabelOurs(item: Item, { labels, runsAs }: Settings): boolean {
  return labelsAmong(item, labels.rework).every(({ id }) =>
    runsAs.includes(item.history?.labelled.findLast(({ labelId }) => labelId === id)?.by ?? ""),
  );
}

/** As in the graph, whoever can push a branch here is trusted with its closing keywords. */
function closedTasks(pull: Facts): Set<Id> {
  const { item, reading } = pull;
  return new Set(isTrustedReading(pull) || !item.pull!.fork ? [...item.native.closes, ...reading.closes] : []);
}

function isInHand({ claim, ledger }: Work): boolean {
  return claim !== null && ledger.turns.at(-1)!.claim!.duringReview === true;
}

function isPushedOrClosed({ status, pull }: Item, head: string): boolean {
  return status !== "open" || (pull !== null && pull.head !== head);
}

/** A push ends a round of rework at once, and undoes a lapse. A reconcile writes that into the claim later. */
function afterPush(work: Work, pull: Item): Work {
  const { turns } = work.ledger;
  const last = turns.at(-1)!;
  if (last.ending && last.ending.how !== "lapsed") return work;
  const ending = { how: "review" as const, at: last.ending?.at ?? pull.updatedAt, failed: false };
  const ledger = { ...work.ledger, turns: turns.with(-1, { ...last, ending }) };
  return { ...work, claim: null, left: null, failedAt: undefined, ledger };
}
