import { findMarker } from "../marker.ts";
import { withoutComments } from "../visible.ts";
import { readCommand } from "./commands.ts";

/** Ends a comment that readyq must post without a marker, since a marker would keep its links from being read. */
export const NO_ANSWER = "<!-- posted by readyq -->";

/** Whether a comment's text can answer a question. The caller must check its author. A quoted marker is no marker. */
export function couldAnswer(body: string): boolean {
  if (findMarker(body) || readCommand(body) || body.trimEnd().endsWith(NO_ANSWER)) return false;
  return withoutComments(body).trim() !== "";
}
