import type { Task } from "../../core/model/task.ts";
import type { Lanes, WavePlan } from "../../verbs/planning/waves.ts";
import type { Prediction } from "../../verbs/planning/what-if.ts";
import { headline, nameOf, renderList } from "./render.ts";
import { table } from "./table.ts";
import { paragraphs } from "../../core/model/wording.ts";

const MOST_LINES = 20;

type Tasks = ReadonlyMap<string, Task>;

const titleOf = (task: Task): string => headline(task).slice(nameOf(task).length + 1);
const sizeOf = ({ metadata: { size } }: Task): string => (typeof size === "string" ? size : "-");
const units = (count: number): string => `${count} ${count === 1 ? "unit" : "units"}`;

function some(words: readonly string[]): string[] {
  const more = words.length - MOST_LINES;
  return more > 0 ? [...words.slice(0, MOST_LINES), `${more} more, which --json lists`] : [...words];
}

function section(heading: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : [heading, ...some(lines).map((line) => `  ${line}`)].join("\n");
}

export function renderWaves({ waves, stuck, criticalPath, schedule }: WavePlan, width: number): string {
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
          `Critical path, ${units(criticalPath.length)}: ${names(criticalPath.tasks).join(" → ")}`,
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

function renderLanes({ lanes, finish, lowerBound, slots }: Lanes, tasks: Tasks, width: number): string {
  const rows = slots.map(({ id, lane, start, end }) => {
    const task = tasks.get(id)!;
    return [String(start), String(end), String(lane ?? "-"), nameOf(task), task.state, sizeOf(task), titleOf(task)];
  });
  const verdict = finish === lowerBound ? "No schedule is shorter." : `No schedule takes less than ${lowerBound}.`;
  const summary = `${lanes} ${lanes === 1 ? "lane finishes" : "lanes finish"} after ${units(finish)} (S is 1, M 2, L 4). ${verdict}`;
  return `${table(["START", "END", "LANE", "TASK", "STATE", "SIZE", "TITLE"], rows, width)}\n\n${summary}`;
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
