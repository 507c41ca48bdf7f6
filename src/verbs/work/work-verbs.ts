// The verbs of an agent at work, for doors that load them all at once.
export { attach, claim } from "./claim.ts";
export { next } from "./next.ts";
export { release } from "./release.ts";
export { renew } from "./renew.ts";
export { check, type Checked } from "./check.ts";
export { close, type Closed } from "./close.ts";
export { handoff, note, plan, summarize, type Recorded } from "./records.ts";
export { readBodyOptions } from "../edit/write/record-text.ts";
