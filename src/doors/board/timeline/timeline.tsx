import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, spanInWords } from "../../../core/model/wording.ts";
import type { NightReport } from "../../server/contract.ts";
import { get } from "../data/api.ts";
import { moment, span, useNow } from "../data/clock.ts";
import { changes } from "../data/live.ts";
import { repoOf, useNamer, useQueue } from "../data/queue.ts";
import { filterQuery, go, isFiltered, linkTo, route, useFilters } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useLoaded } from "../data/use-loaded.ts";
import { Icon } from "../parts/icon.tsx";
import { Blank, ReadProblem } from "../parts/notice.tsx";
import { Chart } from "./chart.tsx";
import { endingOf, OUTCOMES } from "./endings.ts";
import type { Bar } from "./lanes.ts";

const SPANS = { "12h": "12 hours", "24h": "24 hours", "3d": "3 days", "7d": "7 days" };
const USUAL_SPAN = "24h";
/** A report asks GitHub about each repository, so a busy night must not read one after every change. */
const REST_FOR_EACH_REPO = 60_000;
const ROWS_AT_A_TIME = 25;

/** Who worked on what, and how each attempt ended. */
export function Timeline(): VNode {
  const name = useNamer();
  const { repos } = useQueue();
  const filters = useFilters();
  const since = useStore(route).since || USUAL_SPAN;
  const query = filterQuery({ ...filters, search: "", repo: "" });
  query.set("since", since);
  const path = `report?${query.toString()}`;
  const { data, error, pending } = useLoaded(
    path,
    async (signal) => ({ path, report: await get<NightReport>(path, signal), readAt: Date.now() }),
    changes,
    REST_FOR_EACH_REPO * Math.max(1, repos.length),
  );
  const now = useNow();
  const read = error && data?.path !== path ? undefined : data;

  // By the server's clock, as the attempts are. With no news from it, what ran is not known to run on.
  const present = read ? Date.parse(read.report.until) + (error ? 0 : now - read.readAt) : now;
  const words = filters.search.toLowerCase().split(/\s+/);
  const bars = (read?.report.attempts ?? [])
    .filter(({ task }) => filters.repo === "" || repoOf(task) === filters.repo.toLowerCase())
    .filter(({ task, title, agent, client }) => {
      const text = [task, name(task), title, agent, client].join(" ").toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .map((one): Bar => ({ ...one, from: Date.parse(one.start), to: one.end ? Date.parse(one.end) : present }));

  return (
    <>
      {error && error.status !== 401 && <ReadProblem error={error} />}
      <section class="timeline" aria-label="Timeline" aria-busy={pending}>
        <header>
          {read && bars.length > 0 && <Totals bars={bars} landed={read.report.landed} />}
          {read && <span class="faint">Read at {moment(read.readAt, now)}</span>}
          <select aria-label="Time span" value={since} onChange={(event) => go({ since: event.currentTarget.value })}>
            {Object.entries({ ...(!(since in SPANS) && { [since]: null }), ...SPANS }).map(([value, length]) => (
              <option key={value} value={value}>
                {length ? `Last ${length}` : `Since ${value}`}
              </option>
            ))}
          </select>
        </header>
        {!read && !error && <div class="card skeleton" />}
        {read && bars.length === 0 && (
          <Blank title={isFiltered(filters) ? "No attempt matches" : "No agent worked in this time"}>
            <p>Each claim on a task shows up here, in the lane of its agent.</p>
          </Blank>
        )}
        {read && bars.length > 0 && (
          <>
            <Chart bars={bars} since={Date.parse(read.report.since)} now={now} />
            <Attempts bars={bars} now={now} />
          </>
        )}
      </section>
    </>
  );
}

const dollars = (cost: number): string => `$${cost.toFixed(2)}`;

/** Of the attempts that are shown. */
function Totals({ bars, landed }: { bars: readonly Bar[]; landed: NightReport["landed"] }): VNode {
  const tasks = new Set(bars.map(({ task }) => task));
  const costs = bars.flatMap(({ cost }) => cost ?? []);
  const cost = dollars(costs.reduce((a, b) => a + b, 0));
  const totals = [
    counted(bars.length, "attempt"),
    `${bars.filter((bar) => endingOf(bar).outcome === "failed").length} failed`,
    `${counted(landed.filter(({ id }) => tasks.has(id)).length, "task")} landed`,
    `${spanInWords(bars.reduce((sum, { from, to }) => sum + to - from, 0) / 1000)} of agents' time`,
    ...(costs.length === 0 ? [] : [costs.length < bars.length ? `at least ${cost}` : cost]),
  ];
  return <h2>{totals.join(" · ")}</h2>;
}

/** The chart in words, the latest first. A short attempt's bar is too small to read or to tap. */
function Attempts({ bars, now }: { bars: readonly Bar[]; now: number }): VNode {
  const name = useNamer();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const latest = bars.toSorted((a, b) => Number(b.end === null) - Number(a.end === null) || b.from - a.from);
  return (
    <>
      <ol class="attempts" aria-label="Attempts">
        {latest.slice(0, shown).map((bar) => {
          const { words, outcome } = endingOf(bar);
          return (
            <li key={bar.url}>
              <a {...linkTo({ task: bar.task })}>
                <span class="what">
                  <span class="name">{name(bar.task)}</span> <bdi>{bar.title}</bdi>
                </span>{" "}
                <span class="sign" data-outcome={outcome}>
                  <Icon name={OUTCOMES[outcome].icon} />
                  {words}
                </span>{" "}
                <bdi class="who">{[bar.agent, bar.client].filter(Boolean).join(" · ")}</bdi>{" "}
                <time dateTime={bar.start}>{moment(bar.from, now)}</time> <span>{span(bar.to - bar.from)}</span>{" "}
                <span>{bar.cost !== null && dollars(bar.cost)}</span>
              </a>
            </li>
          );
        })}
      </ol>
      {bars.length > shown && (
        <button type="button" class="quiet more" data-repeats onClick={() => setShown(shown + 4 * ROWS_AT_A_TIME)}>
          Show more <span class="count">{(bars.length - shown).toLocaleString("en")} left</span>
        </button>
      )}
    </>
  );
}
