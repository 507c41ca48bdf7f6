import { COMMAND_LINE, type Call, type Wording } from "../../core/model/message.ts";
import { parametersOf, type Tool } from "./tool.ts";

/** The verbs that are reached through a tool of another name. */
const THROUGH: Record<string, string> = {
  next: "`claim` with no task",
  note: "`progress`",
  plan: "`progress` with a plan",
  why: "`show`",
};

/** Names verbs as tools, and inputs as their arguments. What only a person may do keeps its command line. */
export function toolWording(tools: readonly Tool[]): Wording {
  const takes = (tool: Tool, name: string): boolean => Object.hasOwn(parametersOf(tool), name);
  const asTool = ({ verb, input, needsPerson }: Call): string | undefined => {
    const names = Object.keys(input).filter((name) => name !== "task");
    const tool = tools.find(({ name }) => name === verb);
    if (needsPerson || !tool || !names.every((name) => takes(tool, name))) return THROUGH[verb];
    return [verb, ...names].map((name) => `\`${name}\``).join(" with ");
  };
  return {
    offers: (mention) =>
      "field" in mention
        ? !mention.remedy?.needsPerson && tools.some((tool) => takes(tool, mention.field))
        : asTool(mention) !== undefined,
    word(mention) {
      if (!("field" in mention)) return asTool(mention) ?? COMMAND_LINE.word(mention);
      if (mention.field === "repo") return `\`readyq mcp ${COMMAND_LINE.word(mention)}\``;
      return mention.bare ? mention.field : `\`${mention.field}\``;
    },
  };
}
