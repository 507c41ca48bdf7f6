/** What is left out is found as the CLI finds it. */
export interface QueueOptions {
  /** As owner/name. The reading verbs that can take several read them as one queue. */
  repo?: string | string[];
  token?: string;
  /** The root of GitHub's REST API, as in https://github.example.com/api/v3. */
  apiUrl?: string;
  /** The checkout whose git remote, branch and files are meant. */
  cwd?: string;
  /** In place of the process's variables. */
  env?: Record<string, string | undefined>;
  /** Where the mirror is kept. */
  stateDir?: string;
  /** Hears what the CLI would print as a warning. */
  onNotice?: (text: string) => void;
}
