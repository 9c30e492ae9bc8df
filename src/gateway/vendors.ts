import * as z from 'zod';
import type { Api, ModelAccess } from './access.js';
import type { CallCount } from './prices.js';

/** What one event of a stream, or one whole reply, tells about the cost of a call. */
export interface UsageReport {
  usage?: Partial<CallCount>;
  /** The event says that the call has failed. */
  failed?: boolean;
  /** The vendor's count is complete, or the call failed and has none. */
  final?: boolean;
  /** Characters of output, for an estimate if the count never comes. */
  written?: number;
}

interface Dialect {
  /** The start of the paths that a job asks for. The upstream URL takes its place. */
  base: string;
  /** The routes below the base. Files, batches, keys and billing are out of a job's reach. */
  routes: RegExp;
  /** The routes that cost nothing. */
  free: RegExp | undefined;
  /** The status that we refuse a call with. It must be one that the CLI does not retry, and Claude Code retries 400. */
  refusal: number;
  /** The header that takes a key. Any other credential, and a key where there is no such header, is sent as a bearer. */
  keyHeader?: string;
  /** The fields that the gateway sets in each request. */
  imposed?(request: Record<string, unknown>, access: ModelAccess): object;
  error(status: number, message: string): unknown;
  read(event: unknown): UsageReport;
}

const count = z.number().nonnegative().nullish();
const lengthOf = (...texts: (string | null | undefined)[]): number => texts.join('').length;
const text = z.string().nullish();

const AnthropicUsage = z
  .object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_creation: z.object({ ephemeral_1h_input_tokens: count }).nullish(),
    cache_read_input_tokens: count,
    output_tokens: count,
    inference_geo: text,
    speed: text,
  })
  .nullish();
const AnthropicEvent = z.object({
  type: text,
  usage: AnthropicUsage,
  model: text,
  message: z.object({ usage: AnthropicUsage, model: text }).nullish(),
  delta: z.object({ text, thinking: text, partial_json: text }).nullish(),
});

const anthropic: Dialect = {
  base: '',
  routes: /^\/v1\/messages(\/count_tokens)?$/,
  free: /count_tokens$/,
  refusal: 402,
  keyHeader: 'x-api-key',
  error: (status, message) => ({
    type: 'error',
    error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message },
  }),
  read(event) {
    const { type, usage: last, model, message, delta } = AnthropicEvent.safeParse(event).data ?? {};
    const given = last ?? message?.usage;
    return {
      // The closing event may leave out the input counts, or give them as zero.
      usage:
        (given ?? undefined) &&
        stated({
          input: (given?.input_tokens ?? 0) + (given?.cache_creation_input_tokens ?? 0),
          cached: given?.cache_read_input_tokens,
          output: given?.output_tokens,
          cacheWrites: given?.cache_creation_input_tokens,
          hourWrites: given?.cache_creation?.ephemeral_1h_input_tokens,
          model: model ?? message?.model,
          isUsOnly: given?.inference_geo === 'us',
          isFast: given?.speed === 'fast',
        }),
      failed: type === 'error',
      final: Boolean(last) || type === 'error',
      written: lengthOf(delta?.text, delta?.thinking, delta?.partial_json),
    };
  },
};

const OpenAiUsage = z
  .object({
    input_tokens: count,
    input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    output_tokens: count,
  })
  .nullish();
const OpenAiResponse = z.object({ usage: OpenAiUsage, model: text, service_tier: text });
const OpenAiEvent = OpenAiResponse.extend({ type: text, delta: text, response: OpenAiResponse.nullish() });

const openai: Dialect = {
  base: '/v1',
  routes: /^\/responses(\/compact)?$/,
  free: undefined,
  refusal: 400,
  error: (status, message) => ({ error: { type: status < 500 ? 'invalid_request_error' : 'server_error', message } }),
  read(event) {
    const { type, delta, response, ...whole } = OpenAiEvent.safeParse(event).data ?? {};
    const { usage: given, model, service_tier: serviceTier } = { ...whole, ...response };
    const failed = type === 'response.failed' || type === 'error';
    if (!given) return { failed, final: failed, written: lengthOf(delta) };
    const { cached_tokens: cached, cache_write_tokens: cacheWrites } = given.input_tokens_details ?? {};
    return {
      usage: {
        ...usageOf(given.input_tokens ?? 0, cached ?? 0, given.output_tokens ?? 0),
        ...stated({ cacheWrites, model, serviceTier }),
      },
      failed,
      final: true,
    };
  },
};

