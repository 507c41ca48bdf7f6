import * as z from "zod/mini";
import { verbatim } from "../../core/briefing/echo.ts";
import { LABELLED_TYPES } from "../../core/formats/beads/key.ts";
import type { Incoming } from "../../core/formats/incoming.ts";
import { defuse, isInert, showsTheSame, withLinesSetApart } from "../../core/formats/inert.ts";
import { labelsMeaning, meaningsOfLabel, signsOf } from "../../core/graph/states/conventions.ts";
import type { Priority, Reading } from "../../core/graph/facts.ts";
import { blankItem, hasLabel, isLabelIn } from "../../core/model/item.ts";
import { quoted } from "../../core/model/wording.ts";
import { SECOND } from "../../core/model/time.ts";
import { DEFAULT_SETTINGS, QUEUE_LABEL, type Settings } from "../../core/settings/settings.ts";
import { withLaterDeferral } from "../../core/text/edit/details.ts";
import { linksIn } from "../../core/text/edit/lines.ts";
import { priorityOfLabel } from "../../core/text/priority.ts";
import { sizeOfLabel } from "../../core/text/size.ts";
import { standIn, type Draft } from "../edit/create/draft.ts";
import type { Editor } from "../edit/write/editor.ts";
import { detailFields, externalRefsField, labelsField, titleField } from "../edit/fields.ts";
import { requireRoom } from "../../engine/session/rewrite.ts";

/** Tells the user of something that is not imported as it was. Tasks with the same remark are named together. */
export type Remark = (task: Incoming, what: string) => void;

/** The hold for a repository that has no hold labels. */
export const FAR_OFF = Date.UTC(9000, 0);
/** Short enough for a title, even with every word in a code span. */
const CUT_TITLE = 120;

/** The task without its key and its links. */
export function draftOf(editor: Editor, format: string, task: Incoming, remark: Remark): Draft {
  const { item, source, hold } = task;
  const { settings } = editor.repoInfo;
  const say = (what: string): void => remark(task, what);
  requireRoom(`the body of ${item.id}`, item.title + task.text);

  const whole = item.title.replace(/[\s\p{Cc}]+/gu, " ").trim() || item.id;
  const fitting = z.safeParse(titleField, inertTitle(editor, whole)).data;
  if (fitting === undefined) say("Title cut short, and given in full in the body");
  const text = fitting === undefined ? `${whole}\n\n${task.text}`.trimEnd() : task.text;
  if (hold !== null) say("Put on hold, with the reason in the body");
  if (item.status === "open") remarkOnSigns(task, settings, say);
  const priority = source.priority ?? undefined;
  // A line of the body gives whole seconds.
  const dated = task.deferUntil === null ? undefined : Math.floor(task.deferUntil / SECOND) * SECOND;
  const defer = isHeld(task) && settings.holdLabels.length === 0 ? FAR_OFF : dated;

  return {
    ref: refOf(item.id),
    title: fitting ?? inertTitle(editor, `${Array.from(whole).slice(0, CUT_TITLE).join("")}…`),
    body: inertBody(editor, text, { priority, defer }, say),
    label: labelsOf(settings, task, say),
    priority,
    defer,
    ...metadataOf(task, format, say),
    blockedBy: [],
    blocks: [],
    related: [],
    discoveredFrom: [],
    plan: "",
  };
}

/** What the other drafts call a task. A link to an issue is given as `owner/repo#12`, which this must never be. */
export function refOf(id: string): string {
  return id.includes("#") ? JSON.stringify(id) : id;
}

/** A file is read by the default settings, which this repository's may differ from. */
function isHeld({ item, hold }: Incoming): boolean {
  return hold !== null || labelsMeaning(item, "hold", DEFAULT_SETTINGS).length > 0;
}

/** Other tools give labels and titles no meaning, so a task that they list as ready may not be ready here. */
function remarkOnSigns({ item }: Incoming, settings: Settings, say: (what: string) => void): void {
  for (const { name } of labelsMeaning(item, "hold", settings)) say(`Held by the label ${quoted(name)}`);
  if (signsOf(item, "no-task", settings).length > 0 && !hasLabel(item, settings.accept.labels))
    say("Left in triage until it is accepted, since its title, type or a label says that it is no task");
}

function statesLinks(reading: Reading): boolean {
  return linksIn(reading).length + reading.named.length + reading.order.length > 0 || reading.overLimit !== null;
}

function inertTitle(editor: Editor, title: string): string {
  const isPlain = (shown: string): boolean =>
    isInert(shown) &&
    !statesLinks(editor.judge([{ ...blankItem(standIn(editor.repoInfo.repo, 0)), title: shown }])[0]!.reading);
  const defused = defuse(title);
  if (isPlain(defused) && showsTheSame(title, defused)) return defused;
  // A plan's id stays in front, where later references look for it.
  const id = /^(?:Task )?[\w.-]*\d[a-z]?: /.exec(title)?.[0] ?? "";
  const asCode = (text: string): string => `\`${text.replaceAll("`", "'")}\``;
  return [id + asCode(title.slice(id.length))].find(isPlain) ?? asCode(title);
}

