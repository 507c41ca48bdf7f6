import { call, say } from "../../../core/model/message.ts";
import { UserError } from "../../../core/model/user-error.ts";
import type { Absence, Item, Time } from "../../../core/model/item.ts";
import { Mirror } from "../../../adapters/mirror/mirror.ts";
import {
  findJournalFiles,
  readPast,
  type PastMirror,
  type JournalFile,
  type Moment,
} from "../../../adapters/mirror/past.ts";
import { assessOffline } from "../../sync/assess.ts";
import { Readings } from "../../sync/interpret/readings.ts";
import type { Meta } from "../../sync/engine.ts";
import { SECOND } from "../../../core/model/time.ts";
import { DEFAULT_SETTINGS } from "../../../core/settings/settings.ts";
import { locate, type Context } from "../context.ts";
import { readTime, writeSpan, writeTime } from "./typed-time.ts";
import type { View } from "../../sync/view.ts";

/** A repository's journal on this machine. */
export class Journal {
  readonly files: JournalFile[];
  /** The journal goes by GitHub's clock, which may be ahead of this machine's. */
  readonly now: Time;
  readonly #repo: string;

  constructor(context: Context) {
    const { repo, mirrorPath } = locate(context);
    this.#repo = repo;
    this.files = findJournalFiles(mirrorPath);
    this.now = Math.max(context.clock.now(), ...this.files.map(({ ends }) => ends));
  }

  /** Reads a time as it was typed, and refuses one that is yet to come. */
  timeOf(typed: string, field?: string): Time {
    const time = readTime(typed, this.now, field);
    if (time <= this.now) return time;
    throw new UserError(
      "bad-usage",
      `"${typed}" is ${writeTime(time)}, which is in the future: it is now ${writeTime(this.now)}. Give an earlier time.`,
      { field },
    );
  }

  /** `closedAfter` asks for the items closed since then that the mirror had let go of. */
  at(time: Time, closedAfter?: Time): PastMirror {
    const past = readPast(this.files, time, closedAfter);
    if (past) return past;
    const [first] = this.files;
    // Rounded up, so that the time in the message can be asked for.
    const trouble = first
      ? `The journal of ${this.#repo} on this machine begins at ${writeTime(Math.ceil(first.begins / SECOND) * SECOND)}, so it cannot answer for ${writeTime(time)}.`
      : say`There is no journal of ${this.#repo} on this machine. One begins with the first ${call("sync")}.`;
    throw new UserError(
      "no-journal",
      say`${trouble} ${call("history", { task: null })} reads one task's past from GitHub.`,
    );
  }
}

/** The queue as it would have been answered at that time. Its first notice says when that was, and how old its data. */
export function viewAsOf(context: Context, typed: string): View {
  const journal = new Journal(context);
  const time = journal.timeOf(typed, "asOf");
  const past = journal.at(time);
  const view = viewOf(past, time);
  return { ...view, notices: [`As of ${describeAge(past.moment, time)}`, ...view.notices] };
}

export function pastMeta(
  { moment, rows }: PastMirror,
  time: Time,
): Pick<Meta, "repository" | "settings"> & Partial<Meta> {
  const meta = Object.fromEntries(rows.meta) as unknown as Meta;
  const at = moment.confirmedAt <= time ? moment.confirmedAt : moment.syncedAt;
  // An earlier release may have written the journal, and not have known every setting.
  return { ...meta, repository: { ...meta.repository, at }, settings: { ...DEFAULT_SETTINGS, ...meta.settings } };
}

/** Evaluates with the clock at `time`, so leases and deferrals stand as they did then. */
export function viewOf(past: PastMirror, time: Time, also: Iterable<Item> = []): View {
  const { items, absences } = past.rows;
  const mirror = Mirror.holding<Meta>({
    items: [...also, ...(items.values() as Iterable<Item>)],
    absences: absences.values() as Iterable<Absence>,
    meta: pastMeta(past, time),
  });
  return assessOffline({ mirror, readings: new Readings() }, time);
}

/** A sync that changes nothing leaves only its time, and the next such sync replaces that. */
export function describeAge({ syncedAt, confirmedAt }: Moment, time: Time): string {
  const before = (sync: Time): string => `${writeSpan(Math.max(0, time - sync))} before`;
  return confirmedAt <= time
    ? `${writeTime(time)}. The mirror had last synced ${before(confirmedAt)}, at ${writeTime(confirmedAt)}.`
    : `${writeTime(time)}. The mirror had synced at most ${before(syncedAt)}, and a sync at ${writeTime(confirmedAt)} still found no change.`;
}
