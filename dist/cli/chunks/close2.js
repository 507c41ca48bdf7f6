export { t as close } from "./close.js";
