// Numbers, lists, names and dates as every message and briefing writes them.
import type { Time } from "./item.ts";

/** With thousands separators, whatever the machine's locale. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c`, or `a, b and 7 more` when there are more than `most`. */
export function series<T>(items: readonly T[], word: (item: T) => string, most = 3): string {
  const words = items.slice(0, most).map((item) => word(item));
  if (items.length > most) words.push(`${figure(items.length - most)} more`);
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}

/** How many blockers, children or members of a cycle are named before the rest are only counted. */
export const MOST_NAMED = 5;

/** A series as long as a reason has room for. */
export function listed<T>(values: readonly T[], word: (value: T) => string): string {
  return series(values, word, MOST_NAMED);
}

/** A label's or an agent's name as code, so that it can hold no markup, mention or second line. */
export function quoted(name: string): string {
  return `\`${name.replaceAll(/[`\p{Cc}\u2028\u2029]/gu, "").replaceAll("@", "(at)")}\``;
}

/** As much of a bad value as an error message quotes. */
export function shorten(text: string): string {
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

/** Null for a time that is no date. */
export function dated(time: Time): string | null {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return null;
  const [day, clock] = date.toISOString().split("T") as [string, string];
  return clock.startsWith("00:00:00") ? day : `${day} ${clock.slice(0, 5)} UTC`;
}

/** `40s`, `12m`, `3h 5m` or `4d 2h`. Up to three days are given in hours, as a night's agents add up to that. */
export function spanInWords(seconds: number): string {
  const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3600)];
  const pair = (count: number, size: number, large: string, small: string): string =>
    `${figure(Math.floor(count / size))}${large}${count % size > 0 ? ` ${count % size}${small}` : ""}`;
  if (Math.round(seconds) < 60) return `${Math.round(seconds)}s`;
  if (minutes < 60) return `${minutes}m`;
  return hours < 72 ? pair(minutes, 60, "h", "m") : pair(hours, 24, "d", "h");
}

type Part = string | false | null | undefined;

/** The parts that are there, one a line. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n");
}

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n\n");
}
