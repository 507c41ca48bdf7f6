/** A summary's lines by what they are about, without the headings that said so. */
export interface SummaryParts {
  built: string[];
  decisions: string[];
  unverified: string[];
  followUps: string[];
}

interface SummaryInput {
  body: string;
  decision: readonly string[];
  userDecision: readonly string[];
  unverified: readonly string[];
  followUp: readonly string[];
}

/** The text as given, followed by a section for each list that is not empty. */
export function composeSummary({ body, decision, userDecision, unverified, followUp }: SummaryInput): string {
  const items = (texts: readonly string[], suffix = ""): string[] =>
    texts.filter((text) => text.trim() !== "").map((text) => `- ${text.trim().replace(/\s+/g, " ")}${suffix}`);
  const sections = {
    Decisions: [...items(decision, " (by the agent)"), ...items(userDecision, " (by the user)")],
    Unverified: items(unverified),
    "Follow-ups": items(followUp),
  };
  const written = Object.entries(sections).map(
    ([heading, lines]) => lines.length > 0 && `### ${heading}\n\n${lines.join("\n")}`,
  );
  return [body, ...written].filter(Boolean).join("\n\n");
}

const TOPICS: [keyof SummaryParts, RegExp][] = [
  ["decisions", /^(?:(?:key|design|user|agent) )?(?:decisions?|decided|what was decided)\b/i],
  ["unverified", /^(?:what(?:'s| is) )?(?:unverified|untested|not (?:yet )?(?:verified|tested))\b/i],
  ["followUps", /^(?:follow[- ]?ups?|next steps?)\b/i],
  ["built", /^(?:built|what was built|summary|changes)\b/i],
];

/** A heading, a line in bold, or a few words and a colon; then whatever follows on that line. */
const LABEL =
  /^(?:#{1,6}\s+(?<heading>.*)|(?<bullet>[-*+]\s+)?(?:\*\*(?<bold>[^*]{1,60})\*\*:?|(?<plain>[\p{L}'’() -]{1,40}):)(?<rest>.*))$/u;

export function readSummary(text: string): SummaryParts {
  const parts: SummaryParts = { built: [], decisions: [], unverified: [], followUps: [] };
  let current: keyof SummaryParts = "built";
  let fenced = false;
  for (const line of text.split("\n")) {
    if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
    const { heading, bullet, bold, plain, rest = "" } = (fenced ? null : LABEL.exec(line))?.groups ?? {};
    const label = (heading ?? bold ?? plain ?? "").replace(/^[^\p{L}]+/u, "");
    const topic = TOPICS.find(([, words]) => words.test(label))?.[0];
    if (topic === undefined) {
      if (heading !== undefined) current = "built";
      parts[current].push(line);
      continue;
    }
    // A label on a list item covers that item alone.
    if (bullet === undefined || rest.trim() === "") current = topic;
    // "Decision (user): …" says more than its topic.
    if (rest.trim() !== "")
      parts[topic].push(`- ${/\b(?:user|agent)\b/i.test(label) ? `${label.replace(/:$/, "")}: ` : ""}${rest.trim()}`);
  }
  return parts;
}
