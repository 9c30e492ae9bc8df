// Passes a job's messages on to an MCP server over HTTP. A job's shell can send them too, so the limit on tools is kept here.
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import * as z from 'zod';
import { parsedAs } from '../text/parsed.js';
import type { Env, ModelAccess, RemoteServer } from './access.js';
import { LARGEST_REPLY } from './meter.js';
import { readRequest, type Fields } from './model-request.js';
import { whileOpen } from './proxy.js';
import { replyHeaders, wholeLines, withoutKey } from './reply.js';
import { causeOf, forward } from './upstream.js';

export const MCP_ROUTE = '/mcp/';

/** What is left of a server that is limited to some tools, besides calling those. Its resources and prompts are not. */
const ALWAYS_OPEN = /^(initialize|server\/discover|ping|tools\/list|notifications\/.*)$/;

const ToolCall = z.object({ method: z.literal('tools/call'), params: z.object({ name: z.string() }) });
const ToolList = z.looseObject({ result: z.looseObject({ tools: z.array(z.looseObject({ name: z.string() })) }) });

/** Some servers ignore the letter case of keys, and would take a `Name` in place of the `name` that we checked. */
const hasPlainKeys = (fields: unknown): boolean =>
  Object.keys(fields ?? {}).every((key) => !/^(method|params|name)$/iu.test(key) || /^[a-z]+$/.test(key));

function isAllowed(message: Fields, tools: readonly string[]): boolean {
  const { method } = message;
  if (!hasPlainKeys(message) || !hasPlainKeys(message.params)) return false;
  if (method === undefined || (typeof method === 'string' && ALWAYS_OPEN.test(method))) return true;
  return tools.includes(ToolCall.safeParse(message).data?.params.name ?? '');
}

function withOnly(tools: readonly string[] | undefined, json: string): string {
  const list = tools && parsedAs(ToolList, json);
  if (!list) return json;
  const kept = list.result.tools.filter(({ name }) => tools.includes(name));
  return JSON.stringify({ ...list, result: { ...list.result, tools: kept } });
}

class Refused extends Error {
  constructor(
    readonly status: number,
    why: string,
    readonly id: unknown = null,
  ) {
    super(why);
  }
}

interface Job {
  access: ModelAccess;
  token: string;
  env: Env;
}

async function relay(request: IncomingMessage, response: ServerResponse, { access, token, env }: Job): Promise<void> {
  const server = access.servers?.find(({ name }) => request.url === MCP_ROUTE + name);
  if (!server || request.headers.authorization !== `Bearer ${token}`)
    throw new Refused(404, 'this job has no such server.');
  // To a client, 405 means that the server sends nothing unasked, and that it ends its sessions by itself.
  const resumes = request.method === 'GET' && request.headers['last-event-id'];
  if (request.method !== 'POST' && !resumes)
    throw new Refused(405, 'the gateway passes on only a POST, or a GET that resumes its reply.');
  const message = resumes ? undefined : await readRequest(request);
  if (typeof message === 'string') throw new Refused(400, 'a request must be one JSON object.');
  if (message && server.tools && !isAllowed(message, server.tools))
    throw new Refused(200, `this server is limited to the tools ${server.tools.join(', ')}.`, message.id);

  await exchange(server, message, request, response, env).catch((error: unknown) => {
    if (response.destroyed) return;
    const why = withoutKey(`the MCP server ${server.name} failed: ${causeOf(error)}`, server.header?.secret ?? '');
    access.onServerFault?.(why);
    throw new Refused(502, why, message?.id);
  });
}

export async function relayMcp(request: IncomingMessage, response: ServerResponse, job: Job): Promise<void> {
  await relay(request, response, job).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    const { status, id, message } = error;
    const body = JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32_600, message: `AI Al-Gaib: ${message}` } });
    if (response.headersSent) response.destroy();
    else response.writeHead(status, { 'content-type': 'application/json' }).end(body);
  });
}

async function exchange(
  { url, header, tools }: RemoteServer,
  message: Fields | undefined,
  request: IncomingMessage,
  response: ServerResponse,
  env: Env,
): Promise<void> {
  const secret = header?.secret ?? '';
  const body = message && Buffer.from(JSON.stringify(message));
  const headers: OutgoingHttpHeaders = {
    ...Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => /^(accept|user-agent|last-event-id|mcp-.*)$/.test(name)),
    ),
    ...(body && { 'content-type': 'application/json', 'content-length': body.length }),
    ...(header && { [header.name]: header.prefix + secret }),
  };
  const reply = await forward(body, new URL(url), headers, { env, signal: whileOpen(response) });
  const status = reply.statusCode ?? 502;
  // A client would follow a redirect, and answer a refusal with a login of its own.
  if ((status >= 300 && status < 400) || status === 401 || status === 403) {
    reply.destroy();
    throw new Error(`it answered HTTP ${status}. Check its address and its key.`);
  }
  response.writeHead(status, replyHeaders(reply, secret)).flushHeaders();
  const isStream = reply.headers['content-type']?.includes('text/event-stream');
  let whole = '';
  let size = 0;
  for await (const lines of wholeLines(reply, () => undefined)) {
    if ((size += lines.length) > LARGEST_REPLY) throw new Error('its reply is too large');
    const safe = withoutKey(lines, secret);
    if (isStream) response.write(safe.replace(/(?<=^data:).*/gm, (json) => withOnly(tools, json)));
    else whole += safe;
  }
  response.end(withOnly(tools, whole));
}
