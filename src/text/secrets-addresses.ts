import { unescape } from 'node:querystring';
import type { SecretMatch } from './secrets.js';

// The password runs to the last "@", because people forget to escape that sign in it.
const LOGIN = /:\/\/([^\s/:"'`]{0,256}):([^\s/"'`]{1,256})@(\[[\da-f:.]+\]|[\w.${}<>%-]+)/gi;

// A name without a dot is a service of a compose file or a workflow.
const LOCAL_HOST =
  /^([\w-]+(\.local|\.localdomain)?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|.+\.(localhost|(docker|containers)\.internal))$/;
const EXAMPLE_HOST = /(^|\.)(example\.(com|org|net)|example|test|invalid)$/;

const VARIABLE = /\$[{(]|\{[^{}]*\}|^\\?\$(env:)?\w+$|^%(s|v|\w+%|\(\w+\)s)$|^<.*>$|^\[.*\]$|^__\w+__$/;
const FILLER = /^(.)\1*$|^.{0,3}$/;
const EXAMPLE_WORDS =
  /^((my|your|the|some|db|app|user|name|test|dev|example|sample|dummy|fake|replace|with|change|me|it|here|root|admin|guest|foo|bar|baz|password(123)?|passwd|pass|pwd|secret|api|auth|access|key|token|redacted|x-oauth-basic)[_-]?){1,5}$/i;

/** Whether text in a secret's place only stands for one, like `${TOKEN}`, `<password>` or `changeme`. */
export const isPlaceholder = (text: string): boolean =>
  [VARIABLE, FILLER, EXAMPLE_WORDS].some((pattern) => pattern.test(text));

/** The passwords in addresses of any scheme, except in examples and in addresses that only work on one machine. */
export function findPasswords(text: string): SecretMatch[] {
  return [...text.matchAll(LOGIN)].flatMap(({ 1: user = '', 2: password = '', 3: written = '', index }) => {
    const host = written.toLowerCase().replace(/[.>}]+$/, '');
    const isPort = /^\d{1,5}[?#,;]/.test(password);
    const isExample = password === user || isPlaceholder(password) || isPlaceholder(unescape(password));
    if (isPort || isExample || LOCAL_HOST.test(host) || EXAMPLE_HOST.test(host)) return [];
    const start = index + `://${user}:`.length;
    return { start, end: start + password.length, kind: 'password in an address' };
  });
}
