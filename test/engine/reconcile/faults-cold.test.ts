import { firstRun } from "./fault-scenario.ts";
import { sweepFaults } from "./fault-sweep.ts";

sweepFaults(firstRun, "cold");
