import { calibration, HABITS } from "../verbs/report/histories.ts";
import type { Figure } from "./figure.ts";

const HISTORIES = 200;

/** The ranges are meant to hold nine ends in ten. The target allows for the luck of so few histories. */
export function forecasts(): Figure[] {
  return Object.entries(HABITS).map(([name, habits]) => {
    const [short, long] = [calibration(habits, HISTORIES, [5, 10]), calibration(habits, HISTORIES, [11, 45])];
    return {
      work: `Ends outside the range, after 11 to 45 landings: ${name}`,
      most: 15,
      measured: 100 * long.missed,
      unit: "%",
      detail: `${Math.round(100 * short.missed)}% after 5 to 10; a range ends at ${long.width.toFixed(1)} times its start`,
    };
  });
}
