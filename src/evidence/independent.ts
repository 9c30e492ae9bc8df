import { countedTests, independentBy, type Independent } from '../change/independent.js';
import { levelOf } from '../change/proof.js';
import type { CheckResult, Evidence } from '../change/results.js';
import { mergeReports, NO_TESTS } from '../change/test-difference.js';
import { titleOf } from '../change/test-edits.js';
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
  const answer = independentBy(countedTests(mergeReports(await reportsOf(runner.shelf, baseline)), onBase, onHead));
  const unloaded = onHead.unloaded.filter(({ file }) => onBase.unloaded.some((each) => each.file === file));
  const note =
    unloaded.length > 0
      ? `${unloaded.map(({ file }) => file).join(', ')} loads on neither the old code nor the new.`
      : answer.result === 'none'
        ? 'None of its tests fails on the old code.'
        : undefined;
  const { example } = answer;
  return { ...answer, note, example: example && { ...example, source: await sourceOf(runner, files, example.name) } };
}

/** The lines of a test from its title to the next that is indented no further. */
async function sourceOf({ repository, redactor }: CheckRunner, files: readonly Entry[], name: string): Promise<string> {
  const texts = (await repository.blobs(files.map(({ blob = '' }) => blob))).map(String);
  const title = titleOf(name).replace(/[[/].*/, '');
  const lines = (texts.find((text) => text.includes(title)) ?? texts[0] ?? '').split('\n');
  const start = Math.max(
    0,
    lines.findIndex((line) => line.includes(title)),
  );
  const depth = (line = ''): number => line.search(/\S/);
  const [first, ...rest] = lines.slice(start, start + SOURCE_LINES);
  const end = first?.includes(title) ? rest.findIndex((line) => depth(line) >= 0 && depth(line) <= depth(first)) : -1;
  const closes = /^\s*([)}]|end\b)/.test(rest[end] ?? '');
  return redactor.prose([first, ...(end < 0 ? rest : rest.slice(0, end + Number(closes)))].join('\n').slice(0, 1_500));
}

/** A disagreement fails nothing, because testers are often wrong. It only keeps the change from being called proven. */
export function withIndependent(evidence: Evidence, independent: Independent): Evidence {
  const { proof } = evidence;
  const isDisputed = independent.result === 'disagrees' && proof && levelOf(proof) === 'proven';
  return { ...evidence, independent, proof: isDisputed ? { ...proof, reason: 'disputed' } : proof };
}
