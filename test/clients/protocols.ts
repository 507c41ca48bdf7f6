// How each vendor's API lists tools, returns their results and streams a reply.
import { randomUUID } from "node:crypto";

export interface Tool {
  name: string;
  namespace?: string;
}

/** A string is the input of a tool that takes free text. */
export interface Call extends Tool {
  input: object | string;
}

/** What every reply says that it used. */
export const TOKENS = { input: 1200, output: 34 };

const textOf = (content) =>
  typeof content === "string" ? content : content.map((part) => part.text ?? JSON.stringify(part)).join("\n");
const newId = (prefix) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

export const PROTOCOLS = {
  anthropic: {
    path: /\/messages$/,
    tools: ({ tools = [] }) => tools.map(({ name }) => ({ name })),
    results: ({ messages }) =>
      messages
        .flatMap(({ content }) => content)
        .filter(({ type }) => type === "tool_result")
        .map(({ content }) => textOf(content)),
    reply(said: string | Call, model) {
      const [block, delta, stop_reason] =
        typeof said === "string"
          ? [{ type: "text", text: "" }, { type: "text_delta", text: said }, "end_turn"]
          : [
              { type: "tool_use", id: newId("toolu"), name: said.name, input: {} },
              { type: "input_json_delta", partial_json: JSON.stringify(said.input) },
              "tool_use",
            ];
      const usage = { input_tokens: TOKENS.input, output_tokens: TOKENS.output };
      const message = { type: "message", id: newId("msg"), role: "assistant", model, usage, content: [] };
      const filled = typeof said === "string" ? { text: said } : { input: said.input };
      return {
        whole: { ...message, stop_reason, content: [{ ...block, ...filled }] },
        events: [
          { type: "message_start", message },
          { type: "content_block_start", index: 0, content_block: block },
          { type: "content_block_delta", index: 0, delta },
          { type: "content_block_stop", index: 0 },
          { type: "message_delta", delta: { stop_reason }, usage },
          { type: "message_stop" },
        ],
      };
    },
  },

  responses: {
    path: /\/responses$/,
    tools: ({ tools = [], input }) =>
      [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap((tool) =>
        tool.tools ? tool.tools.map(({ name }) => ({ name, namespace: tool.name })) : { name: tool.name ?? tool.type },
      ),
    results: ({ input }) => input.filter((item) => "output" in item).map(({ output }) => textOf(output)),
    reply(said: string | Call) {
      const call = typeof said === "string" ? null : { ...said, call_id: newId("call") };
      const item = !call
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: said }] }
        : typeof call.input === "string"
          ? { type: "custom_tool_call", ...call }
          : { type: "function_call", ...call, input: undefined, arguments: JSON.stringify(call.input) };
      const usage = {
        input_tokens: TOKENS.input,
        output_tokens: TOKENS.output,
        total_tokens: TOKENS.input + TOKENS.output,
      };
      const response = { id: newId("resp"), usage, output: [item] };
      return {
        whole: response,
        events: [
          { type: "response.created", response: { id: response.id } },
          { type: "response.output_item.done", item },
          { type: "response.completed", response },
        ],
      };
    },
  },

  chat: {
    path: /\/chat\/completions$/,
    tools: ({ tools = [] }) => tools.map((tool) => ({ name: (tool.function ?? tool.custom).name })),
    results: ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => textOf(content)),
    reply(said: string | Call, model) {
      const called = typeof said === "string" ? null : { name: said.name, arguments: JSON.stringify(said.input) };
      const message = called
        ? { role: "assistant", tool_calls: [{ index: 0, id: newId("call"), type: "function", function: called }] }
        : { role: "assistant", content: said };
      const usage = {
        prompt_tokens: TOKENS.input,
        completion_tokens: TOKENS.output,
        total_tokens: TOKENS.input + TOKENS.output,
      };
      const choice = { index: 0, finish_reason: called ? "tool_calls" : "stop" };
      const completion = { id: newId("chatcmpl"), created: 0, model, usage };
      return {
        whole: { ...completion, object: "chat.completion", choices: [{ ...choice, message }] },
        events: [
          { ...completion, object: "chat.completion.chunk", choices: [{ ...choice, delta: message }] },
          "[DONE]",
        ],
      };
    },
  },

  gemini: {
    path: /generateContent$/i,
    tools: ({ tools = [] }) => tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => ({ name })),
    results: ({ contents }) =>
      contents
        .flatMap(({ parts }) => parts)
        .flatMap(({ functionResponse }) => (functionResponse ? JSON.stringify(functionResponse.response) : [])),
    reply(said: string | Call) {
      const part = typeof said === "string" ? { text: said } : { functionCall: { name: said.name, args: said.input } };
      const whole = {
        candidates: [{ finishReason: "STOP", content: { role: "model", parts: [part] } }],
        usageMetadata: {
          promptTokenCount: TOKENS.input,
          candidatesTokenCount: TOKENS.output,
          totalTokenCount: TOKENS.input + TOKENS.output,
        },
      };
      return { whole, events: [whole] };
    },
  },
};
