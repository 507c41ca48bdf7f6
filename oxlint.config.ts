import { defineConfig, type OxlintOverride } from "oxlint";

/** From the bottom up. A folder imports only from those before it. */
const FLOORS = {
  core: ["model", "settings", "graph", "text", "briefing", "formats"],
  adapters: ["host", "mirror", "github"],
  engine: ["sync", "reconcile", "session", "claims"],
  verbs: ["declare", "read", "planning", "report", "edit", "work", "history", "transfer", "catalog"],
  drivers: ["clients", "commands", "delivery", "dispatch", "reconcile", "run"],
  doors: ["setup", "hooks", "mcp", "server", "action", "library", "cli", "board"],
};

const anyOf = (folders: string[]): string => `^(\\.\\./)+(${folders.join("|")})/`;

function importRules(floor: keyof typeof FLOORS, folder: string): OxlintOverride {
  const floors = Object.keys(FLOORS);
  const folders = FLOORS[floor];
  const above = [...floors.slice(floors.indexOf(floor) + 1), ...folders.slice(folders.indexOf(folder) + 1)];
  const rules = [
    above.length > 0 && { regex: anyOf(above), message: "Import only from the floors and folders below this one." },
    floor === "core" && { group: ["node:*", "node:*/*", "!node:crypto", "!node:util"], message: "The core is pure." },
    folder !== "mirror" && { regex: "^(better-sqlite3|node:sqlite)", message: "Only adapters/mirror holds SQL." },
    folder !== "github" && {
      group: ["@octokit/*", "@octokit/*/**", "!@octokit/webhooks"],
      message: "Only adapters/github calls GitHub.",
    },
    folder !== "github" && {
      group: ["**/github/**", "!**/github/github.ts", "!**/github/connect.ts", "!**/github/accounts.ts"],
      message: "Reach GitHub through the interface in adapters/github/github.ts.",
    },
    folder === "board" && {
      regex: anyOf([
        ...floors.slice(1),
        `core/(${FLOORS.core.slice(1).join("|")})`,
        ...folders.filter((other) => other !== "board"),
      ]),
      allowTypeImports: true,
      message: "The board runs in a browser. It speaks only to the API, and shares only core/model.",
    },
  ];
  const patterns = rules.filter((rule) => rule !== false);
  return { files: [`src/${floor}/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig({
  plugins: ["typescript", "unicorn", "oxc", "import", "vitest"],
  options: { typeAware: true, denyWarnings: true, reportUnusedDisableDirectives: "error" },
  categories: { correctness: "error" },
  ignorePatterns: ["dist"],
  rules: {
    eqeqeq: ["error", "always", { null: "ignore" }],
    "prefer-const": "error",
    "import/no-cycle": "error",
    "typescript/no-misused-promises": "error",
    "typescript/only-throw-error": "error",
    // The rule for pure folders below knows Node's modules by this prefix.
    "unicorn/prefer-node-protocol": "error",
    // Assertions also live in functions named expect…, and in fast-check's properties.
    "vitest/expect-expect": ["error", { assertFunctionNames: ["expect*", "assert*", "fc.assert"] }],
    "vitest/valid-expect": ["error", { maxArgs: 2 }],
    // Tables and properties take their titles and branches from data.
    "vitest/valid-title": "off",
    "vitest/no-conditional-expect": "off",
  },
  overrides: [
    {
      files: ["src/**"],
      rules: {
        "import/no-cycle": ["error", { ignoreTypes: false }],
        "typescript/explicit-module-boundary-types": "error",
        "typescript/no-explicit-any": "error",
        "typescript/no-unsafe-argument": "error",
        "typescript/no-unsafe-assignment": "error",
        "typescript/no-unsafe-call": "error",
        "typescript/no-unsafe-member-access": "error",
        "typescript/no-unsafe-return": "error",
        "typescript/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      },
    },
    ...Object.entries(FLOORS).flatMap(([floor, folders]) =>
      folders.map((folder) => importRules(floor as keyof typeof FLOORS, folder)),
    ),
  ],
});
