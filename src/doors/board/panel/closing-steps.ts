import type { ShownTask } from "../../server/contract.ts";

/** A heading or a lead-in, which would be left with nothing under it. */
const INTRODUCES = /^#{1,6} |(?::|\*\*|--|==)$/;

/** A body that ends with its steps, word for word, need not show them a second time. */
export function withoutClosingSteps(body: string, steps: ShownTask["steps"]): string {
  if (steps.length === 0) return body;
  const lines = body.trimEnd().split(/\r?\n/);
  const last = lines.slice(-steps.length).map((line) => line.trimEnd());
  const areSteps = steps.every(({ text, done }, at) => last[at] === `- [${done ? "x" : " "}] ${text}`);
  const before = lines.slice(0, -steps.length).join("\n").trimEnd();
  return areSteps && !INTRODUCES.test(before.split("\n").at(-1)!) ? before : body;
}
