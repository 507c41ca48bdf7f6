export { t as answer, n as ask } from "./ask2.js";
