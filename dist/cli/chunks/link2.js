export { t as link, i as unlink } from "./link.js";
