import { kebabCase } from "../../core/model/spelling.ts";
import type { AllowLists } from "../../drivers/clients/client.ts";
import { byTool, loadVerbs } from "../../verbs/catalog/catalog.ts";

const verbs = await loadVerbs();
const preapproved = [...verbs].filter(([, verb]) => verb.preapproved && !verb.absentFrom?.includes("cli"));

export const ALLOW_LISTS: AllowLists = {
  commands: preapproved.map(([name]) => kebabCase(name)),
  forcing: preapproved.filter(([, { fields }]) => fields.force).map(([name]) => kebabCase(name)),
  // A client approves a tool whatever its arguments, so every verb that it reaches must be safe.
  tools: [...byTool(verbs)].filter(([, reached]) => reached.every((verb) => verb.preapproved)).map(([name]) => name),
};
