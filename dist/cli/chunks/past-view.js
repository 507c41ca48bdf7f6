export { i as viewAsOf } from "./past-view2.js";
