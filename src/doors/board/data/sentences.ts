/** The words with which a reason speaks of its own task, where another sentence names it. */
const LEAD_WORDS = new Set(["it", "is", "in", "a"]);

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}#/]+/gu) ?? [];
}

/**
 * A fault of the task itself, such as a cycle, is among its reasons and again among what is in its way, there with a
 * remedy as its last sentence. Of such a repeat, this keeps only the remedy.
 */
export function withoutRepeats(sentences: readonly string[]): string[] {
  const said = sentences.map((sentence) => wordsOf(sentence).filter((word) => !LEAD_WORDS.has(word)));
  const shortened = sentences.map((sentence, at) => {
    const [, trouble, remedy] = /^(.+\.) ([A-Z][^.]+\.)$/s.exec(sentence) ?? [];
    const words = new Set(wordsOf(trouble ?? ""));
    return remedy && said.slice(0, at).some((earlier) => earlier.every((word) => words.has(word))) ? remedy : sentence;
  });
  return [...new Set(shortened)];
}
