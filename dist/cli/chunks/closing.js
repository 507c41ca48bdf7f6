// src/core/text/words/word.ts
/** The text at `index`, or nothing past either end of the line. */
function textAt(words, index) {
	return words[index]?.text ?? "";
}
// src/core/text/closing.ts
/** As a part of a pattern. */
const CLOSES = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)";
const KEYWORD = new RegExp(`^${CLOSES}$`);
/** Whether the reference at `at` comes straight after one of GitHub's closing keywords. */
function isClosed(words, at) {
	const keyword = words[at - (textAt(words, at - 1) === ":" ? 2 : 1)];
	return keyword?.kind === "word" && KEYWORD.test(keyword.text);
}
/** GitHub wants a keyword for each issue and knows no grammar: "does not fix #1" closes #1. */
function readClosing({ words, findings }) {
	words.forEach((word, at) => {
		if (word.kind === "reference" && isClosed(words, at)) findings.close(word.text);
	});
}
export { textAt as i, isClosed as n, readClosing as r, CLOSES as t };
