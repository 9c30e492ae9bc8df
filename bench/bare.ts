// Each CLI as a person would start it, with every permission. Only its address and key are the gateway's.
import type { ModelEndpoint } from '../src/gateway/access.js';
import type { Launch } from '../src/sandbox/job.js';

export const BARE: Record<string, (program: string, endpoint: ModelEndpoint) => Launch> = {
  claude: (program, { url, token }) => ({
    command: [program, '-p', '--dangerously-skip-permissions'],
    env: { IS_SANDBOX: '1', ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: token },
  }),
  codex: (program, { url, token }) => ({
    command: [
      program,
      'exec',
      '-s',
      'danger-full-access',
      '-c',
      `openai_base_url="${url}"`,
      '-c',
      'features.enable_request_compression=false',
      '-',
    ],
    env: { CODEX_API_KEY: token },
  }),
  gemini: (program, { url, token }) => ({
    command: [process.execPath, program, '--skip-trust', '--yolo'],
    env: { GEMINI_CLI_NO_RELAUNCH: 'true', GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: token },
  }),
};

/** What the home folder needs, by path. */
export const BARE_HOME = {
  '.gemini/settings.json': JSON.stringify({ security: { auth: { selectedType: 'gemini-api-key' } } }),
};
