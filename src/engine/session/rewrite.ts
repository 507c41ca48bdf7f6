// The one function that changes a body, a title or a comment on GitHub, which has no conditional write.
import { UserError } from "../../core/model/user-error.ts";
import { GitHubFailure, isFailure, type RemoteText, type TextVersion } from "../../adapters/github/github.ts";
import { SECOND } from "../../core/model/time.ts";
import { mergeEdits, sameText } from "../../core/text/edit/merge.ts";
import type { TaskSession } from "./task-session.ts";

/** Past this, GitHub may answer 200 and keep the old text. */
const MAX_BODY_LENGTH = 65_536;

const WRITE_TRIES = 4;
/** The pauses between reads that give an older text than one seen before. */
const STALE_PAUSES = [1, 2, 4, 8].map((seconds) => seconds * SECOND);

interface Rewrite {
  /** What messages call it, as in "the body of #12". */
  name: string;
  /** Gives the text as it should be. It may be called again with a newer text, and must leave its own result alone. */
  change: (text: string) => string;
  /** `remote.seen` was read a moment ago. Where the edit history can be checked, that is the read before the write. */
  isFresh?: boolean;
  /** Awaited before each write. */
  pace?: () => Promise<void>;
}

/** One write: what was read, that text with an overwritten edit put back, and what was sent. */
interface WriteTry {
  read: string;
  restored: string;
  sent: string;
}

/**
 * Applies `change` to the text as it is now. It reads just before each write. An edit that lands between the two is
 * found in the edit history and put back, where GraphQL is allowed. Gives the text as it was left.
 */
export async function rewriteText(
  session: TaskSession,
  remote: RemoteText,
  { name, change, pace, isFresh }: Rewrite,
): Promise<{ text: string; changed: boolean }> {
  let newest = remote.seen;
  let last: WriteTry | null = null;
  let isSaved = false;
  /** `instead` is what should have been changed, where `sent` was written. */
  let overwritten: { sent: string; instead: string } | null = null;
  /** Why `change` does not apply to a restored edit. It is thrown once that edit is back. */
  let refusal: UserError | null = null;

  try {
    for (let tries = 0; ; tries++) {
      // Before the read, so that no wait comes between it and the write.
      if (tries !== 1) await pace?.();
      const texts: string[] = last ? await readHistory(session, remote, name) : [];
      const lost: string | null = last && findOverwritten(texts, last);
      if (last && lost !== null) {
        overwritten = { sent: last.sent, instead: mergeEdits(last.read, last.restored, lost).text };
      } else if (isSaved) overwritten = null;

      const isKnown: boolean = last
        ? isSaved && texts.length > 0 && sameText(texts[0]!, last.sent)
        : isFresh === true && session.hasMirror;
      const current: TextVersion = isKnown ? newest : await readCurrent(session, remote, name, newest, isSaved);
      const isAsSent = last !== null && lost === null && sameText(current.text, last.sent);
      if (isAsSent) overwritten = null;
      const restored: string = overwritten ? putBack(remote, overwritten, current.text) : current.text;
      let text = restored;
      try {
        if (!isAsSent && !refusal) text = change(restored);
      } catch (error) {
        // Whoever edits a saved text has seen the change, and has the last word.
        if (!(error instanceof UserError) || !(overwritten || isSaved)) throw error;
        if (overwritten) refusal = error;
      }
      if (sameText(text, current.text)) {
        overwritten = null;
        if (refusal) throw refusal;
        return { text: current.text, changed: last !== null };
      }

      requireRoom(name, text);
      if (tries === WRITE_TRIES)
        throw new UserError("github-failed", `GitHub did not keep the edit of ${name}. Try again.`);
      session.rest.secrets.allow(restored);
      last = { read: current.text, restored, sent: text };
      const written = await writeOnce(session, remote, text);
      isSaved = written !== null && sameText(written.text, text);
      newest = written ?? current;
    }
  } catch (error) {
    if (!overwritten || !(error instanceof UserError)) throw error;
    const loss = `An edit of ${name} that was saved at the same moment is overwritten. Restore it from the edit history.`;
    throw error.followedBy(loss);
  }
}

export function requireRoom(name: string, text: string): void {
  if (text.length <= MAX_BODY_LENGTH) return;
  throw new UserError(
    "bad-input",
    `${name[0]!.toUpperCase()}${name.slice(1)} would have ${text.length} characters, and GitHub's limit is ${MAX_BODY_LENGTH}. Shorten it.`,
  );
}

/** A replica may answer with an older text than `newest`. If readyq itself saved that one, it needs no confirming. */
async function readCurrent(
  session: TaskSession,
  remote: RemoteText,
  name: string,
  newest: TextVersion,
  isOwn: boolean,
): Promise<TextVersion> {
  for (let reads = 0; ; reads++) {
    const read = await remote.read();
    if (!read) throw new UserError("not-found", `GitHub no longer has ${name}: it was just deleted or transferred.`);
    if (read.at >= newest.at || sameText(read.text, newest.text)) return read;
    if (isOwn) return newest;
    const pause = STALE_PAUSES[reads];
    if (pause === undefined)
      throw new UserError("github-failed", `GitHub keeps giving an outdated copy of ${name}. Try again in a minute.`);
    await session.sleep(pause);
  }
}

/** Null if it is not known whether the text was saved. */
async function writeOnce(session: TaskSession, remote: RemoteText, text: string): Promise<TextVersion | null> {
  try {
    return await remote.write(text);
  } catch (error) {
    if (isFailure(error, "transient")) await session.sleep(SECOND);
    // The next read tells whether it is gone.
    else if (isFailure(error, "not-found") && (await remote.read()) === null) return null;
    else if (!isFailure(error, "limited") || !(await session.rest.waitOut(error))) throw error;
    return null;
  }
}

/** The version that the write replaced, if that is not the one that was read. */
function findOverwritten(texts: readonly string[], { read, sent }: WriteTry): string | null {
  // An older revision may have the same text, so only those after the one that was read can be this write.
  const readAt = texts.findIndex((text) => sameText(text, read));
  const since = readAt < 0 ? texts : texts.slice(0, readAt);
  const own = since.findIndex((text) => sameText(text, sent));
  return own < 0 ? null : (since[own + 1] ?? null);
}

/** The latest versions, newest first. None where they cannot be read. */
async function readHistory(session: TaskSession, remote: RemoteText, name: string): Promise<string[]> {
  if (!session.hasMirror) return [];
  try {
    return (await remote.revisions()).map(({ text }) => text);
  } catch (error) {
    if (!(error instanceof GitHubFailure)) throw error;
    if (error.kind !== "forbidden")
      session.notice(
        `The edit history of ${name} could not be checked for an edit at the same moment. ${error.message}`,
      );
    return [];
  }
}

/** Takes the write back and the overwritten edit in, and keeps what others have saved since. */
function putBack({ part }: RemoteText, { sent, instead }: { sent: string; instead: string }, current: string): string {
  const { text, conflicts } = mergeEdits(sent, instead, current);
  return part === "title" && conflicts.length > 0 ? current : text;
}
