import { UserError } from "../../core/model/user-error.ts";
import { MAX_EXPORT_BYTES } from "../../core/formats/limits.ts";
import { connect } from "../../adapters/github/github.ts";
import { evaluate } from "../../core/graph/evaluate.ts";
import { toId, type Id } from "../../core/model/id.ts";
import type { Time } from "../../core/model/item.ts";
import { readTextFile } from "../../adapters/host/read-file.ts";
import { findToken } from "../../adapters/host/token.ts";
import { Mirror } from "../../adapters/mirror/mirror.ts";
import { assess, assessOffline, CLOSED_SHOWN, store, type View } from "../sync/assess.ts";
import { interpret } from "../sync/interpret/interpret.ts";
import { Readings } from "../sync/interpret/readings.ts";
import { known, startRun, type Meta, type Run } from "../sync/run.ts";
import { sync } from "../sync/sync.ts";
import { DEFAULT_SETTINGS } from "../../core/settings/settings.ts";
import { RunWitness } from "./actor-tracker.ts";
import { locate, type Context } from "./context.ts";

/** Opens the repository's mirror and a connection to GitHub for the length of `use`. */
export async function withRun<T>(context: Context, use: (run: Run) => Promise<T>): Promise<T> {
  const { source, clock } = context;
  if (source.kind === "journal") {
    throw new UserError(
      "bad-usage",
      "This acts on GitHub as it is now, and --as-of only reads the past. Leave that out.",
    );
  }
  if (source.kind === "export" || source.kind === "mirror") {
    throw new UserError(
      "bad-usage",
      `This needs GitHub, so it cannot be done with ${source.kind === "mirror" ? "--offline" : "--from"}. Leave that out.`,
    );
  }
  const { apiUrl, graphqlUrl, host, repo, mirrorPath } = locate(context);
  const token = context.token ?? findToken(context.env, host);
  const { progress = () => {}, notice = () => {} } = context;
  const github = connect(
    { apiUrl, graphqlUrl, token, clock, notice, env: context.env, replies: context.replies },
    repo,
  );
  const witness: RunWitness = new RunWitness(github, () => mirror);
  const lent = source.kind === "lent-mirror" ? source.lend(witness) : undefined;
  const mirror = lent?.mirror ?? Mirror.open<Meta>(mirrorPath, notice, witness);
  try {
    return await use({
      ...startRun({ github: witness.watched(), mirror, sleep: (ms) => clock.sleep(ms), progress }),
      ...lent,
    });
  } finally {
    if (!lent) mirror.close();
  }
}

/** Syncs and evaluates. `numbers` are read whatever the lists say, and are in the view even if long closed. */
export async function freshView(run: Run, numbers: readonly number[] = [], lasting = true): Promise<View> {
  const { items, absences } = run.mirror;
  const idOf = (number: number): Id => toId(run.mirror.meta.repository?.repo ?? "", number);
  const held = numbers.filter((number) => items.has(idOf(number)) || absences.has(idOf(number)));
  await sync(run, { lasting: lasting && !run.mirror.fileless, yields: false, numbers });
  const view = await assess(run, numbers.map(idOf));
  const kept = new Set([...held, ...numbers.filter((number) => items.get(idOf(number))?.status === "open")]);
  if (numbers.every((number) => kept.has(number))) store(run, view);
  else await storeWithoutVisitors(run, [...kept].map(idOf));
  return view;
}

/**
 * What was read only because it was asked for stays in memory. In the file, the next sync would drop it again, and the
 * journal would get a copy for every question.
 */
async function storeWithoutVisitors(run: Run, kept: readonly Id[]): Promise<void> {
  const { mirror } = run;
  const [items, absences, fresh] = [[...mirror.items.values()], [...mirror.absences.values()], [...run.fresh]];
  store(run, await assess(run, kept));
  const isDropped = ({ id }: { id: Id }): boolean => !mirror.items.has(id) && !mirror.absences.has(id);
  mirror.record({ items: items.filter(isDropped), absences: absences.filter(isDropped) });
  for (const id of fresh) run.fresh.add(id);
}

/** The queue as the journal, an export, the mirror or GitHub has it. `run` is there only for the last. */
export async function withView<T>(
  context: Context,
  numbers: readonly number[],
  use: (view: View, run?: Run) => T | Promise<T>,
): Promise<T> {
  const answer = (view: View, run?: Run): T | Promise<T> => {
    for (const notice of view.notices) context.notice?.(notice);
    return use(view, run);
  };
  const { source } = context;
  switch (source.kind) {
    case "repos":
      return answer(await (await import("./multi-repo/view.ts")).severalView(context, source, numbers));
    case "journal":
      return answer((await import("./past/past-view.ts")).viewAsOf(context, source.asOf));
    case "view":
      return answer(source.view);
    case "export":
      return answer(await exportView(context, source.file));
    case "mirror":
      return answer(withMirror(context, assessOffline));
    case "github":
    case "lent-mirror":
      return withRun(context, async (run) => answer(await freshView(run, numbers), run));
  }
}

/** Opens a whole mirror with no network. `now` is never before its last sync. */
export function withMirror<T>(context: Context, use: (held: Pick<Run, "mirror" | "readings">, now: Time) => T): T {
  const { repo, mirrorPath } = locate(context);
  const mirror = Mirror.open<Meta>(mirrorPath, context.notice ?? (() => {}));
  try {
    if (mirror.meta.sweptAt === undefined) {
      throw new UserError(
        "no-mirror",
        `There is no whole mirror of ${repo} on this machine. Run \`readyq sync\` while online.`,
      );
    }
    return use({ mirror, readings: new Readings() }, Math.max(context.clock.now(), known({ mirror }).repository.at));
  } finally {
    mirror.close();
  }
}

async function exportView(context: Context, file: string): Promise<View> {
  const { readExport } = await import("../../core/formats/read-export.ts");
  const now = context.clock.now();
  const text = await readTextFile(context, file, MAX_EXPORT_BYTES);
  const { repo, host, items, warnings } = readExport(text, file === "-" ? "standard input" : file, now);
  const settings = { ...DEFAULT_SETTINGS, settle: 0 };
  const { snapshot } = interpret(
    { repo, host, private: true, items, absences: [], roles: "everyone", linking: [], settings, now },
    new Readings(),
  );
  const queue = evaluate(snapshot);
  const closed = queue.verdicts
    .filter(({ state, facts }) => state === "closed" && facts.item.kind === "issue")
    .toSorted((a, b) => (b.facts.item.closedAt ?? 0) - (a.facts.item.closedAt ?? 0));
  const latest = items.reduce((time, item) => Math.max(time, item.createdAt, item.updatedAt, item.closedAt ?? 0), 0);
  return {
    queue,
    closed: { ids: closed.slice(0, CLOSED_SHOWN).map(({ id }) => id), total: closed.length },
    syncedAt: latest || now,
    viewer: null,
    notices: warnings,
  };
}
