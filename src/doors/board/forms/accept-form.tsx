import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Task, Unaccepted } from "../../server/contract.ts";
import { actor, get, post, taskPath } from "../data/api.ts";
import { closeOverlay } from "../data/overlay.ts";
import { useNamer } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { useWrite } from "../data/use-write.ts";
import { Notice, ReadProblem } from "../parts/notice.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { useLoaded } from "../data/use-loaded.ts";

export function AcceptForm({ task }: { task: Task }): VNode {
  const name = useNamer()(task.id);
  const writer = useWrite(`Accepting ${task.id}`);
  // It does not update live, so that what is accepted is what the person has read.
  const [reads, setReads] = useState(0);
  const path = `board/unaccepted/${encodeURIComponent(task.id)}`;
  const { data, error } = useLoaded(String(reads), (signal) => get<Unaccepted>(path, signal), null);
  const text = error ? undefined : data;
  const load = (): void => setReads(reads + 1);

  const [refused, setRefused] = useState<string>();
  const isOutdated = writer.error?.code === "conflict";
  const submit = (force: boolean): void => {
    if (!text) return;
    setRefused(text.version);
    const request = { version: text.version, ...actor(force) };
    writer.run(async () => reportOf(await post<WriteReply>(taskPath(task.id, "/accept"), request)), closeOverlay);
  };

  return (
    <FormDialog
      title={`Accept ${name}`}
      action="Accept this text"
      writer={isOutdated ? { ...writer, error: undefined } : writer}
      onSubmit={submit}
    >
      {isOutdated && text?.version === refused && (
        <Notice tone="error">
          The text has changed since it was shown here, so it was not accepted.{" "}
          <button type="button" class="link" onClick={load}>
            Show the new text
          </button>
        </Notice>
      )}
      {error && <ReadProblem error={error} retry={load} />}
      {text?.untrusted && (
        <Notice tone="warning">
          A stranger's text, from an issue by <bdi>{text.author ?? "a deleted account"}</bdi>. Once it is accepted,
          agents will act on it. It is shown as written, with anything that GitHub would hide.
        </Notice>
      )}
      {text && (
        <section class="wide unaccepted" aria-label="Text to accept" tabIndex={0}>
          <h3 dir="auto">{revealed(text.title)}</h3>
          <pre dir="auto">{revealed(text.body)}</pre>
        </section>
      )}
    </FormDialog>
  );
}

/** Invisible characters can carry words that a model reads and a person does not. */
function revealed(text: string): string {
  return text.replace(
    /(?![\t\n\r]|\u200d|\ufe0f)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `<U+${character.codePointAt(0)!.toString(16).toUpperCase()}>`,
  );
}
