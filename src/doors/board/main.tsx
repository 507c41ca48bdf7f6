import { render, type VNode } from "preact";
import { runClock } from "./data/clock.ts";
import { stayLive } from "./data/live.ts";
import { followHistory, openFirstView } from "./data/route.ts";
import { useErrorBoundary } from "preact/hooks";
import type { QueuePage } from "../server/contract.ts";
import { type ApiError, locked } from "./data/api.ts";
import { QueueContext, useLiveQueue } from "./data/queue.ts";
import { useStore } from "./data/store.ts";
import { followForgetting } from "./data/secrets.ts";
import { ignoreRepeatedPresses, keepFocusNearPresses } from "./frame/presses.ts";
import { TokenForm } from "./forms/token-form.tsx";
import { Workspace } from "./frame/workspace.tsx";
import { Blank } from "./parts/notice.tsx";

function App(): VNode {
  const { queue, error } = useLiveQueue();
  const isLocked = useStore(locked);
  const [fault] = useErrorBoundary(console.error) as [unknown, unknown];
  if (fault) {
    return (
      <Blank title="The board ran into a fault">
        <p>
          Drafts are kept. <a href="./">Load it again</a>
        </p>
      </Blank>
    );
  }
  const isOpen = queue && (queue.readOnly || queue.repos.some(({ syncedAt }) => syncedAt !== null));
  // Before the workspace is first drawn, so that no other view flashes by or is read.
  if (isOpen) openFirstView(queue.needsPerson > 0);
  return (
    <>
      {isOpen ? (
        <QueueContext.Provider value={queue}>
          <Workspace />
        </QueueContext.Provider>
      ) : (
        <main aria-live="polite">{!isLocked && <Waiting queue={queue} error={error} />}</main>
      )}
      {isLocked && <TokenForm />}
    </>
  );
}

function Waiting({ queue, error }: { queue: QueuePage | undefined; error: ApiError | undefined }): VNode {
  if (error && error.status !== 503 && error.status !== 401) {
    return (
      <Blank title="The board cannot be loaded">
        <p>
          {error.message} {error.passes && "The board keeps trying."}
        </p>
      </Blank>
    );
  }
  const isSyncing = queue !== undefined || error?.status === 503;
  const problem = queue?.repos.find((repo) => repo.problem !== null)?.problem;
  return (
    <Blank title={problem ? "The first sync failed" : isSyncing ? "Reading the issues from GitHub" : "Loading"}>
      {isSyncing && <p>{problem ?? error?.message} The board opens by itself once a sync has ended.</p>}
      {!problem && <progress aria-label="Loading" />}
    </Blank>
  );
}

followForgetting();
followHistory();
ignoreRepeatedPresses();
keepFocusNearPresses();
runClock();
stayLive();
render(<App />, document.getElementById("app")!);
