/** Environment variables. One that is empty counts as not set, as a workflow's unset expression gives that. */
export type Env = Readonly<Record<string, string | undefined>>;

export function variable(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}
