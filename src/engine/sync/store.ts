// Commits the mirror with what was worked out from it, so that later runs need not work that out again.
import { BUILD } from "../../adapters/host/build.ts";
import type { Index } from "../../adapters/mirror/derived.ts";
import { UNLISTED, type StoredBriefing, type Verdicts } from "../../adapters/mirror/verdicts.ts";
import { HOOK_TOKENS, withinTokens } from "../../core/briefing/budget.ts";
import { queueBriefing } from "../../core/briefing/queue-briefing.ts";
import { isListedWithTask, type Queue, type Verdict } from "../../core/graph/queue.ts";
import { nextIdleAt } from "../../core/graph/states/attention.ts";
import { toTask } from "../../core/graph/to-task.ts";
import type { Id } from "../../core/model/id.ts";
import { metaOf, type Engine } from "./engine.ts";
import { keysOf, tieReader } from "./near/ties.ts";
import type { Assessed, View } from "./view.ts";

/** The SQL views and the lists read the verdicts. `briefed` adds the briefings that `prime` and the hook give. */
export function store(engine: Engine, view: View, briefed = true): void {
  const { mirror, readings } = engine;
  if (mirror.fileless) return;
  if (engine.fleeting) return mirror.commit({ meanings: readings.meanings });
  const { queue, assessed } = view;
  const index = assessed?.revision === mirror.revision ? indexOf(engine, assessed.assessment) : undefined;
  const changesAt = Math.min(queue.changesAt ?? Infinity, nextIdleAt(queue));
  const evaluation = {
    ...evaluationOf(engine),
    syncedAt: view.syncedAt,
    notices: view.notices,
    changesAt: changesAt === Infinity ? null : changesAt,
    briefings: briefed && index ? briefingsOf(view) : undefined,
  };
  mirror.commit({ meanings: readings.meanings, index, verdicts: { evaluation, tasks: rowsOf(queue, queue.verdicts) } });
}

/** For a partial mirror that `isIndexed`: commits it with the verdicts on some tasks, or on none. */
export function storeSome(engine: Engine, some?: { queue: Queue; exact: ReadonlySet<Id> }): void {
  const index = indexOf(engine, engine.mirror.assessment as Assessed);
  const tasks = some
    ? rowsOf(
        some.queue,
        some.queue.verdicts.filter(({ id }) => some.exact.has(id)),
      )
    : [];
  const verdicts = { evaluation: evaluationOf(engine), tasks };
  engine.mirror.commit({ meanings: engine.readings.meanings, index, verdicts });
}

function evaluationOf(engine: Engine): Verdicts["evaluation"] {
  const { repository, settings } = metaOf(engine);
  const { repo, viewer, at } = repository;
  const { projects, phrases } = settings;
  return { build: BUILD, repo, syncedAt: at, changesAt: 0, projects, phrases, viewer, notices: [] };
}

function* rowsOf(queue: Queue, verdicts: readonly Verdict[]): Verdicts["tasks"] {
  for (const verdict of verdicts) {
    const position = isListedWithTask(queue, verdict) ? UNLISTED : (verdict.rank ?? verdict.facts.item.number!);
    yield { task: toTask(queue, verdict.id), position };
  }
}

function indexOf(engine: Engine, assessment: Assessed): Index {
  const { repo } = metaOf(engine).repository;
  const read = tieReader(engine);
  return { assessment, tiesOf: (item) => keysOf(repo, item, read(item)) };
}

function briefingsOf({ queue, closed }: View): StoredBriefing[] {
  const whole = queueBriefing(queue, { closed, posted: false });
  const fits = queue.snapshot.settings.briefing.tokens <= HOOK_TOKENS;
  const short = fits ? whole : queueBriefing(withinTokens(queue, HOOK_TOKENS), { closed, posted: false });
  return [
    { tokens: null, ...whole },
    { tokens: HOOK_TOKENS, ...short },
  ];
}
