import { createBodyReader } from "../../src/core/text/read-body.ts";

const SMALL = 16 * 1024;
const LARGE = 64 * 1024;

/** Four times the text costs 4 times the CPU if reading is linear, and 16 times if it is quadratic. */
export const MOST_GROWTH = 8;

const ROUNDS = 5;
/** Each measurement lasts at least this long, so that the clock's grain does not matter. */
const LEAST_MS = 20;

const fill = (unit, length) => unit.repeat(Math.floor(length / unit.length));
const repeated =
  (unit, before = "", after = "") =>
  (size) =>
    before + fill(unit, size - before.length - after.length) + after;
const halves = (first, second) => (size) => fill(first, size / 2) + fill(second, size / 2);

function numbered(piece, before = "") {
  return (size) => {
    let text = before;
    for (let index = 1; text.length + piece(index).length <= size; index++) text += piece(index);
    return text;
  };
}

/** Each makes a body of at most the given length. Most repeat one reference, so that the limit does not cut them short. */
const FILLERS = {
  "plain prose": repeated("The export needs a header row and a test. "),
  "one long word": repeated("a"),
  "one long number": repeated("9", "Blocked by #"),
  "spaces inside a line": repeated(" ", "Blocked by", "x"),
  "spaces in a heading": repeated(" ", "## Blocked by", "x"),
  "spaces before a line break": repeated(" ", "*a* b", "c\nd"),
  "non-breaking spaces": repeated("\u00a0 ", "Blocked by", "x"),
  "blank lines": repeated("\r\n"),
  hashes: repeated("#"),
  "colons and shortcodes": repeated(":a"),
  "emoji with joiners": repeated("👩\u200d💻"),
  "combining marks": repeated("\u0301", "Blocked by a"),
  "combining marks out of order": repeated("\u0301\u0323", "Blocked by a"),
  "text without spaces": repeated("依赖于#2，"),
  "a path": repeated("a/"),
  "an address that ends in dots": repeated(".", "Blocked by https://github.com/a"),
  addresses: repeated("https://github.com/acme/lib/issues/2 "),
  "phrases with no object": repeated("blocked by "),
  "phrases in one sentence": repeated("depends on #2 and "),
  "labels in one line": repeated("Priority: Size: "),
  deferrals: repeated("Deferred until: soon. "),
  negations: repeated("not ", "", "blocked by #2"),
  "one long run": repeated("#2, ", "Blocked by "),
  "a run with dash titles": repeated("#2 - a title, ", "Blocked by "),
  "distinct mentions": numbered((index) => `#${index} `),
  ranges: repeated("#2-#26, ", "Blocked by "),
  "many subjects, many phrases": (size) =>
    numbered((index) => `#${index + 1000}, `)(size / 2) + fill("needs #2 and ", size / 2),
  "references before their phrase": repeated("#2 must land first "),
  "closing keywords": repeated("fixes #2 "),
  "bracketed titles": repeated("(a)", "Blocked by #2 "),
  "nested brackets": halves("(needs #2 ", ")"),
  "open brackets": repeated("blocked by ("),
  "quotation marks": repeated(`"needs '`),
  "open links": repeated("[a]("),
  "open link addresses": repeated("[a](<b"),
  "open link titles": repeated('[a](b "'),
  "nested links": halves("[", "]"),
  "nested images": halves("![a", "](b)"),
  "link definitions": numbered((index) => `[${index}]: b\n`),
  "an open link definition": repeated("a\n", "["),
  "an open definition title": repeated("a\n", '[a]: b "'),
  emphasis: repeated("*a _b "),
  "nested emphasis": halves("**a ", " b**"),
  tildes: repeated("~a ~~b "),
  "struck references": repeated("~~#2~~, ", "Blocked by "),
  "backticks of every length": numbered((index) => `${"`".repeat(index)} a `),
  "entities and escapes": repeated("&#x \\* &amp; "),
  "open comments": repeated("a <!-- "),
  "open tags": repeated('<a href="x '),
  "one tag's attributes": repeated(" b=c", "<a"),
  "nested HTML lists": halves("<ul><li>#2 ", "</li></ul>"),
  "nested details": halves("<details><summary>Blocks</summary>", "</details>"),
  "nested quotes": repeated("> "),
  "lazy quotes": repeated("> a\nb\n"),
  "quotes among lazy lines": repeated("> # a\nb\n"),
  "nested list markers": repeated("- "),
  "a list that keeps deepening": numbered((index) => `${"  ".repeat(index)}- #2\n`),
  checkboxes: repeated("- [ ] a\n"),
  "a long section": repeated("- #2\n", "## Blocked by\n"),
  "unlinked blockers": numbered((index) => `- team ${index % 400}\n`, "## Blocked by\n"),
  "plans' ids": repeated("T001-T009, ", "Blocked by "),
  "long ranges": repeated("#2-#400, ", "Blocked by "),
  "later references": repeated("the fix in #2 and ", "Depends on "),
  "sentences of order": repeated("do this after #2 lands and before "),
  "words for a state": repeated("Status: blocked, on hold ("),
  "phrases after words": repeated("the schema (a) must land first "),
  "phrases in two parts": repeated("被 von setzt merge "),
  "verbs that come last": repeated("#2に依存し、"),
  "fences that stay open": repeated("```a\n"),
  "written line breaks": repeated("a `b\\n\\n"),
  "a checklist of issues": repeated("- [ ] a #2\n"),
  "a stack": repeated("- #2 a\n- #500 ⬅\n", "Stack:\n"),
  "a chain of arrows": repeated("#2 → #3 → "),
  headings: repeated("## Blocked by\n"),
  "wrapped lines": repeated("#2 and\n"),
  fences: repeated("```[tasklist]\n- #2\n```\n"),
  "a long table": repeated("| #2 | #3 |\n", "| Issue | Blocked by |\n|-|-|\n"),
  "a wide table": (size) => ["|Blocks", "|------", "|#2    "].map((cell) => fill(cell, size / 3 - 1)).join("\n"),
  "a wide table with short rows": (size) =>
    `${fill("|a", size / 4)}\n${fill("|-", size / 4)}\n${fill("a\n", size / 2 - 2)}`,
  "a table of keys": repeated("| Blocked by | #2 |\n", "| a | b |\n|-|-|\n"),
};

/** A body with no reference and no phrase is never parsed, so each shape follows a link. */
export const OPENING = "Blocked by #1\n\n";

export const SHAPES = Object.entries(FILLERS).map(([name, filler]) => ({
  name,
  body: (size) => OPENING + filler(size - OPENING.length),
}));

function cpuMs(work) {
  const start = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    work();
    const { user, system } = process.cpuUsage(start);
    const spent = (user + system) / 1000;
    if (spent >= LEAST_MS) return spent / runs;
  }
}

