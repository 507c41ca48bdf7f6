export { n as endJob } from "./job.js";
