import { call, ifOffered, say, word, type Message, type Wording } from "../model/message.ts";
import type { Snapshot } from "../graph/snapshot.ts";

/** The queue briefing's last section, for a door that has these verbs. It states what happens and gives no orders. */
export function howToTake({ repo, settings }: Snapshot, wording: Wording): string {
  const section = (text: Message): string => word(say`${ifOffered(say`## How to take a task\n\n${text}`)}`, wording);
  if (repo === "") {
    return section(
      say`This is an export, so tasks are taken in their own tracker. ${call("prime", { task: "ID", from: null })} prints one task's briefing.`,
    );
  }
  const taking = settings.assigned === "ready" ? "Opening" : "Assigning yourself or opening";
  const commands = say`${call("next", { claim: true })} claims the best ready task, and ${call("attach", { task: null })} claims task N and prints its briefing.`;
  return section(
    say`${commands} Without the CLI, a comment \`/claim\` on the task claims it. ${taking} a pull request that says "Closes #N" also takes it off this list.`,
  );
}
