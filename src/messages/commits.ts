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

const PREFIX = /^(\w+)(\([\w./-]{1,24}\))?!?: +(.+)/s;
/** A change is named for what its users notice most. A refactor or a test that comes with a feature only serves it. */
const BY_WEIGHT = ['feat', 'fix', 'perf', 'revert', 'refactor', 'build', 'ci', 'test', 'docs', 'style', 'chore'];

const typeOf = (title: string, kind?: string): string | undefined =>
  commitTypeOf(PREFIX.exec(title.trim())?.[1]) ?? commitTypeOf(kind) ?? commitTypeOf(/^\w+/.exec(title)?.[0]);

export type SubjectStyle = 'conventional' | 'capital' | 'lower';

/** Fewer commits than this show no habit. */
export const ENOUGH_HISTORY = 5;

export function styleOf(subjects: readonly string[]): SubjectStyle {
  const share = (has: (subject: string) => boolean): number => subjects.filter(has).length / subjects.length;
  const isConventional = (subject: string): boolean => TYPES.has(/^(\w+)(\(.+\))?!?: /.exec(subject)?.[1] ?? '');
  if (subjects.length < ENOUGH_HISTORY || share(isConventional) >= 0.5) return 'conventional';
  return share((subject) => /^\p{Ll}/u.test(subject)) > 0.5 ? 'lower' : 'capital';
}

/** In the conventional style, it is a header that commitlint's conventional preset accepts. */
export function subjectOf(title: string, kind?: string, style: SubjectStyle = 'conventional'): string {
  const [, given, scope = '', rest] = PREFIX.exec(title.trim()) ?? [];
  const own = commitTypeOf(given);
  if (style !== 'conventional') {
    const plain = plainTitle(own && rest ? rest : title, WIDTH).replace(/[.\s]+$/, '') || 'update';
    // Only an ordinary word is changed, and not a name such as `add()`, `parser:` or API.
    return plain.replace(/^\p{L}(?=\p{Ll}*( |$))/u, (first) =>
      style === 'lower' ? first.toLowerCase() : first.toUpperCase(),
    );
  }
  const type = typeOf(title, kind) ?? 'chore';
  const prefix = `${type}${own ? scope.toLowerCase() : ''}: `;
  const words = plainTitle(
    own && rest ? rest : title.replace(/^fix (?=\S+ )/i, type === 'fix' ? '' : '$&'),
    WIDTH - prefix.length,
  ).replace(/[.\s]+$/, '');
  return prefix + (words.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase()) || 'update');
}

/** One subject for several parts: the first sentence of their summary, with the weightiest of their types. */
export function subjectOfWhole(
  summary: string,
  parts: readonly { title: string; kind?: string }[],
  style: SubjectStyle,
): string {
  const sentence = summary
    .trim()
    .split(/\n|(?<!\b(?:e\.g|i\.e|vs))\. /, 1)
    .join('');
  const [, given, , rest = sentence] = PREFIX.exec(sentence) ?? [];
  const own = commitTypeOf(given);
  const types = [own, ...parts.map(({ title, kind }) => typeOf(title, kind) ?? typeOf(sentence))];
  const type = BY_WEIGHT.find((each) => types.includes(each));
  return subjectOf(own && own !== type ? rest : sentence, type, style);
}

const wrap = (text: string): string =>
  text
    .replace(new RegExp(`(.{1,${WIDTH}})(?: +|$)|(.{${WIDTH}})`, 'gmu'), '$1$2\n')
    .replace(/\n\n(?!\n)/g, '\n')
    .trim();

export interface CommitParts {
  subject: string;
  /** The type of a conventional subject that names none. */
  kind?: string;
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
