import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findToken } from "../../../src/adapters/host/token.ts";
import { tempFolder } from "./temp-folder.ts";

test("GH_TOKEN comes before GITHUB_TOKEN, and both are trimmed", () => {
  expect(findToken({ GH_TOKEN: "one\r\n", GITHUB_TOKEN: "two" }, "github.com")).toBe("one");
  expect(findToken({ GH_TOKEN: " ", GITHUB_TOKEN: " two" }, "github.com")).toBe("two");
});

test.each(["Bearer secret", '"secret"', "secret\nmore", "secret…"])("%j is refused and not repeated", (token) => {
  expect(() => findToken({ GH_TOKEN: token }, "github.com")).toThrow(/^GH_TOKEN holds(?!.*secret)/s);
});

test("without gh, the message says to install it", () => {
  expect(() => findToken({ PATH: tempFolder() }, "github.com")).toThrow(/gh is not installed\. Set GH_TOKEN/);
});

describe.skipIf(process.platform === "win32")("with a stand-in for gh", () => {
  function withGh(script: string) {
    const PATH = tempFolder();
    writeFileSync(join(PATH, "gh"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return { PATH };
  }

  test("it is asked for the host's token", () => {
    expect(findToken(withGh('echo "$1,$2,$3,$4"'), "git.example.com")).toBe("auth,token,--hostname,git.example.com");
  });

  test("when it is logged out, the message says how to log in", () => {
    expect(() => findToken(withGh("exit 1"), "github.com")).toThrow(
      expect.objectContaining({ code: "bad-token", message: expect.stringContaining("gh auth login --hostname") }),
    );
  });
});
