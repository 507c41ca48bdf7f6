export { t as EARLY_LOOKS, n as keepClaim, r as lookAtKept, i as renewKept } from "./keeper2.js";
