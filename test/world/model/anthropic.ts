import {
  type Content,
  type Dialect,
  flatten,
  halves,
  named,
  type Step,
  textOf,
  TOKENS,
  type ToolCall,
} from './dialect.js';

interface Body {
  model?: string;
  stream?: boolean;
  tools?: { name: string }[];
  messages?: { role: string; content: string | { type: string; text?: string; content?: Content }[] }[];
}

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

function callOf(step: Step, tools: string[]): ToolCall | undefined {
  if (step.write) return { name: 'Write', input: { file_path: step.write.path, content: step.write.content } };
  if (step.read) return { name: 'Read', input: { file_path: step.read } };
  if (step.shell) return { name: 'Bash', input: { command: step.shell } };
  if (step.json && tools.includes('StructuredOutput')) return { name: 'StructuredOutput', input: step.json };
  return step.tool;
}

export const anthropic: Dialect = {
  vendor: 'anthropic',
  route: /\/v1\/messages|:(streamRawPredict|rawPredict)/,
  conversation(body) {
    const { messages = [], tools = [] } = body as Body;
    const said = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
    const blocks = said.flatMap((content) => (typeof content === 'string' ? [] : content));
    return {
      prompt: said.map(flatten).filter(Boolean).join('\n'),
      results: blocks.filter(({ type }) => type === 'tool_result').map(({ content }) => flatten(content)),
      tools: tools.map(({ name }) => name),
    };
  },
  aside: ({ path }) => (/count[_-]tokens/.test(path) ? { input_tokens: TOKENS.input } : undefined),
  error({ status = 400, fault, message = `scripted ${status}`, code }) {
    const type = ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error');
    if (fault === 'context') message = 'prompt is too long: 1250000 tokens > 1000000 maximum';
    if (fault === 'quota') message = 'Your credit balance is too low to access the Anthropic API.';
    return { status, body: { type: 'error', error: { type, message, details: code && { error_code: code } } } };
  },
  reply(step, request, id, tokens) {
    const { model, stream } = request.body as Body;
    const call = callOf(step, request.tools);
    const block = call ? { type: 'tool_use', id: `toolu_${id}`, ...call } : { type: 'text', text: textOf(step) };
    const ending = step.fault === 'length' ? 'max_tokens' : step.fault === 'refusal' ? 'refusal' : 'end_turn';
    const stop = { stop_reason: call ? 'tool_use' : ending, stop_sequence: null };
    const usage = {
      input_tokens: tokens.input - tokens.cached,
      cache_read_input_tokens: tokens.cached,
      cache_creation_input_tokens: 0,
      output_tokens: tokens.output,
    };
    const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [block], ...stop, usage };
    const deltas = call
      ? halves(JSON.stringify(call.input)).map((half) => ({ type: 'input_json_delta', partial_json: half }))
      : halves(textOf(step)).map((text) => ({ type: 'text_delta', text }));
    const frames = named([
      {
        type: 'message_start',
        message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      { type: 'content_block_start', index: 0, content_block: { ...block, ...(call ? { input: {} } : { text: '' }) } },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: stop, usage: { output_tokens: tokens.output } },
      { type: 'message_stop' },
    ]);
    return { frames, cutAt: 3, whole: stream ? undefined : message };
  },
};
