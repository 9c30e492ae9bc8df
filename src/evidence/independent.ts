import { countedTests, independentBy, type Independent } from '../change/independent.js';
import { levelOf } from '../change/proof.js';
import type { CheckResult, Evidence } from '../change/results.js';
import { mergeReports, NO_TESTS } from '../change/test-difference.js';
import { titleOf } from '../change/test-edits.js';
import type { TestResult } from '../change/test-report.js';
import type { Entry } from '../git/trees.js';
import type { CheckRunner, Ground } from './check-runner.js';
import { allDone } from './examine.js';
import { runForeignTests } from './foreign-tests.js';
import { reportsOf } from './reports.js';

const SOURCE_LINES = 15;

/** Runs a tester's `files` on the base and on `head`. */
export async function runIndependent(
  runner: CheckRunner,
  ground: Ground,
  baseline: readonly CheckResult[],
  { head, files }: { head: string; files: readonly Entry[] },
): Promise<Omit<Independent, 'agent'>> {
  const [onBase, onHead = NO_TESTS] = await allDone([
    runForeignTests(runner, ground, baseline, { label: "tester's tests, old code", onto: ground.base, files }),
    runForeignTests(runner, ground, baseline, { label: "tester's tests, new code", onto: head, files, retries: true }),
  ]);
  if (!onBase) return { result: 'none', note: 'No check could run its tests.' };
  const { repository, redactor, shelf } = runner;
  const texts = (await repository.blobs(files.map(({ blob = '' }) => blob))).map(String);
  const oldTexts = await Promise.all(files.map(async ({ path }) => (await repository.file(ground.base, path)) ?? ''));
  const isEdited = ({ name }: TestResult): boolean =>
    linesOf(texts, name)?.join('').trim() !== linesOf(oldTexts, name)?.join('').trim();
  const answer = independentBy(countedTests(mergeReports(await reportsOf(shelf, baseline)), onBase, onHead, isEdited));
  const unloaded = onHead.unloaded.filter(({ file }) => onBase.unloaded.some((each) => each.file === file));
  const note =
    unloaded.length > 0
      ? `${unloaded.map(({ file }) => file).join(', ')} loads on neither the old code nor the new.`
      : answer.result === 'none'
        ? 'None of its tests fails on the old code.'
        : undefined;
  const { example } = answer;
  if (!example) return { ...answer, note };
  const lines = linesOf(texts, example.name) ?? texts[0]?.split('\n') ?? [];
  const source = (await redactor.shorten(lines.join('\n'), 1_500)).split('\n', SOURCE_LINES).join('\n');
  return { ...answer, note, example: { ...example, source } };
}

/** The lines of a test from its title to the next that is indented no further. Undefined if no text holds its title. */
function linesOf(texts: readonly string[], name: string): string[] | undefined {
  const title = titleOf(name).replace(/[[/].*/, '');
  const lines = texts.find((text) => text.includes(title))?.split('\n') ?? [];
  const [first, ...rest] = lines.slice(lines.findIndex((line) => line.includes(title)));
  if (first === undefined) return undefined;
  const depth = (line: string): number => line.search(/\S/);
  const end = rest.findIndex((line) => depth(line) >= 0 && depth(line) <= depth(first));
  const closes = /^\s*([)}]|end\b)/.test(rest[end] ?? '');
  return [first, ...(end < 0 ? rest : rest.slice(0, end + Number(closes)))];
}

/** A disagreement fails nothing, because testers are often wrong. It only keeps the change from being called proven. */
export function withIndependent(evidence: Evidence, independent: Independent): Evidence {
  const { proof } = evidence;
  const isDisputed = independent.result === 'disagrees' && proof && levelOf(proof) === 'proven';
  return { ...evidence, independent, proof: isDisputed ? { ...proof, reason: 'disputed' } : proof };
}
