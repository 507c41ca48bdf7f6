const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
// Emoji and several scripts need their joiners, so only those that touch ASCII are strays.
const STRAY_JOINER = /(?<![^ -~\n])[\u200c\u200d]|[\u200c\u200d](?![^ -~\n])/g;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000][ \u00a0\u2000-\u200a\u202f\u205f\u3000]*/g;
// A letter at a time, because normalising a long run of marks takes quadratic time.
const ACCENTED = /\p{L}\p{M}{1,4}/gu;
const NOT_PLAIN = /[^ -~\n\t]/;

/** The body without what pasting leaves behind, so that Markdown sees the structure its author saw. */
export function clean(body: string): string {
  if (!NOT_PLAIN.test(body)) return body;
  return (
    body
      .replace(ACCENTED, (letter) => letter.normalize("NFC"))
      .replace(/\r\n?|[\u2028\u2029]/g, "\n")
      .replace(INVISIBLE, "")
      .replace(STRAY_JOINER, "")
      // Two at most: four would start a code block.
      .replace(ODD_SPACES, (run) => (run.length > 1 ? "  " : " "))
  );
}

const LOOKALIKE = /[\uff01-\uff5e‘’ʼ“”„«»「」『』【】、،‐‑−―〜・]/g;
const PLAIN_FORMS: Record<string, string> = {
  "‘’ʼ": "'",
  "“”„«»": '"',
  "「『【": "[",
  "」』】": "]",
  "、،": ",",
  "‐‑−": "-",
  "―": "—",
  "〜": "~",
  "・": "•",
};

/** Full-width and typographic characters as their plain forms. The length is kept, so offsets hold for both texts. */
export function fold(text: string): string {
  return text.replace(LOOKALIKE, (character) => {
    const code = character.charCodeAt(0);
    if (code >= 0xff01) return String.fromCharCode(code - 0xfee0);
    return Object.entries(PLAIN_FORMS).find(([forms]) => forms.includes(character))![1];
  });
}

/** The lower-case words of a label or a short value, without emoji or punctuation. */
export function termsOf(text: string): string[] {
  const plain = fold(text)
    .toLowerCase()
    .replace(/(?<![a-z\d]):[a-z\d_+-]{1,40}:/g, " ");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Scripts that join words or particles without spaces. They are read a character at a time, so that a phrase can match in the middle of a run. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;

/** Lower-case Latin text without its accents, which people often leave out. */
export function unaccented(text: string): string {
  return text.replace(/[à-ÿ]/g, (letter) => letter.normalize("NFD")[0]!);
}

/** Scripts and agents post bodies with `\n` in place of line breaks. Code spans, and lines that only mention one, stay. */
export function withLineBreaks(body: string): string {
  if (!body.includes("\\n")) return body;
  const lines = body.trimEnd().split("\n");
  const isEscaped = (line: string): boolean =>
    !/^(?: {4}|\t|>)/.test(line) && (lines.length === 1 || /\\n(?:\\r|\\n|[-*#] |#{2})/.test(line));
  const unescape = (line: string): string =>
    line.replace(/(?<!`)`[^`]{1,200}`(?!`)|(?:\\r)?\\n/g, (found) => (found[0] === "`" ? found : "\n"));
  return lines.map((line) => (isEscaped(line) ? unescape(line) : line)).join("\n");
}
