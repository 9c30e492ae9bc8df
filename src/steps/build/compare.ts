// Measures all that the choice between rivals rests on.
import { testsIn } from '../../change/outcome.js';
import { levelOf } from '../../change/proof.js';
import { byKey, keyOf } from '../../change/test-id.js';
import type { TestReport, TestResult } from '../../change/test-report.js';
import { examine } from '../../evidence/examine.js';
import { runForeignTests, testFilesIn } from '../../evidence/probes/foreign-tests.js';
import { outcomesOfKept } from '../../evidence/reports.js';
import { lineCounts } from '../../git/diffs.js';
import { placeOfTests } from '../../languages/kinds.js';
import { gapCount } from '../../messages/gaps.js';
import { triesOf, type Progress } from '../../task/progress.js';
import { rivalTestsOf, type Crossed, type Standing } from '../../task/rivals.js';
import { isBusy } from '../../task/run.js';
import type { Stop } from '../../task/stop.js';
import { attemptChangeOf } from '../../task/work.js';
import type { Assessment } from './assess.js';
import type { SharedWork } from './shared.js';
import type { Staged } from './stage.js';
import { withTester } from './tester.js';

/** `held` is set if its attempt has not failed. That is not `staged` if it may not be checked without a permission. */
export interface Entrant {
  rival: Progress;
  held?: { staged?: Staged; outcome: Exclude<Assessment, { kind: 'rejected' }> };
  stop?: Stop;
}

/** Whether it has been checked, and weakens no tests without permission. */
export function hasPassed(held: Entrant['held']): boolean {
  const missing = held?.outcome.kind === 'needs-permission' ? held.outcome.needs : [];
  return held?.staged !== undefined && !missing.some(({ kind, paths }) => kind === 'weaken-tests' && paths.length > 0);
}

export async function standingsOf(shared: SharedWork, entrants: readonly Entrant[]): Promise<Standing[]> {
  const checked = entrants.flatMap(({ held }) => held?.staged ?? []);
  const isClose = checked.length > 1;
  const measured = new Map<Staged | undefined, Partial<Standing>>();
  const crossed: Crossed[] = [];
  if (isClose) await shared.testing;
  for (const staged of checked) {
    const { parent, commit } = staged;
    const lines = (await lineCounts(shared.repository, parent, commit)).reduce(
      (sum, { added, removed }) => sum + added + removed,
      0,
    );
    const { tests, ...merits } = isClose ? await meritsOf(shared, staged) : { tests: [] };
    measured.set(staged, { ...merits, lines });
    if (isClose) crossed.push(await cross(shared, staged, tests, checked));
  }

  return entrants.map(({ rival: progress, held }): Standing => {
    const { rival = 0, attempts, subtask } = progress;
    const who = { rival, agent: attempts.at(-1)?.run.agent ?? subtask.agent };
    const failure = triesOf(progress).at(-1)?.failure;
    const wasCutShort = !failure || failure === 'stopped' || failure === 'budget' || isBusy(failure);
    if (!held) return { ...who, outcome: wasCutShort ? 'unfinished' : 'failed' };
    const { staged, outcome } = held;
    const needs = outcome.kind === 'unproven' ? [] : outcome.needs.filter(({ paths }) => paths.length > 0);
    const kinds = [...(staged?.needs ?? []), ...needs].flatMap(({ kind, paths }) => (paths.length > 0 ? kind : []));
    return {
      ...who,
      ...measured.get(staged),
      outcome: hasPassed(held) ? 'passed' : 'doubtful',
      rivalTests: staged && isClose ? rivalTestsOf(rival, crossed) : undefined,
      permissions: new Set(kinds).size,
    };
  });
}

/** `tests` are those that the rival has added, and that pass on its own code. */
async function meritsOf(
  shared: SharedWork,
  { commit, changes }: Staged,
): Promise<Pick<Standing, 'proof' | 'gaps' | 'testerTests'> & { tests: TestResult[] }> {
  const { checks: runner, work } = shared;
  const change = { ...attemptChangeOf(work, commit), mustFix: [] };
  const examination = await examine(runner, change, shared.baseline());
  const evidence = await withTester(shared, examination);
  const { independent } = evidence;
  const old = byKey(testsIn(examination.outcomes.base).tests);
  const places = new Set(changes.map(({ path }) => placeOfTests(path)));
  const isOwn = (test: TestResult): boolean =>
    !old.has(keyOf(test)) && (test.file === undefined || places.has(test.file));
  const { tests } = testsIn(examination.outcomes.head);
  const of = independent?.counted?.count;
  return {
    proof: levelOf(evidence.proof),
    gaps: gapCount(evidence),
    testerTests: of ? { passed: of - (independent.failed?.count ?? 0), of } : undefined,
    tests: tests.filter((test) => test.outcome === 'passed' && isOwn(test)),
  };
}

async function cross(
  shared: SharedWork,
  author: Staged,
  tests: TestResult[],
  all: readonly Staged[],
): Promise<Crossed> {
  const { rival = 0 } = author.progress;
  const files = testFilesIn(author.changes);
  const baseline = await outcomesOfKept(shared.checks.shelf, await shared.baseline());
  const onOthers = new Map<number, TestReport | undefined>();
  for (const { progress, commit: onto } of all.filter((other) => other !== author)) {
    const run = {
      label: `tests of rival ${rival}, code of rival ${progress.rival ?? 0}`,
      onto,
      files,
      from: author.parent,
    };
    const ground = attemptChangeOf(shared.work, onto);
    const isWorthRunning = tests.length > 0 && files.length > 0;
    onOthers.set(
      progress.rival ?? 0,
      isWorthRunning ? await runForeignTests(shared.checks, ground, baseline, run) : undefined,
    );
  }
  return { rival, tests, onOthers };
}
