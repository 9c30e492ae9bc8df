import { failsVerdict } from '../change/blame.js';
import { isGreen, type CheckResult, type Compared, type CrossRuns, type Evidence } from '../change/results.js';
import { fenced, inline } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { bullets, checkLabel, collapsed, count, duration, name, names, paragraphs, some, table } from './format.js';
import type { Links } from './links.js';

const MOST_CHECKS = 20;

/** Plain text, because it is also the commit status. */
export function headline({ verdict, checks, findings }: Evidence): string {
  const list = (which: readonly Compared[]): string => which.map(({ head }) => head.name).join(', ');
  if (verdict === 'verified') {
    const weakened = findings.some(({ severity }) => severity === 'weakened');
    return `every check passed on a clean checkout, and ${weakened ? 'tests were weakened only with permission' : 'no test was weakened'}`;
  }
  if (verdict === 'failing')
    return checks.some(failsVerdict)
      ? `${list(checks.filter(failsVerdict))} failed`
      : 'a test was weakened without permission';
  if (checks.length === 0) return 'there was no check to run';
  return `${list(checks.filter(({ head }) => !isGreen(head)))} failed here, and on the base too`;
}

const cell = ({ outcome, ms }: CheckResult): string =>
  `${outcome === 'passed' ? '✅' : outcome === 'flaky' ? '⚠️' : '❌'} ${OUTCOME[outcome]} (${duration(ms)})`;

export const checkTable = ({ checks, base, head }: Evidence, links: Links): string | false =>
  checks.length > 0 &&
  table(
    ['Check', `Base ${links.commit(base)}`, `Head ${links.commit(head)}`],
    checks
      .slice(0, MOST_CHECKS)
      .map((check) => [
        `${checkLabel(check.head)}${check.mustFix ? ', to be fixed' : ''}`,
        cell(check.base),
        cell(check.head),
      ]),
  );

/** A test that fails before it reaches an assertion shows only that the old code lacked a name. */
const DID_NOT_LOAD =
  /ERR_MODULE_NOT_FOUND|Cannot find (module|package)|does not provide an export|Failed to (load|resolve)|ImportError|ModuleNotFoundError|errors? (during|while) collect|\[build failed\]|could not compile|COMPILATION ERROR|cannot find symbol|LoadError|uninitialized constant|error TS\d+|SyntaxError/;

export function proofText(runs: CrossRuns, { base, head, checks }: Evidence, links: Links): string | undefined {
  switch (runs.kind) {
    case 'off':
    case 'no-test-check':
      return undefined;
    case 'no-code':
      return '**Proof:** none is due, because no code outside the tests changed.';
    case 'no-tests':
      return '**Proof:** ⚠️ none. Code changed, and no test was added or changed.';
    case 'not-separable':
      return `**Proof:** not separable. The changed tests sit inside source files: ${names(runs.files)}.`;
    case 'ran': {
      const { newTestsOnOldCode: before, oldTestsOnNewCode: after } = runs;
      const test = checks.find((check) => check.head.command === before.command);
      const [old, now] = [links.commit(base), links.commit(head)];
      const redOnBase = test && !isGreen(test.base);
      const newTests = `The new and changed tests (${names(runs.files, 3)})`;
      const proof = (): string => {
        if (isGreen(before)) return `⚠️ ${newTests} pass on the old code ${old} too, so they do not show the change.`;
        if (before.outcome !== 'failed')
          return `⚠️ ${newTests} could not run on the old code ${old}: ${OUTCOME[before.outcome]}.`;
        if (test && !isGreen(test.head))
          return `⚠️ ${newTests} fail on the old code ${old}, and the test check still fails on ${now}.`;
        const fact = `${newTests} fail on the old code ${old} and pass on ${now}`;
        if (redOnBase) return `⚠️ ${fact}. The test check was red on the base already, so read the failure.`;
        return DID_NOT_LOAD.test(before.output)
          ? `⚠️ ${fact}, but there they did not load, which proves less.`
          : `✅ ${fact}.`;
      };
      const kept = isGreen(after)
        ? `✅ The base's tests pass on the new code ${now}.`
        : redOnBase
          ? `⚠️ The base's tests fail on the new code ${now}, as they did on the base.`
          : `⚠️ **Tested behaviour changed:** the base's tests fail on the new code ${now}.`;
      return paragraphs(
        '**Proof**',
        bullets([
          proof(),
          kept,
          runs.inseparable.length > 0 && `Not separable, and so left out: the tests inside ${names(runs.inseparable)}.`,
        ]),
        !isGreen(before) && fenced(firstFailure(before.output), 1_200),
      );
    }
  }
}

/** `node --test` reports in TAP: fields that say nothing to a reader, and after the message, blocks that repeat it. */
const TAP_FIELD = /^ +(type|failureType|code|name|operator): '\w+'$/;
const TAP_BLOCK = /^ +(expected|actual|stack): \|-$/;

/** For the first screen. The whole excerpt is collapsed below it. */
export function firstFailure(output: string): string {
  const lines = output.split('\n').filter((line) => line.trim() && !TAP_FIELD.test(line));
  const start = Math.max(
    0,
    lines.findIndex((line) => /not ok|FAIL|[✖✗×●]|Error|panicked/.test(line)),
  );
  const shown = lines.slice(start, start + 12);
  const block = shown.findIndex((line) => TAP_BLOCK.test(line));
  return (block > 0 ? shown.slice(0, block) : shown).join('\n');
}

export const findingsText = ({ findings, head, base }: Evidence, links: Links): string | false =>
  findings.length > 0 &&
  paragraphs(
    '**Test guardian**',
    bullets(
      some(findings, 15, ({ severity, file, line, reason, permitted }) => {
        const mark = severity === 'changed' ? 'changed' : permitted ? '⚠️ weakened, with permission' : '❌ weakened';
        return `${mark}: ${links.file(line ? head : base, file, line)} ${inline(reason, 240)}`;
      }),
    ),
  );

/** Only what is worth reading: failures and flakes. */
export function outputs({ checks, crossRuns }: Evidence): string | false {
  const results: [string, CheckResult][] = checks.flatMap(({ base, head }) => [
    ['on the head', head],
    ['on the base', base],
  ]);
  if (crossRuns.kind === 'ran') {
    results.push(['with the new tests on the old code', crossRuns.newTestsOnOldCode]);
    results.push(["with the base's tests on the new code", crossRuns.oldTestsOnNewCode]);
  }
  const shown = results.filter(([, { outcome, output }]) => outcome !== 'passed' && output).slice(0, 5);
  const parts = shown.map(([where, result]) => `${name(result.name)} ${where}:\n\n${fenced(result.output, 4_200)}`);
  return (
    parts.length > 0 && collapsed(`Output of ${count(parts.length, 'run')} that did not pass`, paragraphs(...parts))
  );
}
