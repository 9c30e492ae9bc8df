// Short ways to write what the judge is given.
import { judge } from '../../src/change/judge/judge.js';
import { outcomeOf, type Outcome, type Outcomes, type Written } from '../../src/change/outcome.js';
import type { Grant } from '../../src/change/permissions.js';
import type { Reading, TestFile } from '../../src/change/reading.js';
import { exitCodeOf, type CheckResult } from '../../src/change/results.js';
import { TestEdits } from '../../src/change/test-edits.js';
import type { TestReport, TestResult } from '../../src/change/test-report.js';

const OUTCOMES = { '+': 'passed', '-': 'failed', '~': 'skipped' } as const;

/** `+s > adds[1]@b.js#in-code` passed, in suite s of b.js. The file defaults to a.js, and `@` alone means that none is known. */
function result(text: string): TestResult {
  const [, name = '', file = 'a.js', cause = 'assertion'] = /^.([^@#]*)(?:@([^#]*))?(?:#(.*))?$/.exec(text) ?? [];
  const [, titles = '', which] = /^(.*?)(?:\[(.*)])?$/.exec(name) ?? [];
  const outcome = OUTCOMES[text[0] as keyof typeof OUTCOMES];
  const failure = outcome === 'failed' ? { cause, message: `${name} failed` } : undefined;
  return { name, file: file || undefined, path: titles.split(' > '), case: which, outcome, failure } as TestResult;
}

/** `!b.js` did not load, `?r.xml` could not be read, and `stop` says that the runner stopped early. */
export const report = (...entries: string[]): TestReport => ({
  tests: entries.filter((text) => text[0] in OUTCOMES).map(result),
  unloaded: entries.flatMap((text) => (text[0] === '!' ? { file: text.slice(1), message: 'no such name' } : [])),
  unreadable: entries.flatMap((text) => (text[0] === '?' ? { what: text.slice(1), why: 'is malformed' } : [])),
  stoppedEarly: entries.includes('stop'),
});

/** `lint failed` names no tests, `test passed:` names an empty list, and `test failed: +a, -b` names two. */
function check(text: string): Outcome {
  const [, name = '', outcome, why, output = '', tests] =
    /^(\S+) ([\w-]+)(?: \((.*?)\))?(?: "(.*)")?(?::(.*))?$/.exec(text) ?? [];
  const stored = { name, command: name, outcome, why, output, ms: 0, refusedHosts: [] };
  const entries = tests?.split(',').map((each) => each.trim());
  return outcomeOf(stored as unknown as CheckResult, entries && report(...entries.filter(Boolean)));
}

/** Checks are separated by semicolons. */
export const side = (text: string): Outcome[] => text.split('; ').filter(Boolean).map(check);

export const written = (title: string, file = 'a.js', more: Partial<Written> = {}): Written => ({
  ...{ file, place: file, title, kind: 'canary' },
  ...more,
});

export const testFile = (path: string, status: TestFile['status'] = 'edited'): TestFile => ({
  ...{ path, place: path, status },
  isConfig: false,
  isProgram: false,
  isRead: path.endsWith('.js'),
});

export const edited = (path: string, before: string[], after: string[]): TestEdits => {
  const text = (titles: string[]) => titles.map((title) => `test('${title}', fn);`).join('\n');
  return new TestEdits([{ path, place: path, before: text(before), after: text(after) }]);
};

export interface Given extends Partial<Omit<Reading, 'terms'>> {
  terms?: Partial<Reading['terms']>;
  grants?: Grant[];
  oldTests?: string;
  newTests?: string;
  newPackages?: string;
  canary?: string;
  independent?: Outcomes['independent'];
  again?: { old?: string[]; head?: string[] };
  search?: Partial<Outcomes['search']>;
}

/** The judgement, with the exit code, the names in each list and what was not run. */
export function judged(base: string, head: string, given: Given = {}) {
  const { grants = [], terms, written = [], independent } = given;
  const sourceOf: Reading['sourceOf'] = (test) =>
    written.find(({ title, place }) => title === test.path.at(-1) && place === test.file);
  const reading: Reading = {
    ...{
      mustFix: [],
      chains: [],
      conflicts: [],
      hasCode: true,
      hasTests: true,
      testFiles: [],
      inseparable: [],
      modules: [],
      findings: [],
      notices: [],
      former: [],
      rewrites: [],
      replaced: [],
      mayRewrite: () => false,
    },
    ...{ edits: new TestEdits([]), written, sourceOf },
    ...given,
    terms: { checks: side(base).map(({ result }) => result), crossRuns: true, ...terms },
  };
  const mixed = (text?: string) => (text === undefined ? undefined : { outcomes: side(text), sourceOf });
  const judgement = judge(
    reading,
    {
      ...{ base: side(base), head: side(head), independent },
      ...{ oldTests: mixed(given.oldTests), newTests: mixed(given.newTests) },
      repeats: { old: given.again?.old?.map(mixed), head: given.again?.head?.map(mixed) },
      search: given.search && { gaps: [], unseen: [], isRunByOldTests: false, ...given.search },
      ...{ newPackages: mixed(given.newPackages), canary: mixed(given.canary) },
    },
    grants,
  );
  return {
    ...judgement,
    ...judgement.lists,
    code: exitCodeOf(judgement),
    reason: judgement.proof.reason,
    missed: judgement.notRun.map(({ what }) => what),
  };
}
