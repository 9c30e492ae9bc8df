import { posix } from 'node:path';
import { languageOf } from '../languages/all.js';
import type { Token } from '../source/syntax/tokens.js';
import { flat, split } from '../source/syntax/tree.js';

export interface NewTest {
  file: string;
  /** A part that is computed at run time is written as `${…}`. */
  title: string;
  /** The titles of the suites, classes, modules and tests around it, joined by ` > `. */
  suite: string;
  line: number;
  kind: 'canary' | 'no-canary' | 'empty';
  /** For an empty test: the end of a sentence that starts with its name. */
  why?: string;
  /** It is empty only for want of an assertion, so it still shows that the code does not throw. */
  hasNoAssertion?: true;
  /** Unchanged tests of its file for which a runner may give a name that fits this one too. */
  namesakes?: { suite: string; title: string }[];
}

export const titleOf = (tokens: readonly Token[]): string =>
  split(tokens, /^\+$/)
    .map((part) =>
      part.length === 1 && part[0]?.text.startsWith('"')
        ? part[0].text.slice(1, -1)
        : `\${${flat(part).join('').replace(/[{}]/g, '')}}`,
    )
    .join('');

export const HOLE = /[$#]\{[^}]*\}+|%[sdifjoOpc#$]|\$[\w.]*\w/;

/** A name as words with one space between them, however the language's runners join and decorate its parts. */
function plain(name: string, file: string): string {
  const language = languageOf(file)?.name;
  if (language === 'go') name = name.replace(/#\d+(?=$|\/)/g, '').replace(/[/_]/g, ' ');
  else if (language === 'rust') name = name.replace(/::case_\d\w*$| - should panic$/, '').replaceAll('::', ' ');
  else if (language === 'python' || language === 'java')
    name = name.replace(/ ?[[(][^]*/, '').replace(/::|[.#$]/g, ' ');
  return name.replace(/\s+(>\s+)*/g, ' ');
}

function fits(name: string, [first = '', ...rest]: string[]): boolean {
  const last = rest.pop();
  if (last === undefined) return name === first;
  let at = name.startsWith(first) ? first.length : Infinity;
  for (const part of rest) at = name.includes(part, at) ? name.indexOf(part, at) + part.length : Infinity;
  return name.endsWith(last) && at <= name.length - last.length;
}

/** How well a runner's name fits a test. 0 is not at all. */
function fitOf(given: string, file: string, { suite, title }: Pick<NewTest, 'suite' | 'title'>): number {
  const name = plain(given, file).trim();
  const partsOf = (text: string): string[] =>
    text
      .trim()
      .split(HOLE)
      .map((part) => plain(part.replaceAll('%%', '%'), file));
  const [whole, own] = [partsOf(suite ? `${suite} > ${title}` : title), partsOf(title)];
  const endsWith = ([first = '', ...rest]: string[]): boolean =>
    fits(name, ['', ` ${first}`, ...rest]) && (rest.length > 0 || name.endsWith(first));
  const isLiteral = Number(whole.length === 1);
  const language = languageOf(file)?.name;
  if (fits(name, whole)) return 4 + 3 * isLiteral;
  // Before the name there may be a module's path, or suites that another file declares.
  const hasPrefix =
    language === 'js' || language === 'ruby' ? given.includes(` > ${(suite || title).split(HOLE)[0] ?? ''}`) : true;
  if (hasPrefix && endsWith(whole)) return 3 + 2 * isLiteral + Number(name.includes(`${posix.parse(file).name} `)) / 2;
  // A runner may leave out the suites, and a class may inherit a test.
  if (own.join('').trim() && fits(name, own)) return 1 + Number(own.length === 1);
  return (language === 'python' || language === 'java') && suite && endsWith(own) ? 1 : 0;
}

function isIn(path: string, given: string | undefined): boolean {
  const place = given?.replaceAll('\\', '/').replace(/^\.(\/|$)|\/$/g, '');
  if (!place) return true;
  const overlaps = (one: string): boolean => `/${one}`.endsWith(`/${place}`) || place.endsWith(`/${one}`);
  // Cargo names the root of the crate, in which any module may hold the test.
  if (/(^|\/)(lib|main)\.rs$/.test(place)) return path.endsWith('.rs');
  if (languageOf(place) && !(place.endsWith('.go') && place.includes('.com/'))) return overlaps(path);
  const folder = posix.dirname(path);
  return folder === '.' || overlaps(folder) || path.startsWith(`${place}/`);
}

/** The test behind a runner's name for it, or undefined if there is none or more than one. */
export function sourceOf(result: { name: string; file?: string }, tests: readonly NewTest[]): NewTest | undefined {
  const found = tests
    .filter(({ file }) => isIn(file, result.file))
    .map((test) => ({ test, fit: fitOf(result.name, test.file, test) }))
    .filter(({ fit }) => fit > 0)
    .sort((one, other) => other.fit - one.fit);
  const [best, next] = found;
  if (!best || best.fit === next?.fit) return undefined;
  return best.test.namesakes?.some((old) => fitOf(result.name, best.test.file, old) >= best.fit)
    ? undefined
    : best.test;
}
