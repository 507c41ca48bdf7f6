// The package's main file loads its parts in a way that a bundler cannot follow, so its ES build is named.
export { createScanner, getNodeValue, parse, parseTree, printParseErrorCode } from "jsonc-parser/lib/esm/main.js";
export type { Node, ParseError } from "jsonc-parser/lib/esm/main.js";
