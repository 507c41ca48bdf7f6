// Remembers the title and body that a reader was last shown, so that its edit can be told from what others saved since.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface ShownText {
  title: string;
  body: string;
}

const DAY = 86_400_000;

/** Today's and yesterday's, in that order. A folder for each day lets old texts go without a look at each file. */
function keptDays(): [string, string] {
  const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return [dayOf(Date.now()), dayOf(Date.now() - DAY)];
}

function pathOf(stateDir: string, day: string, key: string): string {
  return join(stateDir, "shown", day, `${createHash("sha256").update(key).digest("hex").slice(0, 32)}.json`);
}

/** A read must work where nothing can be written. An edit then starts from the mirror's copy. */
export function keepShown(stateDir: string, key: string, { title, body }: ShownText): void {
  const days = keptDays();
  const folder = join(stateDir, "shown");
  try {
    if (mkdirSync(join(folder, days[0]), { recursive: true, mode: 0o700 }) !== undefined) {
      for (const day of readdirSync(folder)) if (!days.includes(day)) rmSync(join(folder, day), { recursive: true });
    }
    writeFileSync(pathOf(stateDir, days[0], key), JSON.stringify({ title, body }), { mode: 0o600 });
  } catch {}
}

export function recallShown(stateDir: string, key: string): ShownText | undefined {
  for (const day of keptDays()) {
    try {
      const { title, body } = JSON.parse(readFileSync(pathOf(stateDir, day, key), "utf8")) as Partial<ShownText>;
      if (typeof title === "string" && typeof body === "string") return { title, body };
    } catch {
      // It was not shown on that day, or a full disk cut the file short.
    }
  }
  return undefined;
}
