import type { LookupAddress } from 'node:dns';

export interface Address {
  /** In lower case and punycode. An IPv6 address is in brackets. */
  host: string;
  port: number;
  /** What `host` resolved to when it was checked. A direct connection goes to these, with no second lookup. */
  checked?: LookupAddress[] | undefined;
}

/** A host or `*.domain`. Without a port it stands for 80 and 443. */
export interface HostRule {
  host: string;
  port?: number;
}

export const bare = (host: string): string => host.replace(/^\[|\]$/g, '');

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);

export const addressOf = (url: URL): Address => ({
  host: url.hostname.replace(/\.$/, ''),
  port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
});

/** Reads `host`, `host:port` or `*.domain`, also with `https://` before it or a slash after it. */
export function parseHost(text: string): HostRule | undefined {
  const [, wildcard = '', name, digits] =
    /^(?:https?:\/\/)?(\*\.)?(\[[\da-f:.]+\]|[^\s:/@?#*\\]+)(?::(\d{1,5}))?\/?$/i.exec(text.trim()) ?? [];
  if (!name || !URL.canParse(`http://${name}`)) return undefined;
  const { host } = addressOf(new URL(`http://${name}`));
  if (!/^([\w.-]{1,253}|\[.+\])$/.test(host)) return undefined;
  if (digits === undefined) return { host: wildcard + host };
  const port = Number(digits);
  return port >= 1 && port <= 65_535 ? { host: wildcard + host, port } : undefined;
}

const isWebPort = (port: number): boolean => port === 80 || port === 443;

export const matches = (rule: HostRule, host: string): boolean =>
  rule.host.startsWith('*.') ? host.endsWith(rule.host.slice(1)) : rule.host === host;

export const allows = (rules: readonly HostRule[], { host, port }: Address): boolean =>
  rules.some((rule) => (rule.port === undefined ? isWebPort(port) : rule.port === port) && matches(rule, host));

export const ruleFor = ({ host, port }: Address): string => (isWebPort(port) ? host : `${host}:${port}`);
