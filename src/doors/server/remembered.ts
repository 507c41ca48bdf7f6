import type { View } from "../../engine/sync/view.ts";

const MOST_REMEMBERED = 100;

const ANSWERS = new WeakMap<View, Map<string, unknown>>();

/** Agents and boards ask the same few questions between two syncs. The answers go when their view does. */
export async function remembered<T>(view: View, question: string, answer: () => Promise<T>): Promise<T> {
  const answers = ANSWERS.get(view) ?? new Map<string, unknown>();
  ANSWERS.set(view, answers);
  const found = (answers.get(question) as T | undefined) ?? (await answer());
  answers.delete(question);
  answers.set(question, found);
  if (answers.size > MOST_REMEMBERED) answers.delete(answers.keys().next().value!);
  return found;
}
