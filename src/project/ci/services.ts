import type { Service, Source } from '../../change/terms.js';
import { engineOf, type Engine } from '../../sandbox/services/engines.js';
import { nameOf } from './actions.js';
import type { Scope } from './contexts.js';
import { fill, fillAll, UNKNOWN } from './expressions.js';
import type { CiStep } from './steps.js';
import type { Job } from './workflow.js';

/** An entry of a job's `services`. `ports` has the port where the job finds it, by the container's. */
export interface CiService extends Omit<Service, 'port'> {
  ports: Record<string, string>;
}

const USUAL_PORT: Record<Engine, string> = { postgres: '5432', mysql: '3306', redis: '6379' };

export function servicesOf({ services, container }: Job, source: Source, scope: Scope): CiService[] {
  const partsOf = (port: string): string[] => port.replace(/\/\w+$/, '').split(':');
  const mappings = (ports: readonly string[] = []): string[][] =>
    ports.map((port) => partsOf(fill(port, scope).trim()).reverse());
  const fixed = Object.values(services).flatMap(({ ports }) => mappings(ports).flatMap(([, outside]) => outside ?? []));
  const taken = new Set(fixed);
  // GitHub picks a port if the workflow names only the container's. Here it is the same one, or else the next free one.
  const pick = (port: string): string => (taken.has(port) ? pick(String(Number(port) + 1)) : (taken.add(port), port));
  return Object.entries(services).flatMap(([name, service]) => {
    const image = fill(service.image ?? '', scope).trim();
    const ports = mappings(service.ports)
      .filter(([inside = '']) => /^\d{1,5}$/.test(inside))
      // A job in a container reaches each service by its name, at the service's own port.
      .map(([inside = '', outside]) => [inside, container?.image ? inside : (outside ?? pick(inside))] as const);
    // An empty image is how a matrix turns a service off.
    return image ? { name, source, image, env: fillAll(service.env, scope), ports: Object.fromEntries(ports) } : [];
  });
}

/** The servers that actions start. Only Redis needs no account, which each action would make in a way of its own. */
export const servicesOfActions = (steps: readonly CiStep[], source: Source): CiService[] =>
  steps.flatMap((step) => {
    const [, server] =
      /^[^.].*[/-](redis|postgres|mysql|mariadb|mongo|rabbitmq|elasticsearch|memcached)/.exec(nameOf(step)) ?? [];
    if (!server || step.obstacle) return [];
    const isPlain = server === 'redis' && !/cluster|stack|password/.test(JSON.stringify([step.uses, step.with]));
    const port = step.with['redis-port'] ?? USUAL_PORT[engineOf(server) ?? 'redis'];
    const ports = engineOf(server) ? { [port]: port } : {};
    return { name: server, source, image: isPlain ? server : '', env: {}, ports };
  });

function portOf({ image, ports }: CiService): number | undefined {
  const engine = engineOf(image);
  return Number((engine && ports[USUAL_PORT[engine]]) ?? Object.values(ports)[0]) || undefined;
}

const isShared = ({ ports }: CiService, shared: readonly number[]): boolean =>
  Object.values(ports).some((port) => shared.includes(Number(port)));

/** Those that the sandbox starts. One whose port the config shares is already running outside it. */
export const startable = (services: readonly CiService[], shared: readonly number[]): Service[] =>
  services
    .filter((service) => engineOf(service.image) && !isShared(service, shared))
    .map((service) => {
      const { name, source, image } = service;
      const env = Object.fromEntries(Object.entries(service.env).filter(([, value]) => !UNKNOWN.test(value)));
      const port = portOf(service);
      return { name, source, image, env, ...(port && { port }) };
    });

/** Why the job's tests cannot run, if it has a service that is neither started nor shared. */
export function missingService(services: readonly CiService[], shared: readonly number[]): string | undefined {
  const service = services.find((each) => !engineOf(each.image) && !isShared(each, shared));
  if (!service) return undefined;
  const port = portOf(service);
  return `needs the service ${service.name}: start it in the workflow, and list ${port ? `port ${port}` : 'its port'} in sandbox.ports`;
}
