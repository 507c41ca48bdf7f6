import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ApiError } from "../data/api.ts";
import { moment, useNow } from "../data/clock.ts";
import { connection } from "../data/live.ts";
import { useQueue } from "../data/queue.ts";
import { useStore } from "../data/store.ts";
import { Notice, ReadProblem } from "../parts/notice.tsx";
import { Prose } from "../parts/prose.tsx";

const NOTED = "readyq dismissed notice";

/** Every reason to doubt what the board shows. `error` is from the latest read of the queue. */
export function Banners({ error }: { error: ApiError | undefined }): VNode {
  const { repos, syncedAt, readOnly } = useQueue();
  const isLost = useStore(connection) === "lost";
  const now = useNow();
  const [noted, setNoted] = useState(() => localStorage.getItem(NOTED));
  const withheld = repos.find((repo) => repo.withheld !== null)?.withheld;
  return (
    <div class="banners">
      {isLost && (
        <Notice tone="warning">
          The server cannot be reached{readOnly ? "" : `, so these tasks are as of ${moment(syncedAt, now)}`}. The board
          keeps trying.
        </Notice>
      )}
      {!isLost && error && error.status !== 401 && error.status !== 0 && <ReadProblem error={error} />}
      {repos.map(({ repo, problem, syncedAt: last }) => {
        if (problem === null)
          return (
            last === null && (
              <Notice key={repo} tone="info">
                The first sync of {repo} is under way.
              </Notice>
            )
          );
        return (
          <Notice key={repo} tone="warning">
            The latest sync of {repo} failed{last === null ? "" : `, so its tasks are as of ${moment(last, now)}`}.{" "}
            <Prose text={problem} about="" />
          </Notice>
        );
      })}
      {withheld && withheld !== noted && (
        <Notice tone="info">
          This server does not update labels or briefings. <Prose text={withheld} about="" />{" "}
          <button
            type="button"
            class="link"
            onClick={() => {
              localStorage.setItem(NOTED, withheld);
              setNoted(withheld);
            }}
          >
            Dismiss
          </button>
        </Notice>
      )}
    </div>
  );
}
