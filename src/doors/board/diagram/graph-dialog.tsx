import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TaskGraph } from "../../server/contract.ts";
import { taskPath } from "../data/api.ts";
import { useNamer } from "../data/queue.ts";
import { go } from "../data/route.ts";
import { useGet } from "../data/use-loaded.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Blank, ReadProblem } from "../parts/notice.tsx";
import { counted } from "../../../core/model/wording.ts";
import { Canvas } from "./canvas.tsx";
import { layOut } from "./lay-out.ts";
import { nearest } from "./nearest.ts";

const ZOOMS = [0.4, 0.55, 0.75, 1, 1.25];
const MOST_NAMED = 12;
const LEGEND = { critical: "Critical path", blocks: "Blocks", parent: "Part of" };

export function GraphDialog({ id }: { id: string }): VNode {
  const name = useNamer();
  const { data: graph, error, pending } = useGet<TaskGraph>(taskPath(id, "/graph"));
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const part = useMemo(() => graph && nearest(graph), [graph]);
  const path = graph?.criticalPath ?? [];
  const [isTall] = useState(() => innerHeight > innerWidth);
  // Most changes leave this corner of the graph as it was.
  const picture = useMemo(() => part && layOut(part, path, isTall), [JSON.stringify([part, path])]);

  const zoomButton = (label: string, step: number): VNode => (
    <button
      type="button"
      class="square"
      aria-label={label}
      title={label}
      aria-disabled={ZOOMS[zoom + step] === undefined}
      onClick={() => setZoom(ZOOMS[zoom + step] === undefined ? zoom : zoom + step)}
    >
      <Icon name={step > 0 ? "plus" : "minus"} />
    </button>
  );

  return (
    <Dialog title={`Dependencies of ${name(id)}`} size="full" onClose={() => go({ graph: false })}>
      {error && <ReadProblem error={error} />}
      {!graph && !error && <Blank title="Drawing…" />}
      {graph && picture && (
        <>
          <Canvas picture={picture} root={graph.root} zoom={ZOOMS[zoom]!} />
          <footer class="graph-notes" aria-busy={pending}>
            <div>
              <p>
                {path.length > 1 ? (
                  <>
                    <strong>Critical path, {counted(path.length, "task")}:</strong> {describePath(path.map(name))}
                  </>
                ) : (
                  "No open task waits on this one, and it waits on none."
                )}
              </p>
              {picture.boxes.length < graph.nodes.length && (
                <p class="faint">
                  These are the nearest {picture.boxes.length} of {counted(graph.nodes.length, "task")}. Choose one to
                  see what lies around it.
                </p>
              )}
            </div>
            <ul class="legend" aria-hidden="true">
              {Object.entries(LEGEND).map(([look, meaning]) => (
                <li key={look}>
                  <svg width="24" height="8">
                    <path class={`line ${look}`} d="M0 4h24" />
                  </svg>
                  {meaning}
                </li>
              ))}
            </ul>
            <span class="zoom">
              {zoomButton("Zoom out", -1)}
              {zoomButton("Zoom in", 1)}
            </span>
          </footer>
        </>
      )}
    </Dialog>
  );
}

function describePath(names: readonly string[]): string {
  const half = MOST_NAMED / 2;
  return (names.length > MOST_NAMED ? [...names.slice(0, half), "…", ...names.slice(-half)] : names).join(" → ");
}
