import type { IncomingHttpHeaders } from 'node:http';

type Vendor = 'anthropic' | 'openai' | 'google' | 'chat';

/** `input` includes `cached`. */
export interface Tokens {
  input: number;
  cached: number;
  output: number;
}

export interface ToolCall {
  name: string;
  input: unknown;
}

/** What the model does in one reply. Give one of these fields, and `usage` or `headers` beside it if you like. */
export interface Step {
  /** Creates a file with the CLI's own file tool. */
  write?: { path: string; content: string };
  /** Reads a file with the CLI's own file tool; Codex has none, and uses `cat`. */
  read?: string;
  shell?: string;
  tool?: ToolCall;
  text?: string;
  /** A final answer, as structured output where the CLI asked for that. */
  json?: unknown;
  /** An HTTP error in the vendor's format. */
  status?: number;
  /**
   * `hang` sends no headers. `stall`, `cut` and `eof` send half a stream, then silence, a reset or a clean close.
   * `length` is the limit on output tokens.
   */
  fault?: 'context' | 'quota' | 'hang' | 'stall' | 'cut' | 'eof' | 'length' | 'refusal' | 'empty';
  /** With `status`: the error's own words and code. */
  message?: string;
  code?: string;
  /** An error inside a stream that began with 200. OpenAI only. */
  streamError?: { code: string; message: string };
  headers?: Record<string, string>;
  /** Google's form of Retry-After, such as `50s`. */
  retryDelay?: string;
  usage?: Partial<Tokens>;
}

export interface Conversation {
  /** All user text, joined. */
  prompt: string;
  /** What each tool call gave back, oldest first. */
  results: string[];
  /** The names of the tools on offer. */
  tools: string[];
}

export interface ModelRequest extends Conversation {
  vendor: Vendor;
  path: string;
  headers: IncomingHttpHeaders;
  key: string | undefined;
  bytes: number;
  body: unknown;
  /** How many tool results the conversation holds so far. */
  turn: number;
}

export interface Reply {
  /** Server-sent events. */
  frames: string[];
  /** How many frames make half a stream. */
  cutAt: number;
  /** The body, when the request did not ask for a stream. */
  whole?: unknown;
}

export interface Dialect {
  vendor: Vendor;
  route: RegExp;
  conversation(body: unknown): Conversation;
  /** The answer to a request that is no turn of the agent, such as counting tokens. */
  aside?(request: ModelRequest): unknown;
  /** Undefined where the vendor reports this fault inside a stream. */
  error(step: Step): { status: number; body: unknown } | undefined;
  reply(step: Step, request: ModelRequest, id: string, tokens: Tokens): Reply;
}

export const TOKENS: Tokens = { input: 1000, cached: 400, output: 50 };

export const halves = (text: string): string[] => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

export const named = (events: { type: string; [field: string]: unknown }[]): string[] =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);

export function textOf(step: Step): string {
  if (step.json !== undefined) return JSON.stringify(step.json);
  return step.text ?? (step.fault === 'empty' ? '' : 'FIRST-HALF SECOND-END');
}

export type Content = string | { text?: string }[] | undefined;

export const flatten = (content: Content): string =>
  typeof content === 'string' ? content : (content ?? []).flatMap((part) => part.text ?? []).join('\n');
