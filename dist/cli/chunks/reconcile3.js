export { n as reconcile } from "./reconcile2.js";
