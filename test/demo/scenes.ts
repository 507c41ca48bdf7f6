import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { startFakeGitHub } from "../fake-github/index.ts";
import { playShortNight } from "./night.ts";
import { setStage, type Built, type Stage } from "./stage.ts";

const MINUTES_BETWEEN_SCENES = 10;

/** They play in order on one repository, so each finds what the one before it left. */
const SCENES: { title: string; play(stage: Stage): Promise<void> }[] = [
  {
    title: "A maintainer adds the workflow to acme/shop and starts it",
    async play(stage) {
      await stage.run("workflow_dispatch");
      stage.showLabels();
      stage.showComment("The queue briefing", stage.queueIssue());
      stage.showComment("The pull request handoff", stage.pull);
    },
  },
  {
    title: "The schema is done, and its issue is closed",
    async play(stage) {
      stage.schema.close();
      await stage.run("issues", { action: "closed", issue: { number: stage.schema.number } });
      stage.showLabels();
      stage.showComment("The task briefing", stage.webhooks);
      stage.showComment("The queue briefing, edited in place", stage.queueIssue());
      stage.showComment("The pull request handoff, edited in place", stage.pull);
    },
  },
  {
    title: "The hourly run finds nothing to change",
    play: (stage) => stage.run("schedule"),
  },
  {
    title: "An agent takes a task, gets part of the way, and is cut off",
    async play(stage) {
      await stage.agent("worker-1", "claim", "5");
      await stage.agent("worker-1", "check", "5", "signatures", "--body", "with the provider's SDK");
      await stage.agent(
        "worker-1",
        "note",
        "5",
        "--body",
        "Partial refunds come as several events. Next: add them up.",
      );
    },
  },
  {
    title: "An hour later its claim has lapsed, and an agent on another machine takes over",
    async play(stage) {
      stage.github.clock.advance(60 * 60_000);
      await stage.agent("worker-2", "attach", "5");
      await stage.agent("worker-1", "check", "5", "3");
      const decision = ["--decision", "An order counts as refunded only once the whole sum is back"];
      await stage.agent("worker-2", "close", "5", "--body", "Refund events are verified and added up.", ...decision);
      await stage.run("issues", { action: "closed", issue: { number: stage.webhooks.number } });
      stage.showComment("The briefing of the task that waited", stage.receipts);
    },
  },
];

export async function playDemo(built: Built, print: (text: string) => void): Promise<void> {
  await using github = await startFakeGitHub();
  using scratch = mkdtempDisposableSync(join(tmpdir(), "readyq-demo-"));
  const stage = setStage(github, built, scratch.path, print);
  print("This is the built Action and CLI, running against a fake GitHub on this machine.\n");
  for (const [at, scene] of SCENES.entries()) {
    print(styleText(["bold", "green"], `━━ ${at + 1}. ${scene.title}\n`));
    await scene.play(stage);
    github.clock.advance(MINUTES_BETWEEN_SCENES * 60_000);
  }
  print(styleText(["bold", "green"], `━━ ${SCENES.length + 1}. Two agents work through an epic overnight\n`));
  await playShortNight(print);
}
