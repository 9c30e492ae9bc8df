import { createRoster } from '../agents/roster.js';
import { heldVariables } from '../agents/routes.js';
import type { Config } from '../config/schema.js';
import { Halt, type Host } from '../engine/host.js';
import { packagePath } from '../package/files.js';
import type { Machine, Sandbox, SandboxSettings } from '../sandbox/job.js';
import { openSandbox } from '../sandbox/sandbox.js';
import type { Stop } from '../task/stop.js';
import type { Redactor } from '../text/redact.js';
import { secretsIn } from '../text/secrets.js';

const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|_KEY$|^KEY$/i;

/** One sandbox for each set of settings, so that each is probed once. */
function sandboxes(machine: Machine, redactor: Redactor): (settings: SandboxSettings) => Sandbox {
  const open = new Map<string, Sandbox>();
  return (settings) => {
    const key = JSON.stringify(settings);
    // Jobs may read these, but they must not come out again in a comment or a commit.
    for (const name of settings.env.filter((name) => SECRET_NAME.test(name))) redactor.add(machine.env[name] ?? '');
    for (const name of settings.setup?.env ?? []) secretsIn(machine.env[name] ?? '').forEach(redactor.add);
    const sandbox = open.get(key) ?? openSandbox(settings, machine);
    open.set(key, sandbox);
    return sandbox;
  };
}

/** The agents and the sandbox of this machine. Keys come from the Action's inputs, or from the environment. */
export function equipment(
  config: Config,
  machine: Machine & { keys: 'inputs' | 'environment'; toolCache: string },
  redactor: Redactor,
): Pick<Host, 'roster' | 'sandbox' | 'prompts' | 'folder' | 'redactor'> {
  const ownLogin = machine.keys === 'environment' && !config.sandbox.enabled;
  const withheld = heldVariables(config);
  for (const name of withheld) redactor.add(machine.env[name] ?? '');
  const roster = createRoster({ ...machine, settings: config.agents, ownLogin, onSecret: redactor.add });
  const prompts = packagePath('templates', 'prompts');
  return { roster, sandbox: sandboxes({ ...machine, withheld }, redactor), prompts, folder: machine.folder, redactor };
}

/** SIGTERM and SIGHUP are the machine's doing, so the next run may go on. In a terminal, SIGINT is Ctrl-C. */
export function haltOnSignals(onInterrupt: Stop = { kind: 'cancelled', how: 'signal' }): AbortSignal {
  const controller = new AbortController();
  for (const [name, why] of [
    ['SIGINT', onInterrupt],
    ['SIGTERM', { kind: 'interrupted' }],
    ['SIGHUP', { kind: 'interrupted' }],
  ] as const) {
    process.on(name, () => {
      controller.abort(new Halt(why));
    });
  }
  return controller.signal;
}
