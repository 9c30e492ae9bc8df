import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Credential, Env, VendorError } from './access.js';
import { askedWait, causeOfRefusal } from './causes.js';
import type { Meter } from './meter.js';
import { replyHeaders, wholeLines, withoutKey } from './reply.js';
import { causeOf, forward } from './upstream.js';

// The CLIs give up by themselves after five minutes. We end a silent call sooner, so that we can name the cause.
const SILENCE_MS = 240_000;
const LONGEST_ERROR = 64 * 1024;
// A shorter key is a placeholder for a proxy, such as "none". Redacting it would spoil replies that use the word.
const SHORTEST_REAL_KEY = 16;

export interface Call {
  url: URL;
  model: string | undefined;
  credential: Credential;
  headersWith(secret: string): OutgoingHttpHeaders;
  body: Buffer;
  env: Env;
  /** Aborts when the job hangs up. */
  jobLeft: AbortSignal;
  /** Called once the vendor has accepted the call. A call that costs nothing has no meter. */
  onAccepted(): Meter | undefined;
  /** Called when the connection ends, by either side, while the vendor has a call and has not yet answered. */
  onAbandoned(): Meter | undefined;
}

/** After 'refused' the job has been sent nothing. After 'broken' it has a part of a reply, and its connection is ended. */
export type Relayed =
  | { kind: 'answered' | 'left' | 'silent' | 'redirected' }
  | { kind: 'broken'; error: VendorError }
  | { kind: 'refused'; error: VendorError & { status: number }; headers: OutgoingHttpHeaders; askedMs?: number };

/** Sends a call to the vendor once, and passes a good reply on to the job. */
export const relay = (call: Call, response: ServerResponse): Promise<Relayed> =>
  call.credential.secret().then((secret) => relayWith(secret.trim(), call, response), failedLogin);

/** The libraries that log in have errors of many shapes, so their words decide whether waiting may help. */
function failedLogin(thrown: unknown): Relayed {
  const body = `The login failed: ${causeOf(thrown)}`;
  const mayPass =
    /\bE(CONN|TIMEDOUT|AI_AGAIN|NOTFOUND)|socket hang up|network_error|aborted|\b(HTTP|status code|proxy answered) (5\d\d|429)|timeout|throttl/i.test(
      body,
    );
  return {
    kind: 'refused',
    error: { status: mayPass ? 503 : 401, body, cause: mayPass ? 'outage' : 'auth' },
    headers: {},
  };
}

async function relayWith(secret: string, call: Call, response: ServerResponse): Promise<Relayed> {
  const { url, body, jobLeft } = call;
  const silent = new AbortController();
  const silence = setTimeout(silent.abort.bind(silent), SILENCE_MS);
  const signal = AbortSignal.any([jobLeft, silent.signal]);
  let meter: Meter | undefined;
  const progress = { isSent: false, hasReply: false };
  try {
    const reply = await forward(
      body,
      url,
      { ...call.headersWith(secret), 'content-length': body.length },
      { env: call.env, signal, onSent: () => (progress.isSent = !signal.aborted) },
    );
    progress.hasReply = true;
    silence.refresh();
    const status = reply.statusCode ?? 502;
    const lines = wholeLines(reply, () => silence.refresh());
    if (status >= 400) return await refusalIn(reply, status, lines, secret);
    if (status >= 300) {
      reply.destroy();
      return { kind: 'redirected' };
    }
    meter = call.onAccepted();
    response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
    // We do not wait for a slow job to read: the whole reply must be counted, and the model limits its size.
    for await (const text of lines) {
      meter?.add(text);
      response.write(secret.length < SHORTEST_REAL_KEY ? text : withoutKey(text, secret));
    }
    signal.throwIfAborted();
    response.end();
    return failureIn(meter, secret) ?? { kind: 'answered' };
  } catch (thrown) {
    if (progress.isSent && !progress.hasReply) meter = call.onAbandoned();
    if (jobLeft.aborted) return failureIn(meter, secret) ?? { kind: 'left' };
    if (silent.signal.aborted) return { kind: 'silent' };
    const why = withoutKey(`The call to ${url.host} failed: ${causeOf(thrown)}`, secret);
    const error = { status: 502, body: why, cause: 'outage' } as const;
    if (!response.headersSent) return { kind: 'refused', error, headers: {} };
    response.destroy();
    return { kind: 'broken', error };
  } finally {
    clearTimeout(silence);
    meter?.end(body.length);
  }
}

function failureIn(meter: Meter | undefined, secret: string): Relayed | undefined {
  const body = withoutKey(meter?.failure() ?? '', secret).slice(0, LONGEST_ERROR);
  return body ? { kind: 'broken', error: { body, cause: causeOfRefusal(body) } } : undefined;
}

async function refusalIn(
  reply: IncomingMessage,
  status: number,
  lines: AsyncIterable<string>,
  secret: string,
): Promise<Relayed> {
  let text = '';
  for await (const line of lines) if ((text += withoutKey(line, secret)).length > LONGEST_ERROR) break;
  const body = text.slice(0, LONGEST_ERROR);
  return {
    kind: 'refused',
    error: { status, body, cause: causeOfRefusal(body, status, reply.headers) },
    headers: replyHeaders(reply, secret),
    askedMs: askedWait(body, reply.headers, Date.now()),
  };
}
