export { t as listEvaluated } from "./list-evaluated2.js";
