import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { anthropic } from './anthropic.js';
import { chat } from './chat.js';
import { type Dialect, type ModelRequest, type Reply, type Step, TOKENS } from './dialect.js';
import { google } from './google.js';
import { openai } from './openai.js';

export type { ModelRequest, Step };

/** In a list, each request takes the next step and the last one repeats. `index` counts those requests from 0. */
export type Script = readonly Step[] | ((request: ModelRequest, index: number) => Step | Promise<Step>);

export interface Model {
  /** The base URL for Claude Code and Gemini CLI. Codex takes it with or without `/v1`. */
  url: string;
  /** The agents' turns, refused ones included. Token counts and routing calls are left out. */
  requests: ModelRequest[];
  /** The token counts and routing calls. */
  asides: ModelRequest[];
  /** A test may replace it. */
  script: Script;
  close(): Promise<void>;
}

const DIALECTS = [anthropic, openai, google, chat];

function sendJson(response: ServerResponse, status: number, body: unknown, headers?: Step['headers']): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

function sendReply(response: ServerResponse, { frames, cutAt, whole }: Reply, fault: Step['fault']): void {
  const broken = fault === 'stall' || fault === 'cut' || fault === 'eof';
  if (whole) {
    if (!broken) sendJson(response, 200, whole);
    else if (fault !== 'stall') response.destroy();
    return;
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(frames.slice(0, broken ? cutAt : undefined).join(''));
  if (fault === 'cut') setTimeout(() => response.destroy(), 50);
  else if (fault !== 'stall') response.end();
}

async function readRequest(incoming: IncomingMessage, dialect: Dialect): Promise<ModelRequest> {
  const { headers, url: path = '' } = incoming;
  const sent = await buffer(incoming);
  const raw = headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent;
  const body: unknown = JSON.parse(raw.toString());
  const key = (
    headers['x-api-key'] ??
    headers['x-goog-api-key'] ??
    headers.authorization?.replace(/^Bearer /, '')
  )?.toString();
  const conversation = dialect.conversation(body);
  return {
    ...conversation,
    vendor: dialect.vendor,
    path,
    headers,
    key,
    bytes: raw.length,
    body,
    turn: conversation.results.length,
  };
}

/**
 * A scripted stand-in for Anthropic's Messages, OpenAI's Responses, chat completions and Google's generateContent, good enough for the
 * real CLIs. With `apiKey`, a request that carries any other key gets a 401.
 */
export async function startModel({ script: first, apiKey }: { script: Script; apiKey?: string }): Promise<Model> {
  const requests: ModelRequest[] = [];
  const asides: ModelRequest[] = [];
  let served = 0;

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const dialect = DIALECTS.find(({ route }) => route.test(incoming.url ?? ''));
    // 426 makes Codex's built-in provider drop from WebSocket to HTTP without retrying.
    if (!dialect)
      return sendJson(response, incoming.headers.upgrade ? 426 : 404, { error: { message: 'not scripted' } });
    const request = await readRequest(incoming, dialect);
    const aside = dialect.aside?.(request);
    (aside ? asides : requests).push(request);
    if (apiKey && request.key !== apiKey) return sendJson(response, 401, dialect.error({ status: 401 })?.body);
    if (aside) return sendJson(response, 200, aside);

    const index = served++;
    const { script } = model;
    const step =
      typeof script === 'function' ? await script(request, index) : script[Math.min(index, script.length - 1)];
    if (!step) throw new Error('it gave no step');
    if (step.fault === 'hang') return;
    const error = (step.status || step.fault === 'context' || step.fault === 'quota') && dialect.error(step);
    if (error) return sendJson(response, error.status, error.body, step.headers);
    sendReply(response, dialect.reply(step, request, `scripted${index}`, { ...TOKENS, ...step.usage }), step.fault);
  }

  const server = createServer((incoming, response) => {
    // No CLI retries a 400, so a fault in a script shows at once, in the agent's failure.
    answer(incoming, response).catch((error) =>
      sendJson(response, 400, { error: { message: `The script failed: ${error}` } }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const model: Model = {
    script: first,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    asides,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
  return model;
}
