export { t as close } from "./close2.js";
