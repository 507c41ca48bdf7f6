export { t as lookForNews } from "./task-news2.js";
