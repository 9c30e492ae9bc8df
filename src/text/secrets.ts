import { unescape } from 'node:querystring';

/** A stretch of text that holds a secret. `kind` never quotes it. */
export interface SecretMatch {
  start: number;
  end: number;
  kind: string;
}

/** Anything shorter would match ordinary text. */
const MIN_LENGTH = 8;

const SHAPES = {
  // An installation token holds a JWT, with dots.
  'GitHub token': /ghs_[\w.-]{35,}[\w-]|gh[pour]_[A-Za-z0-9]{36,}|github_pat_\w{50,}/g,
  'Anthropic key': /sk-ant-[a-z]{2,8}\d\d-[\w-]{32,}/g,
  'OpenAI key': /(?<![A-Za-z])sk-(?:(?:proj|svcacct|admin)-[\w-]{40,}|[A-Za-z0-9]{40,})/g,
  'Google key': /AIza[\w-]{35}(?![\w-])/g,
};

/** A variable's value, and the parts of it that are secret alone: the password in an address, or the lines of a key. */
export function secretsIn(value: string): string[] {
  const logins = Array.from(value.matchAll(/:\/\/(?:[^\s/:@]*:)?([^\s/]+)@/g), ([, login = '']) => login);
  const lines = value.split('\n').filter((line) => /^[\w+/=-]{32,}$/.test(line.trim()));
  const parts = [value, ...logins, ...logins.map((login) => unescape(login)), ...lines].map((part) => part.trim());
  return [...new Set(parts)].filter((part) => part.length >= MIN_LENGTH);
}

/** The secret in base64, for each of the three ways that it can fall into groups of three bytes. */
export function inBase64(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    // The characters at each end are dropped, because they also depend on the bytes around the secret.
    return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
  });
}

/** A pattern for the secret as it is, URL-encoded, in a JSON string, or anywhere inside base64. */
export function spellings(secret: string): RegExp | undefined {
  const value = secret.trim();
  if (value.length < MIN_LENGTH) return undefined;
  const literal = (text: string): string => text.replace(/[^\w]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);

  // Encoders differ in which characters they escape, and in the case of the digits.
  const url = Array.from(value, (character) => {
    const escaped = [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join('');
    const anyCase = escaped.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
    return `(?:${anyCase}|${literal(character)}${character === ' ' ? '|\\+' : ''})`;
  });
  const base64 = inBase64(value).map((own) => {
    const units = Array.from(own, (unit) => ({ '+': '(?:[+-]|%2[Bb])', '/': '(?:[/_]|%2[Ff])' })[unit] ?? unit);
    // The `base64` program wraps its lines. With `{0,2}` for `*`, V8 would take seconds to compile a private key.
    return units.join('[\\r\\n]*');
  });
  return new RegExp([url.join(''), literal(JSON.stringify(value).slice(1, -1)), ...base64].join('|'), 'g');
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

export function findAll(text: string, pattern: RegExp, kind: string): SecretMatch[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
    kind,
  }));
}

export function findShapes(text: string): SecretMatch[] {
  return Object.entries(SHAPES).flatMap(([kind, pattern]) => findAll(text, pattern, kind));
}
