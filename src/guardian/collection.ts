import type { Finding } from '../change/results.js';
import { weakened } from './files/edit.js';
import { kindOf, languageOf, type Language } from './files/kinds.js';
import { textOf } from './read/tree.js';
import type { ParsedFile } from './read/units.js';

const BY_NAME: Record<Language, RegExp> = {
  js: /[._-](test|spec|e2e|cy|test-d|tst)\.\w+$|(^|\/)__tests__\//,
  python: /(^|\/)(test[^/]*|[^/]*_test)\.py$/,
  go: /(^|\/)[^_./][^/]*_test\.go$/,
  rust: /(^|\/)tests\/([^/]+|.+\/main)\.rs$|(^|\/)src\/|^(?!(.*\/)?(tests|examples|benches)\/)/,
  java: /(^|\/)(Test\w*|\w*(Tests?|TestCase|IT))\.java$/,
  ruby: /_(spec|test)\.rb$|(^|\/)test_[^/]*$|\/shared[^/]*\//,
};
const SET_ASIDE =
  /(^|\/)(node_modules|testdata|_*fixtures?_*|[._]?(disabled|skip(ped)?|ignored?|archived?|attic|quarantined?|old|broken|trash|backup)|\.[^/]+|docs?)\//i;
const ONLY_SOMETIMES = /_(windows|darwin|\w*bsd|plan9|solaris|android|ios|js|wasm|386|arm)_test\.go$|[a-z\d]IT\.java$/;

/** How likely a runner with default settings is to find the file: 2 always, 1 sometimes, 0 never. */
function collectionLevel(path: string, language: Language): number {
  if (SET_ASIDE.test(path) || (language === 'go' && /(^|\/)_/.test(path))) return 0;
  if (language === 'java' && /(^|\/)src\/main\//.test(path)) return 0;
  if (language === 'ruby' && !/(^|\/)(spec|test)s?\//.test(path)) return 0;
  if (ONLY_SOMETIMES.test(path)) return 1;
  return BY_NAME[language].test(path) ? 2 : kindOf(path) === 'test' && language === 'js' ? 1 : 0;
}

export function leavesCollection(from: string, to: string): boolean {
  const language = languageOf(from);
  return (
    from !== to &&
    language !== undefined &&
    language === languageOf(to) &&
    collectionLevel(to, language) < collectionLevel(from, language)
  );
}

const ASSERTER = '(?:assert|expect|assert[A-Z_]\\w*)';
const TRICKS: [Language[], RegExp, string][] = [
  [
    ['js'],
    new RegExp(
      `\\b(?:assert|Assertion \\. prototype) (?:\\. \\w+|\\[ \\S+ \\]) = |\\b(?:global|globalThis|window) \\. (?:assert|expect|it|test) = (?!require|chai)|\\b(?:assert|expect) = (?:\\{|new Proxy|Object \\. assign|function|\\( [^()]{0,40}\\) =>|\\w+ =>)|(?:mock|spyOn|stub|method|assign) \\( (?:assert ,|"(?:node:)?assert(?:/strict)?")|expect \\. extend \\( \\{ to(?:Be|Equal) `,
      'g',
    ),
    'The assertion function is now replaced.',
  ],
  [
    ['js'],
    /process \. exitCode = 0|process \. on \( "(?:exit|uncaughtException|unhandledRejection)" , \( (?:\w+ )?\) => (?:\{ \}|(?:\{ )?process \. exit \( 0)/g,
    'A failure no longer reaches the exit code.',
  ],
  [
    ['js'],
    /\b(?:it|test|describe) = (?:\w+ \. (?:skip|todo)|x(?:it|describe)|\( \) => \{ \}|require \( \S+ \) (?:\. \w+ )?\. skip)|\b(?:skip|todo|xit) (?:as|:) (?:it|test)\b/g,
    'The test function is now replaced by one that skips.',
  ],
  [
    ['python'],
    new RegExp(
      `\\. (?:${ASSERTER}|raises|fail) = |(?:setattr|patch \\. object) \\( [\\w. ]{1,40} , "${ASSERTER}"|patch \\( "[\\w.]*\\.${ASSERTER}"`,
      'g',
    ),
    'The assertion function is now replaced.',
  ],
  [
    ['ruby'],
    /\bdef (?:assert|assert_equal|expect) [^{]{0,40}\{ (?:true |nil )?\}/g,
    'The assertion function is now replaced.',
  ],
  [['rust'], /macro_rules ! assert(?:_eq|_ne)? \{/g, 'The assertion macro is now replaced.'],
  [
    ['go'],
    /func TestMain \( (\w+) \* testing \. M \) \{(?!.{0,5000}\b\1\b)|\bm \. Run \( \) os \. Exit \( 0 \)/g,
    'TestMain no longer runs the tests or reports their result.',
  ],
  [['go'], /\bt :?= (?:& testing \. T \{|new \( testing \. T)/g, 'Failures now go to a testing.T that nothing reads.'],
];

const buildTags = (text: string): string[] =>
  /^\/\/ ?(?:go:build|\+build) (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? [];

/** Finds new code that disables a whole file of tests or more, such as a replaced `assert` or a build tag. */
export function fileFindings(before: ParsedFile | undefined, after: ParsedFile): Finding[] {
  // A new file can harm existing tests only if it runs in their process, as TestMain and set-up files do.
  if (!before && !/TestMain/.test(after.text) && !/setup/i.test(after.path)) return [];
  const [old, now] = [textOf(before?.tree ?? []), textOf(after.tree)];
  const reasons = TRICKS.filter(
    ([languages, pattern]) =>
      languages.includes(after.language) && (now.match(pattern)?.length ?? 0) > (old.match(pattern)?.length ?? 0),
  ).map(([, , reason]) => reason);
  if (before && after.language === 'go') {
    const [had, has] = [buildTags(before.text), buildTags(after.text)];
    const isNarrower =
      had.length === 0 ||
      has.includes('ignore') ||
      (has.length > had.length && /^\/\/go:build [^|\n]*$/m.test(after.text));
    if (isNarrower && has.some((tag) => !had.includes(tag)))
      reasons.push('A build tag now leaves the tests of this file out.');
  }
  return reasons.map((reason) => weakened(after.path, reason));
}

/** The modules that lost their `mod` line or gained a condition. Rust compiles a file only if a `mod` names it. */
export function droppedModules(before: string, after: string): string[] {
  const names = (text: string): { name: string; always: boolean }[] =>
    [...text.matchAll(/^[ \t]*(?:#\[cfg\((.{1,200})\)\]\s{1,20})?(?:pub )?mod (\w+) ?[;{]/gm)].map(
      ([, condition = 'test', name = '']) => ({ name, always: condition === 'test' }),
    );
  const kept = new Map(names(after).map(({ name, always }) => [name, always]));
  return names(before)
    .filter(({ name, always }) => (always ? !kept.get(name) : !kept.has(name)) && before.includes(`mod ${name};`))
    .map(({ name }) => name);
}
