import { type Content, type Dialect, flatten, halves, type Step, textOf, type ToolCall } from './dialect.js';
import { openai } from './openai.js';

interface Body {
  model?: string;
  stream_options?: { include_usage?: boolean };
  tools?: { function: { name: string } }[];
  messages?: { role: string; content?: Content }[];
}

/** With the names of opencode's tools. */
function callOf({ write, read, shell, tool }: Step): ToolCall | undefined {
  if (write) return { name: 'write', input: { filePath: write.path, content: write.content } };
  if (read) return { name: 'read', input: { filePath: read } };
  return shell ? { name: 'bash', input: { command: shell, description: 'Runs it' } } : tool;
}

export const chat: Dialect = {
  vendor: 'chat',
  route: /\/chat\/completions$/,
  conversation(body) {
    const { messages = [], tools = [] } = body as Body;
    const from = (who: string) => messages.flatMap(({ role, content }) => (role === who ? flatten(content) : []));
    return { prompt: from('user').join('\n'), results: from('tool'), tools: tools.map((tool) => tool.function.name) };
  },
  error: (step) => openai.error(step),
  reply(step, request, id, tokens) {
    const { model, stream_options: options } = request.body as Body;
    const call = callOf(step);
    const calling = call && { index: 0, id: `call_${id}`, type: 'function' };
    const deltas = call
      ? [{ tool_calls: [{ ...calling, function: { name: call.name, arguments: JSON.stringify(call.input) } }] }]
      : halves(textOf(step)).map((content) => ({ content }));
    const usage = {
      prompt_tokens: tokens.input,
      prompt_tokens_details: { cached_tokens: tokens.cached },
      completion_tokens: tokens.output,
    };
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
      { choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }] },
      ...(options?.include_usage ? [{ choices: [], usage }] : []),
    ];
    const frames = chunks.map((chunk) => `data: ${JSON.stringify({ id, model, ...chunk })}\n\n`);
    return { frames: [...frames, 'data: [DONE]\n\n'], cutAt: 1 };
  },
};
