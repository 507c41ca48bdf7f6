import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleAction, bundleCli, ROOT } from "../../scripts/bundle.ts";
import { runAction, startFakeGitHub, type RunActionOptions } from "../fake-github/index.ts";
import { isUnaccepted, seedBacklog } from "../engine/sync/backlog.ts";

export const MINUTE = 60_000;

export type Rig = Awaited<ReturnType<typeof buildRig>>;

/** A fresh build, and fake repositories to run it on. Rows share those that they do not change. */
export async function buildRig() {
  const folder = mkdtempSync(join(tmpdir(), "readyq-bench-"));
  const cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => rmSync(folder, { recursive: true, force: true }));
  await Promise.all([bundleAction(join(folder, "dist")), bundleCli(join(folder, "dist"))]);
  copyFileSync(join(ROOT, "action.yml"), join(folder, "action.yml"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");

  async function unlabelled(size: number) {
    const github = cleanUp.use(await startFakeGitHub({ limits: false }));
    const repo = github.createRepo("acme/app");
    const issues = seedBacklog(repo, size, { outsiders: 150 });

    /** One job of the Action: what the fake counted, and what the Action's own process used. */
    async function run(job: Partial<RunActionOptions> = {}) {
      const usageFile = join(folder, "usage.json");
      const env = { NODE_OPTIONS: `--import=${import.meta.resolve("./usage-probe.js")}`, BENCH_USAGE_FILE: usageFile };
      const inputs = { "max-writes": 1_000_000, "writes-per-minute": 0 };
      github.reset();
      // The post step would overwrite the usage with its own.
      const result = await runAction({
        actionDir: folder,
        github,
        repo,
        event: "schedule",
        inputs,
        env,
        post: false,
        ...job,
      });

      // A run that did not do the work would look cheap.
      assert.equal(result.exitCode, 0, result.log);
      assert.equal(result.outputs["pending-writes"], "0", result.log);
      const ready: number[] = JSON.parse(result.outputs.ready!);
      assert.deepEqual(
        repo.labelled("ready"),
        ready.toSorted((a, b) => a - b),
      );
      assert.deepEqual(repo.labelled("blocked"), JSON.parse(result.outputs.blocked!));
      const open = issues.filter((issue) => issue.state === "open" && !isUnaccepted(issue));
      const labelled = new Set([...ready, ...repo.labelled("blocked")]);
      assert(open.every(({ number }) => labelled.has(number)));

      const usage: { cpuSeconds: number; peakMegabytes: number } = JSON.parse(readFileSync(usageFile, "utf8"));
      return { ...github.counters, ...usage, newlyReady: JSON.parse(result.outputs["newly-ready"]!) as number[] };
    }
    return { github, repo, issues, run };
  }

  /** As an hourly schedule leaves it: labelled by one run, with a cache saved by the next. */
  async function labelled(size: number) {
    const backlog = await unlabelled(size);
    await backlog.run();
    backlog.github.clock.advance(60 * MINUTE);
    await backlog.run();
    return backlog;
  }

  const shared = new Map<number, Awaited<ReturnType<typeof labelled>>>();
  async function unchanged(size: number) {
    if (!shared.has(size)) shared.set(size, await labelled(size));
    return shared.get(size)!;
  }

  return {
    folder,
    cliPath: join(folder, "dist/cli/index.js"),
    unlabelled,
    labelled,
    unchanged,
    [Symbol.asyncDispose]: () => cleanUp.disposeAsync(),
  };
}
