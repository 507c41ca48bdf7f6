export { i as prime } from "./prime.js";
