import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TaskHistory } from "../../server/contract.ts";
import { get, taskPath } from "../data/api.ts";
import { useLoaded } from "../data/use-loaded.ts";
import { Markdown } from "../parts/markdown.tsx";
import { ReadProblem } from "../parts/notice.tsx";
import { Prose } from "../parts/prose.tsx";
import { moment } from "../data/clock.ts";

/** Each read spends GitHub requests, so only a click makes one. */
export function History({ id }: { id: string }): VNode {
  const [reads, setReads] = useState(0);
  const { data, error, pending } = useLoaded(
    String(reads),
    async (signal) => (reads === 0 ? null : get<TaskHistory>(taskPath(id, "/history"), signal)),
    null,
  );
  const isReading = reads > 0 && pending;
  const read = (): void => setReads(isReading ? reads : reads + 1);
  return (
    <section aria-label="History" aria-busy={isReading}>
      <div class="heading">
        <h3>History</h3>
        <button type="button" class="quiet" aria-disabled={isReading} onClick={read}>
          {isReading ? "Reading…" : data ? "Read again" : "Show history"}
        </button>
      </div>
      {error && <ReadProblem error={error} retry={read} />}
      <ol class="history">
        {data?.events.toReversed().map(({ at, actor, summary, text }, index) => (
          <li key={data.events.length - index}>
            <time dateTime={at}>{moment(at, Date.now())}</time>
            <p>
              {actor !== null && <bdi class="actor">{actor}</bdi>} <Prose text={summary} about={id} />
            </p>
            {text && (
              <details>
                <summary>Full text</summary>
                <Markdown text={text} about={id} />
              </details>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
