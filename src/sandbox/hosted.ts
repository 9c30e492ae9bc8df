import { spawn } from 'node:child_process';
import type { Env } from '../gateway/access.js';
import { ISOLATION } from './bubblewrap.js';

const QUICK_MS = 20_000;
const INSTALL_MS = 120_000;
const APT = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-o', 'DPkg::Lock::Timeout=60'];
const INSTALL = [...APT, 'install', '-y', '--no-install-recommends', 'bubblewrap'];
const APPARMOR_SWITCH = 'kernel.apparmor_restrict_unprivileged_userns=0';

interface CommandResult {
  outcome: 'worked' | 'failed' | 'absent';
  message: string;
}

/**
 * Makes bubblewrap work on a runner that GitHub throws away after the job. Any other machine belongs to someone,
 * so we leave it alone. A failure is only logged: `Sandbox.problem` then stops the run and names the fix.
 */
export async function prepareHostedRunner(env: Env, log: (line: string) => void): Promise<void> {
  if (env.RUNNER_ENVIRONMENT !== 'github-hosted' || process.platform !== 'linux') return;
  const probe = async (): Promise<CommandResult['outcome']> => {
    const args = [...ISOLATION, '--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', 'true'];
    return (await run('bwrap', args, env, QUICK_MS)).outcome;
  };
  const sudo = async (args: string[], ms: number): Promise<boolean> => {
    const { outcome, message } = await run('sudo', ['-n', ...args], env, ms);
    if (outcome !== 'worked') log(`sudo ${args.join(' ')} failed: ${message}`);
    return outcome === 'worked';
  };

  let state = await probe();
  if (state === 'absent') {
    log('Installing bubblewrap for the sandbox.');
    // The image's package lists are usually fresh enough, and updating them takes longer than the install.
    if (!(await sudo(INSTALL, INSTALL_MS))) {
      await sudo([...APT, 'update'], INSTALL_MS);
      await sudo(INSTALL, INSTALL_MS);
    }
    state = await probe();
  }
  if (state === 'failed') {
    log(`Allowing user namespaces for the sandbox (${APPARMOR_SWITCH}).`);
    await sudo(['sysctl', '-w', APPARMOR_SWITCH], QUICK_MS);
  }
}

function run(program: string, args: string[], env: Env, ms: number): Promise<CommandResult> {
  return new Promise((resolve) => {
    const child = spawn(program, args, { env: { PATH: env.PATH }, stdio: ['ignore', 'ignore', 'pipe'] });
    let errors = '';
    const settle = (outcome: CommandResult['outcome'], message: string): void => {
      clearTimeout(deadline);
      resolve({ outcome, message });
    };
    // We do not wait for the exit: sudo passes SIGTERM on, but its child runs as root and may keep running.
    const deadline = setTimeout(() => {
      child.kill();
      child.stderr.destroy();
      child.unref();
      settle('failed', `no end after ${ms / 1000} seconds`);
    }, ms);
    child.stderr.setEncoding('utf8').on('data', (text: string) => (errors = (errors + text).slice(-1000)));
    child.on('error', (error) => {
      settle('absent', error.message);
    });
    child.on('close', (code) => {
      settle(code === 0 ? 'worked' : 'failed', errors.trim().split('\n').at(-1) ?? '');
    });
  });
}
