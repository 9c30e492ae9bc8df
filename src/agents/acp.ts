// One turn with any agent that speaks the Agent Client Protocol. It works with its own tools, inside the sandbox.
import { readFile } from 'node:fs/promises';
import { Readable, Writable } from 'node:stream';
import type * as acp from '@agentclientprotocol/sdk';
import { messageOf } from '../text/errors.js';
import type { Assignment } from './agent.js';
import { describeTool, ToolInput, type Start, type Transcript } from './cli.js';
import type { ServerStart } from './mcp.js';

const LONGEST_ANSWER = 4_000_000;
const CHANGING = ['edit', 'delete', 'move', 'execute'];

export interface Talk {
  start: Start;
  prompt: string;
  toAgent: Writable;
  fromAgent: Readable;
  transcript: Transcript;
  log(line: string): void;
}

/** Nobody is there to ask. The sandbox confines the agent, and our policy judges its diff. */
function decide(
  { toolCall, options }: acp.RequestPermissionRequest,
  { writable, denyCommands }: Assignment,
): acp.RequestPermissionResponse {
  const { command } = ToolInput.safeParse(toolCall.rawInput).data ?? {};
  const isDenied = typeof command === 'string' && denyCommands.some((denied) => `${command} `.startsWith(`${denied} `));
  const wanted = isDenied || (!writable && CHANGING.includes(toolCall.kind ?? '')) ? 'reject' : 'allow';
  const chosen =
    options.find(({ kind }) => kind === `${wanted}_once`) ?? options.find(({ kind }) => kind.startsWith(wanted));
  return { outcome: chosen ? { outcome: 'selected', optionId: chosen.optionId } : { outcome: 'cancelled' } };
}

function serverFor(server: ServerStart): acp.McpServer {
  if ('command' in server) return { ...server, env: [] };
  return { ...server, type: 'http', headers: Object.entries(server.headers).map(([name, value]) => ({ name, value })) };
}

/** The answer is what the agent says after its last tool call. */
function follow(update: acp.SessionUpdate, talk: Talk, calls: Map<string, string | undefined>): void {
  const { transcript } = talk;
  if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
    transcript.text = (transcript.text + update.content.text).slice(-LONGEST_ANSWER);
  if (update.sessionUpdate === 'tool_call') transcript.text = '';
  if (update.sessionUpdate !== 'tool_call' && update.sessionUpdate !== 'tool_call_update') return;
  const { toolCallId: id, title, status } = update;
  if (calls.has(id) && !calls.get(id)) return;
  const input = ToolInput.safeParse(update.rawInput).data ?? {};
  const line = title ? (input.command === title ? title : describeTool(title, input)) : calls.get(id);
  // A call that is still pending may not have its arguments yet.
  const hasBegun = (status ?? 'pending') !== 'pending';
  if (line && hasBegun) talk.log(line);
  if (line) calls.set(id, hasBegun ? undefined : line);
}

async function takeTurn(
  agent: acp.ClientContext,
  protocolVersion: number,
  talk: Talk,
  onPrompt: () => void,
): Promise<void> {
  const { start, transcript } = talk;
  const { session, pictures } = start.assignment;
  const { agentCapabilities: can = {} } = await agent.request('initialize', {
    protocolVersion,
    clientCapabilities: {},
  });
  const servers = start.servers.filter((server) => 'command' in server || can.mcpCapabilities?.http);
  if (servers.length < start.servers.length) talk.log('cannot use MCP servers over HTTP, and goes on without them');
  const place: acp.NewSessionRequest = { cwd: start.inside.tree, mcpServers: servers.map(serverFor) };
  if (session) await agent.request('session/load', { ...place, sessionId: session.id });
  const sessionId = session?.id ?? (await agent.request('session/new', place)).sessionId;
  transcript.session = sessionId;

  const prompt: acp.ContentBlock[] = [{ type: 'text', text: talk.prompt }];
  for (const { path, type } of can.promptCapabilities?.image && !session ? pictures : [])
    prompt.push({ type: 'image', mimeType: type, data: await readFile(path, 'base64') });
  onPrompt();
  const { stopReason } = await agent.request('session/prompt', { sessionId, prompt });
  transcript.end = stopReason === 'end_turn' ? 'success' : 'error';
  transcript.error = `it stopped early (${stopReason})`;
}

/** Resolves when the turn is over or the agent is gone. The transcript says how it went. */
export async function talkAcp(talk: Talk): Promise<void> {
  const { client, ndJsonStream, PROTOCOL_VERSION, RequestError } = await import('@agentclientprotocol/sdk');
  const stream = ndJsonStream(
    Writable.toWeb(talk.toAgent),
    Readable.toWeb(talk.fromAgent) as ReadableStream<Uint8Array>,
  );
  /** By id: the line to log for each tool call, until it has been logged. */
  const calls = new Map<string, string | undefined>();
  // Loading a session replays what was said in it.
  let isNews = false;
  await client({ name: 'ai-al-gaib' })
    .onRequest('session/request_permission', ({ params }) => decide(params, talk.start.assignment))
    .onNotification('session/update', ({ params }) => {
      if (isNews) follow(params.update, talk, calls);
    })
    .connectWith(stream, (agent) => takeTurn(agent, PROTOCOL_VERSION, talk, () => (isNews = true)))
    .catch((error: unknown) => {
      // Any other error is a closed connection, of which the program's exit says more.
      if (error instanceof RequestError || !talk.fromAgent.readableEnded)
        Object.assign(talk.transcript, { end: 'error', error: messageOf(error) });
    });
}
