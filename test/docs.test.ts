import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../src/doors/cli/program.ts";

const program = await createProgram();
const ROOT = join(import.meta.dirname, "..");
const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const read = (path) => readFileSync(path, "utf8");
const withoutCode = (text) => text.replace(/^(`{3,})[^]*?^\1/gm, "");

function anchorsOf(path) {
  const headings = withoutCode(read(path)).match(/^#+ .*/gm) ?? [];
  return headings.map((line) =>
    line
      .replace(/^#+ /, "")
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link between the pages leads somewhere", () => {
  const outside = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "SECURITY.md"];
  const broken = [...outside, ...pages.map((name) => `docs/${name}`)].flatMap((page) => {
    const prose = withoutCode(read(join(ROOT, page))).replace(/`[^`\n]*`/g, "");
    return Array.from(prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(([link, file, anchor]) => {
      const target = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page}: ${link}`];
    });
  });
  expect(broken).toEqual([]);
});

test("the manual's index lists every page", () => {
  const index = read(join(ROOT, "docs/README.md"));
  expect(pages.filter((name) => name !== "README.md" && !index.includes(`(${name})`))).toEqual([]);
});

test("every command is on a page besides the generated reference", () => {
  const text = pages.flatMap((name) => (name === "reference.md" ? [] : read(join(ROOT, "docs", name)))).join("\n");
  const commands = program.commands.map((command) => command.name());
  expect(commands.filter((name) => !new RegExp(`(\`|readyq )${name}[ \`]`).test(text))).toEqual([]);
});

test("every command line in the docs has a real command and real flags", () => {
  const text = ["README.md", ...pages.map((name) => `docs/${name}`)].map((page) => read(join(ROOT, page))).join("\n");
  const lines = Array.from(text.matchAll(/(?:^|^\$ |`)readyq ([a-z][a-z-]*)([^`\n|#]*)/gm));
  const wrong = lines.flatMap(([line, name, rest]) => {
    const command = program.commands.find((one) => one.name() === name);
    // Prose may begin a line with the product's name.
    if (!command) return line.startsWith("readyq") || name === "help" ? [] : [line];
    const known = [...program.options, ...command.options].flatMap(({ short, long }) => [short, long]);
    const flags = rest.split(" -- ")[0].match(/(?<= )--?[a-zA-Z][\w-]*/g) ?? [];
    return flags.every((flag) => known.includes(flag)) ? [] : [line];
  });
  expect(lines.length).toBeGreaterThan(50);
  expect(wrong).toEqual([]);
});

test("every file that the architecture page names exists", () => {
  const paths = read(join(ROOT, "docs/architecture.md")).match(/(?<=`)(?:src|test)\/[\w./-]*(?=`)/g);
  expect(paths.length).toBeGreaterThan(20);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
