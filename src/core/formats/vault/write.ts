import { stringify } from "yaml";
import { mayName, plainNamer } from "../../graph/reasons/disclose.ts";
import type { RecordEntry } from "../../graph/record/entry.ts";
import { shortId, type Id } from "../../model/id.ts";
import type { Queue } from "../../graph/queue.ts";
import { toTask } from "../../graph/to-task.ts";
import type { Outgoing } from "../outgoing.ts";
import { changeInline, changeProse, withBlocksClosed, type ProseChange } from "../prose.ts";
import { pageNames } from "./names.ts";
import { sealed } from "./seal.ts";
import type { Format } from "../format.ts";

/** The pages that a task's records go on. Of plans only the latest counts. */
const RECORD_PAGES = [
  { page: "plan", kinds: ["plan"], from: -1 },
  { page: "notes", kinds: ["note", "handoff"], from: 0 },
  { page: "summary", kinds: ["summary"], from: 0 },
];

interface Vault {
  queue: Queue;
  names: ReadonlyMap<Id, string>;
  /** The far ends of the tasks' own links, closed tasks' too. */
  children: ReadonlyMap<Id, Id[]>;
  blocks: ReadonlyMap<Id, Id[]>;
}

/** The text of each file, by its name. The same queue gives the same bytes. */
function writeVault(queue: Queue, tasks: ReadonlyMap<Id, Outgoing>): Map<string, string> {
  const vault = {
    queue,
    names: pageNames(tasks),
    children: reversed(tasks, ({ parent }) => (parent === null ? [] : [parent])),
    blocks: reversed(tasks, ({ verdict: { id, state }, pastBlockers }) => [
      ...(state === "closed" ? queue.blockers(id).map((blocker) => queue.graph.nodes.finalId(blocker.id)) : []),
      ...pastBlockers,
    ]),
  };
  const files = new Map<string, string>();
  for (const [id, task] of tasks) {
    const add = (name: string, fields: object, parts: string[]): void => {
      const front = frontMatter(fields);
      const text = parts.filter(Boolean).join("\n\n").replace(/\r\n?/g, "\n");
      files.set(`${name}.md`, sealed(`${name}.md`, id, `${front}---\n\n${text}\n`));
    };
    const name = vault.names.get(id)!;
    const recordLinks: string[] = [];
    for (const { page, kinds, from } of RECORD_PAGES) {
      const records = task.records.filter(({ kind }) => kinds.includes(kind)).slice(from);
      if (records.length === 0) continue;
      recordLinks.push(`[[${name} (${page})|${page}]]`);
      const fields = { type: page, task: `[[${name}]]`, agents: [...new Set(records.map(({ agent }) => agent))] };
      add(`${name} (${page})`, fields, [`Task: [[${name}]]`, ...records.map((record) => recordSection(vault, record))]);
    }
    add(name, taskFields(queue, task), [
      `# ${plain(task.title)}`,
      plain(queue.reasons(id, plainNamer(queue)).join(" ").replaceAll("`", '"')),
      linkList(vault, task, recordLinks),
      task.body && `## Description\n\n${withWikiLinks(vault, task.body)}`,
    ]);
  }
  return files;
}

function reversed(tasks: ReadonlyMap<Id, Outgoing>, endsOf: (task: Outgoing) => Id[]): Map<Id, Id[]> {
  const owners = new Map([...tasks.keys()].map((id): [Id, Id[]] => [id, []]));
  for (const [id, task] of tasks) for (const end of endsOf(task)) owners.get(end)?.push(id);
  return owners;
}

