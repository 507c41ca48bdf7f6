export { r as next } from "./next.js";
