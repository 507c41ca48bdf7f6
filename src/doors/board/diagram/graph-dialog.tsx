import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TaskGraph } from "../../server/contract.ts";
import { taskPath } from "../data/api.ts";
import { useNamer } from "../data/queue.ts";
import { go, linkTo } from "../data/route.ts";
import { useGet } from "../data/use-loaded.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, StateIcon } from "../parts/icon.tsx";
import { Blank, ReadProblem } from "../parts/notice.tsx";
import { counted } from "../../../core/model/wording.ts";
import { BOX, layOut, nearest, type Picture } from "./lay-out.ts";
import { STATE_NAMES } from "../data/states.ts";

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

/** Boxes in these states are not tasks of a served queue, so there is nothing to go to. */
const ELSEWHERE = ["open", "missing"];

function Canvas({ picture, root, zoom }: { picture: Picture; root: string | null; zoom: number }): VNode {
  const name = useNamer();
  const ref = useRef<HTMLDivElement>(null);
  const { width, height, boxes, lines } = picture;

  useLayoutEffect(() => {
    ref.current!.querySelector("[aria-current]")?.scrollIntoView({ block: "center", inline: "center" });
  }, [root, zoom]);

  // With the focus, the arrow keys pan.
  useLayoutEffect(() => ref.current!.focus({ preventScroll: true }), []);

  function drag({ buttons, pointerType, movementX, movementY }: PointerEvent): void {
    if (buttons === 1 && pointerType === "mouse") ref.current!.scrollBy(-movementX, -movementY);
  }

  return (
    <div class="canvas" ref={ref} tabIndex={-1} role="group" aria-label="Graph" onPointerMove={drag}>
      <div class="picture" style={{ width: `${width}px`, height: `${height}px`, zoom }}>
        <svg width={width} height={height} aria-hidden="true">
          {["critical", "plain"].map((look) => (
            <marker
              key={look}
              id={`head-${look}`}
              class={look}
              markerUnits="userSpaceOnUse"
              markerWidth="9"
              markerHeight="9"
              refX="8"
              refY="4.5"
              orient="auto"
            >
              <path d="M0 0 9 4.5 0 9Z" />
            </marker>
          ))}
          {lines
            .toSorted((a, b) => Number(a.look === "critical") - Number(b.look === "critical"))
            .map(({ key, path, look }) => (
              <path
                key={key}
                d={path}
                class={`line ${look}`}
                marker-end={`url(#head-${look === "critical" ? look : "plain"})`}
              />
            ))}
        </svg>
        {boxes.map(({ id, title, state, left, top, isCritical, ...box }) => {
          const isWithheld = id.startsWith("withheld-");
          return (
            <a
              key={id}
              {...(!isWithheld && !ELSEWHERE.includes(state) && linkTo({ task: id }))}
              class={isCritical ? "box critical" : "box"}
              style={{ left: `${left}px`, top: `${top}px`, width: `${BOX.width}px`, height: `${BOX.height}px` }}
              title={title ?? undefined}
              aria-current={id === root || undefined}
              draggable={false}
            >
              <span class="top">
                <StateIcon state={state} />
                <span class="name">{isWithheld ? "" : name(id)}</span> {STATE_NAMES[state]}
              </span>
              <bdi class="title">{title ?? box.name}</bdi>
            </a>
          );
        })}
      </div>
    </div>
  );
}