const ChatEvent = z.object({
  error: z.unknown().optional(),
  model: text,
  choices: z
    .array(
      z.object({
        delta: z
          .object({
            content: text,
            reasoning: text,
            tool_calls: z.array(z.object({ function: z.object({ arguments: text }).nullish() })).nullish(),
          })
          .nullish(),
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
      completion_tokens: count,
      cost: count,
      is_byok: z.boolean().nullish(),
    })
    .nullish(),
});

const chat: Dialect = {
  ...openai,
  routes: /^\/chat\/completions$/,
  // A stream has no token count unless the request asks for one.
  imposed: ({ stream }, { model }) => ({ model, stream_options: stream ? { include_usage: true } : undefined }),
  read(event) {
    const { error, model, choices, usage: given } = ChatEvent.safeParse(event).data ?? {};
    const texts = (choices ?? []).flatMap(({ delta }) => [
      delta?.content,
      delta?.reasoning,
      ...(delta?.tool_calls ?? []).map((call) => call.function?.arguments),
    ]);
    const report = { written: lengthOf(...texts), failed: Boolean(error), final: Boolean(error) };
    if (!given?.prompt_tokens) return report;
    const { cached_tokens: cached, cache_write_tokens: cacheWrites } = given.prompt_tokens_details ?? {};
    // OpenRouter says what it has charged. With the user's own vendor key, that is only its fee.
    const dollars = given.is_byok ? undefined : given.cost;
    const usage = usageOf(given.prompt_tokens, cached ?? 0, given.completion_tokens ?? 0);
    return { ...report, usage: { ...usage, ...stated({ cacheWrites, model, dollars }) }, final: true };
  },
};

const GoogleEvent = z.object({
  error: z.unknown().optional(),
  modelVersion: text,
  candidates: z
    .array(
      z.object({ finishReason: text, content: z.object({ parts: z.array(z.object({ text })).nullish() }).nullish() }),
    )
    .nullish(),
  usageMetadata: z
    .object({
      promptTokenCount: count,
      toolUsePromptTokenCount: count,
      cachedContentTokenCount: count,
      candidatesTokenCount: count,
      thoughtsTokenCount: count,
    })
    .nullish(),
});

const google: Dialect = {
  base: '',
  routes: /^\/v1(alpha|beta)?\/models\/\w[\w.-]*:(streamGenerateContent|generateContent|countTokens)$/,
  free: /:countTokens$/,
  refusal: 400,
  keyHeader: 'x-goog-api-key',
  error: (code, message) => ({ error: { code, message, status: code < 500 ? 'FAILED_PRECONDITION' : 'UNAVAILABLE' } }),
  read(event) {
    const { error, candidates, modelVersion, usageMetadata: given } = GoogleEvent.safeParse(event).data ?? {};
    const written = lengthOf(
      ...(candidates ?? []).flatMap(({ content }) => content?.parts ?? []).map((part) => part.text),
    );
    if (!given?.promptTokenCount) return { written, failed: Boolean(error), final: Boolean(error) };
    const input = given.promptTokenCount + (given.toolUsePromptTokenCount ?? 0);
    const output = (given.candidatesTokenCount ?? 0) + (given.thoughtsTokenCount ?? 0);
    const final = candidates?.some(({ finishReason }) => finishReason) ?? false;
    const usage = usageOf(input, given.cachedContentTokenCount ?? 0, output);
    return { usage: { ...usage, ...stated({ model: modelVersion }) }, written, final };
  },
};

/** Only what an event does say, so that it leaves the rest of the count as it was. */
const stated = (count: { [Part in keyof CallCount]?: CallCount[Part] | null }): Partial<CallCount> =>
  Object.fromEntries(Object.entries(count).filter(([, value]) => value));

/** OpenAI and Google count cached tokens as part of the input; we do not. */
const usageOf = (input: number, cached: number, output: number): CallCount => ({
  input: Math.max(0, input - cached),
  cached,
  output,
});

/** What Claude Code is told of Vertex. The real project and region are in the route, where no job can change them. */
export const VERTEX_STAND_IN = { project: 'gateway', region: 'global' };

export const DIALECTS: Record<Api, Dialect> = {
  anthropic,
  'anthropic-on-vertex': {
    ...anthropic,
    base: `/v1/projects/${VERTEX_STAND_IN.project}/locations/${VERTEX_STAND_IN.region}`,
    routes: /^\/publishers\/anthropic\/models\/\w[\w.@-]*:(streamRawPredict|rawPredict)$/,
    free: /\/count-tokens:rawPredict$/,
  },
  openai,
  chat,
  google,
  'google-on-vertex': {
    ...google,
    base: '/v1beta1',
    routes: /^\/publishers\/google\/models\/\w[\w.-]*:(streamGenerateContent|generateContent|countTokens)$/,
  },
};
