import { SETTINGS_PATH } from "../../core/settings/settings.ts";
import type { DoctorReport } from "../setup/doctor.ts";
import type { FileChange } from "../setup/files/apply-pieces.ts";
import type { InitReport } from "../setup/init.ts";
import type { UninstallReport } from "../setup/uninstall.ts";
import { listed, type Finding } from "../setup/diagnose/finding.ts";
import type { FirstRun } from "../setup/diagnose/preview.ts";
import type { Example, KeptOff, ReadyList } from "../setup/diagnose/ready-list.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";
import { paragraphs } from "../../core/model/wording.ts";

const LONGEST_TITLE = 70;
const DRY_RUN = "Dry run: nothing was changed.";

export function renderInit(report: InitReport): string {
  const { files, firstRun, uses } = report;
  const changed = files.some(({ action }) => action !== "none" && action !== "keep");
  const steps = [
    uses &&
      `Check that ${uses} is a copy of readyq that is public, or shared with this repository. --uses names another.`,
    "Commit these files, merge them, and start the workflow once from the Actions tab.",
    ...CLIENTS.map(({ name, title, nextStep }) => report[name] && nextStep && `In ${title}, ${nextStep}.`),
    "Run `readyq doctor`.",
  ].filter(Boolean);
  return paragraphs(
    fileRows(files),
    changed ? "" : "The files need no change.",
    report.queue ? renderReadyList(report.queue) : "",
    firstRun ? renderFirstRun(firstRun) : `The first run was not previewed: ${report.notPreviewed}`,
    ...report.findings.map((finding) => row(finding.level, withRemedy(finding))),
    report.dryRun ? DRY_RUN : changed ? `Next:\n${steps.map((step) => `- ${step}`).join("\n")}` : "",
  );
}

function renderReadyList({ ready, first, keptOff }: ReadyList): string {
  const lines = first.map((task) => `  ${nameOf(task)} (P${task.priority})`);
  if (ready.length > first.length) lines.push(`  and ${ready.length - first.length} more: \`readyq ready --limit 0\``);
  const kept = keptOff.reduce((sum, { numbers }) => sum + numbers.length, 0);
  return paragraphs(
    [ready.length === 0 ? "No task is ready." : `Ready, best first (${ready.length}):`, ...lines].join("\n"),
    kept === 0
      ? ""
      : `Kept off that list (${kept}). \`readyq why N\` explains one, and settings go in ${SETTINGS_PATH}.`,
    ...keptOff.map(renderKeptOff),
  );
}

function renderKeptOff({ reason, numbers, examples, remedy }: KeptOff): string {
  const shown = examples.filter(({ title, detail }) => title !== null || detail !== undefined);
  const others = numbers.filter((number) => !shown.some((example) => example.number === number));
  return [
    `${reason} (${numbers.length}):`,
    ...shown.map((example) => nameOf(example) + (example.detail ? ` — ${example.detail}` : "")),
    ...(others.length > 0 ? [listed(others)] : []),
    `→ ${remedy}`,
  ].join("\n  ");
}

function nameOf({ number, title }: Example): string {
  const letters = Array.from((title ?? "(an outsider's)").replace(/\s+/g, " "));
  return `#${number} ${letters.slice(0, LONGEST_TITLE).join("")}${letters.length > LONGEST_TITLE ? "…" : ""}`;
}

function renderFirstRun({ repo, ready, blocked, writes, changes }: FirstRun): string {
  const state = `${repo} has ${ready} ready and ${blocked} blocked.`;
  if (writes === 0) return `${state} A run would change nothing.`;
  const lines = changes.map(({ what, numbers }) => `- ${what}${numbers.length > 0 ? ` on ${listed(numbers)}` : ""}`);
  return [`${state} The first run would:`, ...lines].join("\n");
}

export function renderDoctor({ checks, findings, queue }: DoctorReport): string {
  const rows = Object.entries(checks).flatMap(([check, status]) => {
    const own = findings.filter((finding) => finding.check === check);
    return own.length === 0 ? row(status, check) : own.map((one) => row(one.level, `${check}: ${withRemedy(one)}`));
  });
  const tally = (level: string): string => {
    const { length } = findings.filter((finding) => finding.level === level);
    return `${length} ${level}${length === 1 ? "" : "s"}`;
  };
  const skipped = Object.values(checks).includes("skipped") ? " Skipped checks could not read what they need." : "";
  return paragraphs(
    queue ? renderReadyList(queue) : "",
    rows.join("\n"),
    `${tally("problem")}, ${tally("warning")}.${skipped}`,
  );
}

export function renderUninstall({ dryRun, files, labels }: UninstallReport): string {
  const changed = files.some(({ action }) => action === "delete" || action === "update");
  return paragraphs(
    fileRows(files) || "No file here holds anything that init wrote.",
    (labels ?? []).map(({ name, action, note }) => row(action, `the label "${name}"`, note)).join("\n"),
    labels === null
      ? "The labels, the queue issue and readyq's comments stay on GitHub. --labels deletes the labels."
      : "The queue issue and readyq's comments stay on GitHub.",
    "Once the workflow is gone, unpin and close the queue issue: its briefing would go on calling tasks ready.",
    dryRun
      ? DRY_RUN
      : changed
        ? "Commit this and merge it. Until then the workflow runs, and makes its labels again."
        : "",
  );
}

function fileRows(files: readonly FileChange[]): string {
  return files
    .filter(({ action }) => action !== "none")
    .map(({ path, action, note }) => row(action, path, note))
    .join("\n");
}

function withRemedy({ message, remedy }: Finding): string {
  return `${message}\n→ ${remedy}`;
}

function row(word: string, text: string, note?: string): string {
  const width = 9;
  return word.padEnd(width) + (note ? `${text}\n${note}` : text).replaceAll("\n", `\n${" ".repeat(width)}`);
}
