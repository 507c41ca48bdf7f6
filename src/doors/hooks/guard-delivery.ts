// Keeps an agent that has lost its claim from pushing, or from opening a pull request, for the task.
import { variable } from "../../adapters/host/env.ts";
import { HOUR } from "../../core/model/time.ts";
import { mayBeClaimed, tryLocate, withKnownClaims } from "./known-claims.ts";
import type { HookSession } from "./session.ts";
import { callsIn, type Call } from "./shell.ts";
import { checkKnown } from "./renew-claims.ts";

const OVERRIDE = "READYQ_ALLOW_PUSH";
/** After this long, a session that has claimed nothing else is taken to have turned to other work. */
const REFUSAL_TIME = HOUR;

/** Looks at the agent's claims again if the command would deliver work. Gives why it should not run, or null. */
export async function objectionToDelivery(session: HookSession, command: string): Promise<string | null> {
  const { context } = session;
  const repos = callsIn(command, context.env, context.cwd)
    .filter((call) => delivers(call) && (variable(call.env, OVERRIDE) ?? "0") === "0")
    .map(({ cwd }) => tryLocate({ ...context, cwd })?.repo);
  if (repos.length === 0) return null;

  let lost: number | undefined;
  await withKnownClaims(session, async (claims) => {
    const here = claims.filter(({ repo }) => repos.includes(repo));
    for (const known of here.filter(mayBeClaimed)) await checkKnown(session, known, "lookAtKept");
    if (here.some(mayBeClaimed)) return;
    // Only the latest claim says what the work is for.
    const latest = here.toSorted((a, b) => (a.claim ?? 0) - (b.claim ?? 0)).at(-1);
    if (latest?.standing === "lost" && latest.lostAt! > context.clock.now() - REFUSAL_TIME) lost = latest.number;
  });
  if (lost === undefined) return null;
  return (
    `Your claim on #${lost} is lost, and another agent may have the task, so this work should not be delivered. ` +
    `\`readyq note ${lost}\` can say what you did, and \`readyq next --claim\` takes another task. ` +
    `If the command is for other work, put \`${OVERRIDE}=1\` before it.`
  );
}

function delivers({ program, args }: Call): boolean {
  // These flags may stand before the subcommand, each with a value.
  const [first, second] = args.filter(
    (arg, at) => !arg.startsWith("-") && !["-C", "-c", "-R", "--repo"].includes(args[at - 1] ?? ""),
  );
  if (program === "git") return first === "push";
  if (program !== "gh") return false;
  return first === "pr"
    ? ["create", "new", "ready", "merge"].includes(second ?? "")
    : first === "issue" && second === "close";
}
