import { expect, test } from 'vitest';
import { claude } from '../../src/agents/claude.js';
import type { Cli, Transcript } from '../../src/agents/cli.js';
import { codex } from '../../src/agents/codex.js';
import { gemini } from '../../src/agents/gemini.js';
import { type Ending, outcomeOf } from '../../src/agents/outcome.js';
import { causeOfRefusal } from '../../src/gateway/causes.js';
import { NO_USAGE } from '../../src/task/usage.js';

type Result = Partial<Ending['result']>;

function replay(cli: Cli, lines: string[], result: Result = {}, stopped = false) {
  const transcript: Transcript = { text: '' };
  for (const line of lines) cli.read(line, transcript, () => undefined);
  const ending = { ended: 'exit', code: 0, usage: { input: 600, cached: 400, output: 50 }, ...result } as const;
  return outcomeOf({ title: cli.title, transcript, result: ending, stderr: '', stopped, timeoutMs: 1_800_000 });
}

function refused(status: number, message: string, more = {}): Result {
  const body = JSON.stringify({ error: { message, ...more } });
  return { code: 1, modelError: { status, body, cause: causeOfRefusal(body, status) } };
}

// Events in the shapes that the pinned CLIs print, with the fields we do not read left out.
const CLAUDE_DONE = '{"type":"result","subtype":"success","is_error":false,"result":"All done."}';
const CLAUDE_429 = '{"type":"result","subtype":"success","is_error":true,"api_error_status":429,"result":"API Error"}';
const CODEX_TEXT = '{"type":"item.completed","item":{"type":"agent_message","text":"All done."}}';
const CODEX_DONE =
  '{"type":"turn.completed","usage":{"input_tokens":3000,"cached_input_tokens":1200,"output_tokens":150}}';
const CODEX_429 =
  '{"type":"turn.failed","error":{"message":"exceeded retry limit, last status: 429 Too Many Requests"}}';
const GEMINI_DONE =
  '{"type":"result","status":"success","stats":{"input_tokens":4000,"output_tokens":200,"cached":1600}}';
const GEMINI_IDLE = '{"type":"result","status":"success","stats":{"input_tokens":0,"output_tokens":0,"cached":0}}';
const GEMINI_FAILED = '{"type":"result","status":"error"}';
const GEMINI_TOOL = '{"type":"tool_use","tool_name":"run_shell_command","parameters":{"command":"ls"}}';
const says = (content: string, role = 'assistant') => JSON.stringify({ type: 'message', role, content, delta: true });
const warns = (message: string) => JSON.stringify({ type: 'error', message });

test.each<[string, Cli, string[], Result?, boolean?]>([
  ['among lines that are no events', claude, ['Update available', '{"type":"new"}', 'null', CLAUDE_DONE]],
  ['from a CLI that had to be ended', claude, [CLAUDE_DONE], { ended: 'done', code: null }],
  ['that came just before a stop', claude, [CLAUDE_DONE], { ended: 'aborted', code: null }, true],
  ['after a retry', codex, [warns('Reconnecting... 1/5'), CODEX_TEXT, CODEX_DONE]],
  [
    'after the last tool call',
    gemini,
    [says('Hi', 'user'), says('Looking.'), GEMINI_TOOL, says('All '), says('done.'), GEMINI_DONE],
  ],
])('keeps an answer %s', (_, cli, lines, result, stopped) => {
  expect(replay(cli, lines, result, stopped)).toEqual({ outcome: 'answered', text: 'All done.' });
});

test.each<[string, Cli, string[], Result, string, string]>([
  ['an API error called "success"', claude, [CLAUDE_429], {}, 'rate-limit', 'HTTP 429'],
  ['text with no model call', claude, [CLAUDE_DONE], { usage: NO_USAGE }, 'crash', 'without calling the model'],
  ['a result and then a bad exit', claude, [CLAUDE_DONE], { code: 137 }, 'crash', 'code 137'],
  ['text with no final event', codex, [CODEX_TEXT], {}, 'crash', 'without a result'],
  ['a status that only the events give', codex, [CODEX_429], { code: 1 }, 'rate-limit', '429'],
  [
    'an empty reply, exit 0',
    gemini,
    [warns('The model returned an empty response'), GEMINI_FAILED],
    {},
    'crash',
    'empty',
  ],
  [
    'half a stream, exit 0',
    gemini,
    [says('FIRST'), warns('Model stream ended without a finish reason.'), GEMINI_FAILED],
    {},
    'outage',
    'stream ended',
  ],
  [
    'a loop called "success"',
    gemini,
    [says('Again.'), warns('Loop detected, stopping execution'), GEMINI_DONE],
    {},
    'crash',
    'loop',
  ],
  ['a prompt it never sent', gemini, [GEMINI_IDLE], { usage: NO_USAGE }, 'context', 'does not fit'],
  ['a 503', gemini, [GEMINI_FAILED], refused(503, 'Try later.'), 'outage', 'HTTP 503): Try later.'],
  ['a bad key sent as 400', gemini, [GEMINI_FAILED], refused(400, 'API key not valid.'), 'auth', 'API key not valid.'],
  [
    'a quota per minute',
    gemini,
    [GEMINI_FAILED],
    refused(429, 'You exceeded your current quota.', { quotaId: 'RequestsPerMinute' }),
    'rate-limit',
    'quota',
  ],
  ['an unknown model', codex, [], refused(404, 'No such model.'), 'model', 'HTTP 404): No such model.'],
  ['a silent model', codex, [], { code: 1, modelError: 'silence' }, 'outage', 'stopped responding'],
  ['the deadline', codex, [CODEX_TEXT], { ended: 'timeout', code: null }, 'timeout', '30 minutes'],
])('%s is a failure', (_, cli, lines, result, outcome, cause) => {
  expect(replay(cli, lines, result)).toEqual({ outcome, detail: expect.stringContaining(cause) });
});

test.each([
  ['timeout', 'rate-limit', 179_000, 'timeout'],
  ['timeout', 'rate-limit', 180_000, 'rate-limit'],
  ['timeout', 'outage', 600_000, 'outage'],
  ['exit', 'rate-limit', 600_000, 'crash'],
] as const)('a run that ends by %s, and waited out a %s for %i ms, is a %s', (ended, cause, ms, outcome) => {
  const result = { ended, code: null, usage: NO_USAGE };
  const ending = { title: 'Codex', transcript: { text: '' }, result, stderr: '', stopped: false, timeoutMs: 1_800_000 };
  expect(outcomeOf({ ...ending, waited: { cause, ms } }).outcome).toBe(outcome);
});
