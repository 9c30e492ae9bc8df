// The tester writes tests from the request and the base alone. Only test files are taken from it.
import { testerDraft } from '../../briefing/tester.js';
import type { Independent } from '../../change/independent.js';
import type { Evidence } from '../../change/results.js';
import type { Terms } from '../../change/terms.js';
import type { Examination } from '../../evidence/examine.js';
import { testFilesIn } from '../../evidence/probes/foreign-tests.js';
import { runIndependent } from '../../evidence/probes/independent.js';
import { changesBetween, patchBetween } from '../../git/diffs.js';
import { withEntries, withPatches, type Entry } from '../../git/trees.js';
import { reportText } from '../../record/documents.js';
import { effortIn } from '../../state/state.js';
import { ExecutorAnswer } from '../../task/answers.js';
import type { TaskRequest } from '../../task/request.js';
import type { Stop } from '../../task/stop.js';
import type { Turn } from '../agent-runner.js';
import { whyNoAnswer } from '../consult.js';
import type { Uses } from '../parts.js';
import { diffCollector } from './collect.js';

interface Commission {
  agent: string;
  base: string;
  terms: Terms;
  request: TaskRequest;
  acceptance: readonly string[];
  /** Whether a busy vendor is waited for. */
  mayWait?: boolean;
}

type TesterParts = Uses<'record' | 'agents' | 'repository' | 'redactor'>;

/** A tester that fails stops nothing: the evidence then says why it has no second opinion. The only stop is a wait. */
export async function writeTests(parts: TesterParts, commission: Commission): Promise<Stop | undefined> {
  const { record, agents } = parts;
  const { agent, base, mayWait } = commission;
  while (!record.state.tester) {
    const tries = effortIn(record.state).tries.map(({ agent, repair, failure }) => ({
      agent,
      repair,
      failure: failure?.kind,
    }));
    const isKnown = agents.roster.available.has(agent);
    const turn = isKnown ? await agents.nextTurn(agent, tries, false) : undefined;
    if (turn?.ok) {
      await runTester(parts, commission, { ...turn.next, attempt: tries.length + 1 });
      continue;
    }
    const stop: Stop = turn
      ? (turn.stop ?? { kind: 'agent' })
      : { kind: 'not-ready', problems: [agents.roster.whyNot(agent)] };
    if (mayWait && stop.kind === 'waiting' && stop.dailyDollars === undefined) return stop;
    await record.append({
      type: 'tested',
      tester: { agent, base, note: whyNoAnswer(stop, effortIn(record.state).tries.at(-1)) },
    });
  }
  return undefined;
}

async function runTester(
  parts: TesterParts,
  { base, terms, request, acceptance }: Commission,
  turn: Turn,
): Promise<void> {
  const { record, agents, repository } = parts;
  const place = { commit: base, base, terms };
  await agents.withCheckout(place, base, async (checkout) => {
    await checkout.worktree.seal(base);
    const collect = await diffCollector({ ...parts, work: { terms } }, checkout);
    const { run, files, paths, answer } = await agents.run(
      checkout,
      { ...place, writable: true },
      {
        role: 'tester',
        request,
        schema: ExecutorAnswer,
        report: reportText,
        draft: (input) => testerDraft(input, acceptance),
      },
      turn,
    );
    const { tree, refusal } = await collect(base, []);
    const tests = tree ? testFilesIn(await changesBetween(repository, base, tree)) : [];
    const patch = tests.length > 0 ? paths.diff : undefined;
    if (patch) files[patch] = await patchBetween(repository, base, await withEntries(repository, base, tests));
    record.note({ type: 'ran', run }, { files });
    // Its tests are what counts, so an answer that cannot be read is not worth a repair turn.
    if (answer ?? run.failure?.kind === 'malformed') {
      const note = patch ? undefined : (refusal ?? 'It wrote no test file.');
      record.note({ type: 'tested', tester: { agent: run.agent, base, patch, note } });
    }
    await record.save();
  });
}

type ReadingParts = Uses<'record' | 'branch' | 'repository'>;

export async function testerPatch({ record }: Uses<'record'>): Promise<Buffer | undefined> {
  const path = record.state.tester?.patch;
  return path ? (await record.read([path]))[0] : undefined;
}

async function testerFiles(parts: ReadingParts): Promise<Entry[]> {
  const { record, branch, repository } = parts;
  const [base, patch] = [record.state.tester?.base, await testerPatch(parts)];
  if (!base || !patch) return [];
  await branch.remote.ensure(base);
  const applied = await withPatches(repository, base, [patch]);
  return applied.ok ? testFilesIn(await changesBetween(repository, base, applied.tree)) : [];
}

/** Undefined if there has been no tester. */
async function independentOf(
  parts: ReadingParts & Uses<'checks'>,
  examination: Examination,
): Promise<Independent | undefined> {
  const { tester } = parts.record.state;
  if (!tester) return undefined;
  const { agent, patch, note, handedOver } = tester;
  if (handedOver)
    return {
      agent,
      patch,
      result: 'none',
      note: 'An executor has been given its tests, so they are no longer independent.',
    };
  const files = await testerFiles(parts);
  if (files.length === 0) return { agent, result: 'none', note };
  return { agent, patch, ...(await runIndependent(parts.checks, examination, files)) };
}

/** The evidence, with what the tester's tests show. */
export const withTester = async (parts: ReadingParts & Uses<'checks'>, examination: Examination): Promise<Evidence> =>
  examination.evidenceOf(examination.judge(await independentOf(parts, examination)));
