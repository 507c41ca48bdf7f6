export { t as release } from "./release2.js";
