import { setTimeout as sleep } from 'node:timers/promises';
import { textOf } from './paths.js';
import type { Wrapper } from './process.js';
import type { View } from './view.js';

// Nested user namespaces stay possible: browsers under test need them, and they give no right over what is mounted here.
export const ISOLATION = [
  ...['--unshare-user', '--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
  ...['--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
];

export function bubblewrap(program: string, { mounts, readOnly }: View, lowestPort: number): Wrapper {
  // The keeper has no capabilities, but must listen on ports such as 53 and 443. This setting allows that, and holds
  // for the job's own network alone. Bubblewrap writes it before it gives up its own capabilities.
  const lowPorts = ['--file', '5', '/proc/sys/net/ipv4/ip_unprivileged_port_start'];
  const last = readOnly.flatMap((path) => ['--remount-ro', path]);
  const command = [program, ...ISOLATION, '--info-fd', '4', ...mounts, ...lowPorts, ...last, '--'];
  return { command, input: String(lowestPort), untilEmpty };
}

/** Bubblewrap exits a moment before its namespace is empty. Its first process dies last, so we wait for that one. */
async function untilEmpty(info: string): Promise<void> {
  const first = /"child-pid": *(\d+)/.exec(info)?.[1];
  if (!first) return;
  for (let waits = 0; waits < 500 && /\(bwrap\) [^ZX]/.test(textOf(`/proc/${first}/stat`)); waits++) await sleep(2);
}

const WITHOUT_SANDBOX =
  'To go on without it, set `sandbox.enabled: false` in the config or pass `--no-sandbox`. Agents and checks can then ' +
  'read and change whatever this user can, tokens and keys included, and reach any host.';

export function whyAbsent(platform: NodeJS.Platform): string {
  const cause =
    platform === 'linux'
      ? 'The sandbox needs bubblewrap, and `bwrap` is not on PATH. Install it, for example with `sudo apt-get install bubblewrap`.'
      : 'The sandbox needs Linux with bubblewrap. Use a Linux runner or machine.';
  return `${cause} ${WITHOUT_SANDBOX}`;
}

export function whyRefused(output: string): string {
  const said = output.trim().split('\n', 1)[0]?.slice(0, 300) ?? '';
  return [
    `The sandbox could not start${said ? ` (${said})` : ''}.`,
    'On Ubuntu 24.04 and later, allow user namespaces with `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.',
    'In a container, run the job on the machine itself, or start the container with `--security-opt seccomp=unconfined',
    '--security-opt apparmor=unconfined --security-opt systempaths=unconfined`.',
    WITHOUT_SANDBOX,
  ].join(' ');
}
