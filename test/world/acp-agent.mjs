// The smallest ACP agent: it asks its model once, and writes a file if it is allowed to.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const { OPENAI_BASE_URL, OPENAI_API_KEY } = process.env;
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
let decided;

async function prompt({ sessionId, prompt: [{ text }] }) {
  const reply = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${OPENAI_API_KEY}` },
    body: JSON.stringify({
      model: 'its-own-default:online',
      stream: true,
      messages: [{ role: 'user', content: text }],
    }),
  });
  const pieces = [...(await reply.text()).matchAll(/^data: (\{.*)$/gm)].map(([, json]) => JSON.parse(json));
  if (text.includes('CRASH')) throw new Error('It fell over.');
  const options = ['allow_once', 'reject_once'].map((kind) => ({ kind, optionId: kind, name: kind }));
  send({
    id: 'may',
    method: 'session/request_permission',
    params: { sessionId, options, toolCall: { toolCallId: '1', kind: 'edit' } },
  });
  if ((await new Promise((resolve) => (decided = resolve))) === 'allow_once') writeFileSync('made.txt', 'made\n');
  for (const update of [
    { sessionUpdate: 'tool_call', title: 'Write made.txt', status: 'pending' },
    { sessionUpdate: 'tool_call_update', status: 'in_progress' },
    { sessionUpdate: 'tool_call_update', status: 'completed' },
  ])
    send({ method: 'session/update', params: { sessionId, update: { toolCallId: '1', ...update } } });
  for (const { choices } of pieces) {
    const content = { type: 'text', text: choices[0]?.delta.content ?? '' };
    send({
      method: 'session/update',
      params: { sessionId, update: { sessionUpdate: 'agent_message_chunk', content } },
    });
  }
  return { stopReason: 'end_turn' };
}

const METHODS = {
  initialize: () => ({ protocolVersion: 1 }),
  'session/new': () => ({ sessionId: 'one' }),
  'session/prompt': prompt,
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (method) send({ id, result: await METHODS[method](params) });
  else decided(result.outcome.optionId);
});
