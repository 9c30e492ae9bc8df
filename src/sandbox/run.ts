import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NAMES_SOCKET } from '../gateway/exits.js';
import { openGateway } from '../gateway/gateway.js';
import { bubblewrap } from './bubblewrap.js';
import { javaHome, mavenRepository, passwdWith } from './environment.js';
import type { Job, JobResult, Machine, SandboxSettings } from './job.js';
import { directNetwork, exitsFor, gitOverHttps, lowestBridge, nameFiles, throughGateway } from './network.js';
import { runProcess } from './process.js';
import { readRegistries } from './registries.js';
import { scrubAfter } from './scrub.js';
import { lossOf, SERVER_HOME, serversFor, type Server } from './servers.js';
import type { Toolchains } from './toolchains.js';
import { OWN_FOLDER, seenBy, viewOf } from './view.js';

// `npm config set` writes to this file, perhaps a token. It lies in a folder that ends with the job.
const NPMRC = '/var/tmp/ai-al-gaib/npmrc';

interface Surroundings {
  settings: SandboxSettings;
  machine: Machine;
  /** A fresh folder for this job alone. */
  folder: string;
  /** Undefined if the sandbox is off. */
  confinement: { bwrap: string; toolchains: Toolchains } | undefined;
  /** The variables that any other setting may replace. */
  defaults: Record<string, string>;
  /** The variables that the config names for this job. */
  named: Record<string, string>;
  /** Those of `named` that no later job may find. */
  secrets: Record<string, string>;
  servers: readonly Server[];
}

/** Runs one job with its own gateway. */
export async function runJob(job: Job, surroundings: Surroundings): Promise<Omit<JobResult, 'ms'>> {
  const { settings, machine, folder, confinement, defaults, named, secrets } = surroundings;
  const { home, tree } = confinement ? seenBy(job) : job.folders;
  const isSetup = job.isSetup ?? false;
  const registries = readRegistries(machine.env, Object.keys(named));
  const internet = isSetup && Boolean(machine.opensSetup === true || (settings.setup?.internet && !job.withoutExtras));
  const exits = { ...exitsFor(settings, registries, internet), folder, lookUp: machine.lookUp };
  const servers = confinement ? serversFor(job, surroundings.servers, exits.ports, defaults) : [];
  const names = surroundings.servers.map(({ service }) => service.name);
  const etc = { ...nameFiles(exits, names), passwd: passwdWith(home) };
  await Promise.all([
    mkdir(job.folders.home, { recursive: true }),
    ...Object.entries({ blank: '', ...etc }).map(([name, text]) => writeFile(join(folder, name), text)),
  ]);
  // The file system's clock lags behind Date.now().
  const began = (await stat(join(folder, 'blank'))).ctimeMs;

  const gateway = await openGateway(job.model, machine.env, confinement && exits);
  try {
    const npmrc = confinement ? NPMRC : join(folder, 'npmrc');
    const bridges = [gateway.port, ...exits.ports].map((port) => ({ port, socket: String(port) }));
    const env = {
      ...defaults,
      ...registries.env,
      ...(registries.npmrc && { NPM_CONFIG_USERCONFIG: npmrc }),
      ...(confinement ? throughGateway(exits, gateway.port, isSetup) : directNetwork(machine.env)),
      ...(confinement && isSetup && gitOverHttps()),
      ...named,
      ...(confinement ? javaHome : mavenRepository)(home, named),
      HOME: home,
      // Set-up installs tools here, such as the package manager that the project declares.
      PATH: [join(home, '.local/bin'), defaults.PATH, join(home, 'go/bin')].join(':'),
    };
    const launch = await job.launch(gateway.endpoint, { tree, variables: Object.keys(env) });
    const keeperInput = {
      command: launch.command,
      env: { ...env, ...launch.env },
      files: registries.npmrc ? { [npmrc]: registries.npmrc } : {},
      network: confinement && { folder: OWN_FOLDER, names: NAMES_SOCKET, bridges },
      servers: servers.map(({ kept }) => kept),
    };
    const readable = [...(job.readable ?? []), ...servers.flatMap(({ server }) => server.how?.seed ?? [])];
    const view = confinement && viewOf({ ...job, readable }, confinement.toolchains, folder, Object.keys(etc));
    if (settings.services?.length) view?.mounts.push('--bind', job.folders.home, SERVER_HOME);
    const wrapper = view && bubblewrap(confinement.bwrap, view, lowestBridge(exits));
    const { lost, ...outcome } = await runProcess(job, {
      keeperInput,
      stdin: launch.stdin ?? '',
      folder,
      path: defaults.PATH,
      wrapper,
      onStart: gateway.getReady,
    });
    const gone = lost && servers.find(({ kept }) => kept.port === lost.port)?.server;
    const result = { ...outcome, ...(gone && { lostService: lossOf(gone, lost.output) }), ...(await gateway.close()) };
    const failure = await scrubAfter(job, secrets, began, machine);
    if (!failure || result.code !== 0) return result;
    job.onLine?.(failure, 'stderr');
    return { ...result, code: 1, output: `${result.output}${failure}\n` };
  } catch (error) {
    await gateway.close();
    throw error;
  }
}
