import { createHash } from "node:crypto";
import type { Id } from "../../model/id.ts";
import type { Outgoing } from "../outgoing.ts";

/** Far below any file system's 255, so that a whole path still fits in Windows' 260 characters. */
const MOST_TITLE_BYTES = 80;
const MOST_ID_BYTES = 40;

/** What Windows, macOS or a wiki link cannot hold, and what would open a comment, a formula or code in a link. */
const UNSAFE = /[<>:"/\\|?*#^[\]`%$\p{Cc}\p{Cf}\p{Cs}\p{Cn}\s]+/gu;
const DEVICE = /^(?=(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$))/i;

/** Each task's page, without `.md`: its number or id, then its title. */
export function pageNames(tasks: ReadonlyMap<Id, Outgoing>): Map<Id, string> {
  const taken = new Set<string>();
  return new Map(
    [...tasks].map(([id, { verdict, title, withheld }]) => {
      const { number } = verdict.facts.item;
      let lead = number === null ? safe(id, MOST_ID_BYTES).replaceAll(" ", "-") : String(number);
      // Another tracker's ids may differ only in what a file's name loses.
      if (lead === "" || taken.has(foldName(lead)))
        lead += `~${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
      taken.add(foldName(lead));
      return [id, `${lead} ${withheld ? "" : safe(title, MOST_TITLE_BYTES)}`.trim().replace(DEVICE, "_")];
    }),
  );
}

/** Equal for names that some file system takes for one. */
export function foldName(name: string): string {
  return name.normalize("NFC").toUpperCase().toLowerCase();
}

function safe(text: string, mostBytes: number): string {
  const words = text.normalize("NFC").replace(UNSAFE, " ").trim();
  const { read } = new TextEncoder().encodeInto(words, new Uint8Array(mostBytes));
  return words.slice(0, read).replace(/^[. ]+|[. ]+$/g, "");
}
