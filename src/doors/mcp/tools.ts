import { capitalised } from "../../core/model/spelling.ts";
import { byTool, loadVerbs } from "../../verbs/catalog/catalog.ts";
import type { AnyVerb } from "../../verbs/declare/verb.ts";
import { EDIT_TOOLS } from "./edit-tools.ts";
import { READ_TOOLS } from "./read-tools.ts";
import type { TailoredTools, Tool } from "./tool.ts";
import { WORK_TOOLS } from "./work-tools.ts";

const TAILORED: TailoredTools = { ...READ_TOOLS, ...WORK_TOOLS, ...EDIT_TOOLS };
const VERBS = byTool(await loadVerbs());

export const TOOLS: readonly Tool[] = [...new Set([...Object.keys(TAILORED), ...VERBS.keys()])].map((name) => {
  const verbs = VERBS.get(name)!;
  const effects = verbs.map(({ effect }) => effect);
  const effect = (["changes", "adds"] as const).find((one) => effects.includes(one)) ?? "reads";
  const preapproved = verbs.every((verb) => verb.preapproved);
  return { name, effect, preapproved, ...(TAILORED[name] ?? plainTool(verbs[0]!)) };
});

function plainTool(verb: AnyVerb): TailoredTools[string] {
  return {
    description: `${capitalised(verb.summary)}.`,
    parameters: verb.fields,
    async run(caller, input) {
      const result: { text?: unknown } = await caller.use(verb, input);
      return typeof result.text === "string" ? result.text : JSON.stringify(result);
    },
  };
}
