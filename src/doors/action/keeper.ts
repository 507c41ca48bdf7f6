// A process of its own, since no step of the Action is running while the agent works.
import { existsSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { keepClaim } from "../../engine/claims/keeper.ts";
import { killSteps } from "../../drivers/dispatch/kill-steps.ts";
import { readInputs } from "./inputs.ts";
import { briefingFileOf, stopNoteOf, contextOf, type JobState } from "./context.ts";

const { folder, ...claim } = JSON.parse(process.argv[2]!) as JobState;
const jobEnd = new AbortController();
const watch = setInterval(() => existsSync(folder) || jobEnd.abort(), 500);
const end = await keepClaim(contextOf(readInputs()), { ...claim, signal: jobEnd.signal });
clearInterval(watch);

if ((end?.how === "lost" || end?.how === "held") && existsSync(folder)) {
  writeFileSync(stopNoteOf(folder), String(end.message));
  // Until the post step, since a step that runs whatever came before could still deliver the work.
  for (; existsSync(folder); await setTimeout(50)) killSteps(`READYQ_BRIEFING_FILE=${briefingFileOf(folder)}`);
}
