import type { VNode } from "preact";
import { moment, useNow } from "../data/clock.ts";
import { connection } from "../data/live.ts";
import { overlay } from "../data/overlay.ts";
import { useQueue } from "../data/queue.ts";
import { go, route } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { Icon, IconButton } from "../parts/icon.tsx";

export function Header({ title }: { title: string }): VNode {
  const { readOnly } = useQueue();
  const { search } = useStore(route);
  return (
    <header class="masthead">
      <h1>
        <img src="board/icon.svg" alt="readyq" width="24" height="24" />
        <bdi>{title}</bdi>
      </h1>
      <Liveness />
      <label class="search">
        <Icon name="search" />
        <input
          id="search"
          type="search"
          aria-label="Search tasks"
          placeholder="Search tasks"
          autocomplete="off"
          maxLength={200}
          value={search}
          onInput={(event) => {
            const view = route.value.view === "attention" ? "board" : route.value.view;
            go({ search: event.currentTarget.value, view }, "typing");
          }}
        />
        <kbd aria-hidden="true">/</kbd>
      </label>
      <IconButton icon="keyboard" label="Help" hotkey="?" onClick={() => overlay.set("help")} />
      {!readOnly && (
        <button type="button" class="primary" onClick={() => overlay.set("create")}>
          <Icon name="plus" /> New task
        </button>
      )}
    </header>
  );
}

function Liveness(): VNode {
  const { readOnly, repos, syncedAt, error, stalled } = useQueue();
  const state = useStore(connection);
  const now = useNow();
  const isStale = error !== undefined || stalled.length > 0 || repos.some(({ problem }) => problem !== null);
  const live = readOnly ? "Read-only" : isStale ? "Out of date" : "Live";
  const word = { connecting: "Connecting", lost: "Offline", live }[state];
  return (
    <span class="liveness" data-word={word} title={readOnly ? "An export" : `Synced at ${moment(syncedAt, now)}`}>
      {word}
    </span>
  );
}
