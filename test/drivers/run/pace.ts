import { dirname, join } from "node:path";
import { inject } from "vitest";

const HASTE = `--import=${new URL("haste.js", import.meta.url).href}`;
export const RENEWAL_PAUSE = 250;

/**
 * The variables that set how long the built CLI pauses. With `quick` it hardly waits for rivals or before a retry.
 * `renewing` also renews every `RENEWAL_PAUSE` milliseconds. `real` changes no pause.
 */
export function paced(pace = "quick") {
  return {
    // Compiling the bundle is much of a short process's time.
    NODE_COMPILE_CACHE: join(dirname(inject("cliPath")), "compiled"),
    ...(pace !== "real" && { NODE_OPTIONS: HASTE }),
    ...(pace === "renewing" && { TEST_RENEWAL_PAUSE: String(RENEWAL_PAUSE) }),
  };
}
