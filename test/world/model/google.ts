import { type Dialect, flatten, halves, type Step, textOf, TOKENS, type Tokens, type ToolCall } from './dialect.js';

interface Schema {
  type?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
}

interface Body {
  contents?: { role?: string; parts: { text?: string; functionResponse?: { response: unknown } }[] }[];
  tools?: { functionDeclarations?: { name: string }[] }[];
  generationConfig?: { responseJsonSchema?: Schema };
}

const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  429: 'RESOURCE_EXHAUSTED',
  500: 'INTERNAL',
};
const SMALLEST: Record<string, unknown> = { array: [], boolean: false, integer: 1, number: 1 };

/** The smallest value that fits a schema. It answers the CLI's routing calls. */
function sample(schema: Schema): unknown {
  if (schema.enum) return schema.enum[0];
  const type = String(schema.type).toLowerCase();
  if (type !== 'object') return SMALLEST[type] ?? 'scripted';
  return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, field]) => [name, sample(field)]));
}

const chunk = (part: object, finishReason?: string, tokens?: Tokens): object => ({
  candidates: [{ content: { role: 'model', parts: [part] }, finishReason, index: 0 }],
  usageMetadata: tokens && {
    promptTokenCount: tokens.input,
    cachedContentTokenCount: tokens.cached,
    candidatesTokenCount: tokens.output,
    totalTokenCount: tokens.input + tokens.output,
  },
});

function callOf({ write, read, shell, tool }: Step): ToolCall | undefined {
  if (write) return { name: 'write_file', input: { file_path: write.path, content: write.content } };
  if (read) return { name: 'read_file', input: { file_path: read } };
  return shell ? { name: 'run_shell_command', input: { command: shell } } : tool;
}

export const google: Dialect = {
  vendor: 'google',
  route: /:(streamGenerateContent|generateContent|countTokens)/,
  conversation(body) {
    const { contents = [], tools = [] } = body as Body;
    const parts = contents.filter(({ role }) => role !== 'model').flatMap((content) => content.parts);
    return {
      prompt: flatten(parts),
      results: parts.flatMap(({ functionResponse }) =>
        functionResponse ? JSON.stringify(functionResponse.response) : [],
      ),
      tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
    };
  },
  aside({ path, body }) {
    if (path.includes(':countTokens')) return { totalTokens: TOKENS.input };
    if (!path.includes(':generateContent')) return undefined;
    const schema = (body as Body).generationConfig?.responseJsonSchema;
    return chunk({ text: schema ? JSON.stringify(sample(schema)) : 'scripted' }, 'STOP', TOKENS);
  },
  error({ fault, retryDelay, status = fault === 'quota' ? 429 : 400, message = `scripted ${status}` }) {
    const error = { code: status, status: STATUS_NAMES[status] ?? 'UNAVAILABLE', message };
    if (fault === 'context')
      error.message = 'The input token count (1250000) exceeds the maximum number of tokens allowed (1048576).';
    const retry = { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay };
    if (retryDelay) return { status, body: { error: { ...error, details: [retry] } } };
    if (fault !== 'quota') return { status, body: { error } };
    const violations = [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }];
    const details = [{ '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations }];
    return { status, body: { error: { ...error, message: 'You exceeded your current quota.', details } } };
  },
  reply(step, _request, _id, tokens) {
    const call = callOf(step);
    const [first, second] = halves(textOf(step));
    const ending = step.fault === 'length' ? 'MAX_TOKENS' : step.fault === 'refusal' ? 'SAFETY' : 'STOP';
    const chunks = call
      ? [chunk({ functionCall: { name: call.name, args: call.input } }, 'STOP', tokens)]
      : [chunk({ text: first }), chunk({ text: second }, ending, tokens)];
    return { frames: chunks.map((each) => `data: ${JSON.stringify(each)}\r\n\r\n`), cutAt: 1 };
  },
};
