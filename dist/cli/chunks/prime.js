export { r as prime } from "./prime2.js";
