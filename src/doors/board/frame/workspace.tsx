import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { overlay } from "../data/overlay.ts";
import { useNamer, useQueue } from "../data/queue.ts";
import { route } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { COLUMNS, useMatches } from "../data/views.ts";
import { GraphDialog } from "../diagram/graph-dialog.tsx";
import { CreateForm } from "../forms/create-form.tsx";
import { Attention } from "../lists/attention.tsx";
import { cardOf } from "../lists/card-focus.ts";
import { Columns } from "../lists/columns.tsx";
import { Needs } from "../needs/needs.tsx";
import { Panel } from "../panel/panel.tsx";
import { Timeline } from "../timeline/timeline.tsx";
import { Banners } from "./banners.tsx";
import { Header } from "./header.tsx";
import { Help } from "./help.tsx";
import { Reports } from "./reports.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { Toolbar } from "./toolbar.tsx";

export function Workspace(): VNode {
  const { repos, readOnly } = useQueue();
  const name = useNamer();
  const { view, task, graph } = useStore(route);
  const open = useStore(overlay);
  const matches = useMatches();
  const states = COLUMNS.get(view)!;
  useShortcuts(readOnly);
  useReturnFromPanel(task);

  const title = repos.length > 1 ? `${repos.length} repositories` : repos[0]?.repo || "Export";
  useEffect(() => {
    document.title = [task && name(task), title, "readyq"].filter(Boolean).join(" · ");
  });

  return (
    <div class={task === "" ? "workspace" : "workspace with-panel"}>
      <Header title={title} />
      <Toolbar matches={matches} />
      <Banners />
      <main>
        {view === "needs" && <Needs matches={matches} />}
        {view === "timeline" && <Timeline />}
        {view === "attention" && <Attention />}
        {states.length > 0 && <Columns key={view} states={states} matches={matches} />}
      </main>
      {task !== "" && <Panel key={task} id={task} />}
      {task !== "" && graph && <GraphDialog id={task} />}
      {open === "create" && <CreateForm />}
      {open === "help" && <Help />}
      <Reports />
    </div>
  );
}

/** When the panel goes, the focus that it had goes back to its task's card. */
function useReturnFromPanel(task: string): void {
  const before = useRef(task);
  useLayoutEffect(() => {
    if (task === "" && document.activeElement === document.body) cardOf(before.current)?.focus();
    // The panel takes room from the columns, and may have covered the card that opened it.
    else cardOf(task)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    before.current = task;
  }, [task]);
}
