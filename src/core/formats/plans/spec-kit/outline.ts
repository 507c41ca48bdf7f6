// Splits a spec-kit tasks.md into its phases and tasks.

const TASK_ID = String.raw`T-?\d{1,5}(?:[a-z]|[.-]\d{1,2}(?!\d))?`;
export const TASK_LINE = new RegExp(
  String.raw`^([ \t]*)(?:[-*+]|\d+[.)]|#{3,6})\s+\[(.?)\]\s+((?:~~|[*_\x60[]|\[P\] )*(${TASK_ID})(?![a-z\d]).*)$`,
  "imu",
);
const HEADING = /^ {0,3}(#{1,6})\s+(.*)$/;
const STORY = /\b(?:user story\s*|US)(\d+)/i;

export interface Entry {
  id: string;
  /** What is between its brackets. */
  box: string;
  /** Its own line from the id on, and the lines that belong to it. */
  lines: string[];
  /** The heading that it is straight under. */
  under: string;
}

export interface Section {
  heading: string;
  /** The number of the user story that it delivers. */
  story?: string;
  /** Its lines that belong to no task. */
  lines: string[];
  /** Those of them that are neither code nor a comment. */
  prose: string[];
  entries: Entry[];
}

/** The first section is what comes before any heading below the title. */
export function readOutline(text: string): { title: string; sections: Section[] } {
  const sections: Section[] = [{ heading: "", lines: [], prose: [], entries: [] }];
  let title = "";
  let under = "";
  let open: { entry: Entry; indent: number } | null = null;
  let afterBlank = false;
  for (const { line, kind } of linesOf(text.replace(/^---\n(?:\s*[\w-]+:.*\n)+\s*---\n/, ""))) {
    if (kind === "comment") continue;
    const section = sections.at(-1)!;
    const task = kind === "prose" ? TASK_LINE.exec(line) : null;
    const heading = kind === "prose" && !task ? HEADING.exec(line) : null;
    const indent = /^[ \t]*/.exec(line)![0].length;
    if (task) {
      const entry = { id: task[4]!.replace("t", "T"), box: task[2]!, lines: [task[3]!], under };
      section.entries.push(entry);
      // A task that is a heading owns all that follows, indented or not.
      open = { entry, indent: line.trimStart().startsWith("#") ? -1 : indent };
    } else if (heading) {
      const [level, words] = [heading[1]!.length, heading[2]!.replace(/\s+/g, " ").trim()];
      const story = STORY.exec(words)?.[1];
      open = null;
      under = words;
      if (level === 1 && title === "") title = words;
      else if (level <= 2 || /^\W*phase\b/i.test(words) || isNextStory(words, section))
        sections.push({
          heading: words,
          story: story ?? (level > 2 ? section.story : undefined),
          lines: [],
          prose: [],
          entries: [],
        });
      else section.lines.push(line);
      if (level > 2) sections.at(-1)!.prose.push(line);
    } else if (
      open &&
      (line.trim() === "" || indent > open.indent || (!afterBlank && !/^\s*(?:[-*+>]|```)/.test(line)))
    ) {
      open.entry.lines.push(line.slice(Math.min(indent, open.indent < 0 ? 0 : open.indent + 2)));
    } else {
      open = null;
      section.lines.push(line);
      if (kind === "prose") section.prose.push(line);
    }
    afterBlank = line.trim() === "";
  }
  return { title, sections };
}

export function isParallel({ lines }: Entry): boolean {
  return /\[P\]/i.test(lines[0]!.replace(/`[^`]{4,}`/g, ""));
}

/** A task without [P] is a step by itself. A heading ends a run of [P] tasks, as between tests and their code. */
export function stepsOf({ entries }: Section): Entry[][] {
  const steps: Entry[][] = [];
  for (const [index, entry] of entries.entries()) {
    const before = entries[index - 1];
    if (before && isParallel(before) && isParallel(entry) && before.under === entry.under) steps.at(-1)!.push(entry);
    else steps.push([entry]);
  }
  return steps;
}

/** Some plans put all their stories in one phase, each under a heading of its own. */
function isNextStory(heading: string, section: Section): boolean {
  const story = /^\W*(?:user story\s*|US)(\d+)/i.exec(heading)?.[1];
  return story !== undefined && story !== section.story && !/depend|parallel/i.test(section.heading);
}

function* linesOf(text: string): Generator<{ line: string; kind: "prose" | "code" | "comment" }> {
  let fence = "";
  let inComment = false;
  for (const line of text.split("\n")) {
    const [, marks = "", info = ""] = /^\s*(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(line) ?? [];
    if (!fence && (inComment || /^\s*<!--/.test(line))) {
      inComment = !line.includes("-->");
      yield { line, kind: "comment" };
      continue;
    }
    yield { line, kind: fence || marks ? "code" : "prose" };
    if (!fence) fence = marks;
    else if (marks.startsWith(fence) && info.trim() === "") fence = "";
  }
}
