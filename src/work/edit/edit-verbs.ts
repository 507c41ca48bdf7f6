// The verbs that edit tasks, for doors that load them all at once.
export { readBodyOptions } from "../record/text.ts";
export type { Edited } from "./aftermath.ts";
export { link, unlink } from "./link.ts";
export type { Created } from "./build.ts";
export { create, createMany, type CreatedMany } from "./create.ts";
export { accept, readUnaccepted, type Unaccepted } from "./accept.ts";
export { triage, type TriageList } from "./triage.ts";
export { readBase } from "./replace.ts";
export { update } from "./update.ts";
