import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useNamer } from "../data/queue.ts";
import { linkTo } from "../data/route.ts";
import { StateIcon } from "../parts/icon.tsx";
import { STATE_NAMES } from "../words/states.ts";
import { BOX, type Picture } from "./lay-out.ts";

/** Boxes in these states are not tasks of a served queue, so there is nothing to go to. */
const ELSEWHERE = ["open", "missing"];

export function Canvas({ picture, root, zoom }: { picture: Picture; root: string | null; zoom: number }): VNode {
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
