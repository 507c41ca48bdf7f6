export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const SPAN = /^(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)$/;
const UNITS = { ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** A length of time as people type it, such as 30s or 2h, in milliseconds. NaN if it is none. */
export function readSpan(text: string): number {
  if (text === "0") return 0;
  const match = SPAN.exec(text.trim().toLowerCase());
  if (!match) return Number.NaN;
  const unit = (match[2] === "ms" ? "ms" : match[2]![0]) as keyof typeof UNITS;
  return Math.round(Number(match[1]) * UNITS[unit]);
}
