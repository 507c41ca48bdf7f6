import type { Task } from "../../core/model/task.ts";
import type { Lanes, WavePlan } from "../../verbs/planning/waves.ts";
import type { Prediction } from "../../verbs/planning/what-if.ts";
import { headline, nameOf, renderList } from "./render.ts";
import { table, wrapped } from "./table.ts";
import { timeNear } from "../../engine/session/past/typed-time.ts";
import { forecastInWords, type Forecast } from "../../verbs/planning/forecast.ts";
import { paragraphs } from "../../core/model/wording.ts";

const MOST_LINES = 20;

type Tasks = ReadonlyMap<string, Task>;

const titleOf = (task: Task): string => headline(task).slice(nameOf(task).length + 1);
const sizeOf = ({ metadata: { size } }: Task): string => (typeof size === "string" ? size : "-");

function some(words: readonly string[]): string[] {
  const more = words.length - MOST_LINES;
  return more > 0 ? [...words.slice(0, MOST_LINES), `${more} more, which --json lists`] : [...words];
}

function section(heading: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : [heading, ...some(lines).map((line) => `  ${line}`)].join("\n");
}

export function renderWaves({ waves, stuck, criticalPath, schedule, forecast }: WavePlan, width: number): string {
  const tasks: Tasks = new Map(waves.flatMap((wave) => wave.tasks.map((task) => [task.id, task])));
  const names = (ids: readonly string[]): string[] => some(ids.map((id) => nameOf(tasks.get(id)!)));
  const overlaps = waves.flatMap((wave, at) =>
    wave.overlaps.map(
      (overlap) => `Wave ${at + 1}: ${names(overlap.tasks).join(", ")} share ${JSON.stringify(overlap.path)}`,
    ),
  );
  const plan =
    tasks.size === 0
      ? [stuck.length === 0 ? "There are no open tasks." : "No task can start."]
      : [
          schedule ? renderLanes(schedule, tasks, width) : renderLayers(waves, width),
          `Critical path: ${names(criticalPath.tasks).join(" → ")}`,
          forecast ? renderForecast(forecast, width) : "",
          schedule ? "" : section("Overlapping files, which --lanes keeps apart:", overlaps),
        ];
  const sidelined = stuck.map((task) => [nameOf(task), titleOf(task), task.stuck.reason]);
  return paragraphs(...plan, stuck.length > 0 && `Stuck:\n${table(["TASK", "TITLE", "WHY"], sidelined, width)}`);
}

function renderLayers(waves: WavePlan["waves"], width: number): string {
  const rows = waves.flatMap(({ tasks }, at) =>
    tasks.map((task) => [String(at + 1), nameOf(task), task.state, `P${task.priority}`, sizeOf(task), titleOf(task)]),
  );
  return table(["WAVE", "TASK", "STATE", "PRI", "SIZE", "TITLE"], rows, width);
}

/** Each agent's tasks in turn. Work that takes none of them, such as a review, comes last. */
function renderLanes({ slots }: Lanes, tasks: Tasks, width: number): string {
  const turns = new Map<number | null, number>();
  const rows = slots
    .toSorted((a, b) => (a.lane ?? Number.MAX_VALUE) - (b.lane ?? Number.MAX_VALUE))
    .map(({ id, lane }) => {
      const task = tasks.get(id)!;
      const turn = turns.set(lane, (turns.get(lane) ?? 0) + 1).get(lane)!;
      return [
        ...(lane === null ? ["-", "-"] : [lane, turn].map(String)),
        nameOf(task),
        task.state,
        sizeOf(task),
        titleOf(task),
      ];
    });
  return table(["LANE", "TURN", "TASK", "STATE", "SIZE", "TITLE"], rows, width);
}

function renderForecast(forecast: Forecast, width: number): string {
  const words = forecastInWords(forecast, (time) => timeNear(time, Date.parse(forecast.from)));
  return wrapped(words, "", width).join("\n");
}

export function renderOutcome(outcome: Prediction, width: number): string {
  const { newlyReady, noLongerReady, moved, attention, total } = outcome;
  const differences = [
    section(
      "Would become ready:",
      newlyReady.map((task) => `+ ${headline(task)}`),
    ),
    section(
      "Would no longer be ready:",
      noLongerReady.map((task) => `- ${headline(task)} (${task.state})`),
    ),
    section(
      "Would change places:",
      moved.map(({ id, from, to }) => `${id.replace(/^[^#]*(?=#)/, "")} from ${from} to ${to}`),
    ),
  ].filter(Boolean);
  const list = renderList(outcome, "ready", width, { offline: false, filtered: false });
  return paragraphs(
    ...(differences.length > 0 ? differences : ["The ready list would be the same."]),
    section("Would need attention:", attention),
    total > 0 ? `The ready list would be:\n${list}` : "Nothing would be ready.",
  );
}
