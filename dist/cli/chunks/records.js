export { r as handoff, i as note, a as plan, s as summarize } from "./records2.js";
