import type { Identity } from '../git/repository.js';
import { commitText, plainTitle } from '../text/escape.js';

const TYPES = new Set(['feat', 'fix', 'docs', 'style', 'refactor', 'perf', 'test', 'build', 'ci', 'chore', 'revert']);
const SYNONYMS = new Map([
  ['feature', 'feat'],
  ['add', 'feat'],
  ['implement', 'feat'],
  ['bug', 'fix'],
  ['bugfix', 'fix'],
  ['tests', 'test'],
  ['document', 'docs'],
  ['documentation', 'docs'],
]);
const WIDTH = 72;

/** The Conventional Commits type that a word stands for. */
export function commitTypeOf(given = ''): string | undefined {
  const word = given.toLowerCase();
  return TYPES.has(word) ? word : SYNONYMS.get(word);
}

/** A Conventional Commits header that commitlint's conventional preset accepts. */
export function subjectOf(title: string, kind?: string): string {
  const [, given, scope = '', rest] = /^(\w+)(\([\w./-]{1,24}\))?!?: +(.+)/s.exec(title.trim()) ?? [];
  const own = commitTypeOf(given);
  const type = own ?? commitTypeOf(kind) ?? commitTypeOf(/^\w+/.exec(title)?.[0]) ?? 'chore';
  const prefix = `${type}${own ? scope.toLowerCase() : ''}: `;
  const words = plainTitle(
    own && rest ? rest : title.replace(/^fix (?=\S+ )/i, type === 'fix' ? '' : '$&'),
    WIDTH - prefix.length,
  ).replace(/[.\s]+$/, '');
  return prefix + (words.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase()) || 'update');
}

const wrap = (text: string): string =>
  text
    .replace(new RegExp(`(.{1,${WIDTH}})(?: +|$)|(.{${WIDTH}})`, 'gmu'), '$1$2\n')
    .replace(/\n\n(?!\n)/g, '\n')
    .trim();

export interface CommitParts {
  subject: string;
  body?: string;
  agent?: string;
}

export function commitMessage({ subject, body, agent, signOff }: CommitParts & { signOff?: Identity }): string {
  const trailers = [
    agent && `Agent: ${plainTitle(agent, 80)}`,
    signOff && `Signed-off-by: ${signOff.name} <${signOff.email}>`,
  ];
  // Wrapping makes new line starts, so it comes before the escaping that guards them.
  const text = body && commitText(wrap(commitText(body).replace(/\s+/g, ' ')));
  return `${[subject, text, trailers.filter(Boolean).join('\n')].filter(Boolean).join('\n\n')}\n`;
}
