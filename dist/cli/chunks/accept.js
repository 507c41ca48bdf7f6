export { t as accept } from "./accept2.js";
