import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ExplainedTask, TaskGraph } from "../../server/contract.ts";
import { taskPath } from "../data/api.ts";
import { useNamer } from "../data/queue.ts";
import { go, linkTo } from "../data/route.ts";
import { withoutRepeats } from "../data/sentences.ts";
import { useGet } from "../data/use-loaded.ts";
import { Doubts } from "../frame/banners.tsx";
import { KnownTaskLine } from "../panel/task-line.tsx";
import { Prose } from "../parts/prose.tsx";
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
  const { data, error, pending } = useGet<TaskGraph>(taskPath(id, "/graph"));
  // The last task's graph stays while this one's is read, and must not pass for it if that fails.
  const graph = error && data?.root !== id ? undefined : data;
  const { data: explained } = useGet<ExplainedTask>(taskPath(id, "/why"));
  const why = explained?.id === graph?.root ? explained : undefined;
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
      data-repeats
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
      <Doubts />
      {error && <ReadProblem error={error} />}
      {!graph && !error && <Blank title="Drawing…" />}
      {graph && picture && (
        <>
          <Canvas picture={picture} root={graph.root} start={path[0]} zoom={zoom} onZoom={setZoom} />
          <footer class="graph-notes" aria-busy={pending}>
            <div>
              {path.length > 1 && (
                <p>
                  <strong>Critical path, {counted(path.length, "task")}:</strong> {describePath(path.map(name))}
                </p>
              )}
              {why &&
                besidesPath(graph, why).map((sentence) => (
                  <p key={sentence}>
                    <Prose text={sentence} />
                  </p>
                ))}
              {why?.startWith[0] && (
                <p class="start">
                  <strong>Start with</strong> <KnownTaskLine task={why.startWith[0]} />
                </p>
              )}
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

/** A critical path leaves out cycles, and blockers that are no open tasks. */
function besidesPath({ links, criticalPath }: TaskGraph, { state, reasons, inTheWay }: ExplainedTask): string[] {
  if (criticalPath.length > 1) return inTheWay;
  if (links.length === 0 && state !== "blocked") return ["No open task waits on this one, and it waits on none."];
  return withoutRepeats([...reasons, ...inTheWay]);
}

function describePath(names: readonly string[]): string {
  const half = MOST_NAMED / 2;
  return (names.length > MOST_NAMED ? [...names.slice(0, half), "…", ...names.slice(-half)] : names).join(" → ");
}

/** Boxes in these states are not tasks of a served queue, so there is nothing to go to. */
const ELSEWHERE = ["open", "missing"];

/** Titles cannot be read at a smaller size. */
const LEAST_FITTED = 0.55;
const MARGIN = 48;
/** A hand that clicks moves by a few pixels. */
const LEAST_DRAG = 5;

interface Props {
  picture: Picture;
  root: string | null;
  /** The first task of the critical path. */
  start: string | undefined;
  /** A place in `ZOOMS`. */
  zoom: number;
  onZoom: (zoom: number) => void;
}

function Canvas({ picture, root, start, zoom: step, onZoom }: Props): VNode {
  const name = useNamer();
  const ref = useRef<HTMLDivElement>(null);
  const dragged = useRef(0);
  const { width, height, boxes, lines } = picture;
  const zoom = ZOOMS[step]!;

  const [own, first = own] = [root, start].map((id) => boxes.find((box) => box.id === id));
  const holdsBoth = (scale: number): boolean =>
    (Math.abs(own!.left - first!.left) + BOX.width) * scale + MARGIN <= ref.current!.clientWidth &&
    (Math.abs(own!.top - first!.top) + BOX.height) * scale + MARGIN <= ref.current!.clientHeight;

  // It opens at a size that shows both the task and where its chain starts, if there is one.
  useLayoutEffect(() => {
    const fitting = own ? ZOOMS.findLastIndex((scale) => scale >= LEAST_FITTED && scale <= 1 && holdsBoth(scale)) : -1;
    if (fitting >= 0) onZoom(fitting);
  }, [root]);

  useLayoutEffect(() => {
    if (!own) return;
    const other = holdsBoth(zoom) ? first! : own;
    const { clientWidth, clientHeight } = ref.current!;
    ref.current!.scrollTo(
      ((own.left + other.left + BOX.width) * zoom - clientWidth) / 2,
      ((own.top + other.top + BOX.height) * zoom - clientHeight) / 2,
    );
  }, [root, zoom]);

  // With the focus, the arrow keys pan.
  useLayoutEffect(() => ref.current!.focus({ preventScroll: true }), []);

  function drag({ buttons, pointerType, movementX, movementY }: PointerEvent): void {
    if (buttons !== 1 || pointerType !== "mouse") return;
    dragged.current += Math.abs(movementX) + Math.abs(movementY);
    ref.current!.scrollBy(-movementX, -movementY);
  }

  /** The picture moves with the pointer, so a drag that begins on a box also ends on it. */
  function ignoreClickAfterDrag(event: MouseEvent): void {
    if (event.detail === 0 || dragged.current < LEAST_DRAG) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      class="canvas"
      ref={ref}
      tabIndex={-1}
      role="group"
      aria-label="Graph"
      onPointerDown={() => (dragged.current = 0)}
      onPointerMove={drag}
      onClickCapture={ignoreClickAfterDrag}
    >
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
        {boxes.map(({ id, title, state, left, top, isCritical, isBlocking, ...box }) => {
          const isWithheld = id.startsWith("withheld-");
          // Such as a pull request that was closed without being merged.
          const isDeadEnd = state === "closed" && isBlocking;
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
                <StateIcon state={isDeadEnd ? "missing" : state} />
                <span class="name">{isWithheld ? "" : name(id)}</span>{" "}
                {isDeadEnd ? "Closed, still blocks" : STATE_NAMES[state]}
              </span>
              <bdi class="title">{title ?? box.name}</bdi>
            </a>
          );
        })}
      </div>
    </div>
  );
}
