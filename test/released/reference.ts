import { format } from "oxfmt";

const code = (text) => `\`${text}\``;
const cell = (text = "") => String(text).replaceAll("|", "\\|");
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;

function table(heads, rows) {
  if (rows.length === 0) return "";
  return [heads, heads.map(() => "-"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

const flagRows = (options) =>
  options.filter(({ hidden }) => !hidden).map(({ flags, description }) => [code(flags), description]);

/** A flag that several commands describe alike is listed once. */
function commandsPart(program) {
  const key = ({ flags, description }) => `${flags} ${description}`;
  const uses = Map.groupBy(
    program.commands.flatMap(({ options }) => options),
    key,
  );
  const isShared = (option) => uses.get(key(option)).length > 2;
  const shared = [...uses.values()].map(([option]) => option).filter(isShared);
  return [
    "## Commands",
    "Every command takes these:",
    table(["Flag", "Meaning"], flagRows(program.options)),
    "Several take these:",
    table(["Flag", "Meaning"], flagRows(shared)),
    ...program.commands.flatMap((command) => {
      const usage = `readyq ${command.name()} ${command.usage().replace("[options]", "").trim()}`.trim();
      const common = command.options.filter(isShared).map(({ long }) => code(long));
      return [
        `### ${code(usage)}`,
        `${sentence(command.description())}${common.length > 0 ? ` Shared flags: ${common.join(", ")}.` : ""}`,
        table(["Flag", "Meaning"], flagRows(command.options.filter((option) => !isShared(option)))),
      ];
    }),
  ];
}

function fieldList(names, required) {
  return names.map((name) => (required.includes(name) ? `**${code(name)}**` : code(name))).join(", ");
}

export async function reference({ inputs, outputs, program, tools, routes, errors }) {
  const parts = [
    "# Reference",
    "This page is generated from the source by `npm test -- test/released -u`. [Settings](settings.md) has the keys of the settings file.",
    "## Action inputs",
    table(
      ["Input", "Default", "Meaning"],
      Object.entries(inputs).map(([name, one]) => [code(name), one.default && code(one.default), one.description]),
    ),
    "## Action outputs",
    table(
      ["Output", "Value"],
      Object.entries(outputs).map(([name, { description }]) => [code(name), description]),
    ),
    ...commandsPart(program),
    "## MCP tools",
    "Required arguments are bold.",
    table(
      ["Tool", "Does", "Arguments"],
      tools.map(({ name, description, inputSchema: { properties, required = [] } }) => [
        code(name),
        description,
        fieldList(Object.keys(properties), required),
      ]),
    ),
    "## Routes",
    "Required fields are bold. `GET /openapi.json` describes each field and answer.",
    table(
      ["Route", "Does", "Fields"],
      routes.map(({ name, summary, fields }) => [
        code(name),
        summary,
        fieldList(
          fields.map((field) => field.name),
          fields.flatMap((field) => (field.required ? field.name : [])),
        ),
      ]),
    ),
    "## Errors",
    table(
      ["`error.code`", "Exit code", "HTTP status"],
      errors.map((error) => [code(error.code), error.exitCode, error.status]),
    ),
  ];
  return (await format("reference.md", parts.filter(Boolean).join("\n\n"), { printWidth: 120 })).code;
}
