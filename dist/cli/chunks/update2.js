export { o as update } from "./update.js";
