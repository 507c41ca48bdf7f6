import type { Check } from "./check.ts";
import { ACCESS_CHECKS } from "./checks/access.ts";
import { CHANGE_CHECKS } from "./checks/changes.ts";
import { CLAIM_CHECKS } from "./checks/claims.ts";
import { LIMIT_CHECKS, PRODUCT_CHECKS } from "./checks/product.ts";
import { PULL_CHECKS } from "./checks/pulls.ts";
import { NotAsked, Scratch, type Target } from "./scratch.ts";

/** The questions under "Unconfirmed" in docs/github.md, in its order. */
export const QUESTIONS = [...CLAIM_CHECKS, ...CHANGE_CHECKS, ...ACCESS_CHECKS, ...PULL_CHECKS, ...LIMIT_CHECKS];
export const CHECKS = [...QUESTIONS, ...PRODUCT_CHECKS];

export interface Row {
  id: string;
  /** `ERROR` is a check that broke off, so it says nothing of the question. */
  result: "held" | "DID NOT HOLD" | "not asked" | "ERROR";
  detail: string;
}

interface Options {
  checks?: Check[];
  /** Once aborted, no further check begins. */
  signal?: AbortSignal;
  onRow?: (row: Row) => void;
}

/** Throws `Refused`, before any write, for a repository that is not scratch. */
export async function runSuite(target: Target, { checks = CHECKS, signal, onRow }: Options = {}) {
  const scratch = new Scratch(target);
  await scratch.enter();
  const rows: Row[] = [];
  let leftBehind = await scratch.cleanUp();
  for (const check of checks) {
    if (signal?.aborted) {
      rows.push({ id: check.id, result: "ERROR", detail: "The run was stopped." });
      continue;
    }
    rows.push(await answer(check, scratch));
    onRow?.(rows.at(-1)!);
    leftBehind = await scratch.cleanUp();
  }
  const passed = leftBehind.length === 0 && rows.every(({ result }) => result === "held" || result === "not asked");
  return { rows, leftBehind, passed };
}

async function answer(check: Check, scratch: Scratch): Promise<Row> {
  const { id } = check;
  try {
    const [held, detail] = await check.ask(scratch);
    return { id, result: held ? "held" : "DID NOT HOLD", detail };
  } catch (error) {
    return { id, result: error instanceof NotAsked ? "not asked" : "ERROR", detail: (error as Error).message };
  }
}

/** Markdown, which reads well in a terminal too. */
export function toTable(rows: Row[]): string {
  const line = (id: string, result: string, detail: string) =>
    `| ${id.padEnd(18)} | ${result.padEnd(12)} | ${detail.replace(/[\s|]+/g, " ")} |`;
  const body = rows.map(({ id, result, detail }) => line(id, result, detail));
  return [line("Check", "Result", "Seen"), line("-".repeat(18), "-".repeat(12), "----"), ...body].join("\n");
}
