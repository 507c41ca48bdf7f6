export { runWatchdog } from "../../host/child-orphans.ts";
