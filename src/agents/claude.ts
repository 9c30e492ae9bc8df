import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { PATIENCE_MS } from '../gateway/patience.js';
import { VERTEX_STAND_IN } from '../gateway/vendors.js';
import { parsedAs } from '../text/parsed.js';
import { type Cli, type CliLaunch, describeTool, promptOf, type Start, ToolInput, type Transcript } from './cli.js';
import { classify } from './failure.js';
import { findDependency } from './install.js';
import { SERVER_START_MS } from './mcp.js';
import { objectSchema } from './schema.js';

const READ_TOOLS = 'Read,Glob,Grep';
const ALL_TOOLS = `${READ_TOOLS},Edit,Write,NotebookEdit,Bash,Agent`;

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
    session_id: z.string().optional(),
    error: z.string().optional(),
    error_status: z.number().nullish(),
    retry_delay_ms: z.number().default(0),
  }),
  z.object({ type: z.literal('assistant'), message: z.object({ content: z.array(Block) }) }),
  Result,
]);

/** Each cloud takes other model names and beta headers, so the CLI is told which one lies behind the gateway. */
function throughGateway(
  { url, token, kind }: NonNullable<Start['gateway']>,
  { provider, model }: Start['settings'],
): Record<string, string> {
  if (provider === 'bedrock') {
    const mode = { CLAUDE_CODE_USE_MANTLE: '1', CLAUDE_CODE_SKIP_MANTLE_AUTH: '1', AWS_REGION: 'us-east-1' };
    return { ...mode, ANTHROPIC_BEDROCK_MANTLE_BASE_URL: url, ANTHROPIC_AUTH_TOKEN: token };
  }
  if (provider === 'vertex') {
    const mode = { CLAUDE_CODE_USE_VERTEX: '1', CLAUDE_CODE_SKIP_VERTEX_AUTH: '1' };
    const place = { ANTHROPIC_VERTEX_PROJECT_ID: VERTEX_STAND_IN.project, CLOUD_ML_REGION: VERTEX_STAND_IN.region };
    return { ...mode, ...place, ANTHROPIC_VERTEX_BASE_URL: new URL('/v1', url).href, ANTHROPIC_AUTH_TOKEN: token };
  }
  if (provider === 'foundry') {
    // Foundry has only the models that were deployed, so subagents and side calls use the same one.
    const only = { ANTHROPIC_DEFAULT_HAIKU_MODEL: model ?? '', CLAUDE_CODE_SUBAGENT_MODEL: model ?? '' };
    return { CLAUDE_CODE_USE_FOUNDRY: '1', ...only, ANTHROPIC_FOUNDRY_BASE_URL: url, ANTHROPIC_FOUNDRY_API_KEY: token };
  }
  return {
    ANTHROPIC_BASE_URL: url,
    [kind === 'subscription' ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']: token,
  };
}

async function launch(start: Start): Promise<CliLaunch> {
  const { assignment, program, scratch, settings, gateway, servers } = start;
  const { writable, readable, schema, denyCommands, dollarsLeft, session, timeoutMs } = assignment;
  const command = [program, '-p', '--output-format', 'stream-json', '--verbose'];
  // Without the project as a source, the worktree's hooks, apiKeyHelper, env, skills and CLAUDE.md are all ignored.
  command.push(`--setting-sources=${gateway ? 'user' : ''}`, '--strict-mcp-config');
  for (const folder of readable) command.push('--add-dir', folder);
  // Every other mode refuses some files, such as .npmrc. Our policy judges the diff instead.
  if (writable) command.push('--permission-mode', 'bypassPermissions', '--tools', ALL_TOOLS);
  else command.push('--permission-mode', 'dontAsk', '--tools', READ_TOOLS);
  for (const denied of denyCommands) command.push('--disallowedTools', `Bash(${denied} *)`);
  if (servers.length > 0) {
    const file = join(scratch, 'mcp.json');
    const entries = servers.map(
      ({ name, ...how }) => [name, { type: 'url' in how ? 'http' : 'stdio', ...how }] as const,
    );
    await writeFile(file, JSON.stringify({ mcpServers: Object.fromEntries(entries) }));
    command.push(`--mcp-config=${file}`, `--allowedTools=${servers.map(({ name }) => `mcp__${name}`).join()}`);
  }
  if (settings.model) command.push(`--model=${settings.model}`);
  if (settings.effort) command.push(`--effort=${settings.effort}`);
  if (schema) command.push('--json-schema', JSON.stringify(objectSchema(schema)));
  if (session) command.push(`--resume=${session.id}`);
  if (gateway) await writeFile(join(scratch, 'CLAUDE.md'), assignment.houseRules);
  else command.push('--no-session-persistence');
  if (!gateway && dollarsLeft !== undefined) command.push('--max-budget-usd', Math.max(dollarsLeft, 0.0001).toFixed(4));
  return {
    command,
    stdin: promptOf(start),
    env: {
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      // A command would go to the background after two minutes, and the run would then end without its result.
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
      BASH_DEFAULT_TIMEOUT_MS: String(Math.ceil(timeoutMs / 2)),
      BASH_MAX_TIMEOUT_MS: String(Math.ceil(timeoutMs)),
      // Without this it refuses to bypass permissions as root.
      IS_SANDBOX: '1',
      MCP_TIMEOUT: String(SERVER_START_MS),
      ...(gateway && {
        CLAUDE_CONFIG_DIR: scratch,
        // After the gateway's refusal it would go on with other models, which nobody chose.
        CLAUDE_CODE_DISABLE_MODEL_ACCESS_FALLBACK: '1',
        ...throughGateway(gateway, settings),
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
  const event = parsedAs(Event, line);
  if (event?.type === 'result') readResult(event, transcript);
  else if (event?.type === 'assistant') {
    for (const { type, name = '', input = {} } of event.message.content) {
      if (name === 'StructuredOutput') transcript.text = JSON.stringify(input);
      else if (type === 'tool_use') log(describeTool(name, input));
    }
  } else if (event?.subtype === 'init') Object.assign(transcript, { model: event.model, session: event.session_id });
  else if (event?.subtype === 'api_retry') {
    // With no gateway in between, Claude Code would retry a refused key, and wait for a Retry-After of any length.
    const failure = classify(event.error ?? '', event.error_status ?? undefined);
    const isPermanent = failure?.outcome === 'auth' || failure?.outcome === 'credit';
    if (isPermanent || event.retry_delay_ms > PATIENCE_MS) transcript.failure = failure;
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
    { kind: 'subscription', input: 'claude-oauth-token', variables: ['CLAUDE_CODE_OAUTH_TOKEN'] },
  ],
  baseUrl: { variable: 'ANTHROPIC_BASE_URL', standard: 'https://api.anthropic.com' },
  homeVariable: 'CLAUDE_CONFIG_DIR',
  sessions: 'projects',
  locate(root) {
    const native = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
    return findDependency(root, native, 'claude') ?? findDependency(root, `${native}-musl`, 'claude');
  },
  launch,
  read,
};
