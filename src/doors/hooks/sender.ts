// One event can reach readyq through several files of hooks, and exactly one of them must answer it.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { variable, type Env } from "../../adapters/host/env.ts";
import type { Client } from "../../drivers/clients/client.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";

/** A repository that uses readyq has one of these. */
const SIGNS = [".github/readyq", ".github/readyq.yml", ".github/readyq.yaml", ".github/workflows/readyq.yml"];

/** The client that is running a hook which was written for `named`. Null if this hook is not the one to answer. */
export function senderOf(named: Client, fromPlugin: boolean, env: Env, cwd: string): Client | null {
  const borrower = CLIENTS.find(
    ({ hooks, projectVariable }) => hooks?.alsoRunsThoseOf === named.name && variable(env, projectVariable!),
  );
  const client = borrower ?? named;
  if (!borrower && !fromPlugin) return client;

  const project = variable(env, client.projectVariable!) ?? cwd;
  const own = join(project, client.hooks!.file);
  if (existsSync(own) && /\breadyq\S* hook\b/.test(readFileSync(own, "utf8"))) return null;
  // A plugin is on in every folder, and would spend the user's quota on each repository that they open.
  return !fromPlugin || variable(env, "READYQ_TASK") || usesReadyq(project) ? client : null;
}

function usesReadyq(folder: string): boolean {
  const has = (path: string): boolean => existsSync(join(folder, path));
  return SIGNS.some(has) || (!has(".git") && dirname(folder) !== folder && usesReadyq(dirname(folder)));
}
