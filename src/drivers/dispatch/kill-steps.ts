// Finds the processes of a job's later steps. The runner has no call that stops one job of a run.
import { treeOf } from "../../adapters/host/processes/process-tree.ts";
import { environments } from "../../adapters/host/processes/list.ts";

/** Only the post step has this, and it must be left to hand off. */
const POST_STEP = "STATE_job=";

/** Kills each process that has `variable`, a `NAME=value` which only this job's steps get, and all that those started. */
export function killSteps(variable: string): void {
  const marked = environments()
    .filter(([, environment]) => environment.includes(variable) && !environment.includes(POST_STEP))
    .map(([pid]) => pid);
  if (marked.length === 0) return;
  for (const pid of treeOf(marked, null).filter((one) => one !== process.pid)) {
    try {
      // An agent that is asked to stop may push its work first, or exit with 0 and let the next step do so.
      process.kill(pid, "SIGKILL");
    } catch {
      // It has ended, or is another user's.
    }
  }
}
