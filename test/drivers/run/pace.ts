import { compileCache } from "../../doors.ts";

export const RENEWAL_PAUSE = 250;

/**
 * The variables that set how long a spawned CLI pauses. With `quick` it hardly waits for rivals or before a retry.
 * `renewing` also renews every `RENEWAL_PAUSE` milliseconds. `real` changes no pause.
 */
export function paced(pace = "quick") {
  return {
    ...compileCache(),
    ...(pace !== "real" && { TEST_RENEWAL_PAUSE: String(pace === "renewing" ? RENEWAL_PAUSE : Infinity) }),
  };
}
