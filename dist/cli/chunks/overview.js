export { t as overview } from "./overview2.js";
