export { r as blocked, i as list, a as ready } from "./list3.js";
