export { t as create, n as createMany } from "./create2.js";
