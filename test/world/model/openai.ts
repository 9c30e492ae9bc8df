import { type Content, type Dialect, flatten, halves, named, type Step, textOf, type ToolCall } from './dialect.js';

interface Tool {
  name?: string;
  tools?: Tool[];
}

interface Body {
  tools?: Tool[];
  input?: string | { type?: string; role?: string; content?: Content; output?: Content; tools?: Tool[] }[];
}

const ERROR_CODES: Record<number, string> = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' };

function plainCall({ write, read, shell }: Step): ToolCall | undefined {
  if (write) {
    const lines = write.content.replace(/\n$/, '').replace(/^/gm, '+');
    return { name: 'apply_patch', input: `*** Begin Patch\n*** Add File: ${write.path}\n${lines}\n*** End Patch\n` };
  }
  const cmd = read ? `cat '${read.replaceAll("'", `'\\''`)}'` : shell;
  return cmd ? { name: 'exec_command', input: { cmd } } : undefined;
}

/** Recent models get one JavaScript tool, `exec`, that wraps the others. */
function callOf(step: Step, tools: string[]): ToolCall | undefined {
  const call = plainCall(step);
  if (!call || !tools.includes('exec')) return call ?? step.tool;
  return { name: 'exec', input: `text(await tools.${call.name}(${JSON.stringify(call.input)}))` };
}

function callItem({ name, input }: ToolCall, id: string): object {
  return typeof input === 'string'
    ? { type: 'custom_tool_call', call_id: `call_${id}`, name, input }
    : { type: 'function_call', call_id: `call_${id}`, name, arguments: JSON.stringify(input) };
}

export const openai: Dialect = {
  vendor: 'openai',
  route: /\/responses(\?|$)/,
  conversation(body) {
    const { input = [], tools = [] } = body as Body;
    if (typeof input === 'string') return { prompt: input, results: [], tools: [] };
    const offered = [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap((tool) => tool.tools ?? [tool]);
    return {
      prompt: input.flatMap((item) => (item.role === 'user' ? flatten(item.content) : [])).join('\n'),
      results: input.flatMap((item) => (item.type?.endsWith('_call_output') ? flatten(item.output) : [])),
      tools: offered.flatMap(({ name }) => name ?? []),
    };
  },
  error({ status = 429, fault, message = `scripted ${status}`, code: given }) {
    if (fault === 'context') return undefined;
    const usual = ERROR_CODES[status] ?? (status < 500 ? 'invalid_request_error' : 'server_error');
    const code = fault === 'quota' ? 'insufficient_quota' : (given ?? usual);
    return { status, body: { error: { message, type: code, code } } };
  },
  reply(step, request, id, tokens) {
    const response = { id: `resp_${id}` };
    const created = { type: 'response.created', response };
    if (step.fault === 'context' || step.streamError) {
      const error = step.streamError ?? {
        code: 'context_length_exceeded',
        message: 'Your input exceeds the context window of this model.',
      };
      return { frames: named([created, { type: 'response.failed', response: { ...response, error } }]), cutAt: 1 };
    }
    const call = callOf(step, request.tools);
    const message = { type: 'message', id: `msg_${id}`, role: 'assistant', content: [] };
    const item = call ? callItem(call, id) : { ...message, content: [{ type: 'output_text', text: textOf(step) }] };
    const usage = {
      input_tokens: tokens.input,
      input_tokens_details: { cached_tokens: tokens.cached },
      output_tokens: tokens.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: tokens.input + tokens.output,
    };
    const reason =
      step.fault === 'length' ? 'max_output_tokens' : step.fault === 'refusal' ? 'content_filter' : undefined;
    const part = { type: 'response.output_text.delta', item_id: message.id, output_index: 0, content_index: 0 };
    const frames = named([
      created,
      { type: 'response.output_item.added', output_index: 0, item: call ? item : message },
      ...(call ? [] : halves(textOf(step)).map((delta) => ({ ...part, delta }))),
      { type: 'response.output_item.done', output_index: 0, item },
      reason
        ? { type: 'response.incomplete', response: { ...response, usage, incomplete_details: { reason } } }
        : { type: 'response.completed', response: { ...response, usage } },
    ]);
    return { frames, cutAt: 3 };
  },
};
