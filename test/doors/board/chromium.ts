import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["google-chrome", "chromium", "chromium-browser"];
/** Without these it calls on Google's servers as it starts. */
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
const LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export function launchChromium() {
  const folders = process.env.PATH!.split(delimiter);
  const executablePath =
    process.env.CHROMIUM ?? NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath)
    throw new Error(`None of ${NAMES.join(", ")} is on PATH. Install one, or set CHROMIUM to its path.`);
  return chromium.launch({ executablePath, args: [...QUIET, ...LOOPBACK_ONLY, "--no-first-run", "--disable-gpu"] });
}
