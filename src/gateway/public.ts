import { BlockList, isIP, isIPv4 } from 'node:net';
import { bare, parseHost } from './addresses.js';

function ranges(type: 'ipv4' | 'ipv6', subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [network = '', bits] of subnets.map((each) => each.split('/')))
    list.addSubnet(network, Number(bits), type);
  return (address) => list.check(address, type);
}

// What IANA sets aside, and the one address that Azure, which hosts GitHub's runners, uses for its own services.
const isSpecial4 = ranges('ipv4', [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.0.0.0/24'],
  ...['192.0.2.0/24', '192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15', '198.51.100.0/24', '203.0.113.0/24'],
  ...['224.0.0.0/3', '168.63.129.16/32'],
]);
// Loopback, link-local, unique-local, mapped and NAT64 addresses all lie outside this range.
const isGlobal6 = ranges('ipv6', ['2000::/3']);
// Teredo and 6to4 addresses lie inside it, and each stands for an IPv4 address. The others are for documentation.
const isSpecial6 = ranges('ipv6', ['2001::/23', '2002::/16', '2001:db8::/32', '3fff::/20']);

const LOCAL_NAME =
  /^[^.]*$|(^|\.)(localhost|localdomain|local|internal|intranet|lan|home|corp|svc|arpa|metadata\.goog|metadata\.tencentyun\.com)$/;

export const isPublicAddress = (address: string): boolean =>
  isIPv4(address) ? !isSpecial4(address) : isIP(address) === 6 && isGlobal6(address) && !isSpecial6(address);

/**
 * Whether `sandbox.setup.internet` opens this host, which may be written like an entry of `refusedHosts`.
 * A name can still be refused later, if it resolves to an address that is not public.
 */
export function isPublicHost(text: string): boolean {
  const host = parseHost(text)?.host;
  if (host === undefined || host.startsWith('*') || host.split('.').includes('')) return false;
  return isIP(bare(host)) ? isPublicAddress(bare(host)) : !LOCAL_NAME.test(host);
}
