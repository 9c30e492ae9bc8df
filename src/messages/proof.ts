import { isUntried, levelOf, type Proof } from '../change/proof.js';
import { hasRun, isGreen, type CrossRuns, type Evidence } from '../change/results.js';
import { clip, code, fenced, inline } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { bullets, count, name, names, paragraphs, some, table } from './format.js';
import type { Links } from './links.js';
import { testNames } from './tests.js';

type Ran = Extract<CrossRuns, { kind: 'ran' }>;

const MARK = { proven: '✅', partial: '✅', kept: '✅', altered: '⚠️', weak: '⚠️', none: '⚠️', 'not-due': '' };
const MOST_QUOTED_LINES = 10;

/** A test's own title comes last. The suites before it are left out whole, where that is enough. */
const endOf = (test: string): string =>
  test.length > 70 ? test.replace(/^.*? > (?=.{1,68}$)/, '… ').replace(/^.+(?=.{70}$)/, '…') : test;

/** A few words for the headline. */
export function proofInShort(proof: Proof): string {
  const { reason, tests, removed } = proof;
  if (reason === 'no-code') return 'no proof is due, as no code changed';
  if (reason === 'altered' && !tests) return "the base's tests fail on the new code, and were changed to match";
  if (reason === 'disputed') return 'an independent test disagrees';
  if (reason === 'shared-state') return 'the proof is weak, as all runs share one service';
  if (reason === 'kept') return 'the old tests pass, and run every changed line';
  if (isUntried(reason)) return 'the new tests have no result on the old code';
  if (levelOf(proof) === 'none') return 'no test shows the change';
  if (levelOf(proof) === 'weak') return `the proof is weak${tests ? '' : ', and names no test'}`;
  const others = (tests?.count ?? 1) - 1;
  const first = `"${endOf(tests?.first[0] ?? '')}"`;
  if (reason === 'altered' && removed?.count === others + 1)
    return `${first} ${others > 0 ? `and ${others} more went with the code that they` : 'went with the code that it'} tested`;
  if (reason === 'altered' && removed)
    return `${first} and ${others} more were changed to match the new code, or removed`;
  if (reason === 'altered')
    return `${first} ${others > 0 ? `and ${others} more were` : 'was'} changed to match the new code`;
  return others > 0
    ? `${first} and ${others} more fail on the old code and pass now`
    : `${first} fails on the old code and passes now`;
}

function explain(
  { reason, tests, example, removed }: Proof,
  { crossRuns, base, checks }: Evidence,
  links: Links,
): string {
  const old = `the old code ${links.commit(base)}`;
  const isOne = tests?.count === 1;
  const fact = `${tests ? testNames(tests, name, 5) : ''} ${isOne ? 'fails' : 'fail'} on ${old} and ${isOne ? 'passes' : 'pass'} now`;
  const ran = crossRuns.kind === 'ran' ? crossRuns : undefined;
  const changed = ran ? `The new and changed tests (${names(ran.files, 3)})` : 'The tests';
  const unnamed = checks.some(({ head }) => head.tests)
    ? 'That run reported no single tests, so no test could be named.'
    : 'The check reports no single tests, so no test could be named.';
  switch (reason) {
    case 'altered':
      if (tests && removed)
        return `${testNames(tests, name, 5)} ${isOne ? 'fails' : 'fail'} on the new code as the base has ${isOne ? 'it' : 'them'}. Removed with the code that ${removed.count === 1 ? 'it' : 'they'} tested: ${testNames(removed, name, 5)}. Check that this is meant.`;
      return tests
        ? `${testNames(tests, name, 5)} ${isOne ? 'fails' : 'fail'} on the new code as the base has ${isOne ? 'it, and was' : 'them, and were'} changed to match. Check that this is meant.`
        : `The base's tests fail on the new code, and were changed to match. Check that this is meant. ${unnamed}`;
    case 'missing-package':
      return `${tests ? fact : `${changed} fail on ${old}`}, but no test is known to fail there with the packages that this change installs.`;
    case 'maybe-altered':
      return `${fact}, but the base's tests have no result on the new code, so they may have been changed to match it.`;
    case 'only-renamed':
      return 'The tests only follow a rename or a move, so none of them shows a change.';
    case 'never-run':
      return 'No check reported the new tests, so they show nothing.';
    case 'bites':
      return `${fact}. With an expected value made wrong, ${name(example?.name ?? '')} fails again, so its assertions count.`;
    case 'old-code-wrong':
      return `${fact}. The old code gave a wrong result or raised an error.`;
    case 'disputed':
      return `${fact}, but an independent test disagrees.`;
    case 'missing-name':
      return `${fact}, but there ${isOne ? 'it' : 'they'} did not load or met no assertion, which proves less.`;
    case 'empty':
      return `${fact}, but ${name(example?.name ?? '')} ${inline(example?.note ?? '', 200)}.`;
    case 'flaky':
      return `${fact}, but ${isOne ? 'it has' : 'they have'} also failed on the new code.`;
    case 'lucky':
      return `${fact}, but ${isOne ? 'it has' : 'they have'} also passed on the old code.`;
    case 'cannot-fail':
    case 'some-cannot-fail':
      return `${fact}, but ${isOne ? 'it' : 'they'} also ${isOne ? 'passes' : 'pass'} with an expected value made wrong. Such a test cannot fail.`;
    case 'unnamed':
      return `${changed} fail on ${old} and pass now${ran && DID_NOT_LOAD.test(ran.newTestsOnOldCode.output) ? ', but there they did not load, which proves less' : ''}. ${unnamed}`;
    case 'not-run':
      if (crossRuns.kind === 'off') return 'The new tests were not run on the old code, because `crossRuns` is off.';
      return `${changed} have no result on ${old}${ran ? `, where the check ${OUTCOME[ran.newTestsOnOldCode.outcome]}` : ''}.`;
    case 'shared-state':
      return 'The tests use a service behind `sandbox.ports`. All runs share it, so what an earlier one left there may be why a test fails or passes.';
    case 'inseparable':
      return 'The changed tests are not separable from the code, because they sit inside source files.';
    case 'pass-on-both':
      return ran?.newTestsOnOldCode.tests
        ? `${changed} do not fail on ${old}, so they do not show the change.`
        : `${changed} do not make the check fail on ${old}. It names no single tests, so it may not have run them.`;
    case 'fail-on-both':
      return `${changed} fail on ${old}, and are not known to pass now.`;
    case 'kept':
      return 'The old tests pass on the new code, and run every changed line. A change that keeps behaviour needs no new test.';
    case 'no-tests':
      return 'Code changed, and no test was added or changed.';
    case 'no-test-check':
      return 'Code changed, and no check runs tests.';
    case 'no-code':
      return 'No code outside the tests changed.';
  }
}

