export { n as deferralOf } from "./typed-time2.js";
