export { t as handOffClaims } from "./hand-off2.js";
