import { calibration, HABITS } from "../verbs/report/histories.ts";
import { rounded, type Figure } from "./figure.ts";

const HISTORIES = 200;

/** The ranges are meant to hold nine ends in ten. One kind's histories are too few for a target of their own. */
export function forecasts(): Figure[] {
  const missed = Object.entries(HABITS).flatMap(([name, habits]) => {
    const results = [calibration(habits, HISTORIES, [5, 10]), calibration(habits, HISTORIES, [11, 45])];
    const told = results.map((one) => `${rounded(100 * one.missed)}% missed, width ${one.width.toFixed(1)}`);
    console.error(`${name}: ${told[0]} after 5 to 10 landings; ${told[1]} after 11 to 45.`);
    return results.map((one) => 100 * one.missed);
  });
  return [
    {
      work: "True ends outside the forecast's range, in the worst kind of history",
      most: 15,
      measured: Math.max(...missed),
      unit: "%",
      detail: `${rounded(missed.reduce((a, b) => a + b) / missed.length)} over all`,
    },
  ];
}
