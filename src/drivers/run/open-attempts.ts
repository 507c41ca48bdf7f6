// A note on this machine for each attempt that a run has yet to end on GitHub. If the run is killed, the next one ends
// the attempt from its note, and need not wait for the lease. Without the note, the claim lapses as any other does.
import { join } from "node:path";
import type { Time } from "../../core/model/item.ts";
import { hasDied, thisProcess, type Owner } from "../../adapters/host/processes/list.ts";
import type { AgentProcess } from "../../adapters/host/processes/orphans.ts";
import { digest, listValues, removeValue, writeValue } from "../../adapters/host/value-files.ts";
import type { AgentExit, Baseline } from "../../engine/claims/end-attempt.ts";
import type { ClientOutput } from "../clients/output.ts";
import type { Delivery } from "../delivery/deliver.ts";
import type { CommandEnd } from "./watch.ts";

/** The agent's command has begun. */
export interface Work {
  cwd: string;
  isWorktree: boolean;
  branch: string | null;
  delivers: { autoMerge: boolean } | null;
  client: string | null;
  /** The known client whose output the log holds. */
  readAs?: string;
  startedAt: Time;
  baseline: Baseline;
  log: string | null;
}

export interface WorkEnd extends CommandEnd, Pick<ClientOutput, "usage" | "session"> {
  exit: AgentExit;
  /** The checkout did. */
  changed: boolean;
  /** Null if the run was killed, and the attempt has no log to tell by. */
  seconds: number | null;
  /** When the client's limit lifts, if it said. */
  resetsAt: Time | null;
  /** The client's own words for what went wrong. They are never posted. */
  complaint: string | null;
}

/** This file says that `--setup` has succeeded in the worktree. */
export const setUpMarkOf = (worktree: string): string => `${worktree}.set-up`;

export interface AttemptNote {
  agent: string;
  /** It is written before the claim is made. */
  notedAt: Time;
  claim?: { task: number; id: number };
  /** The process that was started last. */
  agentProcess?: AgentProcess;
  work?: Work;
  end?: WorkEnd;
  delivery?: Delivery;
}

export class OpenAttempt {
  readonly #path: string;
  readonly #owner = thisProcess();
  note: AttemptNote;

  constructor(folder: string, note: AttemptNote) {
    this.#path = join(folder, digest(JSON.stringify([this.#owner, note.agent, note.notedAt])));
    this.note = note;
    this.add({});
  }

  /** Takes over the notes of runs that have died. Of several runs that look at once, one gets each. */
  static abandonedIn(folder: string): OpenAttempt[] {
    return listValues<{ owner: Owner; note: AttemptNote }>(folder).flatMap(({ path, value: { owner, note } }) => {
      if (!hasDied(owner)) return [];
      const taken = new OpenAttempt(folder, note);
      if (removeValue(path)) return [taken];
      taken.close();
      return [];
    });
  }

  add(news: Partial<AttemptNote>): void {
    this.note = { ...this.note, ...news };
    try {
      writeValue(this.#path, { owner: this.#owner, note: this.note });
    } catch {
      // The work goes on, whether or not the state folder can be written.
    }
  }

  close(): void {
    removeValue(this.#path);
  }
}
