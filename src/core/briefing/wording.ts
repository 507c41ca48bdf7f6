/** With thousands separators, whatever the machine's locale. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a, b and c`, or `a, b and 7 more` when there are more than `most`. */
export function series<T>(items: readonly T[], word: (item: T) => string, most = 3): string {
  const words = items.slice(0, most).map((item) => word(item));
  if (items.length > most) words.push(`${figure(items.length - most)} more`);
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}
