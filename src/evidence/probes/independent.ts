import { allDone } from '../../async/all-done.js';
import { countedTests, independentBy, type Independent } from '../../change/independent.js';
import { blockAt } from '../../change/lines.js';
import { testsIn } from '../../change/outcome.js';
import { lineOfTitle } from '../../change/test-edits.js';
import { titleOf } from '../../change/test-id.js';
import type { TestResult } from '../../change/test-report.js';
import type { Entry } from '../../git/trees.js';
import type { CheckRunner } from '../check-runner.js';
import { newTestsIn } from '../read.js';
import { runForeignTests } from './foreign-tests.js';
import type { SoFar } from './mixtures.js';

const SOURCE_LINES = 15;

/** Runs a tester's `files` on the base and on the head. */
export async function runIndependent(
  runner: CheckRunner,
  { change, outcomes: { base: baseline } }: SoFar,
  files: readonly Entry[],
): Promise<Omit<Independent, 'agent'>> {
  const { base, head } = change;
  const [onBase, onHead] = await allDone([
    runForeignTests(runner, change, baseline, { label: "tester's tests, old code", onto: base, files }),
    runForeignTests(runner, change, baseline, { label: "tester's tests, new code", onto: head, files, retries: true }),
  ]);
  if (!onBase || !onHead) return { result: 'none', note: 'No check could run its tests.' };
  const { repository, redactor } = runner;
  const textOf = async (name: string): Promise<string | undefined> => (await repository.blobs([name]))[0]?.toString();
  const sources = await Promise.all(
    files.map(async ({ path, blob = '' }) => ({
      path,
      before: await textOf(`${base}:${path}`),
      after: (await textOf(blob)) ?? '',
    })),
  );
  const { sourceOf } = await newTestsIn(runner, sources);
  const counted = countedTests(testsIn(baseline), onBase, onHead, (test) => sourceOf(test) !== undefined);
  const answer = independentBy(counted);
  const unloaded = onHead.unloaded.filter(({ file }) => onBase.unloaded.some((each) => each.file === file));
  const ofNone = answer.result === 'none' ? 'None of its tests fails on the old code.' : undefined;
  const names = unloaded.map(({ file }) => file).join(', ');
  const note = unloaded.length > 0 ? `${names} loads on neither the old code nor the new.` : ofNone;
  const failed = counted.find(({ outcome }) => outcome === 'failed');
  if (!answer.example || !failed) return { ...answer, note };
  const texts = sources.map(({ after }) => after);
  const source = (await redactor.prose(linesOf(texts, failed).join('\n').trimEnd())).slice(0, 1_500);
  return { ...answer, note, example: { ...answer.example, source } };
}

/** The lines to show of a test: from its title to the next that is indented no further, or else the start of the first file. */
function linesOf(texts: readonly string[], test: TestResult): string[] {
  for (const text of texts) {
    const line = lineOfTitle(text, titleOf(test));
    if (line) return blockAt(text.split('\n'), line - 1, SOURCE_LINES);
  }
  return texts[0]?.split('\n', SOURCE_LINES) ?? [];
}
