import { SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";
import { listed, problem, warning, type Finding } from "../diagnose/finding.ts";
import type { Survey } from "../diagnose/survey.ts";
import { stepsOf, text, type YamlFile } from "../workflows.ts";

/** Other bots, such as those that bump versions, are rightly outsiders. */
const AGENT = /^(claude|copilot|chatgpt-codex|codex|cursor|devin|google-labs-jules|openhands|opencode|amazon-q)\b/;
const CLAUDE = "claude[bot]";

/** Agents whose claims, records and issues do not count, because they act as a bot that is not trusted. */
export function* checkBots(files: readonly YamlFile[], settings: Settings, { bots }: Survey): Generator<Finding> {
  const { trusted, runsAs } = settings;
  const isOutsider = (login: string): boolean => !trusted.includes(login) && !runsAs.includes(login);
  const remedy = (login: string): string =>
    `If only insiders can direct it, put this in ${SETTINGS_PATH}: trusted: [${[...trusted, login].map((name) => `"${name}"`).join(", ")}]`;

  for (const [login, { opened, recorded }] of [...bots].filter(([name]) => isOutsider(name))) {
    const lead = `${login} is not trusted, so`;
    if (recorded.length > 0)
      yield problem("bots", `${lead} its claims and records on ${listed(recorded)} are ignored.`, remedy(login));
    else if (AGENT.test(login))
      yield warning("bots", `${lead} the text of ${listed(opened)} counts as an outsider's.`, remedy(login));
  }

  // Without a token of its own, that Action posts as the Claude app.
  const step = stepsOf(files).find(
    ({ uses, inputs }) => /^anthropics\/claude-code-action@/i.test(uses) && !text(inputs.github_token),
  );
  if (!step || !isOutsider(CLAUDE) || bots.has(CLAUDE)) return;
  const message = `${step.file.path} runs an agent as ${CLAUDE}, which is not trusted, so its claims would be ignored.`;
  yield warning("bots", message, remedy(CLAUDE));
}
