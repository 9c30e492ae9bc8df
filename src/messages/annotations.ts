import { failsVerdict } from '../change/blame.js';
import { levelOf } from '../change/proof.js';
import { proofIn, type Evidence } from '../change/results.js';
import { titleOf } from '../change/test-edits.js';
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

/** `read` gives a file of the head. */
export async function annotationsFor(
  evidence: Evidence,
  failures: readonly TestResult[],
  read: (path: string) => Promise<string | undefined>,
): Promise<Annotation[]> {
  const { findings, changedTests = [], checks, tests, crossRuns } = evidence;
  const lineOf = async (file: string | undefined, names: readonly string[]): Promise<number | undefined> => {
    const lines = (file && (await read(file)))?.split('\n') ?? [];
    return lines.findIndex((line) => names.some((name) => line.includes(titleOf(name)))) + 1 || undefined;
  };
  const all: Annotation[] = findings.map(({ severity, permitted, file, line, reason }) => ({
    level: severity === 'changed' ? 'notice' : permitted ? 'warning' : 'error',
    title: `A test was ${severity}`,
    text: reason,
    file,
    startLine: line,
  }));
  const altered = (crossRuns.kind === 'ran' && crossRuns.altered?.first) || [];
  for (const file of changedTests.slice(0, MOST)) {
    const text = "The base's version of this file fails on the new code.";
    all.push({
      level: 'error',
      title: 'A test was changed to match the code',
      text,
      file,
      startLine: await lineOf(file, altered),
    });
  }
  for (const { name, file, failure } of failures.slice(0, MOST)) {
    const text = `${name}\n${clip(failure?.message ?? '', 1_000)}`;
    all.push({ level: 'error', title: 'A test fails', text, file, startLine: await lineOf(file, [name]) });
  }
  if (tests?.lost.count)
    all.push({ level: 'error', title: 'Tests no longer run', text: testNames(tests.lost, String) });
  for (const { head } of failures.length > 0 ? [] : checks.filter(failsVerdict))
    all.push({
      level: 'error',
      title: 'A check fails',
      text: `${head.name} ${OUTCOME[head.outcome]}.\n${clip(head.output, 2_000)}`,
    });
  const proof = proofIn(evidence);
  if (checks.length > 0 && ['none', 'weak'].includes(levelOf(proof))) {
    const { file, name } = proof.example ?? {};
    const startLine = await lineOf(file, name ? [name] : []);
    all.push({ level: 'warning', title: `Proof: ${levelOf(proof)}`, text: proofInShort(proof), file, startLine });
  }
  return all;
}
