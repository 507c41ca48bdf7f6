import type { Snapshot } from "../graph/queue.ts";

/** The queue briefing's last section. It states what happens and gives no orders. */
export function howToTake({ repo, settings }: Snapshot): string {
  const heading = "## How to take a task\n\n";
  if (repo === "") {
    return `${heading}This is an export, so tasks are taken in their own tracker. \`readyq prime ID --from FILE\` prints one task's briefing.`;
  }
  const taking = settings.assigned === "ready" ? "Opening" : "Assigning yourself or opening";
  return (
    `${heading}\`readyq next --claim\` claims the best ready task, and \`readyq attach N\` claims task N and prints its briefing. ` +
    `Without the CLI, a comment \`/claim\` on the task claims it. ${taking} a pull request that says "Closes #N" also takes it off this list.`
  );
}
