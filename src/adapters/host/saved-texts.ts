// Texts that are kept in the state folder: what a reader was last shown, and what could not be posted.
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY } from "../../core/model/time.ts";
import { readValue, digest } from "./value-files.ts";

/** What a reader was last shown, so that its edit can be told from what others have saved since. */
export interface ShownText {
  title: string;
  body: string;
}

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Today's and yesterday's, in that order. A folder for each day lets old texts go without a look at each file. */
function keptDays(): [string, string] {
  return [dayOf(Date.now()), dayOf(Date.now() - DAY)];
}

function pathOf(stateDir: string, day: string, key: string): string {
  return join(stateDir, "shown", day, `${digest(key, 32)}.json`);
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
    const { title, body } = readValue<Partial<ShownText>>(pathOf(stateDir, day, key)) ?? {};
    if (typeof title === "string" && typeof body === "string") return { title, body };
  }
  return undefined;
}

/** Keeps a text that could not be posted, and gives its path. */
export function keepUnsent(stateDir: string, name: string, text: string): string {
  const folder = join(stateDir, "unsent");
  const safeName = name.replace(/[^\w.-]/g, "+").slice(0, 80);
  const path = join(folder, `${dayOf(Date.now())}-${safeName}-${randomBytes(3).toString("hex")}.md`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, text, { mode: 0o600 });
  return path;
}
