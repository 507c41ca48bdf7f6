// Usage: npm run bench [-- ROW… --backlog BEADS_EXPORT]. docs/performance.md gives the method.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { table } from "../../src/doors/cli/table.ts";
import { coldRequests, largeHook, oneTask, unchangedQueue, warmAction } from "./cpu-rows.ts";
import { cellsOf, isMet, type Figure } from "./figure.ts";
import { forecasts } from "./forecast-rows.ts";
import { finishingTimes, wavesCost } from "./lanes.ts";
import { night } from "./night-rows.ts";
import { crowds, fleet, freshClaim, taskHour } from "./quota-rows.ts";
import { blockerClosed, firstRun, noMirror, warmMirror } from "./request-rows.ts";
import { buildRig, type Rig } from "./rig.ts";
import { server } from "./server-rows.ts";
import { bodies, coldRun, evaluation, offlineList } from "./speed-rows.ts";

const { values, positionals } = parseArgs({ options: { backlog: { type: "string" } }, allowPositionals: true });

const ROWS: Record<string, (rig: Rig) => Figure[] | Promise<Figure[]>> = {
  first: firstRun,
  "no-mirror": noMirror,
  warm: warmMirror,
  closed: blockerClosed,
  "fresh-claim": freshClaim,
  hour: taskHour,
  crowd: crowds,
  fleet,
  cold: coldRun,
  evaluate: evaluation,
  offline: offlineList,
  "one-task": oneTask,
  unchanged: unchangedQueue,
  "large-hook": largeHook,
  "warm-cpu": warmAction,
  "cold-requests": coldRequests,
  bodies,
  lanes: () => finishingTimes(values.backlog),
  waves: wavesCost,
  server,
  night: () => night(),
  forecast: forecasts,
};

const names = positionals.length > 0 ? positionals : Object.keys(ROWS);
const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". Give any of: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(2);
}

await using rig = await buildRig();
const lines: string[][] = [];
for (const name of names) {
  console.error(`Measuring ${name}…`);
  for (const figure of await ROWS[name]!(rig)) {
    lines.push(cellsOf(name, figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}

console.log(`\nNode ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log(table(["ROW", "WORK", "TARGET", "MEASURED", "RESULT"], lines, Infinity));
