// One line for each verb. A door loads only the verbs that it is asked for, which keeps the CLI quick to start.
import { kebabCase } from "../../core/model/spelling.ts";
import type { AnyVerb } from "../declare/verb.ts";

type Loaders = Record<string, () => Promise<AnyVerb>>;

/** Under the headings of the CLI's help. A verb's command is its name in kebab case. */
export const GROUPS = {
  Read: {
    ready: async () => (await import("../read/list.ts")).ready,
    blocked: async () => (await import("../read/list.ts")).blocked,
    list: async () => (await import("../read/list.ts")).list,
    show: async () => (await import("../read/show.ts")).show,
    why: async () => (await import("../read/show.ts")).why,
    prime: async () => (await import("../read/prime.ts")).prime,
    parse: async () => (await import("../read/parse.ts")).parse,
    overview: async () => (await import("../read/overview.ts")).overview,
  },
  Work: {
    next: async () => (await import("../work/next.ts")).next,
    claim: async () => (await import("../work/claim.ts")).claim,
    attach: async () => (await import("../work/claim.ts")).attach,
    renew: async () => (await import("../work/claim.ts")).renew,
    release: async () => (await import("../work/release.ts")).release,
    plan: async () => (await import("../work/records.ts")).plan,
    check: async () => (await import("../work/check.ts")).check,
    note: async () => (await import("../work/records.ts")).note,
    handoff: async () => (await import("../work/records.ts")).handoff,
    ask: async () => (await import("../work/ask.ts")).ask,
    answer: async () => (await import("../work/ask.ts")).answer,
    summarize: async () => (await import("../work/records.ts")).summarize,
    close: async () => (await import("../work/close.ts")).close,
  },
  Edit: {
    create: async () => (await import("../edit/create/create.ts")).create,
    createMany: async () => (await import("../edit/create/create.ts")).createMany,
    update: async () => (await import("../edit/update.ts")).update,
    link: async () => (await import("../edit/links/link.ts")).link,
    unlink: async () => (await import("../edit/links/link.ts")).unlink,
    triage: async () => (await import("../edit/triage.ts")).triage,
    accept: async () => (await import("../edit/accept.ts")).accept,
  },
  "Look ahead and back": {
    waves: async () => (await import("../planning/waves.ts")).waves,
    whatIf: async () => (await import("../planning/what-if.ts")).whatIf,
    graph: async () => (await import("../planning/graph.ts")).graph,
    report: async () => (await import("../report/report.ts")).report,
    history: async () => (await import("../history/history.ts")).history,
    diff: async () => (await import("../history/diff.ts")).diff,
    sql: async () => (await import("../history/sql.ts")).sql,
    rebuild: async () => (await import("../history/rebuild.ts")).rebuild,
    export: async () => (await import("../transfer/export.ts")).exportTasks,
    import: async () => (await import("../transfer/import.ts")).importTasks,
  },
  Reconcile: {
    sync: async () => (await import("../read/sync.ts")).sync,
  },
} satisfies Record<string, Loaders>;

export const CATALOG = Object.assign({}, ...Object.values(GROUPS)) as Loaders;

export async function loadVerbs(): Promise<Map<string, AnyVerb>> {
  return new Map(await Promise.all(Object.entries(CATALOG).map(async ([name, load]) => [name, await load()] as const)));
}

/** The verbs behind each MCP tool. */
export function byTool(verbs: ReadonlyMap<string, AnyVerb>): Map<string, AnyVerb[]> {
  const tools = new Map<string, AnyVerb[]>();
  for (const [name, verb] of verbs) {
    if (verb.absentFrom?.includes("mcp")) continue;
    for (const tool of verb.tools ?? [kebabCase(name)]) tools.set(tool, [...(tools.get(tool) ?? []), verb]);
  }
  return tools;
}
