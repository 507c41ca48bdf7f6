import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { readTextFile } from "../../../src/adapters/host/read-file.ts";
import { tempFolder } from "./temp-folder.ts";

function file(content: string) {
  const path = join(tempFolder(), "file");
  writeFileSync(path, content);
  return path;
}

const read = (path, maxBytes, stdin) => readTextFile({ cwd: tempFolder(), stdin: () => stdin }, path, maxBytes);

test("a file is read whole, without its byte order mark", async () => {
  const content = "é€".repeat(50_000);
  expect(await read(file(`\uFEFF${content}`), 250_003)).toBe(content);
});

test("a file past the limit is refused", async () => {
  const path = file("");
  truncateSync(path, 2 ** 20 + 1);
  await expect(read(path, 2 ** 20)).rejects.toThrow(`Cannot read ${path}: it is larger than the limit of 1 MB.`);
});

test("a missing file and a folder are told apart", async () => {
  await expect(read("none", 2 ** 20)).rejects.toThrow("there is no such file");
  await expect(read(tempFolder(), 10)).rejects.toThrow("it is a folder");
});

test("standard input is read to its end, however slowly it comes", async () => {
  const stdin = new PassThrough();
  const reading = read("-", 100, stdin);
  stdin.write("first ");
  await setImmediate();
  stdin.end("second");
  expect(await reading).toBe("first second");
});

test("standard input past the limit is refused without waiting for its end", async () => {
  const stdin = new PassThrough();
  stdin.write("x".repeat(11));
  await expect(read("-", 10, stdin)).rejects.toThrow(
    "Cannot read standard input: it is larger than the limit of 10 bytes.",
  );
});
