// Usage: npm run bundle [-- FOLDER]
import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { bundleAction, bundleCli, bundleLibrary, ROOT } from "./bundle.ts";

const DEFAULT = join(ROOT, "dist");
const dist = resolve(process.argv[2] ?? DEFAULT);

// The folder is emptied, so a slip such as `.` must not get that far.
if (dist !== DEFAULT && existsSync(dist)) {
  const stranger = (await readdir(dist)).find((name) => !["action", "cli", "library", "package.json"].includes(name));
  if (stranger) {
    console.error(`${dist} holds ${stranger}, which no build wrote. Name a new or empty folder.`);
    process.exit(2);
  }
}

await rm(dist, { recursive: true, force: true });
await bundleAction(dist);
await bundleCli(dist);
await bundleLibrary(dist);
