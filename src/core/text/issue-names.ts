// The keys by which a plan's id or a whole title finds an issue, whatever the case, punctuation and leading zeros.
import type { NamedLink } from "../graph/facts.ts";

/** What people put before an id without making it another one: `Task T002` is `T002`, and `Task 003` is `003`. */
const NOUN = /^(?:task|issue|story|ticket|任务|任務|タスク|작업|태스크|epic(?! \d)) (?=\p{L}+ \d|\d)/u;
/** Tags and scopes that come before the name proper: `[Backend]`, `(P1)`, `feat(api):`. */
const TAG = /^[^\p{L}\p{N}[(【]*(?:[[(【]([^\])】]*)[\])】]|\p{L}+(?:\([^)]*\))?!?:)/u;
/** Up to two words, then a word with a digit in it. In a slug such as `T002-add-login`, the id ends at its last digit. */
const LEADING_ID = /^[^\p{L}\p{N}]*((?:\p{L}+ #?){0,2}[\p{L}\p{N}._-]*\d(?:[a-z](?!\p{L}))?)(?![\p{L}\p{N}])/iu;
const MOST_TAGS = 3;

function keyOf(text: string): string {
  const parts =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return parts.map((part) => part.replace(/^0+(?=\d)/, "")).join(" ");
}

function idKey(text: string): string {
  return `id ${keyOf(text).replace(NOUN, "")}`;
}

export function keyOfName({ kind, text }: NonNullable<NamedLink["name"]>): string {
  return kind === "id" ? idKey(text) : `title ${keyOf(text)}`;
}

/** Every key that finds this title: its id, and its words with and without the tags and the id before them. */
export function keysOfTitle(title: string): string[] {
  const keys = new Set<string>();
  const addId = (text: string): string | undefined => {
    const match = LEADING_ID.exec(text);
    // In "3 ways to cache" the number counts something. "003 Add login" and "3: Add login" are numbered.
    if (!match || (/^[1-9]\d*$/.test(match[1]!) && /^ \p{L}/u.test(text.slice(match[0].length)))) return undefined;
    keys.add(idKey(match[1]!));
    return text.slice(match[0].length);
  };
  let rest = title;
  for (let tags = 0; tags <= MOST_TAGS; tags++) {
    keys.add(`title ${keyOf(rest)}`);
    const tag = TAG.exec(rest);
    if (tag) addId(tag[1] ?? "");
    else {
      const words = addId(rest);
      if (words && /^\s*[-–—:.)|]/.test(words)) keys.add(`title ${keyOf(words)}`);
      break;
    }
    rest = rest.slice(tag[0].length);
  }
  keys.delete("title ");
  return [...keys];
}

/** Plans filed as issues say "Task 215" for #215. */
export function keyOfNumber(number: number | null): string {
  return keyOfName({ kind: "id", text: `Task ${number}` });
}
