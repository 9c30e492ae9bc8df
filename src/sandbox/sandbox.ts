import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import { parseHost } from '../gateway/addresses.js';
import { NO_USAGE } from '../task/usage.js';
import { whyAbsent, whyRefused } from './bubblewrap.js';
import { allowedVariables, namedVariables, toolchainLocations } from './environment.js';
import { hiddenOn } from './hidden.js';
import type { Job, JobResult, Machine, Sandbox, SandboxSettings } from './job.js';
import { LOWEST_PORT } from './network.js';
import { findProgram, foldersOf, isProgram } from './paths.js';
import { readRegistries } from './registries.js';
import { runJob } from './run.js';
import { findToolchains, type Toolchains } from './toolchains.js';
import { isShown } from './view.js';

const PROBE_MS = 30_000;

function lazily<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

export function openSandbox(settings: SandboxSettings, machine: Machine): Sandbox {
  const { env } = machine;
  const program = lazily(() => findProgram('bwrap', env.PATH));
  const named = lazily(() => namedVariables('sandbox.env', settings.env, machine));
  const setupNames = (settings.setup?.env ?? []).filter((name) => !settings.env.includes(name));
  const forSetup = lazily(() => namedVariables('sandbox.setup.env', setupNames, machine));
  const variables = lazily(() => allowedVariables(env));
  const found = lazily(() => {
    const locations = [...Object.values(toolchainLocations(env)), ...readRegistries(env, []).files].flatMap(foldersOf);
    return findToolchains(foldersOf(variables().PATH), locations, hiddenOn(machine), env.RUNNER_TOOL_CACHE);
  });
  // A folder to hide may have appeared since the toolchains were found.
  const toolchains = (): Toolchains => ({ ...found(), hidden: [...found().hidden, ...hiddenOn(machine).paths] });

  async function inFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
    await mkdir(machine.folder, { recursive: true });
    const folder = await mkdtemp(resolve(machine.folder, 'job-'));
    try {
      return await use(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async function run(job: Job): Promise<JobResult> {
    const began = performance.now();
    const unstarted = { code: null, ms: 0, usage: NO_USAGE, refusedHosts: [] };
    if (job.signal.aborted) return { ...unstarted, ended: 'aborted', output: '' };
    const bwrap = settings.enabled ? program() : undefined;
    if (settings.enabled && !bwrap) return { ...unstarted, ended: 'missing', output: whyAbsent(process.platform) };
    const secrets = job.isSetup && !job.withoutExtras ? forSetup() : {};
    const given = {
      // Package managers fail if their settings name a variable that is not set, but accept an empty one.
      defaults: { ...Object.fromEntries(setupNames.map((name) => [name, ''])), ...variables() },
      named: { ...named(), ...secrets },
      secrets,
    };
    const confinement = bwrap ? { bwrap, toolchains: toolchains() } : undefined;
    const result = await inFolder((folder) => runJob(job, { settings, machine, folder, confinement, ...given }));
    return { ...result, ms: Math.round(performance.now() - began) };
  }

  async function probe(): Promise<string | undefined> {
    if (!settings.enabled) return undefined;
    const mistake = mistakeIn(settings);
    if (mistake) return mistake;
    if (!program()) return whyAbsent(process.platform);
    const { code, output } = await inFolder((folder) =>
      run({
        folders: { tree: folder, home: folder, gitPaths: [] },
        writable: true,
        launch: () => ({ command: [process.execPath, '--version'] }),
        timeoutMs: PROBE_MS,
        signal: new AbortController().signal,
      }),
    );
    return code === 0 ? undefined : whyRefused(output);
  }

  function has(name: string): Promise<boolean> {
    const files = isAbsolute(name) ? [name] : foldersOf(variables().PATH).map((folder) => join(folder, name));
    return Promise.resolve(files.some((file) => isProgram(file) && (!settings.enabled || isShown(toolchains(), file))));
  }

  return { problem: lazily(probe), has, run };
}

function mistakeIn({ hosts, ports }: SandboxSettings): string | undefined {
  const host = hosts.find((text) => !parseHost(text));
  if (host !== undefined) {
    return `sandbox.hosts: ${JSON.stringify(host)} is not a host. Write example.com, example.com:8443 or *.example.com.`;
  }
  const port = ports.find((each) => each < LOWEST_PORT);
  if (port === undefined) return undefined;
  return `sandbox.ports: ${port} cannot be opened without privileges. Publish the service on port ${LOWEST_PORT} or above.`;
}
