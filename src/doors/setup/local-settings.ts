import { parseSettings } from "../../core/settings/parse-settings.ts";
import { OTHER_SETTINGS_PATH, SETTINGS_PATH, type Settings } from "../../core/settings/settings.ts";
import type { Clone } from "./files/clone.ts";

/** The settings file as it is in the clone, merged or not. Null if there is none. */
export function readLocalSettings(clone: Clone): { text: string; settings: Settings } | null {
  const text = clone.read(SETTINGS_PATH) ?? clone.read(OTHER_SETTINGS_PATH);
  return text === null ? null : { text, settings: parseSettings(text) };
}
