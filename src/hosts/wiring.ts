import { createRoster } from '../agents/roster.js';
import { heldVariables } from '../agents/routes.js';
import type { Config } from '../config/schema.js';
import { Halt, type Host } from '../engine/host.js';
import type { Repository } from '../git/repository.js';
import { wordsAt } from '../git/words.js';
import { packagePath } from '../package/files.js';
import type { Machine, Sandbox, SandboxSettings } from '../sandbox/job.js';
import { namesServer } from '../sandbox/registries.js';
import { openSandbox } from '../sandbox/sandbox.js';
import type { Stop } from '../task/stop.js';
import type { Redactor } from '../text/redact.js';
import { loginsIn } from '../text/secrets.js';

/** Jobs may read these, but they must not come out again in anything that is published or stored. */
function hideLetIn({ env, setup }: SandboxSettings, machine: Machine, redactor: Redactor): void {
  for (const name of [...env, ...(setup?.env ?? [])]) redactor.letIn(name, machine.env[name.trim()] ?? '');
}

/** `commit` is one of the project's own. If it cannot be searched, all stays hidden. */
export const spareCommitted = (
  redactor: Redactor,
  repository: Repository,
  commit: () => Promise<string>,
): Promise<void> => redactor.spare(async (texts) => wordsAt(repository, await commit(), texts)).catch(() => undefined);

/** One sandbox for each set of settings, so that each is probed once. */
function sandboxes(machine: Machine, redactor: Redactor): (settings: SandboxSettings) => Sandbox {
  const open = new Map<string, Sandbox>();
  return (settings) => {
    const key = JSON.stringify(settings);
    // Approved terms may name a variable that the config no longer does.
    hideLetIn(settings, machine, redactor);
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
  hideLetIn(config.sandbox, machine, redactor);
  for (const [name, value = ''] of Object.entries(machine.env))
    if (namesServer(name)) for (const login of loginsIn(value)) redactor.letIn('PASSWORD', login);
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
