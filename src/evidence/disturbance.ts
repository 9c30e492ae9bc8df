// A command may fail for a reason that has nothing to do with its tree. That is told by what we saw ourselves.
import { repeat } from '../async/repeat.js';
import type { SandboxTerms, Terms } from '../change/terms.js';
import { allows, parseHost } from '../gateway/addresses.js';
import { FULL_BYTES, roomIn } from '../git/disk.js';

/** So much can be written, and removed again, between two looks. */
const NEARLY_FULL_BYTES = 256 * 2 ** 20;
const LOOK_EVERY_MS = 100;

export const SAYS_NO_SERVER = /ECONNREFUSED|connection refused|(can't|could not) connect/i;

export interface Observed {
  /** The least room that the disk had, in bytes. */
  room: number;
  saidDiskIsFull: boolean;
  saidNoServer: boolean;
  unreachedHosts: readonly string[];
}

/** Looks at the disk all the while, because installers remove what they wrote when they fail. */
export async function withLeastRoom<T>(folder: string, job: () => Promise<T>): Promise<[T, number]> {
  let least = Infinity;
  const look = async (): Promise<void> => {
    const room = await roomIn(folder);
    least = Math.min(least, room);
  };
  const done = new AbortController();
  const looking = repeat({ everyMs: LOOK_EVERY_MS, signal: done.signal }, look);
  const result = await job().finally(() => {
    done.abort();
  });
  await Promise.all([looking, look()]);
  return [result, least];
}

/**
 * What disturbed a command that did not pass, if anything. Where tests ran and failed, the downloads were done, so only
 * a host that the config opens for them can be to blame.
 */
export function disturbanceOf(
  seen: Observed,
  testsFailed: boolean,
  settings: SandboxTerms & Pick<Terms, 'services'>,
): string | undefined {
  if (seen.room < (seen.saidDiskIsFull && !testsFailed ? NEARLY_FULL_BYTES : FULL_BYTES)) return 'the disk was full';
  // Without the sandbox we do not see a call to a service, and the machine may have a server of its own.
  const [service] = settings.enabled || !seen.saidNoServer ? [] : (settings.services ?? []);
  if (service) return `service ${service.name} (${service.image}) is not started while the sandbox is off`;
  const host = seen.unreachedHosts.find((each) => !testsFailed || isOpenedBy(settings, each));
  return host && `${host} could not be reached`;
}

function isOpenedBy({ hosts, ports }: SandboxTerms, entry: string): boolean {
  const { host = '', port = 443 } = parseHost(entry) ?? {};
  const rules = [...hosts, ...ports.map((each) => `localhost:${each}`)].flatMap((text) => parseHost(text) ?? []);
  return allows(rules, { host, port });
}
