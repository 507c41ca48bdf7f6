export { o as runWatchdog } from "./orphans.js";