/** The file's fields alone decide a task's links, state and priority, whatever its text would mean here. */
function inertBody(
  editor: Editor,
  given: string,
  { priority, defer }: { priority?: Priority; defer?: number },
  say: (what: string) => void,
): string {
  // Such a comment would pass for one that readyq wrote.
  const text = given.replaceAll("<!-- readyq:", "<!-- was readyq:");
  const page = editor.page(standIn(editor.repoInfo.repo, 0));
  const quiet = withLinesSetApart(text, (some) => statesLinks(page.read(defuse(some))));
  const defused = defuse(quiet);
  const reading = page.read(defused);
  if (!isInert(defused) || !showsTheSame(quiet, defused) || statesLinks(reading)) {
    say("Text put in a code block, where it can mention nobody and link nothing");
    return verbatim(text);
  }
  if (quiet !== text) say("Lines that read as links are quoted, since only the file's own links count");
  const body = defer === undefined ? defused : withLaterDeferral(page, defused, defer);
  const defers = (reading.deferredUntil ?? 0) > (defer ?? editor.session.rest.now());
  // A priority in the file becomes a label, which overrides the text.
  if (body !== null && !defers && (reading.priority === null || priority !== undefined)) return body;
  say("Text put in a code block, where it can set no deferral or priority");
  return verbatim(text);
}

function labelsOf(settings: Settings, task: Incoming, say: (what: string) => void): string[] {
  const { item, source } = task;
  const own = [...Object.values(settings.labels).flat(), QUEUE_LABEL];

  const kept = item.labels.flatMap(({ name: given }) => {
    const name = z.safeParse(labelsField, [given]).data?.[0];
    const priority = name === undefined ? null : priorityOfLabel(name);
    const clashes = priority !== null && source.priority !== null && priority !== source.priority;
    if (name !== undefined && !isLabelIn(name, own) && !clashes) return name;
    const why =
      name === undefined ? "GitHub would refuse it" : clashes ? "it contradicts the priority" : "readyq sets it";
    say(`Label ${quoted(given.slice(0, 60))} left out, since ${why}`);
    return [];
  });

  const type = item.type?.toLowerCase() ?? "";
  // Its title and its usual labels go with it, and mean the same on GitHub. Its type does not.
  const typeSays = (meaning: "epic" | "no-task"): boolean =>
    signsOf(item, meaning, DEFAULT_SETTINGS).some(({ by }) => by === "type");
  const isEpic = typeSays("epic") || hasLabel(item, DEFAULT_SETTINGS.epicLabels);
  if (isEpic && settings.epicLabels.length === 0) say("Not marked as an epic, since the settings have no epic label");
  const needsHold = isHeld(task) && !kept.some((name) => meaningsOfLabel(name, settings).includes("hold"));
  return [
    ...kept,
    ...(LABELLED_TYPES.includes(type) || typeSays("no-task") ? [type] : []),
    ...(isEpic ? settings.epicLabels.slice(0, 1) : []),
    ...(needsHold ? settings.holdLabels.slice(0, 1) : []),
  ];
}

/** The format's name holds what the tool knew of the task. The other two keys that readyq keeps for itself become what they mean here. */
function metadataOf(
  { item, source }: Incoming,
  format: string,
  say: (what: string) => void,
): Pick<Draft, "metadata" | "size" | "externalRef"> {
  const given = source.metadata ?? {};
  const isObject = typeof given === "object" && !Array.isArray(given);
  const {
    externalRefs,
    size: givenSize,
    [format]: reserved,
    ...rest
  } = (isObject ? given : {}) as Record<string, unknown>;
  const kept = z.safeParse(detailFields.metadata, rest).data;
  if (kept === undefined || !isObject)
    say("Metadata left out, since it is not an object of one-word keys within the size limit");
  if (reserved != null) say(`Metadata ${quoted(format)} left out, since readyq sets it`);
  const origin = z.safeParse(detailFields.metadata, { [format]: source.origin }).data;
  if (!origin) say("Fields left out, since they are too large for metadata");

  const size = z.safeParse(detailFields.size, givenSize).data ?? undefined;
  const clashes = item.labels.some(({ name }) => (sizeOfLabel(name) ?? size) !== size);
  if (givenSize != null && (size === undefined || clashes))
    say(`Metadata \`size\` left out, since ${size ? "it contradicts a label" : "it is not XS, S, M, L or XL"}`);

  const asRef = (ref: unknown): string[] => z.safeParse(externalRefsField, [ref]).data ?? [];
  const refs = [externalRefs ?? []].flat().map(asRef);
  if (refs.some((ref) => ref.length === 0))
    say("Entries of the metadata `externalRefs` left out, since they are neither URLs nor like jira:ABC-1");
  return {
    metadata: { ...kept, ...origin },
    size: clashes ? undefined : size,
    externalRef: [...new Set([...asRef(`${format}:${item.id}`), ...refs.flat()])],
  };
}
