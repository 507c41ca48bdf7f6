import { expect, test } from "vitest";
import { readExport } from "../../../src/core/formats/formats.ts";

const line = '{"id":"bd-1","title":"One"}';

test("an empty list holds no issues, and says so", () => {
  expect(readExport("[]\n", "file", 0)).toMatchObject({ items: [], warnings: ["file holds no issues."] });
});

test.each([
  ["blank lines and CRLF", `\r\n${line}\r\n\r\n`],
  ["an array", `[\n${line}\n]`],
  ["one indented object", JSON.stringify(JSON.parse(line), null, 2)],
])("beads issues are recognised in %s", (_, text) => {
  expect(readExport(text, "file", 0).items).toMatchObject([{ id: "bd-1" }]);
});

test.each([
  ["file is empty. Expected one of these", " \n"],
  ["PowerShell's > writes UTF-16", Buffer.from(`\uFEFF${line}`, "utf16le").toString()],
  ["file, line 2 has a merge conflict marker", `${line}\n<<<<<<< HEAD\n${line}\n=======\n>>>>>>> main\n`],
  ["file, line 2 stops in the middle of its JSON, so the file looks cut short", `${line}\n{"id":"bd-2","tit`],
  ["file, line 1 stops in the middle of its JSON. Export it again with: bd", `{"id":\n${line}`],
  [
    "file, line 1 stops in the middle of its JSON, so the file looks cut short. Export it again with: gh",
    '[{"number":1,"labels":[]',
  ],
  ["file, line 3 stops in the middle", '[\n  {\n    "number": 1,\n'],
  ["file, line 3 is not JSON", "[\n  {\n    number: 1\n  }\n]"],
  ["file is in no format that readyq reads", "12\tOPEN\tFaster start-up\n"],
  ["file, entry 1 is 12, not an issue", "[12, 13]"],
  ['file, line 1 has neither a "number" nor an "id"', '{"message":"Not Found"}'],
])("refused: %s", (words, text) => {
  expect(() => readExport(text, "file", 0)).toThrow(
    expect.objectContaining({ code: "bad-input", message: expect.stringContaining(words) }),
  );
});
