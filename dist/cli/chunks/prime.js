export { i as prime } from "./prime2.js";
