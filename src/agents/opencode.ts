import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PATIENCE_MS } from '../gateway/patience.js';
import { runtimeScript } from '../package/files.js';
import type { CliLaunch, Pinned, Start } from './cli.js';
import { findDependency } from './install.js';
import { SERVER_START_MS } from './mcp.js';

/** The first three lead out of the sandbox. Skills come with the house rules, and nobody is there to ask. */
const UNUSED_TOOLS = ['webfetch', 'websearch', 'codesearch', 'skill', 'question'];

const TURNED_OFF = [
  'PROJECT_CONFIG',
  'CLAUDE_CODE',
  'EXTERNAL_SKILLS',
  'DEFAULT_PLUGINS',
  'AUTOUPDATE',
  'MODELS_FETCH',
  'LSP_DOWNLOAD',
];

/** Without this, opencode downloads a library for plugins at each start. */
const NOTHING_TO_INSTALL = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } };

function configFor({ assignment, settings: { model = '', effort }, gateway }: Start): object {
  const { writable, denyCommands, pictures } = assignment;
  const denied = (names: readonly string[]): object => Object.fromEntries(names.map((name) => [name, 'deny']));
  const ability = {
    modalities: { input: pictures.length > 0 ? ['text', 'image'] : ['text'], output: ['text'] },
    options: effort ? { reasoningEffort: effort } : {},
  };
  return {
    model: `gateway/${model}`,
    enabled_providers: ['gateway'],
    provider: {
      gateway: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: gateway?.url, apiKey: gateway?.token, timeout: false, chunkTimeout: 2 * PATIENCE_MS },
        models: { [model]: ability },
      },
    },
    // The last rule that matches decides.
    permission: {
      '*': 'allow',
      ...denied(UNUSED_TOOLS),
      ...(writable
        ? { bash: { '*': 'allow', ...denied(denyCommands.map((command) => `${command} *`)) } }
        : denied(['edit', 'bash'])),
    },
    // A session's title would cost a call.
    agent: { title: { disable: true } },
    share: 'disabled',
    snapshot: false,
    formatter: false,
    lsp: false,
    experimental: { mcp_timeout: SERVER_START_MS, continue_loop_on_deny: true },
  };
}

async function launch(start: Start): Promise<CliLaunch> {
  const { assignment, program, scratch } = start;
  const folder = join(scratch, 'opencode');
  for (const path of ['sessions', 'opencode/node_modules']) await mkdir(join(scratch, path), { recursive: true });
  await writeFile(join(folder, 'AGENTS.md'), assignment.houseRules);
  const preload = join(scratch, 'preload.cjs');
  await writeFile(preload, runtimeScript('opencode-preload.cjs'));
  await writeFile(join(folder, 'package-lock.json'), JSON.stringify(NOTHING_TO_INSTALL));
  return {
    command: [program, 'acp'],
    stdin: assignment.briefing,
    env: {
      ...Object.fromEntries(TURNED_OFF.map((part) => [`OPENCODE_DISABLE_${part}`, '1'])),
      OPENCODE_PURE: '1',
      BUN_INSPECT_PRELOAD: preload,
      OPENCODE_CONFIG_CONTENT: JSON.stringify(configFor(start)),
      OPENCODE_DB: join(scratch, 'sessions', 'opencode.db'),
      OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(Math.ceil(assignment.timeoutMs / 2)),
      // Set-up can write in the job's home, so opencode must take no settings or logins from there.
      XDG_CONFIG_HOME: scratch,
      OPENCODE_TEST_HOME: scratch,
      OPENCODE_AUTH_CONTENT: '{}',
    },
  };
}

export const opencode: Pinned = {
  name: 'opencode',
  title: 'opencode',
  package: 'opencode-ai',
  version: '1.19.5',
  sessions: 'sessions',
  locate(root) {
    const native = `opencode-${process.platform}-${process.arch}`;
    return findDependency(root, native, 'bin/opencode') ?? findDependency(root, `${native}-musl`, 'bin/opencode');
  },
  launch,
};
