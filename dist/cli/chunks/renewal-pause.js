import { r as MINUTE } from "./time.js";
// src/engine/claims/renewal-pause.ts
/** Often enough to notice a lost claim soon and to record a new push, whatever the lease. */
const LONGEST_PAUSE = 10 * MINUTE;
/** How long to wait before the next full check of a claim that has `life` milliseconds left. */
function renewalPause(life) {
	return Math.min(life / 3, LONGEST_PAUSE);
}
export { renewalPause as t };