/** A test that fails before it reaches an assertion shows only that the old code lacked a name. */
const DID_NOT_LOAD =
  /ERR_MODULE_NOT_FOUND|Cannot find (module|package)|does not provide an export|Failed to (load|resolve)|ImportError|ModuleNotFoundError|errors? (during|while) collect|\[build failed\]|could not compile|COMPILATION ERROR|cannot find symbol|LoadError|uninitialized constant|error TS\d+|SyntaxError/;

function oldTestsLine(
  { oldTestsOnNewCode: result, altered, followers }: Ran,
  { checks }: Evidence,
): string | undefined {
  const redOnBase = checks.some(({ base }) => base.name === result.name && !isGreen(base));
  if (altered?.count)
    return `⚠️ **Tested behaviour changed:** the base's tests fail on the new code: ${testNames(altered, name, 5)}.`;
  if (followers)
    return `${count(followers, 'test')} of the base cannot run on the new code, for want of a name. What they assert is unchanged.`;
  if (altered) return `✅ The base's tests ${redOnBase ? 'that passed there still pass' : 'pass'} on the new code.`;
  if (!hasRun(result)) return undefined;
  if (isGreen(result)) return "✅ The base's test check passes on the new code.";
  return redOnBase
    ? "⚠️ The base's test check fails on the new code, and did not pass on the base either."
    : "⚠️ **Tested behaviour changed:** the base's tests fail on the new code.";
}

/** The old failure of one test, under a line that says whose it is. */
function quote({ example, reason, removed }: Proof, { crossRuns }: Evidence): string | undefined {
  if (example?.message) {
    const lines = example.message.split('\n').filter((line) => line.trim());
    const where = reason === 'altered' ? 'as the base has it, on the new code' : 'on the old code';
    const whose = `${name(example.name)}${example.file && example.file !== '.' ? ` in ${name(example.file)}` : ''}, ${where}:`;
    return paragraphs(whose, fenced(lines.slice(0, MOST_QUOTED_LINES).join('\n'), 1_000));
  }
  if (crossRuns.kind !== 'ran' || removed) return undefined;
  if (reason === 'altered')
    return paragraphs(
      "The base's tests, on the new code:",
      fenced(firstFailure(crossRuns.oldTestsOnNewCode.output), 1_200),
    );
  return reason === 'unnamed'
    ? paragraphs('The new tests, on the old code:', fenced(firstFailure(crossRuns.newTestsOnOldCode.output), 1_200))
    : undefined;
}

const MOST_EXPECTED_LINES = 3;

/** The old and the new expectation, side by side. */
export function expectationsText({ proof }: Evidence): string | undefined {
  const side = (text: string): string =>
    some(text.split('\n'), MOST_EXPECTED_LINES, (line) => code(clip(line, 160))).join(' ');
  const rows = proof.expectations?.map((each) => [inline(endOf(each.name), 80), side(each.before), side(each.after)]);
  return rows?.length ? table(['Test', 'Expected before', 'Expected now'], rows) : undefined;
}

export function proofText(evidence: Evidence, links: Links): string | undefined {
  const { crossRuns, checks, verdict } = evidence;
  const proof = evidence.proof;
  const level = levelOf(proof);
  if (level === 'not-due') return '**Proof:** none is due, because no code outside the tests changed.';
  const isGood = ['proven', 'partial', 'kept'].includes(level);
  if (checks.every(({ head }) => !hasRun(head)) || (crossRuns.kind === 'off' && !isGood)) return undefined;
  const inseparable =
    crossRuns.kind === 'ran' ? crossRuns.inseparable : crossRuns.kind === 'not-separable' ? crossRuns.files : [];
  const isWorse = verdict === 'failing' && checks.some(({ head }) => !isGreen(head));
  return paragraphs(
    `**Proof: ${level}**`,
    bullets([
      `${MARK[level]} ${explain(proof, evidence, links)}`,
      level === 'partial' && '⚠️ The tests do not hold all of the change. Its gaps are under "Where to look".',
      crossRuns.kind === 'ran' && !isWorse && level !== 'altered' && oldTestsLine(crossRuns, evidence),
      inseparable.length > 0 && `Left out: the tests inside ${names(inseparable)}.`,
    ]),
    quote(proof, evidence),
  );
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
