import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { restoreCache, saveCache } from "@actions/cache";
import { locate, type Context } from "../../engine/session/context.ts";
import { shareMirror } from "../../drivers/reconcile/share-mirror.ts";
import { log } from "./log.ts";
import { runnerTemp } from "./context.ts";

const FILE = "readyq.sqlite";

function prefixOf(context: Context): string {
  return `readyq-mirror-${locate(context).repo}-`;
}

/** Fetches the newest saved mirror, unless the state folder has one. */
export async function restoreMirror(context: Context): Promise<void> {
  const { mirrorPath } = locate(context);
  if (existsSync(mirrorPath)) return;
  await inScratchFolder("restore", async (folder) => {
    const prefix = prefixOf(context);
    if (!(await restoreCache([FILE], `${prefix}newest`, [prefix]))) return;
    mkdirSync(dirname(mirrorPath), { recursive: true, mode: 0o700 });
    copyFileSync(join(folder, FILE), mirrorPath);
  });
}

/** Entries cannot be replaced, so each save has a key of its own. */
export async function saveMirror(context: Context): Promise<void> {
  await inScratchFolder("save", async (folder) => {
    if (shareMirror(context, join(folder, FILE))) await saveCache([FILE], `${prefixOf(context)}${randomUUID()}`);
  });
}

/**
 * An entry matches only the very path it was saved from, which the library resolves in the workspace. A bare name in a
 * folder of our own matches on every runner and leaves the user's checkout alone. The cache only saves requests, so no
 * failure of it fails the run.
 */
async function inScratchFolder(what: string, use: (folder: string) => Promise<void>): Promise<void> {
  const [cwd, workspace] = [process.cwd(), process.env.GITHUB_WORKSPACE];
  const folder = mkdtempSync(join(runnerTemp(), "readyq-cache-"));
  process.chdir(folder);
  process.env.GITHUB_WORKSPACE = folder;
  try {
    await use(folder);
  } catch (error) {
    log.warning(`Could not ${what} the mirror in the Actions cache: ${(error as Error).message}`);
  } finally {
    process.chdir(cwd);
    process.env.GITHUB_WORKSPACE = workspace ?? cwd;
    rmSync(folder, { recursive: true, force: true });
  }
}
