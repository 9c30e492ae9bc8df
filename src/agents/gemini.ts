import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Launch } from '../sandbox/job.js';
import { runtimeScript } from '../package/files.js';
import { type Cli, describeTool, LONGEST_WAIT_MS, parseEvent, type Start, ToolInput, type Transcript } from './cli.js';

const READ_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search'];
const WRITE_TOOLS = ['write_file', 'replace', 'run_shell_command'];

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('init'), model: z.string().optional() }),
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

const settings = (tools: readonly string[]): object => ({
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 2 },
  privacy: { usageStatisticsEnabled: false },
  security: { auth: { selectedType: 'gemini-api-key' } },
  advanced: { ignoreLocalEnv: true },
  skills: { enabled: false },
  hooksConfig: { enabled: false },
  experimental: { enableAgents: false },
  context: { loadMemoryFromIncludeDirectories: false },
  tools: { core: tools },
});

const denyRule = (tools: readonly string[], prefix?: string): string =>
  `[[rule]]\ntoolName = ${JSON.stringify(tools)}\n${prefix ? `commandPrefix = ${JSON.stringify(prefix)}\n` : ''}decision = "deny"\npriority = 999\n`;

async function launch({ assignment, program, scratch, model, gateway }: Start): Promise<Launch> {
  const writes = assignment.role === 'executor';
  const preload = join(scratch, 'preload.cjs');
  const policy = join(scratch, 'policy.toml');
  // None of Gemini's approval modes is read-only: with no terminal, the model can leave plan mode and then do anything.
  // A policy file forbids that, and it also works on the user's own login, where we do not write the settings.
  const rules = writes
    ? assignment.denyCommands.map((denied) => denyRule(['run_shell_command'], denied))
    : [denyRule([...WRITE_TOOLS, 'enter_plan_mode', 'exit_plan_mode'])];
  await writeFile(policy, rules.join(''));
  await writeFile(preload, runtimeScript('gemini-preload.cjs'));
  if (gateway) {
    await mkdir(join(scratch, '.gemini'));
    const tools = writes ? [...READ_TOOLS, ...WRITE_TOOLS] : READ_TOOLS;
    await writeFile(join(scratch, '.gemini', 'settings.json'), JSON.stringify(settings(tools)));
  }
  const command = program.endsWith('.js') ? [process.execPath, '--require', preload, program] : [program];
  command.push('-o', 'stream-json', '--skip-trust', '--approval-mode', writes ? 'yolo' : 'default', '--policy', policy);
  for (const folder of assignment.readable) command.push('--include-directories', folder);
  if (model) command.push(`--model=${model}`);
  return {
    command,
    stdin: assignment.briefing,
    env: {
      GEMINI_CLI_NO_RELAUNCH: 'true',
      ...(gateway && { GEMINI_CLI_HOME: scratch, GOOGLE_GEMINI_BASE_URL: gateway.url, GEMINI_API_KEY: gateway.token }),
    },
  };
}

function read(line: string, transcript: Transcript, log: (line: string) => void): void {
  const event = parseEvent(line, Event);
  if (event?.type === 'init') transcript.model = event.model;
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
  if (Number(/Retrying after (\d+)ms/.exec(line)?.[1]) > LONGEST_WAIT_MS) {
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
  locate(root) {
    const path = join(root, 'bundle', 'gemini.js');
    return existsSync(path) ? { path, folder: root } : undefined;
  },
  launch,
  read,
  readError,
};
