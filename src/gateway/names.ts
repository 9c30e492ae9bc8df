import { decode, encode, RECURSION_AVAILABLE, RECURSION_DESIRED, type Packet } from 'dns-packet';
import { matches, type Address, type HostRule } from './addresses.js';
import type { Guard } from './guard.js';

const MOST_NAMES = 500;
const CODE = { found: 0, failed: 2, unknown: 3 };
const NAME = /^[\w-]+(\.[\w-]+)*$/;

/** A loopback port inside the sandbox, joined to the gateway's Unix socket of this name. */
export interface Bridge {
  /** Both 127.0.0.1 and ::1 unless given. */
  address?: string;
  port: number;
  socket: string;
}

/** The keeper opens `bridges`, and then gives the job `packet`, a DNS reply in base64. */
interface NameAnswer {
  packet: string;
  bridges: Bridge[];
}

/**
 * Answers a job's DNS queries, and passes none on. Each name that the job may reach gets a loopback address of its own,
 * so programs need no proxy settings. `listen` opens a Unix socket that leads to `target`.
 */
export function openNames(
  hosts: readonly HostRule[],
  guard: Guard,
  listen: (socket: string, target: Address) => Promise<void>,
): (query: Buffer) => Promise<NameAnswer> {
  const given = new Map<string, Promise<{ address: string; bridges: Bridge[] }>>();

  async function open(host: string, number: number): Promise<{ address: string; bridges: Bridge[] }> {
    const address = `127.64.${Math.floor(number / 250)}.${(number % 250) + 1}`;
    // The web's ports are bridged even if no rule opens them, so that a refusal there is reported.
    const ports = new Set([80, 443, ...hosts.flatMap((rule) => (matches(rule, host) ? (rule.port ?? []) : []))]);
    const bridges = [...ports].map((port) => ({ address, port, socket: `${address}-${port}` }));
    await Promise.all(bridges.map(({ socket, port }) => listen(socket, { host, port })));
    return { address, bridges };
  }

  return async (bytes) => {
    const { id, questions: [question] = [] } = decode(bytes);
    if (!question) throw new Error('The query has no question.');
    const reply = (code: number, address?: string, bridges: Bridge[] = []): NameAnswer => {
      const packet: Packet = {
        type: 'response',
        id,
        flags: RECURSION_DESIRED | RECURSION_AVAILABLE | code,
        questions: [question],
        answers: address && question.type === 'A' ? [{ type: 'A', name: question.name, ttl: 60, data: address }] : [],
      };
      return { packet: encode(packet).toString('base64'), bridges };
    };
    const host = question.name.toLowerCase();
    if (!NAME.test(host) || host.length > 253) return reply(CODE.unknown);
    if (!guard.knows(host)) {
      if (host.endsWith('.localhost')) return reply(CODE.found, '127.0.0.1');
      // No such host can exist, so allowing it would not help.
      if (['A', 'AAAA'].includes(question.type) && !host.endsWith('.invalid')) guard.refuse(host);
      return reply(CODE.unknown);
    }
    if (!given.has(host) && given.size < MOST_NAMES) given.set(host, open(host, given.size));
    const place = await given.get(host);
    return place ? reply(CODE.found, place.address, place.bridges) : reply(CODE.failed);
  };
}
