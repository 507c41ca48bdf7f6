// Scores the grammar on labelled issues: `npm run accuracy -- FILE.jsonl`. See "Accuracy" in docs/links.md.
import { readFileSync } from "node:fs";
import { createBodyReader } from "../../src/core/text/read-body.ts";

interface Labelled {
  repo: string;
  number: number;
  kind: "issue" | "pr";
  title: string;
  body: string;
  /** The references that it waits for, as `#12` or `owner/name#12`. */
  blockedBy: string[];
  /** The plan's ids and titles that it waits for. */
  blockedByName: string[];
  /** Whether it says that it waits for something that is no issue. */
  unlinked: boolean;
}

const [path] = process.argv.slice(2);
if (!path) throw new Error("Give the path of a JSONL file of labelled issues.");

const read = createBodyReader({ phrases: {}, host: "github.com" });
const stated = { all: 0, missed: [] as string[] };
const others = { all: 0, blocked: [] as string[] };

for (const line of readFileSync(path, "utf8").trim().split("\n")) {
  const item = JSON.parse(line) as Labelled;
  const source = { repo: item.repo, number: item.number, pullRequest: item.kind === "pr" };
  const readings = [read(item.title, { ...source, part: "title" }), read(item.body, source)];
  const linked = readings.flatMap(({ links, stackedOn }) => [...links.blockedBy, ...stackedOn]);
  const held = readings.some(({ named }) => named.some(({ type, binding }) => type === "blockedBy" && binding));
  const name = `${item.repo}#${item.number}`;

  if (item.blockedBy.length > 0 || item.blockedByName.length > 0 || item.unlinked) {
    stated.all++;
    // A body counts as missed if any one of its blockers is neither linked nor covered by a statement that holds it.
    const wanted = item.blockedBy.map((id) => (id.startsWith("#") ? item.repo + id : id).toLowerCase());
    const allLinked = wanted.every((id) => linked.includes(id)) && item.blockedByName.length === 0 && !item.unlinked;
    if (!allLinked && !held) stated.missed.push(name);
  } else {
    others.all++;
    if (linked.length > 0 || held) others.blocked.push(name);
  }
}

function report(what: string, wrong: string[], all: number): void {
  console.log(`${what}: ${wrong.length} of ${all} (${((100 * wrong.length) / Math.max(all, 1)).toFixed(1)}%)`);
  for (const name of wrong) console.log(`  ${name}`);
}

report("Bodies with a stated blocker that was missed", stated.missed, stated.all);
report("Other bodies that were blocked", others.blocked, others.all);
