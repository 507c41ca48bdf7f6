import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe } from "../../../engine/reconcile/plan/change.ts";
import { metaOf, type Engine } from "../../../engine/sync/engine.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { withEngine } from "../../../engine/session/open-engine.ts";
import type { Context } from "../../../engine/session/context.ts";
import { warning, type Finding } from "./finding.ts";
import { checkArchivedLabels, checkLabelsInUse } from "./label-use.ts";
import { readyListOf, type ReadyList } from "./ready-list.ts";
import { planDryRun } from "../../../engine/reconcile/reconcile.ts";

/** What the workflow's next run would do. */
export interface FirstRun {
  repo: string;
  ready: number;
  blocked: number;
  /** How many issues await acceptance. */
  triage: number;
  writes: number;
  /** Each kind of write, with the numbers of the items that get it. */
  changes: { what: string; numbers: number[] }[];
}

export interface Preview {
  firstRun: FirstRun;
  readyList: ReadyList;
  private: boolean;
  settings: Settings;
  findings: Finding[];
}

/** `settingsText` stands in for the default branch's settings file, as it will once it is merged. */
export async function previewFirstRun(context: Context, settingsText: string | null): Promise<Preview> {
  if (settingsText === null) return withEngine(context, preview);
  // Verdicts under settings that are not in force must not reach the mirror that other commands answer from.
  const stateDir = mkdtempSync(join(tmpdir(), "readyq-preview-"));
  const settingsFile = { text: settingsText, bytes: Buffer.byteLength(settingsText) };
  try {
    return await withEngine({ ...context, stateDir }, (engine) => {
      const { github } = engine;
      engine.github = { ...github, overview: async (since) => ({ ...(await github.overview(since)), settingsFile }) };
      return preview(engine);
    });
  } finally {
    rmSync(stateDir, { recursive: true, force: true });
  }
}

async function preview(engine: Engine): Promise<Preview> {
  const { view, pending } = await planDryRun(engine);
  const { queue } = view;
  const { repository, settings, insiders } = metaOf(engine);
  const kinds = new Map<string, number[]>();
  for (const change of pending) {
    const what = describe(change);
    if (!kinds.has(what)) kinds.set(what, []);
    if (change.id !== null) kinds.get(what)!.push(queue.facts(change.id)!.item.number!);
  }
  const findings = [
    ...checkLabelsInUse(queue, repository),
    ...(await checkArchivedLabels(engine.github.rest, settings)),
  ];
  if (insiders === null) {
    const message = "This token may not list the collaborators, so the preview takes most issues for unaccepted.";
    findings.push(warning("permissions", message, "For a true preview, use an account with the write role."));
  }
  return {
    firstRun: {
      repo: repository.repo,
      ready: queue.ready.length,
      blocked: queue.verdicts.filter(({ state, facts }) => state === "blocked" && facts.item.kind === "issue").length,
      triage: queue.verdicts.filter(({ state }) => state === "triage").length,
      writes: pending.length,
      changes: Array.from(kinds, ([what, numbers]) => ({ what, numbers: numbers.toSorted((a, b) => a - b) })),
    },
    readyList: readyListOf(queue),
    private: repository.private,
    settings,
    findings,
  };
}
