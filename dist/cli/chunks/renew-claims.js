export { n as keepClaims } from "./renew-claims2.js";
