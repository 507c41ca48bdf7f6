export { runWatchdog } from "../../adapters/host/processes/orphans.ts";
