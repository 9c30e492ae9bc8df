import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import { addressOf, isLoopback, parseHost } from '../gateway/addresses.js';
import { openGateway, type Exits } from '../gateway/gateway.js';
import { NO_USAGE } from '../task/usage.js';
import { bubblewrap, whyAbsent, whyRefused } from './bubblewrap.js';
import { allowedVariables, directNetwork, namedVariables, throughGateway, toolchainLocations } from './environment.js';
import { hiddenOn } from './hidden.js';
import type { Job, JobResult, Machine, Sandbox, SandboxSettings } from './job.js';
import { findProgram, foldersOf, isProgram } from './paths.js';
import { runProcess } from './process.js';
import { PUBLIC_REGISTRIES, readRegistries } from './registries.js';
import { findToolchains, type Toolchains } from './toolchains.js';
import { isShown, OWN_FOLDER, viewOf } from './view.js';

const LOWEST_PORT = 1024;
const PROBE_MS = 30_000;

function lazily<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

export function openSandbox(settings: SandboxSettings, machine: Machine): Sandbox {
  const { env } = machine;
  const program = lazily(() => findProgram('bwrap', env.PATH));
  const named = lazily(() => namedVariables(settings.env, machine));
  const registries = lazily(() => readRegistries(env, Object.keys(named())));
  const variables = lazily(() => ({
    ...allowedVariables(env),
    ...registries().env,
    ...(settings.enabled ? {} : directNetwork(env)),
  }));
  const found = lazily(() => {
    const locations = [...Object.values(toolchainLocations(env)), ...registries().files].flatMap(foldersOf);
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

  async function runIn(job: Job, folder: string, bwrap: string | undefined): Promise<Omit<JobResult, 'ms'>> {
    const { npmrc, urls } = registries();
    const blank = join(folder, 'blank');
    await Promise.all([
      mkdir(job.folders.home, { recursive: true }),
      writeFile(blank, ''),
      writeFile(join(folder, 'npmrc'), npmrc),
    ]);
    const exits = bwrap ? exitsFor(settings, urls, folder) : undefined;
    const gateway = await openGateway(job.model, env, exits);
    try {
      const launch = await job.launch(gateway.endpoint);
      const keeperInput = {
        command: launch.command,
        env: {
          ...variables(),
          ...(npmrc && { NPM_CONFIG_USERCONFIG: join(bwrap ? OWN_FOLDER : folder, 'npmrc') }),
          ...named(),
          ...(bwrap && throughGateway(gateway.port, job.folders.home, named())),
          HOME: job.folders.home,
          // Set-up installs tools here, such as the package manager that the project declares.
          PATH: [join(job.folders.home, '.local/bin'), variables().PATH].join(':'),
          ...launch.env,
        },
        bridges: (exits ? [gateway.port, ...exits.ports] : []).map((port) => ({
          port,
          socket: join(OWN_FOLDER, String(port)),
        })),
      };
      const wrapper = bwrap ? bubblewrap(bwrap, viewOf(job, toolchains(), folder, blank)) : undefined;
      const outcome = await runProcess(job, { keeperInput, stdin: launch.stdin ?? '', folder, wrapper });
      return { ...outcome, ...(await gateway.close()) };
    } catch (error) {
      await gateway.close();
      throw error;
    }
  }

  async function run(job: Job): Promise<JobResult> {
    const began = performance.now();
    const unstarted = { code: null, ms: 0, usage: NO_USAGE, refusedHosts: [] };
    if (job.signal.aborted) return { ...unstarted, ended: 'aborted', output: '' };
    const bwrap = settings.enabled ? program() : undefined;
    if (settings.enabled && !bwrap) return { ...unstarted, ended: 'missing', output: whyAbsent(process.platform) };
    const result = await inFolder((folder) => runIn(job, folder, bwrap));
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

function exitsFor(settings: SandboxSettings, registries: URL[], folder: string): Exits {
  const hosts = [
    ...[...PUBLIC_REGISTRIES, ...settings.hosts].flatMap((text) => parseHost(text) ?? []),
    ...registries.map(addressOf),
  ];
  // Tools skip the proxy for a loopback address, so an allowed one is opened in the sandbox like `sandbox.ports`.
  const local = hosts.flatMap(({ host, port }) => (isLoopback(host) && port ? port : []));
  return { folder, hosts, ports: [...new Set([...settings.ports, ...local])].filter((port) => port >= LOWEST_PORT) };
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
