import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { moment, useNow } from "../data/clock.ts";
import { connection } from "../data/live.ts";
import { useQueue } from "../data/queue.ts";
import { useStore } from "../data/store.ts";
import { Notice, ReadProblem } from "../parts/notice.tsx";
import { Prose } from "../parts/prose.tsx";

const NOTED = "readyq dismissed notice";

/** Every reason to doubt what the board shows. Whatever covers the page shows these again. */
export function Doubts(): VNode {
  const { repos, syncedAt, readOnly, error, stalled } = useQueue();
  const isLost = useStore(connection) === "lost" || error?.status === 0;
  const now = useNow();
  return (
    <>
      {isLost && (
        <Notice tone="warning">
          The server cannot be reached{readOnly ? "" : `, so these tasks are as of ${moment(syncedAt, now)}`}. The board
          keeps trying.
        </Notice>
      )}
      {!isLost && error && error.status !== 401 && <ReadProblem error={error} />}
      {repos.map(({ repo, problem, syncedAt: last }) => {
        const asOf = last === null ? "" : `, so its tasks are as of ${moment(last, now)}`;
        if (problem !== null) {
          return (
            <Notice key={repo} tone="warning">
              The latest sync of {repo} failed{asOf}. <Prose text={problem} about="" />
            </Notice>
          );
        }
        if (last === null) {
          return (
            <Notice key={repo} tone="info">
              The first sync of {repo} is under way.
            </Notice>
          );
        }
        return (
          !isLost &&
          stalled.includes(repo) && (
            <Notice key={repo} tone="warning">
              The sync of {repo} is still waiting for GitHub{asOf}.
            </Notice>
          )
        );
      })}
    </>
  );
}

export function Banners(): VNode {
  const [noted, setNoted] = useState(() => localStorage.getItem(NOTED));
  const withheld = useQueue().repos.find((repo) => repo.withheld !== null)?.withheld;
  return (
    <div class="banners">
      <Doubts />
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
