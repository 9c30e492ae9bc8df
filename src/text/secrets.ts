import { unescape } from 'node:querystring';

/** A stretch of text that holds a secret. `kind` never quotes it. */
export interface SecretMatch {
  start: number;
  end: number;
  kind: string;
}

/** Anything shorter would match ordinary text. */
export const MIN_LENGTH = 8;
/** GitHub's limit for a secret is 48 KB, which is this in base64. */
export const LONGEST_SECRET = 64 * 1024;
const SHORTEST_IN_BASE64 = 6;
// A colour code or an escape ends in a letter or a digit, and is no part of the word after it.
const WORD_START = String.raw`(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-Fa-f]{2}|\[[\d;]{0,20}m)`;

const SHAPES = {
  // An installation token holds a JWT, with dots.
  'GitHub token': /ghs_[\w.-]{35,}[\w-]|gh[pour]_[A-Za-z0-9]{36,}|github_pat_\w{50,}/g,
  'Anthropic key': /sk-ant-[a-z]{2,8}\d\d-[\w-]{32,}/g,
  'OpenAI key': /(?<![A-Za-z])sk-(?:(?:proj|svcacct|admin)-[\w-]{40,}|[A-Za-z0-9]{40,})/g,
  'Google key': /AIza[\w-]{35}(?![\w-])/g,
};

const LOGIN = /(?::\/\/|^(?=[^\s/:@]+:))([^\s/:@]*)(?::([^\s/]+))?@/g;

/** The passwords of the addresses in a text, as written and decoded. A long user's name may be a token. */
export const loginsIn = (text: string): string[] =>
  [...text.matchAll(LOGIN)]
    .flatMap(([, user = '', password]) =>
      [password ?? [], user.length >= (password ? 20 : MIN_LENGTH) ? user : []].flat(),
    )
    .flatMap((login) => [login, unescape(login)]);

/** A variable's value, and the parts of it that are secret alone: the password in an address, or the lines of a key. */
export function secretsIn(value: string): string[] {
  const lines = value.split('\n').filter((line) => /^[\w+/=-]{32,}$/.test(line.trim()));
  const parts = [value, ...loginsIn(value), ...lines].map((part) => part.trim());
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

/** V8 cannot compile the pattern for a secret of many kilobytes, so that is looked for in parts which overlap. */
const PART = { length: 512, step: 480 };

/** Finds a secret as it is, URL-encoded, in a JSON string, or anywhere inside base64. */
export function finderOf(secret: string, asWord = false): (text: string) => SecretMatch[] {
  const last = Math.max(0, secret.length - PART.length);
  const patterns = Array.from({ length: Math.ceil(last / PART.step) + 1 }, (_, at) => {
    const start = Math.min(at * PART.step, last);
    return spellings(secret.slice(start, start + PART.length), asWord);
  });
  // A text that is too short cannot hold it. Skipping it saves compiling a long secret's patterns.
  return (text) =>
    text.length < secret.length - last ? [] : patterns.flatMap((pattern) => findAll(text, pattern, 'known secret'));
}

function spellings(value: string, asWord: boolean): RegExp {
  const literal = (text: string): string => text.replace(/[^\w]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);

  // Encoders differ in which characters they escape, and in the case of the digits.
  const url = Array.from(value, (character) => {
    const escaped = [...Buffer.from(character)].map((byte) => `%${hex(byte, 2)}`).join('');
    const anyCase = escaped.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
    return `(?:${anyCase}|${literal(character)}${character === ' ' ? '|\\+' : ''})`;
  });
  const base64 = (value.length < SHORTEST_IN_BASE64 ? [] : inBase64(value)).map((own) => {
    const units = Array.from(own, (unit) => ({ '+': '(?:[+-]|%2[Bb])', '/': '(?:[/_]|%2[Ff])' })[unit] ?? unit);
    // The `base64` program wraps its lines. With `{0,2}` for `*`, V8 would take seconds to compile a private key.
    return units.join('[\\r\\n]*');
  });
  const readable = `${url.join('')}|${literal(JSON.stringify(value).slice(1, -1))}`;
  return new RegExp([asWord ? `${WORD_START}(?:${readable})(?![A-Za-z\\d])` : readable, ...base64].join('|'), 'g');
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

function findAll(text: string, pattern: RegExp, kind: string): SecretMatch[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
    kind,
  }));
}

export function findShapes(text: string): SecretMatch[] {
  return Object.entries(SHAPES).flatMap(([kind, pattern]) => findAll(text, pattern, kind));
}
