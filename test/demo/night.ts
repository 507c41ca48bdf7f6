import { styleText } from "node:util";
import { plainTask, type NightPlan } from "../night/plan.ts";
import { playNight } from "../night/play.ts";

const SHORT_NIGHT: NightPlan = {
  hours: 3,
  agents: 2,
  tasks: [
    plainTask("Add the refunds table", 8),
    plainTask("Export refunds", 14, { mishaps: ["question"], answerAfter: 5 }),
    plainTask("Show refunds on the order page", 10, { blockers: [0], isRed: true }),
  ],
  limits: [{ client: "claude", from: 17, to: 300 }],
  killAt: null,
};

/** Its stand-ins for the two clients need bash. */
export async function playShortNight(print: (text: string) => void): Promise<void> {
  if (process.platform === "win32") return print("This scene needs Linux or macOS.\n");
  print("The clock is simulated, and the clients are stand-ins. The supervisor and git are real.\n");
  print(styleText("bold", "lead$ readyq run --jobs 2 --with claude,codex --parent 1 --wait --auto-merge"));
  await using night = await playNight(SHORT_NIGHT, (line, minute) => {
    // These two name this machine's time and folders.
    if (!/^readyq: (?:No task is taken|Each attempt's)/.test(line))
      print(`  │ ${`${Math.floor(minute)} min`.padStart(6)}  ${line.replace("readyq: ", "")}`);
  });
  const merged = night.log.tasks.filter(({ mergedAt }) => mergedAt !== null);
  print(`\nMerged: ${merged.map(({ number, pull }) => `#${number} by #${pull}`).join(", ")}\n`);
}
