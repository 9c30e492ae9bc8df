import { failsVerdict } from '../change/blame.js';
import { MOST_GAPS, type Gap } from '../change/gaps.js';
import type { Judgement } from '../change/judge/judge.js';
import { levelOf } from '../change/proof.js';
import { lineOfTitle } from '../change/test-edits.js';
import { titleOf } from '../change/test-id.js';
import { sampleOf } from '../change/test-lists.js';
import type { TestResult } from '../change/test-report.js';
import { clip } from '../text/escape.js';
import { OUTCOME } from './failures.js';
import { proofInShort } from './proof.js';
import { testNames } from './tests.js';

/** Plain text, on a line of the head where that is known. */
interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  text: string;
  file?: string;
  startLine?: number;
}

/** GitHub shows ten of each level for one step. */
const MOST = 10;

const GAP_TITLES: Record<Gap['kind'], string> = {
  notice: 'Gap: worth a look',
  fault: 'Gap: a fault that no test notices',
  unrun: 'Gap: code that no test runs',
};

/** `read` gives a file of the head. */
export async function annotationsFor(
  { findings, checks, tests, proof, notRun, gaps }: Judgement,
  read: (path: string) => Promise<string | undefined>,
): Promise<Annotation[]> {
  const placeOf = async (test: TestResult | undefined): Promise<Pick<Annotation, 'file' | 'startLine'>> => {
    const text = test?.file && (await read(test.file));
    return { file: test?.file, startLine: text ? lineOfTitle(text, titleOf(test)) : undefined };
  };
  const all: Annotation[] = findings.map(({ severity, permitted, file, line, reason, check }) => ({
    level: severity === 'changed' ? 'notice' : permitted ? 'warning' : 'error',
    title: check ? 'The checks were changed' : `A test was ${severity}`,
    text: reason,
    file,
    startLine: line,
  }));
  for (const { kind, file, line, reason } of gaps.slice(0, MOST_GAPS))
    all.push({ level: 'warning', title: GAP_TITLES[kind], text: clip(reason, 1_000), file, startLine: line });
  const onTests = async (level: Annotation['level'], title: string, some: readonly TestResult[]): Promise<void> => {
    for (const test of some.slice(0, MOST))
      all.push({
        level,
        title,
        text: `${test.name}\n${clip(test.failure?.message ?? '', 1_000)}`,
        ...(await placeOf(test)),
      });
  };
  const failures = [...tests.broken, ...tests.failing];
  await onTests('error', 'A test fails', failures);
  await onTests('warning', "The base's version of this test fails on the new code", tests.altered);
  if (tests.lost.length > 0) {
    const lost = sampleOf(tests.lost.map(({ name }) => name));
    all.push({ level: 'error', title: 'Tests no longer run', text: testNames(lost, String) });
  }
  for (const { head } of failures.length > 0 ? [] : checks.filter(failsVerdict))
    all.push({
      level: 'error',
      title: 'A check fails',
      text: `${head.name} ${OUTCOME[head.outcome]}.\n${clip(head.output, 2_000)}`,
    });
  if (notRun.length > 0) {
    const text = notRun.slice(0, MOST).map(({ what, why }) => `${clip(what, 200)} (${why})`);
    all.push({ level: 'warning', title: 'Not run', text: text.join('\n') });
  }
  if (checks.length > 0 && ['none', 'weak'].includes(levelOf(proof))) {
    const place = await placeOf(tests.fixed.find(({ name }) => name === proof.example?.name));
    all.push({ level: 'warning', title: `Proof: ${levelOf(proof)}`, text: proofInShort(proof), ...place });
  }
  return all;
}
