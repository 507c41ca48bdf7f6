import { laterRun } from "./fault-scenario.ts";
import { sweepFaults } from "./fault-sweep.ts";

sweepFaults(laterRun, "warm");
