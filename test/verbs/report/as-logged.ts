import assert from "node:assert/strict";
import type { Report } from "../../../src/verbs/report/schema.ts";
import type { Night } from "../../night/play.ts";

const ENDINGS = { finished: "finished", limit: "limited", crash: "failed", hang: "timed-out", question: "asked" };
/** A claim comes a few seconds before its agent starts. */
const SLACK = 30_000;

const sum = (values) => Number(values.reduce((total, value) => total + (value ?? 0), 0).toFixed(6));
const numbers = (tasks) => tasks.map(({ number }) => number).toSorted((a, b) => a - b);
const isNear = (iso: string, time: number) => Math.abs(Date.parse(iso) - time) <= SLACK;

/** Throws unless the report's figures are those of the night's own log. */
export function expectAsLogged(report: Report, { stints, tasks, epic }: Night["log"]) {
  const merged = tasks.filter(({ mergedAt }) => mergedAt !== null);
  assert.deepEqual(numbers(report.landed), numbers(merged));
  for (const { number, pull, mergedAt } of merged) {
    const landed = report.landed.find((task) => task.number === number)!;
    assert(landed.pull?.number === pull && isNear(landed.landedAt, mergedAt!), `#${number} landed otherwise`);
  }
  const asking = report.needsPerson.filter(({ needs }) => needs === "answer");
  assert.deepEqual(numbers(asking), numbers(tasks.filter(({ awaitsAnswer }) => awaitsAnswer)));
  assert.deepEqual(
    report.failed.map(({ number, failures }) => [number, failures.length]),
    tasks.filter(({ failures }) => failures > 0).map(({ number, failures }) => [number, failures]),
  );
  assert.deepEqual(
    report.epics.map(({ number, done, total }) => [number, done, total]),
    [[epic, merged.length, tasks.length]],
  );

  assert.equal(report.attempts.length, stints.length);
  for (const stint of stints) {
    const attempt = report.attempts.findLast(
      ({ number, start }) => number === stint.task && Date.parse(start) <= stint.from,
    )!;
    const told = JSON.stringify({ stint, attempt });
    assert(attempt.agent === stint.agent && isNear(attempt.start, stint.from), told);
    assert.equal(attempt.rework.length > 0, stint.isRework, told);
    assert(isNear(attempt.end!, stint.to), told);
    // Nobody saw how a killed one would have ended.
    if (stint.end === "killed") continue;
    assert.deepEqual([attempt.client, attempt.ending], [stint.client, ENDINGS[stint.end]], told);
    if (stint.end === "finished") assert(Math.abs(attempt.seconds * 1000 - (stint.to - stint.from)) <= 1000, told);
    assert.equal(attempt.cost, stint.usage?.cost ?? null, told);
  }
  for (const { client, inputTokens, outputTokens, cost, unknownCost, attempts } of report.usage.clients) {
    const own = stints.filter((stint) => stint.client === client && stint.usage).map(({ usage }) => usage!);
    const priced = own.filter((usage) => usage.cost !== null);
    assert.deepEqual(
      [inputTokens ?? 0, outputTokens ?? 0, cost, attempts - unknownCost],
      [
        sum(own.map((usage) => usage.inputTokens)),
        sum(own.map((usage) => usage.outputTokens)),
        priced.length > 0 ? sum(priced.map((usage) => usage.cost)) : null,
        priced.length,
      ],
    );
  }
  const worked = sum(stints.map(({ from, to }) => to - from));
  assert(Math.abs(report.usage.seconds * 1000 - worked) <= worked / 50, "The agents' time differs");
}