/** For each shape: the least CPU time, in milliseconds, to read 16 KB and 64 KB of it, and the ratio of the two. */
export function measureBodies() {
  const read = createBodyReader({ phrases: { blockedBy: ["ขึ้นอยู่กับ"] }, host: "github.com" });
  const time = (body) => cpuMs(() => read(body, { repo: "acme/app", number: 500, pullRequest: true }));
  return SHAPES.map(({ name, body }) => {
    const [small, large] = [body(SMALL), body(LARGE)];
    let [smallMs, largeMs] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      smallMs = Math.min(smallMs, time(small));
      largeMs = Math.min(largeMs, time(large));
    }
    return { name, smallMs, largeMs, growth: largeMs / smallMs };
  });
}

if (import.meta.main) {
  const results = measureBodies();
  const row = (name, ...cells) => console.log(name.padEnd(32) + cells.map((cell) => cell.padStart(10)).join(""));
  row("Shape", "16 KB, ms", "64 KB, ms", "Growth");
  for (const { name, smallMs, largeMs, growth } of results) {
    row(name, smallMs.toFixed(2), largeMs.toFixed(2), growth.toFixed(1));
  }
  const missed = results.filter(({ growth }) => growth > MOST_GROWTH).map(({ name }) => name);
  console.log(
    `\n${missed.length} of ${results.length} shapes grew more than ${MOST_GROWTH} times. ${missed.join(", ")}`,
  );
  process.exitCode = missed.length > 0 ? 1 : 0;
}
