export { t as launch } from "./launch.js";
