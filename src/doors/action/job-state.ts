import { join } from "node:path";

/** What the keeper and the post step need to know of the main step. */
export interface JobState {
  task: string;
  agent: string;
  lease: number;
  /** The keeper lives as long as this folder does. The runner deletes it with the job, if the post step does not. */
  folder: string;
}

export function briefingFileOf(folder: string): string {
  return join(folder, "briefing.md");
}

/** Where the keeper leaves its reason for stopping the job's steps, since it has no log. */
export function stopNoteOf(folder: string): string {
  return join(folder, "stopped.txt");
}
