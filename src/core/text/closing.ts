// GitHub's closing keywords, as in "Fixes #12".
import type { Passage } from "./words/passage.ts";
import { textAt, type Word } from "./words/word.ts";

/** As a part of a pattern. */
export const CLOSES = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)";
const KEYWORD = new RegExp(`^${CLOSES}$`);

/** Whether the reference at `at` comes straight after one of GitHub's closing keywords. */
export function isClosed(words: Word[], at: number): boolean {
  const keyword = words[at - (textAt(words, at - 1) === ":" ? 2 : 1)];
  return keyword?.kind === "word" && KEYWORD.test(keyword.text);
}

/** GitHub wants a keyword for each issue and knows no grammar: "does not fix #1" closes #1. */
export function readClosing({ words, findings }: Passage): void {
  words.forEach((word, at) => {
    if (word.kind === "reference" && isClosed(words, at)) findings.close(word.text);
  });
}
