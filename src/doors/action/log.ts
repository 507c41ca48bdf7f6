import * as core from "@actions/core";

/** The runner obeys `::` at the start of a line and `##[` anywhere in one, so neither may come from data. */
function inert(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replaceAll("##[", "## [")
    .replace(/^\s*::/, ": :");
}

export const log = {
  info: (text: string): void => core.info(inert(text)),
  warning: (text: string): void => core.warning(inert(text)),
  fail: (text: string): void => core.setFailed(text.split("\n").map(inert).join("\n")),
};
