// The servers that stand in for CI's services. Each job starts its own, on the data in its home, so a trial's jobs share
// their data and no two trials do.
import { userInfo } from 'node:os';
import { join } from 'node:path';
import type { NotRun } from '../change/results.js';
import type { Service, Source } from '../change/terms.js';
import type { Env } from '../gateway/access.js';
import { hashOf } from '../text/hash.js';
import { foldersIn } from './installed.js';
import type { Errand, Job } from './job.js';
import { LOWEST_PORT } from './network.js';
import { foldersOf, ifThere, isProgram, realPaths } from './paths.js';
import { fits, nearest, newestFirst, versionIn } from './ranges.js';
import { engineOf, tagOf } from './services/engines.js';
import { mysql } from './services/mysql.js';
import { postgres } from './services/postgres.js';
import type { Recipe } from './services/recipe.js';
import { redis } from './services/redis.js';
import { insteadOf } from './versions.js';

/** The folder of a job's home that holds the data. It is there only once a server has started. */
export const SERVER_DATA = '.ai-al-gaib-services';
/** Where the servers see that home. Ubuntu's AppArmor profile lets MySQL write in /var/tmp, and in few other places. */
export const SERVER_HOME = '/var/tmp/ai-al-gaib/home';

const RECIPES = { postgres, mysql, redis };

export interface Server {
  service: Service;
  port: number | undefined;
  /** Absent if it cannot be started. `shortfall` then says why. */
  how?: { recipe: Recipe; seed: string; env: Record<string, string> };
  shortfall?: NotRun | undefined;
}

/** What the keeper is told of a server. It listens on `port`, and starts `command` at once or when it is first called. */
export interface KeptServer {
  port: number;
  isEager: boolean;
  run?: { command: string[]; env: Record<string, string>; address: string; ready: string; stopSignal: string };
}

/** The servers refuse root, and a user with no name. In a user namespace of their own they take themselves for `nobody`. */
const asNobody = (): string[] => (ifThere(() => userInfo().uid) ? [] : ['unshare', '--user']);

function programsOf({ programs }: Recipe, env: Env): string[] {
  const usual = [...foldersIn('/usr/lib/postgresql'), ...foldersIn('/usr').filter((path) => path.includes('pgsql'))];
  const folders = [...foldersOf(env.PATH), '/usr/sbin', ...usual.map((folder) => join(folder, 'bin'))];
  const all = realPaths(folders).flatMap((folder) => programs.map((name) => join(folder, name)).filter(isProgram));
  return [...new Map(all.toReversed().map((file) => [realPaths([file])[0], file])).values()];
}

async function prepare(
  service: Service,
  recipe: Recipe,
  env: Env,
  errand: Errand,
): Promise<Pick<Server, 'how' | 'shortfall'> | string> {
  const settings = recipe.settings(service);
  if (typeof settings === 'string') return settings;
  const found = await Promise.all(
    programsOf(recipe, env).map(async (SERVER) => {
      const { passed, output } = await errand('"$SERVER" --version', { SERVER });
      const { product, version: said } = recipe.identify(output);
      const version = passed && versionIn(said);
      return version ? [{ SERVER, product, version }] : [];
    }),
  );
  const product = recipe.product(service.image);
  const major = /^\d/.test(tagOf(service.image))
    ? versionIn(tagOf(service.image))?.slice(0, recipe.parts).join('.')
    : '';
  const same = newestFirst(found.flat()).filter((each) => each.product === product);
  const fitting = same.find(({ version }) => fits(version, major ?? ''));
  const chosen = fitting ?? nearest(same.length > 0 ? same : found.flat(), major ?? '');
  if (!chosen)
    return `${product} is not on this machine. Install it first, in a workflow with \`sudo apt-get install -y ${recipe.package}\``;

  const variables = { ...settings, SERVER: chosen.SERVER, TZ: valueOfZone(service), LC_ALL: 'C' };
  const { passed, output, folder } = await errand(`exec ${asNobody().join(' ')} sh -ec "$SCRIPT"`, {
    ...variables,
    SCRIPT: recipe.prepare,
    DATA: join(SERVER_HOME, 'data'),
  });
  if (!passed) return `${chosen.product} said "${complaintIn(output)}"`;
  const used = `${chosen.product} ${chosen.version.join('.')}`;
  return {
    how: { recipe, seed: join(folder, 'data'), env: variables },
    shortfall: fitting ? undefined : insteadOf(`${product} ${major ?? ''}`.trim(), used),
  };
}

