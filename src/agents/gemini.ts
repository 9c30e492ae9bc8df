import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { PATIENCE_MS } from '../gateway/patience.js';
import { runtimeScript } from '../package/files.js';
import { parsedAs } from '../text/parsed.js';
import { type Cli, type CliLaunch, describeTool, promptOf, type Start, ToolInput, type Transcript } from './cli.js';
import { SERVER_START_MS } from './mcp.js';

const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];
/** The first two run at Google, which the gateway refuses. Skills come with the house rules, and the plan is ours. */
const UNUSED_TOOLS = ['google_web_search', 'web_fetch', 'activate_skill', 'enter_plan_mode', 'exit_plan_mode'];
const THINKING = { low: 'LOW', medium: 'MEDIUM', high: 'HIGH', xhigh: 'HIGH', max: 'HIGH' };

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('init'), model: z.string().optional(), session_id: z.string().optional() }),
  z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }),
  z.object({ type: z.literal('tool_use'), tool_name: z.string(), parameters: ToolInput.default({}) }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({
    type: z.literal('result'),
    status: z.string(),
    error: z.object({ message: z.string() }).optional(),
    stats: z
      .object({
        input_tokens: z.number(),
        cached: z.number().default(0),
        output_tokens: z.number(),
        models: z.record(z.string(), z.unknown()).default({}),
      })
      .optional(),
  }),
]);

function settingsFor({ assignment, settings: { effort, provider }, servers, inside }: Start): object {
  const started = { trust: true, timeout: Math.max(SERVER_START_MS, assignment.timeoutMs / 2) };
  const entries = servers.map(
    ({ name, ...how }) => [name, { ...how, ...started, ...('url' in how && { type: 'http' }) }] as const,
  );
  const thinking = effort && { generateContentConfig: { thinkingConfig: { thinkingLevel: THINKING[effort] } } };
  return {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    security: {
      auth: { selectedType: provider ? 'vertex-ai' : 'gemini-api-key' },
      // An MCP server gets the variables that the config passes in, whatever their names suggest.
      environmentVariableRedaction: { allowed: inside.variables },
    },
    mcpServers: Object.fromEntries(entries),
    advanced: { ignoreLocalEnv: true },
    skills: { enabled: false },
    hooksConfig: { enabled: false },
    // The flat format leaves each @word in the house rules as it is.
    context: { importFormat: 'flat', loadMemoryFromIncludeDirectories: false },
    model: { requestTimeoutMs: 2 * PATIENCE_MS },
    modelConfigs: { customOverrides: thinking ? [{ match: { model: 'chat-base-3' }, modelConfig: thinking }] : [] },
    tools: { shell: { inactivityTimeout: Math.ceil(assignment.timeoutMs / 2_000) } },
  };
}

const denyRule = (tool: string, prefix?: string): string =>
  `[[rule]]\ntoolName = "${tool}"\n${prefix ? `commandPrefix = ${JSON.stringify(prefix)}\n` : ''}decision = "deny"\npriority = 999\n`;

const throughGateway = (
  { url, token }: NonNullable<Start['gateway']>,
  { provider }: Start['settings'],
): Record<string, string> =>
  provider
    ? { GOOGLE_GENAI_USE_VERTEXAI: 'true', GOOGLE_VERTEX_BASE_URL: new URL(url).origin, GOOGLE_API_KEY: token }
    : { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: token };

async function launch(start: Start): Promise<CliLaunch> {
  const { assignment, program, scratch, settings, gateway } = start;
  const { writable, session } = assignment;
  const launcher = join(scratch, 'launcher.mjs');
  const policy = join(scratch, 'policy.toml');
  // None of Gemini's approval modes is read-only: with no terminal, the model can leave plan mode and then do anything.
  // A policy file forbids that, and it also works on the user's own login, where we do not write the settings.
  const rules = [
    ...[...UNUSED_TOOLS, ...(writable ? [] : WRITE_TOOLS)].map((tool) => denyRule(tool)),
    ...assignment.denyCommands.map((denied) => denyRule('run_shell_command', denied)),
  ];
  await writeFile(policy, rules.join(''));
  await writeFile(launcher, runtimeScript('gemini-launcher.mjs'));

  if (gateway) {
    await mkdir(join(scratch, '.gemini'), { recursive: true });
    await writeFile(join(scratch, '.gemini', 'GEMINI.md'), assignment.houseRules);
    await writeFile(join(scratch, '.gemini', 'settings.json'), JSON.stringify(settingsFor(start)));
  }
  const command = program.endsWith('.js') ? [process.execPath, launcher, program] : [program];
  command.push(
    '-o',
    'stream-json',
    '--skip-trust',
    '--approval-mode',
    writable ? 'yolo' : 'default',
    '--policy',
    policy,
  );
  for (const folder of assignment.readable) command.push('--include-directories', folder);
  if (settings.model) command.push(`--model=${settings.model}`);
  if (session) command.push(`--resume=${session.id}`);
  return {
    command,
    stdin: promptOf(start),
    env: {
      GEMINI_CLI_NO_RELAUNCH: 'true',
      ...(gateway && { GEMINI_CLI_HOME: scratch, ...throughGateway(gateway, settings) }),
    },
  };
}

function read(line: string, transcript: Transcript, log: (line: string) => void): void {
  const event = parsedAs(Event, line);
  if (event?.type === 'init') Object.assign(transcript, { model: event.model, session: event.session_id });
  else if (event?.type === 'message') transcript.text += event.content;
  else if (event?.type === 'tool_use') {
    transcript.text = '';
    log(describeTool(event.tool_name, event.parameters));
  } else if (event?.type === 'error') {
    transcript.error = event.message;
    // This warning is the only sign of a loop, because the result still says "success".
    if (/loop detected/i.test(event.message)) {
      transcript.failure = {
        outcome: 'crash',
        detail: 'Gemini CLI stopped because the model was going round in a loop.',
      };
    }
  } else if (event) {
    transcript.end = event.status === 'success' ? 'success' : 'error';
    transcript.error = event.error?.message ?? transcript.error;
    if (!event.stats) return;
    const { input_tokens: input, cached, output_tokens: output, models } = event.stats;
    transcript.model = Object.keys(models).join(', ') || transcript.model;
    transcript.usage = { input: input - cached, cached, output };
    if (transcript.end === 'success' && input === 0 && !transcript.text) {
      transcript.failure ??= {
        outcome: 'context',
        detail: 'Gemini CLI sent nothing: the briefing does not fit its context window.',
      };
    }
  }
}

function readError(line: string, transcript: Transcript): void {
  if (Number(/Retrying after (\d+)ms/.exec(line)?.[1]) > PATIENCE_MS) {
    transcript.failure = { outcome: 'rate-limit', detail: 'The vendor asked for a long pause before the next call.' };
  }
}

export const gemini: Cli = {
  name: 'gemini',
  title: 'Gemini CLI',
  vendor: 'google',
  package: '@google/gemini-cli',
  version: '0.72.0',
  keys: [{ kind: 'key', input: 'gemini-api-key', variables: ['GEMINI_API_KEY'] }],
  baseUrl: { variable: 'GOOGLE_GEMINI_BASE_URL', standard: 'https://generativelanguage.googleapis.com' },
  homeVariable: 'GEMINI_CLI_HOME',
  sessions: '.gemini/tmp',
  locate(root) {
    const path = join(root, 'bundle', 'gemini.js');
    return existsSync(path) ? { path, folder: root } : undefined;
  },
  launch,
  read,
  readError,
};
