import * as z from 'zod';
import type { Launch } from '../sandbox/job.js';
import { type Cli, describeTool, LONGEST_WAIT_MS, parseEvent, type Start, ToolInput, type Transcript } from './cli.js';
import { classify } from './failure.js';
import { findDependency } from './install.js';
import { objectSchema } from './schema.js';

const READ_TOOLS = 'Read,Glob,Grep';

const Block = z.object({ type: z.string(), name: z.string().optional(), input: ToolInput.optional() });
const Result = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  terminal_reason: z.string().nullish(),
  api_error_status: z.number().nullish(),
  result: z.string().nullish(),
  errors: z.array(z.string()).nullish(),
  structured_output: z.unknown().optional(),
  total_cost_usd: z.number().nullish(),
  usage: z
    .object({
      input_tokens: z.number(),
      cache_creation_input_tokens: z.number().default(0),
      cache_read_input_tokens: z.number().default(0),
      output_tokens: z.number(),
    })
    .nullish(),
});
const Event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('system'),
    subtype: z.string(),
    model: z.string().optional(),
    error: z.string().optional(),
    error_status: z.number().nullish(),
    retry_delay_ms: z.number().default(0),
  }),
  z.object({ type: z.literal('assistant'), message: z.object({ content: z.array(Block) }) }),
  Result,
]);

function launch({ assignment, program, scratch, model, gateway }: Start): Launch {
  const { role, folders, readable, schema, denyCommands, dollarsLeft } = assignment;
  const command = [program, '-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'];
  // Only these flags make Claude Code ignore all of the repository's hooks, MCP servers, apiKeyHelper and env.
  // They make it skip CLAUDE.md too, so the worktree is named as an added directory, from which it is read again.
  command.push('--restricted', '--strict-mcp-config', '--add-dir', folders.tree, ...readable);
  if (role === 'executor') {
    command.push(
      '--permission-mode',
      'acceptEdits',
      '--tools',
      `${READ_TOOLS},Edit,Write,Bash`,
      '--allowedTools',
      'Bash',
    );
    for (const denied of denyCommands) command.push('--disallowedTools', `Bash(${denied} *)`);
  } else command.push('--permission-mode', 'dontAsk', '--tools', READ_TOOLS);
  if (model) command.push(`--model=${model}`);
  if (schema) command.push('--json-schema', JSON.stringify(objectSchema(schema)));
  if (dollarsLeft !== undefined) command.push('--max-budget-usd', Math.max(dollarsLeft, 0.0001).toFixed(4));
  return {
    command,
    stdin: assignment.briefing,
    env: {
      CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '2',
      ...(gateway && {
        CLAUDE_CONFIG_DIR: scratch,
        ANTHROPIC_BASE_URL: gateway.url,
        [gateway.kind === 'oauth' ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']: gateway.token,
      }),
    },
  };
}

function readResult(event: z.infer<typeof Result>, transcript: Transcript): void {
  if (event.usage) {
    transcript.usage = {
      input: event.usage.input_tokens + event.usage.cache_creation_input_tokens,
      cached: event.usage.cache_read_input_tokens,
      output: event.usage.output_tokens,
      ...(event.total_cost_usd ? { dollars: event.total_cost_usd } : {}),
    };
  }
  if (event.subtype === 'error_max_structured_output_retries' && transcript.text) {
    transcript.end = 'rejected';
  } else if (event.is_error || event.subtype !== 'success') {
    // Every API failure comes with the subtype "success".
    transcript.end = 'error';
    transcript.status = event.api_error_status ?? undefined;
    transcript.error = event.result || event.errors?.join(' ') || event.terminal_reason || event.subtype;
    if (event.subtype === 'error_max_budget_usd') {
      transcript.failure = { outcome: 'budget', detail: "Claude Code stopped at the task's dollar limit." };
    }
  } else {
    transcript.end = 'success';
    transcript.text = event.structured_output ? JSON.stringify(event.structured_output) : (event.result ?? '');
  }
}

function read(line: string, transcript: Transcript, log: (line: string) => void): void {
  const event = parseEvent(line, Event);
  if (event?.type === 'result') readResult(event, transcript);
  else if (event?.type === 'assistant') {
    for (const { type, name = '', input = {} } of event.message.content) {
      if (name === 'StructuredOutput') transcript.text = JSON.stringify(input);
      else if (type === 'tool_use') log(describeTool(name, input));
    }
  } else if (event?.subtype === 'init') transcript.model = event.model;
  else if (event?.subtype === 'api_retry') {
    // We end the run, because Claude Code would retry a refused key, and wait for a Retry-After of any length.
    const failure = classify(event.error ?? '', event.error_status ?? undefined);
    const isPermanent = failure?.outcome === 'auth' || failure?.outcome === 'credit';
    if (isPermanent || event.retry_delay_ms > LONGEST_WAIT_MS) transcript.failure = failure;
  }
}

export const claude: Cli = {
  name: 'claude',
  title: 'Claude Code',
  vendor: 'anthropic',
  package: '@anthropic-ai/claude-code',
  version: '2.1.358',
  keys: [
    { kind: 'key', input: 'anthropic-api-key', variables: ['ANTHROPIC_API_KEY'] },
    { kind: 'oauth', input: 'claude-oauth-token', variables: ['CLAUDE_CODE_OAUTH_TOKEN'] },
  ],
  baseUrl: { variable: 'ANTHROPIC_BASE_URL', standard: 'https://api.anthropic.com' },
  homeVariable: 'CLAUDE_CONFIG_DIR',
  locate(root) {
    const native = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
    return findDependency(root, native, 'claude') ?? findDependency(root, `${native}-musl`, 'claude');
  },
  launch,
  read,
};
