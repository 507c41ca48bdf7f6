import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import { shortId } from "../../core/model/id.ts";
import { findAddresses } from "../../adapters/host/addresses.ts";
import { readTextFile } from "../../adapters/host/read-file.ts";
import { findRepo } from "../../adapters/host/repo.ts";
import { LINK_TYPES, type LinkType } from "../../core/settings/settings.ts";
import { createBodyReader } from "../../core/text/read-body.ts";
import { readVerdicts } from "../../adapters/mirror/verdicts.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { count, flag, described } from "../declare/inputs.ts";
import * as out from "../declare/outputs.ts";

const someIds = z.optional(out.texts);
const parsed = out.object("Parsed", {
  ...(Object.fromEntries(LINK_TYPES.map((type) => [type, someIds])) as Record<LinkType, typeof someIds>),
  hints: out.noted(out.texts, "The lines that state a blocker without a reference."),
});
export type Parsed = z.output<typeof parsed>;

/** The most that GitHub stores of a body. */
const MAX_BODY_BYTES = 262_144;
/** No repository can have this name, so every reference with one is foreign. */
const NOWHERE = "-/-";

/** Reads a body as a run would, with no network. Extra phrases come from the mirror, if there is one. */
export const parse = verb({
  summary: "find the links in an issue body (the CLI reads it from standard input)",
  effect: "reads",
  absentFrom: ["mcp", "http"],
  input: {
    body: described(z.optional(z.string("text")), "the body", { cli: false, required: true }),
    number: described(count(0), "the number of the issue that the body belongs to"),
    pullRequest: described(flag, 'read it as a pull request\'s, where "based on" and stack lists give blockers'),
  },
  output: parsed,
  run: async (context, { number, body, pullRequest }): Promise<Parsed> => {
    const repo = repoIfAny(context);
    const phrases = repo === NOWHERE ? {} : (readVerdicts(locate(context).mirrorPath, [], 0)?.evaluation.phrases ?? {});
    const read = createBodyReader({ phrases, host: findAddresses(context.env).host });
    const reading = read(body ?? (await readTextFile(context, "-", MAX_BODY_BYTES)), { repo, number, pullRequest });
    const { named, stackedOn, overLimit } = reading;
    if (overLimit !== null) {
      throw new UserError(
        "bad-input",
        `The body has more than ${overLimit} references in links, so its task would stay blocked. Split it, or use sub-issues.`,
      );
    }
    const links = { ...reading.links, blockedBy: [...new Set([...reading.links.blockedBy, ...stackedOn])] };
    const hints = [...new Set(named.filter(({ binding }) => binding).map(({ line }) => line))];
    const found = LINK_TYPES.filter((type) => links[type].length > 0).map(
      (type) => [type, links[type].map((id) => shortId(repo, id))] as const,
    );
    return { ...Object.fromEntries(found), hints };
  },
});

function repoIfAny({ repo, env, cwd }: Context): string {
  try {
    return findRepo(repo, env, cwd).repo;
  } catch (error) {
    if (repo === undefined && error instanceof UserError) return NOWHERE;
    throw error;
  }
}
