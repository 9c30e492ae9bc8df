import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { Env } from '../gateway/access.js';
import { addressOf, bare, isLoopback, matches, parseHost } from '../gateway/addresses.js';
import type { Exits } from '../gateway/exits.js';
import { throughGoRoute } from '../gateway/go-modules.js';
import type { SandboxSettings } from './job.js';
import { textOf } from './paths.js';
import { PUBLIC_REGISTRIES, withoutCredentials, type Registries } from './registries.js';

type Variables = Record<string, string>;

export const LOWEST_PORT = 1024;
const DNS_PORT = 53;
const LOOPBACK = 'localhost,127.0.0.1,::1';
const GIT_HOSTS = ['github.com', 'gitlab.com', 'bitbucket.org', 'codeberg.org'];

export function exitsFor(
  settings: SandboxSettings,
  { urls, env }: Registries,
  internet: boolean,
): Omit<Exits, 'folder'> {
  const hosts = [
    ...[...PUBLIC_REGISTRIES, ...settings.hosts].flatMap((text) => parseHost(text) ?? []),
    ...urls.map(addressOf),
  ];
  // A loopback address means the sandbox itself, so an allowed one is opened there like `sandbox.ports`.
  const local = hosts.flatMap(({ host, port }) => (isLoopback(host) && port ? port : []));
  return {
    hosts,
    internet,
    ports: [...new Set([...settings.ports, ...local])].filter((port) => port >= LOWEST_PORT),
    plain: urls.filter(({ protocol }) => protocol === 'http:').map(addressOf),
    goMirrors: env.GOPROXY ?? 'https://proxy.golang.org,direct',
  };
}

/** The lowest port that the keeper has to listen on inside the sandbox. */
export const lowestBridge = ({ hosts }: Exits): number =>
  Math.min(DNS_PORT, ...hosts.flatMap(({ port }) => port ?? []));

/** The files of /etc that a job gets in place of the machine's, so that it asks the keeper for every other name. */
export function nameFiles({ hosts }: Exits, services: readonly string[]): Record<'hosts' | 'resolv.conf', string> {
  // A workflow may have given loopback further names. A name that is allowed has to go to the gateway instead.
  const aliases = textOf('/etc/hosts')
    .split('\n')
    .flatMap((line) => {
      const [address = '', ...names] = line.replace(/#.*/, '').trim().toLowerCase().split(/\s+/);
      const kept = names.filter((name) => name !== 'localhost' && !hosts.some((rule) => matches(rule, name)));
      return /^(127\.|::1$)/.test(address) && kept.length > 0 ? [`${address} ${kept.join(' ')}`] : [];
    });
  const hasIPv6 = textOf('/proc/net/if_inet6') !== '';
  const own = ['127.0.0.1 localhost', ...(hasIPv6 ? ['::1 localhost'] : []), `127.0.0.1 ${hostname()}`];
  const served = services.filter((name) => /^[\w.-]+$/.test(name)).map((name) => `127.0.0.1 ${name}`);
  return { hosts: [...own, ...served, ...aliases, ''].join('\n'), 'resolv.conf': 'nameserver 127.0.0.1\nsearch .\n' };
}

/** Without a sandbox, a job uses the runner's network directly, so it needs the runner's proxy settings. */
export function directNetwork(env: Env): Variables {
  const proxies = Object.entries(env).flatMap(([name, url]) =>
    url !== undefined && /^(https?|all)_proxy$/i.test(name) ? [[name, withoutCredentials(url)] as const] : [],
  );
  const direct = [env.no_proxy, env.NO_PROXY, LOOPBACK].filter(Boolean).join(',');
  return {
    ...Object.fromEntries(proxies),
    ...(env.TMPDIR && { TMPDIR: env.TMPDIR }),
    NO_PROXY: direct,
    no_proxy: direct,
  };
}

/**
 * Proxy variables change how tests behave, so jobs reach hosts by name. Only a proxy can lead to an IP address, or to
 * a port that no rule names. So set-up has one as well, and so has every job if an allowed host is an IP address.
 */
export function throughGateway(exits: Exits, port: number, isSetup: boolean): Variables {
  const go = { GOPROXY: throughGoRoute(exits.goMirrors, port) };
  if (!isSetup && !exits.hosts.some(({ host }) => isIP(bare(host)) && !isLoopback(host))) return go;
  const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'];
  const direct = `${LOOPBACK},0.0.0.0,${hostname()}`;
  return {
    ...go,
    ...Object.fromEntries(proxies.map((name) => [name, `http://127.0.0.1:${port}`])),
    NO_PROXY: direct,
    no_proxy: direct,
  };
}

/** A job has no SSH key, so git fetches a dependency over https even if the lockfile gives its SSH address. */
export function gitOverHttps(): Variables {
  const rewrites = [
    ['https://', 'ssh://git@'],
    ['https://', 'git+ssh://git@'],
    ...GIT_HOSTS.flatMap((host) =>
      [`git@${host}:`, `ssh://git@${host}:22/`, `git://${host}/`].map((from) => [`https://${host}/`, from] as const),
    ),
  ] as const;
  const settings = rewrites.flatMap(([to, from], index) => [
    [`GIT_CONFIG_KEY_${index}`, `url.${to}.insteadOf`] as const,
    [`GIT_CONFIG_VALUE_${index}`, from] as const,
  ]);
  return { GIT_CONFIG_COUNT: String(rewrites.length), ...Object.fromEntries(settings) };
}
