// What labels, issue types and titles mean by common use, beside the lists in the settings.
import type { Settings } from "../../settings/settings.ts";
import { isLabelIn, type Item, type Label } from "../../model/item.ts";

export type Meaning = "hold" | "no-task" | "epic";

/** What shows that an issue is an epic, or is no task. `name` is the label, the type, or the title's opening word. */
export type Sign = { by: "label" | "type" | "title"; name: string } | { by: "pin" };

/** These say what kind of label follows. Any other prefix names a subject: `area: support`, `epic: tracking`. */
const PREFIX =
  /^(?:\d+|[scztk]|e(?= needs)|status|state|stat|stage|progress|workflow|flag|lifecycle|triage|resolution|res|closed|issue|type|kind|category|meta|do not merge|estado|statut|tipo) /;

const WANTED =
  "(?:(?:more|further|additional|a|ux|ui|product|author|user|team|maintainer|minimal) )*" +
  "(?:design|decision|discussion|spec|specs|specification|repro|repro steps|reproduction|reproducer|steps to reproduce|" +
  "info|information|details|clarification|feedback|input|response|reply|answer|triage|refinement|approval|rfc|human)";

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})$`, "u");
}

const PATTERNS: [Meaning, RegExp][] = [
  [
    "hold",
    anyOf(
      "(?!(?:.* )?(?:not|non|un|longer|was|ad) blocked)(?:.* )?blocked(?: (?:on|by) .*)?|blocked .*",
      // One that awaits its implementation waits for exactly what the queue hands out.
      "(?:a?waiting|wait (?:for|on))(?! (?:(?:for|on) )?(?:implementation|volunteers?|pickup|list|room)$)(?: .*)?",
      "(?:on ?hold|hold|paused|deferred|postponed|parked)(?: (?:until|to|for|by|on|pending|indefinitely)\\b.*)?",
      "ice ?box(?:ed)?|some ?day(?: maybe)?",
      `(?:needs?|requires?|pending) ?${WANTED}(?: (?:from|by|or|and) .*| ${WANTED})?|${WANTED} (?:needed|required|pending)`,
      "triage|untriaged|to triage|(?:cannot|can not|cant) repro(?:duce)?",
      "(?:wont|will not) ?(?:fix|do|implement)|not planned",
      "bloquead[oa]|bloquée?|blockiert|заблокировано|已?阻塞|保留|보류|en attente|en espera|em espera",
    ),
  ],
  [
    "no-task",
    anyOf(
      "(?:(?:questions?|discussions?|support)(?: or| and)? ?)+(?:request|help)?|brainstorm(?:ing)?",
      "rfc|request for comments?|announcements?|(?:possible |potential )?duplicate|invalid|spam",
    ),
  ],
  ["epic", anyOf("(?:epic|tracking|meta|umbrella|roadmap)(?: issue)?|tracker")],
];

/** `🚧 Status: On-Hold`, `S-waitingOnAuthor` and `won't fix` as lower-case words with single spaces. */
function wordsOf(name: string): string {
  const text = name
    .normalize("NFKC")
    .replaceAll(/(?<![\w:]):[\w+-]{1,40}:/g, " ")
    .replaceAll(/(?<=[a-z])(?=[A-Z][a-z])/g, " ")
    .replaceAll(/['’]/g, "");
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

function meaningOfName(name: string): Meaning | null {
  for (let words = wordsOf(name); ; words = words.replace(PREFIX, "")) {
    const found = PATTERNS.find(([, pattern]) => pattern.test(words));
    if (found || !PREFIX.test(words)) return found?.[0] ?? null;
  }
}

export function isPlainLabel(name: string, { plainLabels }: Settings): boolean {
  return isLabelIn(name, plainLabels);
}

/** A backlog has few labels and many issues. */
const meanings = new WeakMap<Settings, Map<string, Meaning[]>>();

export function meaningsOfLabel(name: string, settings: Settings): Meaning[] {
  if (!meanings.has(settings)) meanings.set(settings, new Map());
  const known = meanings.get(settings)!;
  if (!known.has(name)) known.set(name, readLabel(name, settings));
  return known.get(name)!;
}

function readLabel(name: string, settings: Settings): Meaning[] {
  if (isPlainLabel(name, settings)) return [];
  const listed: Meaning[] = [];
  if (isLabelIn(name, settings.holdLabels)) listed.push("hold");
  if (isLabelIn(name, settings.epicLabels)) listed.push("epic");
  // A label that the settings give another job has only that one. Above all, readyq must not act on its own labels.
  const projects = Object.values(settings.projects).map(({ label }) => label);
  const hasJob = isLabelIn(name, [...Object.values(settings.labels).flat(), ...settings.accept.labels, ...projects]);
  const usual = listed.length > 0 || hasJob ? null : meaningOfName(name);
  return usual ? [usual] : listed;
}

export function labelsMeaning(item: Pick<Item, "labels">, meaning: Meaning, settings: Settings): Label[] {
  return item.labels.filter(({ name }) => meaningsOfLabel(name, settings).includes(meaning));
}

/** After any emoji and other tags: `[word]`, `(word)`, `word:` or `word - `. Bare "Support:" and "meta:" are scopes. */
function titlePattern(words: string, bracketedOnly: string): RegExp {
  const tags = String.raw`(?:[^\p{L}\p{N}\[(【]*[\[(【][^\])】]{0,40}[\])】]){0,3}?[^\p{L}\p{N}\[(【]*`;
  const bracketed = String.raw`[\[(【]\s*(${words}|${bracketedOnly})\s*[\])】]`;
  return new RegExp(String.raw`^${tags}(?:${bracketed}|(${words})(?: #?\d+)?(?:\s*[:：]|\s+[-–—|]\s))`, "iu");
}

const TITLES: Record<Exclude<Meaning, "hold">, RegExp[]> = {
  "no-task": [titlePattern("wip|draft|rfc|question|discussion|announcement", "support"), /^(WIP)\b/],
  epic: [titlePattern("epic|tracking(?: issue)?|umbrella|roadmap", "meta|tracker"), /^(tracking issue) for\b/i],
};

/** Most titles have none of these, which is quicker to see than that no pattern fits. */
const TITLE_MARK = /[:：[(【|–—]| - |^(?:tracking|wip)/i;

function signsInNames({ type, title }: Item, meaning: keyof typeof TITLES): Sign[] {
  const signs: Sign[] = type !== null && meaningOfType(type) === meaning ? [{ by: "type", name: type }] : [];
  for (const pattern of TITLE_MARK.test(title) ? TITLES[meaning] : []) {
    const match = pattern.exec(title);
    if (match) signs.push({ by: "title", name: (match[1] ?? match[2])! });
  }
  return signs;
}

const typeMeanings = new Map<string, Meaning | null>();

function meaningOfType(type: string): Meaning | null {
  if (!typeMeanings.has(type)) typeMeanings.set(type, meaningOfName(type));
  return typeMeanings.get(type)!;
}

export function namesItselfEpic(item: Item): boolean {
  return (item.type !== null || TITLE_MARK.test(item.title)) && signsInNames(item, "epic").length > 0;
}

/** The labels, issue type, title and pin that give an issue this meaning. */
export function signsOf(item: Item, meaning: keyof typeof TITLES, settings: Settings): Sign[] {
  return [
    ...labelsMeaning(item, meaning, settings).map(({ name }): Sign => ({ by: "label", name })),
    ...signsInNames(item, meaning),
    ...(item.pinned && meaning === "no-task" ? [{ by: "pin" } as const] : []),
  ];
}
