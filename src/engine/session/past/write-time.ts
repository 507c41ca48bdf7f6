import type { Time } from "../../../core/model/item.ts";
import { counted } from "../../../core/model/wording.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../core/model/time.ts";
import { offsetAt } from "./read-time.ts";

/** In this machine's zone, which it names, and in a form that `readTime` takes back. */
export function writeTime(time: Time): string {
  const offset = offsetAt(time);
  const wall = new Date(time + offset).toISOString().replace("T", " ").slice(0, -5);
  const zone = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return `${wall} UTC${offset === 0 ? "" : `${offset < 0 ? "-" : "+"}${zone}`}`;
}

export function writeSpan(span: number): string {
  if (span >= 2 * DAY) return counted(Math.floor(span / DAY), "day");
  if (span >= 2 * HOUR) return counted(Math.floor(span / HOUR), "hour");
  if (span >= 2 * MINUTE) return counted(Math.floor(span / MINUTE), "minute");
  return counted(Math.floor(span / SECOND), "second");
}
