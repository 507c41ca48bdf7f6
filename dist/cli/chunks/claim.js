export { t as attach, n as claim, i as renew } from "./claim2.js";
