import { UserError } from "../../../core/model/user-error.ts";
import type { Overview } from "../../../adapters/github/github.ts";
import { DEFAULT_SETTINGS, MAX_SETTINGS_BYTES, SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";

export async function readSettings(file: Overview["settingsFile"]): Promise<Settings> {
  if (!file) return DEFAULT_SETTINGS;
  if (file.bytes > MAX_SETTINGS_BYTES) {
    throw new UserError(
      "bad-settings",
      `${SETTINGS_PATH} has ${file.bytes} bytes, and the limit is ${MAX_SETTINGS_BYTES}. Shorten it.`,
    );
  }
  if (file.text === null) {
    throw new UserError(
      "bad-settings",
      `${SETTINGS_PATH} is not UTF-8 text; an editor or PowerShell may have saved it as UTF-16. Save it as UTF-8.`,
    );
  }
  // Loaded on demand: most repositories have no file, and the parser is a good part of start-up.
  const { parseSettings } = await import("../../../core/settings/parse-settings.ts");
  return parseSettings(file.text);
}

export function requireIssues({ repo, hasIssues }: Pick<Overview, "repo" | "hasIssues">): void {
  if (hasIssues) return;
  const advice = "Turn them on under Settings → General → Features.";
  throw new UserError("issues-off", `Issues are turned off in ${repo}, so it has no queue.`, { advice });
}
