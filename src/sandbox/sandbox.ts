import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import { allDone } from '../async/all-done.js';
import { lazily, oncePerKey, shared } from '../async/once.js';
import { parseHost } from '../gateway/addresses.js';
import { NO_USAGE } from '../task/usage.js';
import { whyAbsent, whyRefused } from './bubblewrap.js';
import { allowedVariables, namedVariables, toolchainLocations } from './environment.js';
import { hiddenOn } from './hidden.js';
import type { Errand, Job, JobResult, Machine, Sandbox, SandboxSettings } from './job.js';
import { LOWEST_PORT } from './network.js';
import { findProgram, foldersOf, isProgram, realPaths } from './paths.js';
import { readRegistries } from './registries.js';
import { runJob } from './run.js';
import { lossOf, missingFor, prepareServers, type Server } from './servers.js';
import { findToolchains, type Toolchains } from './toolchains.js';
import { chooseVersions, type Choice } from './versions.js';
import { isShown } from './view.js';

const PROBE_MS = 30_000;
const ERRAND_MS = 5 * 60_000;
const UNSTARTED = { code: null, ms: 0, usage: NO_USAGE, refusedHosts: [] };

/** What jobs get of the machine's programs. */
interface Tools {
  variables: Record<string, string>;
  toolchains: () => Toolchains;
}

function toolsOn(machine: Machine, choices: readonly Choice[]): Tools {
  const { env } = machine;
  const chosen = Object.fromEntries(choices.flatMap((choice) => Object.entries(choice.env ?? {})));
  const allowed = allowedVariables({ ...env, ...chosen });
  const path = [...choices.flatMap(({ root }) => (root ? join(root, 'bin') : [])), ...foldersOf(allowed.PATH)];
  // They lie in folders that are hidden.
  const fetched = realPaths(choices.map(({ root, isFetched }) => (isFetched ? root : undefined)));
  const found = lazily(() => {
    const named = [...Object.values(toolchainLocations({ ...env, ...chosen })), ...readRegistries(env, []).files];
    return findToolchains(path, named.flatMap(foldersOf), hiddenOn(machine), env.RUNNER_TOOL_CACHE);
  });
  return {
    variables: { ...allowed, PATH: path.join(':') },
    toolchains: () => ({
      ...found(),
      shown: [...found().shown, ...fetched],
      // A folder to hide may have appeared since the toolchains were found.
      hidden: [...found().hidden, ...hiddenOn(machine).paths],
    }),
  };
}

/** What the sandboxes of one machine find out only once. */
const known = new WeakMap<Machine, { onPath: () => Tools; probes: Map<string, Promise<string | undefined>> }>();

