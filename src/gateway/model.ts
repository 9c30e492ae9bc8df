import { randomBytes } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { NO_USAGE, tokensOf, type Usage } from '../task/usage.js';
import type { Env, ModelAccess, Traffic } from './access.js';
import { openMeter } from './meter.js';
import { whileOpen } from './proxy.js';
import { replyHeaders, wholeLines, withoutKey } from './reply.js';
import { causeOf, endToEnd, forward } from './upstream.js';
import { DIALECTS } from './vendors.js';

// The CLIs give up by themselves after five minutes. We end a silent call sooner, so that we can name the cause.
const SILENCE_MS = 240_000;
const LONGEST_ERROR = 64 * 1024;
// A shorter key is a placeholder for a proxy, such as "none". Redacting it would spoil replies that use the word.
const SHORTEST_REAL_KEY = 16;
const KEY_HEADERS = ['x-api-key', 'x-goog-api-key', 'authorization'];
const OAUTH_BETA = 'oauth-2025-04-20';

export type Tally = Pick<Traffic, 'usage' | 'modelError'>;

interface ModelRoutes {
  base: string;
  token: string;
  tally: Tally;
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

export function openModelRoutes(access: ModelAccess, env: Env): ModelRoutes {
  const dialect = DIALECTS[access.vendor];
  const secret = access.credential.secret.trim();
  const token = `ai-al-gaib-${randomBytes(16).toString('hex')}`;
  const tally: Tally = { usage: NO_USAGE };

  const refuse = (response: ServerResponse, status: number, message: string): string => {
    const body = JSON.stringify(dialect.error(status, `AI Al-Gaib: ${withoutKey(message, secret)}`));
    if (response.headersSent) response.destroy();
    else
      response
        .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) })
        .end(body);
    return body;
  };

  const countCall = (): ((call: Usage) => void) => {
    let before = NO_USAGE;
    return (call) => {
      const grown = (part: 'input' | 'cached' | 'output'): number => tally.usage[part] + call[part] - before[part];
      tally.usage = { input: grown('input'), cached: grown('cached'), output: grown('output') };
      if (tokensOf(call) > tokensOf(before)) access.onUsage(tally.usage);
      before = call;
    };
  };

  async function relay(request: IncomingMessage, response: ServerResponse, url: URL, free: boolean): Promise<void> {
    const jobLeft = whileOpen(response);
    const cancel = new AbortController();
    jobLeft.addEventListener('abort', () => {
      cancel.abort();
    });
    const silence = setTimeout(() => {
      cancel.abort();
    }, access.silenceMs ?? SILENCE_MS);
    const declared = Number(request.headers['content-length'] ?? 0);
    let meter: ReturnType<typeof openMeter> | undefined;
    try {
      const reply = await forward(request, url, headersFor(request, access), { env, signal: cancel.signal });
      silence.refresh();
      const status = reply.statusCode ?? 502;
      const lines = wholeLines(reply, () => silence.refresh());
      if (status >= 400) {
        let body = '';
        for await (const text of lines) if ((body += withoutKey(text, secret)).length > LONGEST_ERROR) break;
        tally.modelError = { status, body: body.slice(0, LONGEST_ERROR) };
        response.writeHead(status, replyHeaders(reply, secret)).end(tally.modelError.body);
      } else if (status >= 300) {
        const message = `${url.host} answered with a redirect, which the key never follows. Set the final address as the base URL.`;
        tally.modelError = { status, body: refuse(response, dialect.refusal, message) };
      } else {
        if (!free) meter = openMeter(access.vendor, countCall());
        if (!free && tally.modelError !== 'budget') delete tally.modelError;
        response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
        // We do not wait for a slow job to read: the whole reply must be counted, and the model limits its size.
        for await (const text of lines) {
          meter?.add(text);
          response.write(secret.length < SHORTEST_REAL_KEY ? text : withoutKey(text, secret));
        }
        cancel.signal.throwIfAborted();
        response.end();
      }
    } catch (error) {
      if (jobLeft.aborted) return;
      if (cancel.signal.aborted) {
        tally.modelError = 'silence';
        refuse(response, 504, `${url.host} went silent.`);
      } else
        tally.modelError = {
          status: 502,
          body: refuse(response, 502, `the call to ${url.host} failed: ${causeOf(error)}`),
        };
    } finally {
      clearTimeout(silence);
      request.resume();
      meter?.end(declared || request.socket.bytesRead);
    }
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(`http://gateway${request.url ?? ''}`);
    const route = pathname.startsWith(dialect.base) ? pathname.slice(dialect.base.length) : '';
    // 426 makes Codex drop from WebSocket to HTTP at once.
    if (request.headers.upgrade) return void refuse(response, 426, 'the gateway speaks plain HTTP only.');
    if (request.method !== 'POST' || !dialect.routes.test(route))
      return void refuse(response, 404, 'this is not a model route.');
    const given = [...KEY_HEADERS.map((name) => request.headers[name]), searchParams.get('key')];
    if (!given.includes(token) && !given.includes(`Bearer ${token}`))
      return void refuse(response, 401, "this is not the job's token.");
    if (!access.mayCall()) {
      tally.modelError = 'budget';
      return void refuse(response, dialect.refusal, "the task's budget is spent.");
    }
    if (!URL.canParse(access.upstream) || !/^https?:$/.test(new URL(access.upstream).protocol)) {
      tally.modelError = { status: 400, body: refuse(response, 400, "the agent's base URL is no http(s) address.") };
      return;
    }
    const url = new URL(access.upstream);
    url.pathname = url.pathname.replace(/\/+$/, '') + route;
    for (const [name, value] of searchParams) if (name !== 'key') url.searchParams.append(name, value);
    await relay(request, response, url, dialect.free?.test(route) ?? false);
  }

  return { base: dialect.base, token, tally, answer };
}

function headersFor(request: IncomingMessage, { vendor, credential }: ModelAccess): OutgoingHttpHeaders {
  const passed = Object.entries(endToEnd(request.headers)).filter(
    ([name]) => !KEY_HEADERS.includes(name) && !/^(cookie|forwarded|x-forwarded-.*|x-(http-)?method.*)$/.test(name),
  );
  const headers: OutgoingHttpHeaders = { ...Object.fromEntries(passed), 'accept-encoding': 'identity' };
  const betas = String(request.headers['anthropic-beta'] ?? '');
  if (vendor === 'anthropic' && credential.kind === 'oauth' && !betas.includes('oauth-')) {
    headers['anthropic-beta'] = [betas, OAUTH_BETA].filter(Boolean).join(',');
  }
  return { ...headers, ...DIALECTS[vendor].authorise({ ...credential, secret: credential.secret.trim() }) };
}
