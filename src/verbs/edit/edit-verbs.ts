// The verbs that edit tasks, for doors that load them all at once.
export { readBodyOptions } from "./write/record-text.ts";
export type { Edited } from "./write/sync-labels.ts";
export { link, unlink } from "./links/link.ts";
export type { Created } from "./create/build.ts";
export { create, createMany, type CreatedMany } from "./create/create.ts";
export { accept, readUnaccepted, type Unaccepted } from "./accept.ts";
export { triage, type TriageList } from "./triage.ts";
export { readBase } from "./write/replace.ts";
export { update } from "./update.ts";
