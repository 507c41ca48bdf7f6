export { t as MAX_EXPORT_BYTES, r as readExport } from "./formats.js";
