export { t as WANTED, r as readExport } from "./formats.js";
