// What the board says after a write. The sentences are the server's, so they tell what happened and not what was asked.
import type { Task } from "../../server/contract.ts";
import { Store } from "./store.ts";

export interface Report {
  /** As the write left it. */
  task?: Task;
  changes: string[];
  /** Where the result may not be what was meant. A report with any stays until it is dismissed. */
  notices: string[];
}

export type WriteReply = Task & { changes?: string[]; notices?: string[] };

/** `lead` is for a write whose reply does not list it among the changes. The last reply has the task as it now is. */
export function reportOf(replies: WriteReply | WriteReply[], lead?: string): Report {
  const all = [replies].flat();
  const notices = [...new Set(all.flatMap((reply) => reply.notices ?? []))];
  const changes = new Set([lead ?? [], ...all.map((reply) => reply.changes ?? [])].flat());
  return { task: all.at(-1), changes: [...changes].filter((change) => !notices.includes(change)), notices };
}

const LEAST_SHOWN = 4000;
const SHOWN_FOR_EACH_CHARACTER = 40;
const MOST_AT_ONCE = 3;

export const reports = new Store<readonly Report[]>([]);

export function tell(report: Report): void {
  const lasting = reports.value.filter(({ notices }) => notices.length > 0);
  reports.set([...lasting, report].slice(-MOST_AT_ONCE));
  if (report.notices.length > 0) return;
  setTimeout(() => dismiss(report), LEAST_SHOWN + SHOWN_FOR_EACH_CHARACTER * report.changes.join("").length);
}

export function dismiss(report: Report): void {
  reports.set(reports.value.filter((other) => other !== report));
}
