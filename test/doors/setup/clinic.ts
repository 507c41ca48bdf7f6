import { expect } from "vitest";
import { doctor } from "../../../src/doors/setup/doctor.ts";
import { setUp } from "../../doors.ts";
import { EXAMPLE, project, WAKE, WAKE_EXAMPLE, WORKFLOW } from "./project.ts";

export const GOOD = EXAMPLE.replace("OWNER", "acme");

/** A clone and its default branch, both with a sound workflow unless `files` says otherwise. Null is no file. */
export async function clinic(files = {}, options = {}) {
  const present = Object.fromEntries(
    Object.entries({ [WORKFLOW]: GOOD, [WAKE]: WAKE_EXAMPLE, ...files }).filter(([, text]) => text !== null),
  );
  const doors = await setUp({ ...options, repo: { ...options.repo, files: present } });
  const copy = doors.github.createRepo("acme/readyq");
  const clone = project(present);
  const examine = async ({ token = doors.github.userToken("maintainer"), ...overrides } = {}) => {
    const context = doors.context({ cwd: clone.cwd, token, ...overrides });
    const report = await doctor({ ...context, env: { PATH: process.env.PATH, ...context.env } });
    for (const { remedy } of report.findings) expect(remedy).toMatch(/^[A-Z]\S* \S/);
    return report;
  };
  return { ...doors, clone, copy, examine };
}

/** Each expected finding is its level and check, such as "problem token", and a part of its message or remedy. */
export function expectFindings(report, ...expected) {
  const found = report.findings.map(({ level, check, message, remedy }) => [
    `${level} ${check}`,
    `${message} ${remedy}`,
  ]);
  expect(found).toEqual(expected.map(([kind, part]) => [kind, expect.stringContaining(part)]));
  expect(report.ok).toBe(!expected.some(([kind]) => kind.startsWith("problem")));
}