/** The library leaves these as they are, and YAML 1.1 readers refuse them or take them for line ends. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function frontMatter(fields: object): string {
  const text = stringify(fields, { lineWidth: 0, defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" });
  return text.replace(UNPRINTABLE, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function taskFields(queue: Queue, { verdict, beadsId }: Outgoing): object {
  const { id, title, url, state, priority, labels, assignees, claim, metadata } = toTask(queue, verdict.id);
  const { createdAt, closedAt, status } = verdict.facts.item;
  return {
    type: "task",
    id,
    beads: beadsId ?? undefined,
    title,
    url: url || undefined,
    state,
    priority: state === "closed" ? undefined : priority,
    size: metadata.size,
    labels,
    assignees,
    agent: claim?.agent,
    created: new Date(createdAt).toISOString(),
    closed: state === "closed" && closedAt !== null ? new Date(closedAt).toISOString() : undefined,
    resolution: state === "closed" ? status : undefined,
    // Obsidian's graph colours by tag.
    tags: [`readyq/${state}`],
  };
}

function linkList({ queue, names, children, blocks }: Vault, task: Outgoing, recordLinks: string[]): string {
  const { id, facts } = task.verdict;
  const links = (ids: readonly (Id | null)[]): string[] =>
    [...new Set(ids)].flatMap((other) => {
      if (other === null || !mayName(queue, other)) return [];
      return names.has(other) ? `[[${names.get(other)}]]` : plain(shortId(queue.snapshot.repo, other));
    });
  const rows = {
    "Part of": links([task.parent]),
    Children: links(children.get(id)!),
    "Blocked by": links([...toTask(queue, id).blockedBy.map((blocker) => blocker.id), ...task.pastBlockers]),
    Blocks: links([...queue.dependents(id), ...blocks.get(id)!]),
    "Duplicate of": links([facts.item.native.duplicateOf]),
    "Discovered from": links(task.discoveredFrom),
    Related: links(task.related),
    "Pull requests": links(queue.closers(id).map((closer) => closer.id)),
    Records: recordLinks,
  };
  return Object.entries(rows)
    .flatMap(([heading, row]) => (row.length > 0 ? `- ${heading}: ${row.join(", ")}` : []))
    .join("\n");
}

function recordSection(vault: Vault, { kind, agent, at, git, text }: RecordEntry): string {
  const when = new Date(at).toISOString().slice(0, 16).replace("T", " ");
  const branch = git?.branch ? `Branch: ${plain(git.branch)}\n\n` : "";
  return `## ${when} UTC: ${kind} by ${plain(agent)}\n\n${branch}${withBlocksClosed(withWikiLinks(vault, text))}`;
}

/** An address, which is passed over, or a reference with what would join the wiki link's brackets. */
const REFERENCE =
  /(?:https?:\/\/|www\.)\S+|(\\?[![])?(?<![\p{L}\p{N}&\\])([a-z\d][\w-]{0,38}\/[\w.-]{1,100})?#(\d+)(?![\p{L}\p{N}])(\])?/giu;

/** The author's own `[[` links to nothing and embeds nothing, and a link's words cannot hold another link. */
const UNLINKED: ProseChange = {
  prose: (text) => text.replace(/\[{2,}|(?<!\\)\[$/g, (run) => "\\[".repeat(run.length)),
  link: ({ opening, words, closing }) =>
    opening + changeInline(words, UNLINKED).replace(/^\[([^\]]*)\](?!\()/, "\\[$1\\]") + closing,
};

/** `#12` becomes a link to that task's page. */
function withWikiLinks({ queue, names }: Vault, text: string): string {
  const escaped = (mark = ""): string => mark && `\\${mark.at(-1)}`;
  const linked = (whole: string, before?: string, repo = queue.snapshot.repo, number = "", after?: string): string => {
    const name = names.get(`${repo.toLowerCase()}#${number}`);
    return name === undefined ? whole : `${escaped(before)}[[${name}]]${escaped(after)}`;
  };
  return changeProse(text, { ...UNLINKED, prose: (prose) => UNLINKED.prose(prose).replace(REFERENCE, linked) });
}

/** On one line, with no markup. */
function plain(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*_[\]<>#|~$%=^&]/g, "\\$&");
}

export const markdownVault: Format = { name: "markdown", writer: { makes: "folder", write: writeVault } };
