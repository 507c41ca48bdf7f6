// Tests run what users get: bundles of the present source, away from the repository and its node_modules.
import { access, constants, copyFile, mkdir, mkdtemp, rm, statfs, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "rolldown";
import type { TestProject } from "vitest/node";
import { ALIASES, bundleAction, bundleCli, ROOT } from "../../scripts/bundle.ts";

declare module "vitest" {
  export interface ProvidedContext {
    /** A folder that holds only `action.yml` and `dist/`. */
    actionDir: string;
    /** The CLI's `index.js`, with better-sqlite3 as its only package. */
    cliPath: string;
    /** The same with short pauses. */
    hastyCliPath: string;
    /** Where Node keeps what it has compiled. */
    compileCacheDir: string;
  }
}

/** A folder in memory, if there is a roomy one that lets programs run. On a disk, SQLite waits at every commit. */
async function memoryFolder() {
  const folder = await mkdtemp("/dev/shm/readyq-").catch(() => undefined);
  if (!folder) return undefined;
  const [{ bavail, bsize }, probe] = [await statfs(folder), join(folder, "probe")];
  await writeFile(probe, "", { mode: 0o755 });
  const canRun = await access(probe, constants.X_OK).then(
    () => true,
    () => false,
  );
  if (canRun && bavail * bsize > 2 ** 31) return folder;
  await rm(folder, { recursive: true });
  return undefined;
}

export default async function setUp(project: TestProject) {
  const inMemory = await memoryFolder();
  // The workers inherit it.
  if (inMemory) process.env.TMPDIR = inMemory;
  const folder = await mkdtemp(join(tmpdir(), "readyq-build-"));
  const actionDir = join(folder, "action");
  const cliDir = join(folder, "cli");
  const cliPath = join(cliDir, "dist/cli/index.js");
  const hastyCliPath = join(cliDir, "dist/hasty/hasty-cli.js");

  async function buildAll() {
    await rm(folder, { recursive: true, force: true });
    await Promise.all([
      buildAction(actionDir).catch((error) => leaveFailure(join(actionDir, "dist/action/index.js"), error)),
      buildCli(cliDir).catch((error) => leaveFailure(cliPath, error)),
      buildHastyCli(hastyCliPath).catch((error) => leaveFailure(hastyCliPath, error)),
    ]);
  }

  await buildAll();
  project.onTestsRerun(buildAll);
  project.provide("actionDir", actionDir);
  project.provide("cliPath", cliPath);
  project.provide("hastyCliPath", hastyCliPath);
  project.provide("compileCacheDir", join(folder, "compiled"));
  return () => rm(inMemory ?? folder, { recursive: true, force: true, maxRetries: 3 });
}

async function buildAction(dir: string) {
  await bundleAction(join(dir, "dist"));
  await copyFile(join(ROOT, "action.yml"), join(dir, "action.yml"));
}

async function buildCli(dir: string) {
  await bundleCli(join(dir, "dist"));
  await mkdir(join(dir, "node_modules"));
  await symlink(join(ROOT, "node_modules/better-sqlite3"), join(dir, "node_modules/better-sqlite3"), "junction");
}

function buildHastyCli(entry: string) {
  const input = join(import.meta.dirname, "hasty-cli.ts");
  return build({
    input,
    platform: "node",
    external: ["better-sqlite3"],
    resolve: { alias: ALIASES },
    output: { dir: dirname(entry) },
  });
}

/** A broken build fails the tests that run it, with its own message, and leaves the unit tests alone. */
async function leaveFailure(entry: string, error: unknown) {
  await mkdir(dirname(entry), { recursive: true });
  await writeFile(entry, `throw new Error(${JSON.stringify(`The build failed. ${String(error)}`)});\n`);
}
