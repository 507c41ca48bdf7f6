export { t as deferralOf } from "./typed-time2.js";
