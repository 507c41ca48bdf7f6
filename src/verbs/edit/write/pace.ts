import { randomUUID } from "node:crypto";
import type { Time } from "../../../core/model/item.ts";
import { accountOf, shareWrites } from "../../../adapters/mirror/account-writes.ts";
import { HOUR, MINUTE } from "../../../core/model/time.ts";
import type { TaskSession } from "../../../engine/session/task-session.ts";
import type { RepoInfo } from "../../../engine/session/task-reader.ts";
import { accountWritesPathOf } from "../../../engine/session/context.ts";

/** GitHub allows an account 80 writes a minute and 500 an hour. The rest is left for its other work. */
const WINDOWS = [
  { writes: 60, length: MINUTE },
  { writes: 450, length: HOUR },
];
/** Up to this many writes, a command takes no notice of the account's other work. */
const SHORT = 20;

/** Gives a function to await before each write. A short command never waits. */
export function pacer(session: TaskSession, { host, viewer, repo }: RepoInfo): () => Promise<void> {
  const times: Time[] = [];
  const account = accountOf(host, viewer, repo);
  const writer = account === null ? null : { path: accountWritesPathOf(session.context), account, name: randomUUID() };
  return async () => {
    const now = Math.max(session.rest.now(), times.at(-1) ?? 0);
    const decide = (others: Time[]): { due: Time; own: Time[] } => {
      const all = [...times, ...others].toSorted((a, b) => a - b);
      const due = Math.max(now, ...WINDOWS.map(({ writes, length }) => (all.at(-writes) ?? -Infinity) + length));
      return { due, own: [...times, due] };
    };
    const { due } = writer && times.length >= SHORT ? shareWrites(writer, now - HOUR, decide) : decide([]);
    if (due - now > 2 * MINUTE) {
      session.notice(
        `Waiting ${Math.ceil((due - now) / MINUTE)} minutes for GitHub's hourly limit on writes. It is safe to stop now and run the same command later.`,
      );
    }
    if (due > now) await session.sleep(due - now);
    times.push(due);
  };
}
