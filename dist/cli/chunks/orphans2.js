export { r as runWatchdog } from "./orphans.js";