export function openSandbox(settings: SandboxSettings, given: Machine): Sandbox {
  const { env } = given;
  // A variable that is let in may be a secret, which set-up could then send anywhere.
  const letsIn = [...settings.env, ...(settings.setup?.env ?? [])].some((name) => env[name.trim()]);
  const opensSetup = given.opensSetup === true && !letsIn;
  const machine = { ...given, opensSetup };
  const program = lazily(() => findProgram('bwrap', env.PATH));
  const named = lazily(() => namedVariables('sandbox.env', settings.env, machine));
  const setupNames = (settings.setup?.env ?? []).filter((name) => !settings.env.includes(name));
  const forSetup = lazily(() => namedVariables('sandbox.setup.env', setupNames, machine));
  const isSetupOpened = settings.setup?.internet ?? false;
  const { onPath, probes } = known.get(given) ?? {
    onPath: lazily(() => toolsOn(machine, [])),
    probes: new Map<string, Promise<string | undefined>>(),
  };
  known.set(given, { onPath, probes });

  async function newFolder(prefix: string): Promise<string> {
    await mkdir(machine.folder, { recursive: true });
    return realpath(await mkdtemp(resolve(machine.folder, prefix)));
  }

  async function inFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
    const folder = await newFolder('job-');
    try {
      return await use(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async function runWith(
    { variables, toolchains }: Tools,
    job: Job,
    servers: readonly Server[] = [],
  ): Promise<JobResult> {
    const began = performance.now();
    if (job.signal.aborted) return { ...UNSTARTED, ended: 'aborted', output: '' };
    const bwrap = settings.enabled ? program() : undefined;
    if (settings.enabled && !bwrap) return { ...UNSTARTED, ended: 'missing', output: whyAbsent(process.platform) };
    const secrets = job.isSetup && !job.withoutExtras ? forSetup() : {};
    const given = {
      // Package managers fail if their settings name a variable that is not set, but accept an empty one.
      defaults: { ...Object.fromEntries(setupNames.map((name) => [name, ''])), ...variables },
      named: { ...named(), ...secrets },
      secrets,
      servers,
    };
    const confinement = bwrap ? { bwrap, toolchains: toolchains() } : undefined;
    const result = await inFolder((folder) => runJob(job, { settings, machine, folder, confinement, ...given }));
    return { ...result, ms: Math.round(performance.now() - began) };
  }

  const errands =
    (signal: AbortSignal, sort: Pick<Job, 'isSetup'> = {}, tools = onPath()): Errand =>
    async (script, given) => {
      const folder = await newFolder('errand-');
      // What a server prints is quoted, and a workflow has a say in that.
      const blanks = sort.isSetup ? [] : Object.keys(named()).map((name) => [name, ''] as const);
      const { code, output } = await runWith(tools, {
        folders: { tree: folder, home: folder, gitPaths: [] },
        writable: true,
        ...sort,
        launch: () => ({ command: ['sh', '-ec', script], env: { ...Object.fromEntries(blanks), ...given } }),
        timeoutMs: ERRAND_MS,
        signal,
      });
      signal.throwIfAborted();
      return { passed: code === 0, output, folder };
    };

  const equipped = shared(async (signal) => {
    const errand = errands(signal, { isSetup: true });
    const setupHasInternet = opensSetup || isSetupOpened || !settings.enabled;
    const [choices, servers] = await allDone([
      chooseVersions(settings.toolchains ?? {}, { env, errand, setupHasInternet, keptIn: machine.toolchainsIn }),
      prepareServers(settings.services ?? [], { env, errand: errands(signal), isSandboxed: settings.enabled }),
    ]);
    const shortfalls = [...servers, ...choices].flatMap(({ shortfall }) => shortfall ?? []);
    return {
      tools: choices.some((choice) => choice.root ?? choice.env) ? toolsOn(machine, choices) : onPath(),
      servers,
      shortfalls: [...new Map(shortfalls.map((each) => [each.what, each])).values()],
    };
  });

  async function run(job: Job): Promise<JobResult> {
    const equipment = await equipped(job.signal).catch((error: unknown) => {
      if (!job.signal.aborted) throw error;
    });
    if (!equipment) return { ...UNSTARTED, ended: 'aborted', output: '' };
    const missing = missingFor(job, equipment.servers);
    if (missing) return { ...UNSTARTED, ended: 'missing', output: '', lostService: lossOf(missing) };
    return runWith(equipment.tools, job, equipment.servers);
  }

  async function probe(): Promise<string | undefined> {
    if (!settings.enabled) return undefined;
    const mistake = mistakeIn(settings);
    if (mistake) return mistake;
    if (!program()) return whyAbsent(process.platform);
    const { code, output } = await inFolder((folder) =>
      runWith(onPath(), {
        folders: { tree: folder, home: folder, gitPaths: [] },
        writable: true,
        launch: () => ({ command: [process.execPath, '--version'] }),
        timeoutMs: PROBE_MS,
        signal: new AbortController().signal,
      }),
    );
    return code === 0 ? undefined : whyRefused(output);
  }

  function problem(): Promise<string | undefined> {
    // A probe has no use for these two.
    const key = JSON.stringify({ ...settings, toolchains: undefined, services: undefined });
    const answer = probes.get(key) ?? probe();
    probes.set(key, answer);
    return answer;
  }

  async function has(name: string): Promise<boolean> {
    const isIn = ({ variables, toolchains }: Tools): boolean =>
      (isAbsolute(name) ? [name] : foldersOf(variables.PATH).map((folder) => join(folder, name))).some(
        (file) => isProgram(file) && (!settings.enabled || isShown(toolchains(), file)),
      );
    return isIn(onPath()) || isIn((await equipped(new AbortController().signal)).tools);
  }

  const answerTo = oncePerKey((script: string) =>
    shared(async (signal) => (await errands(signal, {}, (await equipped(signal)).tools)(script)).output),
  );

  return {
    ask: (script, signal) => answerTo(script)(signal),
    letIn: () => ({ ...named(), ...forSetup() }),
    problem,
    has,
    shortfalls: async (signal) => (await equipped(signal)).shortfalls,
    setupHasExtras: (isSetupOpened && !opensSetup) || Boolean(settings.setup?.env.length),
    run,
  };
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