const valueOfZone = ({ env }: Service): string => env.TZ?.trim() ?? 'UTC';

function complaintIn(output: string): string {
  const lines = output.split('\n').filter((line) => line.trim() && !/hint:|^Try |Aborting/i.test(line));
  return (lines.findLast((line) => /error|fatal|panic/i.test(line)) ?? lines.at(-1) ?? '').trim().slice(0, 200);
}

/** Jobs of CI that have the same service share its data here. */
const keyOf = ({ name, image, env, port }: Service): string =>
  hashOf(JSON.stringify([name, image, Object.entries(env).sort(), port])).slice(0, 12);

const isSame = (a: Source, b: Source): boolean => a.file === b.file && a.job === b.job;

export function prepareServers(
  services: readonly Service[],
  { env, errand, isSandboxed }: { env: Env; errand: Errand; isSandboxed: boolean },
): Promise<Server[]> {
  const recipeOf = ({ image }: Service): Recipe | undefined => {
    const engine = engineOf(image);
    return engine && RECIPES[engine];
  };
  const portOf = (service: Service): number | undefined => service.port ?? recipeOf(service)?.port;
  const made = new Map<string, ReturnType<typeof prepare>>();
  const make = (service: Service, at: number): ReturnType<typeof prepare> | string => {
    const [recipe, port = 0] = [recipeOf(service), portOf(service)];
    const rival = services.slice(0, at).find((each) => isSame(each.source, service.source) && portOf(each) === port);
    const outside = 'Start it in the workflow, and list its port in `sandbox.ports`';
    if (!recipe) return `only PostgreSQL, MySQL and Redis without additions are. ${outside}`;
    if (!isSandboxed) return 'that needs the sandbox, which is off. Turn it on';
    if (port < LOWEST_PORT || port > 65_535) return `its port must be from ${LOWEST_PORT} to 65535`;
    if (rival) return `${rival.name} has its port, ${port}. Give each service its own`;
    const making = made.get(keyOf(service)) ?? prepare(service, recipe, env, errand);
    made.set(keyOf(service), making);
    return making;
  };
  return Promise.all(
    services.map(async (service, at) => {
      const result = await make(service, at);
      const own =
        typeof result === 'string' ? { shortfall: failureOf(service, `cannot be started: ${result}`) } : result;
      return { service, port: portOf(service), ...own };
    }),
  );
}

const failureOf = ({ name, image }: Service, why: string): NotRun => ({ what: `service ${name} (${image})`, why });

/** Why a job has no result, if it called this server and that was not there. `output` is the server's. */
export function lossOf({ service, how, shortfall }: Server, output = ''): string {
  const { what, why } = (!how && shortfall) || failureOf(service, `stopped with "${complaintIn(output)}"`);
  return `${what} ${why}`;
}

const isFor = ({ sources }: Job, { service }: Server): boolean =>
  sources?.some((source) => isSame(source, service.source)) ?? true;

/** A server that cannot be started, and that CI gives to this very check. */
export const missingFor = (job: Job, servers: readonly Server[]): Server | undefined =>
  job.sources && servers.find((server) => !server.how && server.service.source.job && isFor(job, server));

/** One server for each port that is not `shared` with the machine. The job's own come first. */
export function serversFor(
  job: Job,
  servers: readonly Server[],
  shared: readonly number[],
  env: Env,
): { server: Server; kept: KeptServer }[] {
  const taken = new Set(shared);
  return [...servers.filter((each) => isFor(job, each)), ...servers].flatMap((server, at) => {
    const { service, port = 0, how } = server;
    if (port < LOWEST_PORT || port > 65_535 || taken.has(port)) return [];
    taken.add(port);
    const address = `127.63.0.${String((at % 250) + 1)}`;
    const fill =
      'test -d "$DATA" || { mkdir -p "${DATA%/*}"; rm -rf "$DATA.new"; cp -R "$SEED" "$DATA.new"; mv "$DATA.new" "$DATA"; }';
    const run = how && {
      command: [...asNobody(), 'sh', '-ec', `${fill}\n${how.recipe.start}`],
      env: {
        ...how.env,
        PATH: env.PATH ?? '',
        SEED: how.seed,
        DATA: join(SERVER_HOME, SERVER_DATA, keyOf(service)),
        ADDRESS: address,
        PORT: String(port),
      },
      address,
      ready: how.recipe.ready,
      stopSignal: how.recipe.stopSignal,
    };
    const kept: KeptServer = { port, isEager: isFor(job, server), run };
    return [{ server, kept }];
  });
}
