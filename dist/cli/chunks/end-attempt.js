export { r as endAttempt } from "./end-attempt2.js";
