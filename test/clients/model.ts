// A model on loopback that follows a script, in the four protocols that the clients speak.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { zstdDecompressSync } from "node:zlib";
import { PROTOCOLS, type Call, type Tool } from "./protocols.ts";

export type Step =
  | { run: string }
  | { write: string; text: string }
  | { mcp: string; server?: string; input: object }
  | { say: string }
  | { status: number; headers?: Record<string, string>; body: object };

/** One request of an agent for its next step. */
export interface Turn {
  protocol: keyof typeof PROTOCOLS;
  /** The whole request, as JSON. */
  text: string;
  tools: Tool[];
  /** What its tool calls have answered so far. */
  results: string[];
}

export type Script = (turn: Turn) => Step | Promise<Step>;

/** Goes by how far the conversation has come, so that several agents can follow it at once. */
export function inOrder(...steps: (Step | Script)[]): Script {
  return (turn) => {
    const step = steps[turn.results.length] ?? { say: "Done." };
    return typeof step === "function" ? step(turn) : step;
  };
}

export async function startModel() {
  const model = { script: inOrder(), turns: [] as Turn[] };

  async function answer(request, response) {
    const sent = await buffer(request);
    const text = String(request.headers["content-encoding"] === "zstd" ? zstdDecompressSync(sent) : sent);
    const { pathname } = new URL(request.url, "http://localhost");
    const [name, protocol] = Object.entries(PROTOCOLS).find(([, { path }]) => path.test(pathname)) ?? [];
    if (!protocol || request.method !== "POST") return response.writeHead(404).end();

    const body = JSON.parse(text);
    const turn = { protocol: name, text, tools: protocol.tools(body), results: protocol.results(body) } as Turn;
    // Clients also ask for titles and summaries, and offer no tools then.
    const isAgent = turn.tools.length > 0 && !body.text?.format;
    if (isAgent) model.turns.push(turn);
    const step = isAgent ? await model.script(turn) : { say: "A title" };
    const json = { "content-type": "application/json" };
    if ("status" in step)
      return response.writeHead(step.status, { ...json, ...step.headers }).end(JSON.stringify(step.body));

    const { whole, events } = protocol.reply("say" in step ? step.say : callFor(step, turn.tools), body.model);
    if (!body.stream && !pathname.includes("stream")) return response.writeHead(200, json).end(JSON.stringify(whole));
    const frames = events.map((event) =>
      typeof event === "string"
        ? `data: ${event}\n\n`
        : `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
    );
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(frames.join(""));
  }

  const server = createServer((request, response) => void answer(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

const shell = ({ run }) => ({ command: run, description: "Run a command" });
const patch = ({ write, text }) =>
  `*** Begin Patch\n*** Add File: ${write}\n${text.trimEnd().replaceAll(/^/gm, "+")}\n*** End Patch\n`;

/** For each kind of step, the clients' tools that do it and their input. */
const TOOLS = {
  run: {
    run_shell_command: shell,
    Bash: shell,
    bash: shell,
    exec_command: ({ run }) => ({ cmd: run, yield_time_ms: 30_000 }),
  },
  write: {
    write_file: ({ write, text }) => ({ file_path: write, content: text }),
    Write: ({ write, text }) => ({ file_path: write, content: text }),
    write: ({ write, text }) => ({ filePath: write, content: text }),
    create: ({ write, text }) => ({ path: write, file_text: text }),
    apply_patch: patch,
  },
};

function callFor(step, tools: Tool[]): Call {
  const inputs = "run" in step ? TOOLS.run : TOOLS.write;
  const wanted = ({ name, namespace = "" }) =>
    "mcp" in step ? new RegExp(`readyq[-_]*${step.mcp}$`).test(namespace + name) : name in inputs;
  const tool = tools.find(wanted);
  if (tool) return { ...tool, input: "mcp" in step ? step.input : inputs[tool.name](step) };

  // Codex offers one tool that runs JavaScript, which calls the others.
  const script = tools.find(({ name }) => name === "exec");
  // Otherwise the tool is not listed: Claude Code lists MCP tools only on request, and Gemini CLI hides what it refuses.
  const name =
    "mcp" in step ? `mcp__${step.server ?? "readyq"}__${step.mcp}` : Object.keys(inputs).at(script ? -1 : 0)!;
  const input = "mcp" in step ? step.input : inputs[name](step);
  return script ? { ...script, input: `text(await tools.${name}(${JSON.stringify(input)}))` } : { name, input };
}

/** What each vendor answers once the user's allowance is spent. `resetsAt` is in epoch milliseconds. */
export function limitUntil(resetsAt: number): Script {
  const [at, wait] = [resetsAt / 1000, Math.ceil((resetsAt - Date.now()) / 1000)];
  const daily = { "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId: "RequestsPerDay" }] };
  const errors = {
    anthropic: { type: "rate_limit_error", message: "Rate limit reached" },
    responses: { type: "usage_limit_reached", message: "Usage limit reached", plan_type: "plus", resets_at: at },
    chat: { type: "rate_limit_exceeded", code: "rate_limit_exceeded", message: "Rate limit reached" },
    gemini: { code: 429, status: "RESOURCE_EXHAUSTED", message: "Quota exceeded", details: [daily] },
  };
  const headers = {
    "retry-after": String(wait),
    "anthropic-ratelimit-unified-status": "rejected",
    "anthropic-ratelimit-unified-reset": String(at),
    "anthropic-ratelimit-unified-representative-claim": "five_hour",
  };
  return ({ protocol }) => ({ status: 429, headers, body: { type: "error", error: errors[protocol] } });
}
