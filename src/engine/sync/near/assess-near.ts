// Goes on from the last assessment of the whole mirror, at a cost that depends only on what changed and what is asked.
//
// Beside the items, the mirror keeps what each text means, an index of the links, and the last verdicts. A new build of
// readyq drops all three. New `phrases` drop the meanings, and a change of the settings, labels or insiders the other two.
//
// `show`, `claim N` and `prime N` evaluate only the surroundings of the task and of the changed items. They take the
// whole mirror all the same, with the same answer, when:
// - the daily sweep is due, an issue was deleted or transferred, or a pull request was linked by hand;
// - the token may not list the collaborators;
// - the answer needs the task's rank: its briefing while it is ready, or its label under `ready-limit`;
// - the surroundings hold over 3,000 items, a blocker written as "Task 12", or an unaccepted issue that names others as
//   waiting on it or as its family.
//
// Lists, the queue briefing and the session hook evaluate nothing while no item has changed and no lease, deferral or
// settling time has run out. A list that is searched, sorted by time or has closed tasks takes the whole mirror, as does
// a queue briefing for MCP or for an agent with a claim.
import { evaluate } from "../../../core/graph/evaluate.ts";
import { idAt } from "../../../core/graph/nodes.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import type { Id } from "../../../core/model/id.ts";
import type { Time } from "../../../core/model/item.ts";
import { lookUpHistories, readLacking, rootsOf, worldOf } from "../assess.ts";
import { metaOf, type Engine } from "../engine.ts";
import { lookUpClosedTitles, updateClosedTitles } from "../fetch/closed-items.ts";
import { referenced } from "../fetch/referenced.ts";
import { interpret, type Interpreted } from "../interpret/interpret.ts";
import { mayHaveBeenTrusted } from "../trust/former-insiders.ts";
import { answerQuestions, questionsAbout } from "../trust/look-up-access.ts";
import type { Assessed } from "../view.ts";
import { surroundingsOf, type Surroundings } from "./surroundings.ts";
import { isIndexed } from "./ties.ts";
import { lookUpStandings, watchedAround } from "../fetch/standings.ts";

/** Only the verdicts on `exact` can be relied on, and no rank. */
export type NearView = Surroundings & Interpreted & { queue: Queue };

/** After a sync, asks what an assessment would ask even so. True if the stored verdicts rest on what GitHub has now. */
export async function isAsAssessed(engine: Engine): Promise<boolean> {
  const isUnchanged = (): boolean => isIndexed(engine) && !engine.mirror.hasChanged();
  if (!isUnchanged()) return false;
  const { questions, unchecked, pulls } = engine.mirror.assessment as Assessed;
  await readLacking(engine, new Map(unchecked));
  await answerQuestions(engine, questions);
  await lookUpStandings(engine, pulls);
  return isUnchanged();
}

/** As `assess`, for the surroundings of these tasks. Null if their verdicts take the whole mirror. */
export async function assessNear(engine: Engine, tasks: readonly Id[]): Promise<NearView | null> {
  for (;;) {
    const near = evaluateNear(engine, tasks, engine.github.now());
    if (!near) return null;
    const { mirror } = engine;
    const { items, snapshot, decided, queue } = near;
    const { questions } = mirror.assessment as Assessed;
    if (near.branchesWanted.some((branch) => !mirror.meta.searchedBranches?.includes(branch))) return null;
    if (near.wantsClosedTitles && (await lookUpClosedTitles(engine))) continue;
    if (await readLacking(engine, referenced(snapshot, rootsOf(engine, tasks)))) continue;
    if (await answerQuestions(engine, [...questions, ...questionsAbout(engine, items, near.titleAuthors)])) continue;
    if (await lookUpStandings(engine, watchedAround(queue, tasks))) continue;

    // An item at the edge may seem to have a blocked label and no blocker, only because its blocker was left out.
    const { nodes, links, holds } = queue.graph;
    const kept = [...holds.keptLabels].flatMap(([node, labels]) => (decided.has(idAt(nodes, node)) ? labels : []));
    const wanted = new Set(
      [...links.dropped, ...kept.flatMap((label) => label.wanted)].map((node) => idAt(nodes, node)),
    );
    if (await lookUpHistories(engine, [...near.historyWanted, ...queue.historyWanted.filter((id) => wanted.has(id))]))
      continue;
    if (kept.some(({ question }) => question)) return null;
    updateClosedTitles(engine, items);
    return isIndexed(engine) ? near : null;
  }
}

/** The same with no network. */
export function evaluateNear(engine: Engine, tasks: readonly Id[], now: Time): NearView | null {
  // Without the roles, one issue's history can vouch for all the others by its author.
  const surroundings = isIndexed(engine) && metaOf(engine).insiders ? surroundingsOf(engine, tasks, now) : null;
  if (!surroundings) return null;
  const interpreted = interpret(worldOf(engine, now, surroundings.items), engine.readings);
  const { facts, settings } = interpreted.snapshot;
  // These turn on items that no tie leads to: an author's other issues, earlier texts, and the size of a family.
  const reachesFar =
    mayHaveBeenTrusted(facts).length > 0 ||
    facts.some(({ accepted, item }) => accepted && item.history?.accepted?.until !== accepted.until) ||
    facts.some(({ accepted }) => accepted?.inferred ?? accepted?.lost) ||
    facts.some(({ reading }) => reading.named.some(({ name }) => /^Task \d+$/.test(name?.text ?? "")));
  if (reachesFar) return null;
  const queue = evaluate(interpreted.snapshot);
  // Under a limit, rank decides whether a ready task gets the label.
  const needsRank = settings.readyLimit > 0 && tasks.some((id) => queue.verdict(id)?.state === "ready");
  return needsRank ? null : { ...surroundings, ...interpreted, queue };
}
