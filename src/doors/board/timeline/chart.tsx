import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moment, span } from "../data/clock.ts";
import { useNamer } from "../data/queue.ts";
import { linkTo, route } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { Icon } from "../parts/icon.tsx";
import { endingOf, OUTCOMES } from "./endings.ts";
import { lanesOf, ticksBetween, type Bar } from "./lanes.ts";

/** In percent of the axis. A time further along would be cut off. */
const LAST_LABEL = 92;
const SHORTEST_AXIS = 10 * 60_000;

/** The axis fits the work, since a night fills only part of a day. It begins no earlier than `since`. */
export function Chart({ bars, since, now }: { bars: readonly Bar[]; since: number; now: number }): VNode {
  const name = useNamer();
  const { task } = useStore(route);
  const [focused, setFocused] = useState<string>();
  const [pointed, setPointed] = useState<string>();
  const scroller = useRef<HTMLDivElement>(null);
  // Where it does not fit, the latest work is in view first.
  useLayoutEffect(() => scroller.current!.scrollTo({ left: scroller.current!.scrollWidth }), []);

  const lanes = lanesOf(bars);
  const end = Math.max(...bars.map(({ to }) => to));
  const start = Math.min(Math.max(since, Math.min(...bars.map(({ from }) => from))), end - SHORTEST_AXIS);
  const place = (time: number): number => (100 * (Math.max(time, start) - start)) / (end - start);
  const ticks = ticksBetween(start, end);
  const tabStop = bars.find(({ url }) => url === focused) ?? lanes[0]!.bars[0]!;
  const told = bars.find(({ url }) => url === (pointed ?? focused));
  const describe = (bar: Bar): string =>
    [
      `${name(bar.task)} ${bar.title}`,
      bar.client === null ? bar.agent : `${bar.agent} (${bar.client})`,
      `${moment(bar.from, now)}, for ${span(bar.to - bar.from)}`,
      endingOf(bar).words,
    ].join(" · ");

  return (
    <div class="chart">
      <div class="scroller" ref={scroller} tabIndex={-1}>
        <div class="lanes">
          <div class="lane axis" aria-hidden="true">
            <span class="lane-name" />
            <div class="track">
              {ticks.map((time, at) => (
                <time key={time} style={{ left: `${place(time)}%` }}>
                  {place(time) < LAST_LABEL && tickWords(time, ticks[at - 1] ?? now)}
                </time>
              ))}
            </div>
          </div>
          {lanes.map((lane) => (
            <div key={lane.name} class="lane" role="group" aria-label={lane.name} data-list="across">
              <span class="lane-name" title={lane.name}>
                <bdi>{lane.name}</bdi>
                <bdi class="faint">
                  {[...new Set(lane.bars.flatMap(({ client }) => client ?? []))].sort().join(", ")}
                </bdi>
              </span>
              <div class="track">
                {ticks.map((time) => (
                  <i key={time} style={{ left: `${place(time)}%` }} />
                ))}
                {lane.bars.map((bar) => (
                  <a
                    key={bar.url}
                    {...linkTo({ task: bar.task })}
                    class="bar"
                    style={{ left: `${place(bar.from)}%`, width: `${place(bar.to) - place(bar.from)}%` }}
                    data-task={bar.task}
                    data-outcome={endingOf(bar).outcome}
                    tabIndex={bar === tabStop ? 0 : -1}
                    aria-label={describe(bar)}
                    aria-current={bar.task === task || undefined}
                    onFocus={() => {
                      setFocused(bar.url);
                      setPointed(undefined);
                    }}
                    onPointerEnter={() => setPointed(bar.url)}
                    onPointerLeave={() => setPointed(undefined)}
                  >
                    <span>
                      <Icon name={OUTCOMES[endingOf(bar).outcome].icon} />
                      <span>{name(bar.task)}</span>
                    </span>
                  </a>
                ))}
              </div>
            </div>
          ))}
        </div>
      </div>
      <footer aria-hidden="true">
        <p class="sideways">Scroll sideways for other hours.</p>
        <p class={told ? "told" : "told faint"}>
          {told ? describe(told) : "Each bar is one attempt, and opens its task."}
        </p>
        {Object.entries(OUTCOMES).map(([outcome, { words, icon }]) => (
          <span key={outcome} class="sign" data-outcome={outcome}>
            <Icon name={icon} />
            {words}
          </span>
        ))}
      </footer>
    </div>
  );
}

/** The day is named where it changes. */
function tickWords(time: number, before: number): string {
  const date = new Date(time);
  return date.toLocaleString(undefined, {
    hour: "numeric",
    minute: "2-digit",
    ...(date.toDateString() !== new Date(before).toDateString() && { weekday: "short" }),
  });
}
