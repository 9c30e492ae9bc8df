import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod';
import type { ModelEndpoint } from '../gateway/access.js';
import { parsedAs } from '../text/parsed.js';
import { promptOf, type Cli, type CliLaunch, type Start, type Transcript } from './cli.js';
import { findDependency } from './install.js';
import { SERVER_START_MS } from './mcp.js';
import { strictSchema } from './schema.js';

const UNUSED_FEATURES = [
  'apps',
  'daemon_auto_start',
  'enable_request_compression',
  'goals',
  'hooks',
  'image_generation',
  'plugins',
  'shell_snapshot',
  'tool_suggest',
  'unbounded_connection_retries',
];

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({
    type: z.literal(['item.started', 'item.completed']),
    item: z.object({
      type: z.string(),
      text: z.string().default(''),
      command: z.string().optional(),
      server: z.string().optional(),
      tool: z.string().default(''),
      changes: z.array(z.object({ path: z.string(), kind: z.string() })).default([]),
    }),
  }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({
      input_tokens: z.number(),
      cached_input_tokens: z.number().default(0),
      output_tokens: z.number(),
    }),
  }),
  // Lines of the type "error" are left out: they also report mere retries.
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

const config = (gateway: ModelEndpoint): string => `
model_provider = "gateway"
approval_policy = "never"
check_for_update_on_startup = false
web_search = "disabled"
allow_login_shell = false
mcp_optional_startup_grace_ms = ${SERVER_START_MS}
analytics.enabled = false
skills.bundled.enabled = false
${UNUSED_FEATURES.map((feature) => `features.${feature} = false`).join('\n')}

[shell_environment_policy]
inherit = "all"
ignore_default_excludes = true
exclude = ["CODEX_API_KEY"]

[model_providers.gateway]
name = "gateway"
base_url = ${JSON.stringify(gateway.url)}
env_key = "CODEX_API_KEY"
wire_api = "responses"
`;

/** Codex gives a server only the variables that are named, and a package manager needs the job's own. */
function serverConfig({ servers, inside }: Start): string {
  const entries = servers.map(({ name, ...how }) => {
    const way = 'url' in how ? { url: how.url, http_headers: how.headers } : { ...how, env_vars: inside.variables };
    return [
      name,
      { ...way, startup_timeout_sec: SERVER_START_MS / 1000, default_tools_approval_mode: 'approve' },
    ] as const;
  });
  return stringify({ mcp_servers: Object.fromEntries(entries) });
}

const denyRule = (command: string): string =>
  `prefix_rule(pattern=${JSON.stringify(command.trim().split(/\s+/))}, decision="forbidden")\n`;

/**
 * Codex sends a skill of the worktree as a message of its own when the prompt has `$name` or `[$any](path)`, even in a
 * diff. No setting turns that off, so each skill that the prompt could mean is disabled.
 */
function skillConfig(prompt: string): string {
  const names = Array.from(prompt.matchAll(/\$([\w:-]+)/g), ([, name]) => stringify({ name }));
  const paths = Array.from(prompt.matchAll(/\[\$[\w:-]+\][ \t\n\f\r]*\(([^)]*)/g), ([, link = '']) =>
    link.replace(/^\p{White_Space}*(?:skill:\/\/)?|(?<!\p{White_Space})\p{White_Space}+$/gu, ''),
  ).flatMap((path) => (path.startsWith('/') ? stringify({ path: String(Buffer.from(path)) }) : []));
  const rules = Array.from(new Set([...names, ...paths]), (skill) => `{${skill.trim()},enabled=false}`);
  return `skills.config=[${rules.join()}]`;
}

async function launch(start: Start): Promise<CliLaunch> {
  const { assignment, program, scratch, settings, gateway } = start;
  const { model, baseUrl, effort } = settings;
  // It reads no AGENTS.md in the worktree, but still the one in its own folder.
  const command = [program, 'exec', '--json', '--skip-git-repo-check', '-c', 'project_doc_max_bytes=0'];
  command.push('-c', 'skills.include_instructions=false');
  const prompt = promptOf(start);
  if (gateway) {
    await writeFile(join(scratch, 'AGENTS.md'), assignment.houseRules);
    await writeFile(join(scratch, 'config.toml'), skillConfig(prompt) + config(gateway) + serverConfig(start));
    await mkdir(join(scratch, 'rules'));
    await writeFile(join(scratch, 'rules', 'deny.rules'), assignment.denyCommands.map(denyRule).join(''));
    // Codex's own sandbox would cut its commands off from our gateway. Ours confines it, in read-only roles too.
    command.push('--strict-config', '-s', 'danger-full-access');
  } else
    command.push('--ephemeral', '-c', skillConfig(prompt), '-s', assignment.writable ? 'workspace-write' : 'read-only');
  // Codex takes the base URL only as a setting, not from the environment.
  if (baseUrl && !gateway) command.push('-c', `openai_base_url=${JSON.stringify(baseUrl)}`);
  if (!assignment.session) for (const { path } of assignment.pictures) command.push(`--image=${path}`);
  if (model) command.push(`--model=${model}`);
  if (effort) command.push('-c', `model_reasoning_effort="${effort}"`);
  if (assignment.schema) {
    const file = join(scratch, 'answer.schema.json');
    await writeFile(file, JSON.stringify(strictSchema(assignment.schema)));
    command.push('--output-schema', file);
  }
  return {
    command: [...command, ...(assignment.session ? ['resume', assignment.session.id] : []), '--', '-'],
    stdin: prompt,
    env: gateway && { CODEX_HOME: scratch, CODEX_API_KEY: gateway.token },
  };
}

function read(line: string, transcript: Transcript, log: (line: string) => void): void {
  const event = parsedAs(Event, line);
  if (event?.type === 'thread.started') transcript.session = event.thread_id;
  else if (event && 'item' in event) {
    const { type, text, command, changes, server, tool } = event.item;
    if (type === 'agent_message') transcript.text = text;
    if (event.type === 'item.completed') for (const { kind, path } of changes) log(`${kind} ${path}`);
    else if (command) log(command);
    else if (server) log(`${server} ${tool}`);
  } else if (event?.type === 'turn.completed') {
    const { input_tokens: input, cached_input_tokens: cached, output_tokens: output } = event.usage;
    transcript.usage = { input: input - cached, cached, output };
    transcript.end = 'success';
  } else if (event) {
    transcript.error = event.error.message;
    transcript.end = 'error';
  }
}

export const codex: Cli = {
  name: 'codex',
  title: 'Codex',
  vendor: 'openai',
  package: '@openai/codex',
  version: '0.177.3',
  keys: [{ kind: 'key', input: 'openai-api-key', variables: ['OPENAI_API_KEY', 'CODEX_API_KEY'] }],
  baseUrl: { variable: 'OPENAI_BASE_URL', standard: 'https://api.openai.com/v1' },
  homeVariable: 'CODEX_HOME',
  sessions: 'sessions',
  locate(root) {
    const cpu = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
    const system = process.platform === 'darwin' ? 'apple-darwin' : 'unknown-linux-musl';
    return findDependency(
      root,
      `@openai/codex-${process.platform}-${process.arch}`,
      `vendor/${cpu}-${system}/bin/codex`,
    );
  },
  launch,
  read,
};
