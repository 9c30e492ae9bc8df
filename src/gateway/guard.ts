import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import type { Env } from './access.js';
import { allows, bare, matches, ruleFor, type Address, type HostRule } from './addresses.js';
import { isPublicAddress, isPublicHost } from './public.js';
import { proxyFor } from './upstream.js';

const MOST_REFUSALS = 50;

export type LookUp = (name: string) => Promise<LookupAddress[]>;

export interface Reach {
  hosts: readonly HostRule[];
  /** Opens every public host as well. */
  internet: boolean;
  /** The machine's own resolver unless given. */
  lookUp?: LookUp | undefined;
}

/** Its message is for the job to read. */
export class Refusal extends Error {}

/** Decides where one job may connect. A name is checked before its lookup, so no data can leak through DNS. */
export interface Guard {
  /** Whether any port of this host may be open. Looks nothing up. */
  knows(host: string): boolean;
  /** Gives the address to connect to, or throws a `Refusal`. `secure` is false for a plain HTTP request. */
  admit(address: Address, secure: boolean): Promise<Address>;
  /** As `admit`, but with every public host open. */
  admitPublic(address: Address, secure: boolean): Promise<Address>;
  refused: Set<string>;
  refuse(entry: string): void;
}

export function openGuard({ hosts, internet, lookUp = (name) => lookup(name, { all: true }) }: Reach, env: Env): Guard {
  const refused = new Set<string>();
  const refuse = (entry: string): void => {
    if (refused.size < MOST_REFUSALS) refused.add(entry);
  };
  const refusal = (address: Address, why = ''): Refusal => {
    refuse(ruleFor(address));
    return new Refusal(`The sandbox refused this host${why}. To allow it, add ${ruleFor(address)} to sandbox.hosts.`);
  };

  async function admitPublic(address: Address, secure: boolean): Promise<Address> {
    if (allows(hosts, address)) return address;
    if (!isPublicHost(address.host)) throw refusal(address, ', which is not public');
    if (isIP(bare(address.host))) return address;
    const checked = await lookUp(address.host).catch((error: unknown) => {
      // Behind a proxy, a runner often cannot resolve public names at all. Only the proxy can judge such a name.
      if (proxyFor(address, secure, env)) return undefined;
      throw error;
    });
    if (checked?.some((each) => !isPublicAddress(each.address))) throw refusal(address, ', which is not public');
    return { ...address, checked };
  }

  return {
    knows: (host) => hosts.some((rule) => matches(rule, host)) || (internet && isPublicHost(host)),
    admit: (address, secure) =>
      internet || allows(hosts, address) ? admitPublic(address, secure) : Promise.reject(refusal(address)),
    admitPublic,
    refused,
    refuse,
  };
}
