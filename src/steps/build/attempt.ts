import type * as z from 'zod';
import { executorDraft } from '../../briefing/drafts.js';
import { matcher } from '../../change/paths.js';
import type { Checkout } from '../../evidence/worktree-pool.js';
import { changesBetween, patchBetween } from '../../git/diffs.js';
import { withPatches } from '../../git/trees.js';
import { OUTCOME } from '../../messages/failures.js';
import { name } from '../../messages/format.js';
import { reportText } from '../../record/documents.js';
import { ExecutorAnswer, RevisionAnswer } from '../../task/answers.js';
import type { Rejection, Run, Stop } from '../../task/facts.js';
import { pendingAttempt, triesOf } from '../../task/progress.js';
import type { NextTry } from '../../task/retry.js';
import { workOf, type Progress } from '../../task/state.js';
import { fenced } from '../../text/escape.js';
import { commitOn, originOf } from '../branch.js';
import { shellOf, type Context } from '../parts.js';
import { runAgent, takeTurn } from '../run-agent.js';
import { whyNotStore } from './inspect.js';
import { integrate, type Crew } from './integrate.js';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Works on one subtask until it is done, held or given up on. A stop means that no other subtask should start. */
export async function carryOut(context: Context, progress: Progress, crew: Crew): Promise<Stop | undefined> {
  while (!progress.done) {
    const pending = pendingAttempt(progress);
    if (pending?.held) break;
    let stop: Stop | undefined;
    if (pending) stop = await integrate(context, progress, pending, crew);
    else {
      const next = await takeTurn(context, progress.subtask.agent, triesOf(progress), true);
      if (!next || 'kind' in next) return next;
      stop = await runExecutor(context, progress, next, crew.likely(progress.subtask));
    }
    if (stop) return stop;
    context.showProgress();
  }
  return undefined;
}

/** Runs the agent, and pushes its answer, diff and usage to the record before anything is checked. */
async function runExecutor(
  context: Context,
  progress: Progress,
  next: NextTry,
  likely: Promise<string[]>,
): Promise<Stop | undefined> {
  const { task, workbench } = context;
  const { head, terms } = workOf(task.state);
  const { subtask, attempts } = progress;
  const previous = attempts.at(-1)?.run;
  const attempt = attempts.length + (next.repair ? 0 : 1);
  const parent = (next.repair ? previous?.work?.parent : undefined) ?? head;
  const origin = await originOf(context, progress, parent);
  const start = next.repair ? await withEarlierWork(context, origin, previous) : origin;

  return workbench.use(start, { setup: terms.setup, shell: shellOf(context), forAgent: true }, async (bench) => {
    // Unfinished work and conflict markers may well break set-up.
    if (bench.failedSetup && start === parent) {
      const { outcome, output } = bench.failedSetup;
      const problem = `Set-up (${name(terms.setup ?? '')}) ${OUTCOME[outcome]}, before any agent ran on ${name(subtask.id)}. The approved plan holds that command: to use another, change the config and ask for a new plan revision.`;
      return {
        kind: 'not-ready',
        problems: [`${problem}\n\n${fenced(output, 4_200)}`],
        refusedHosts: bench.failedSetup.refusedHosts,
      };
    }
    const { run, files, stem, answer } = await runAgent<z.infer<typeof RevisionAnswer>>(
      context,
      {
        role: 'executor',
        schema: progress.revision?.threads.length ? RevisionAnswer : ExecutorAnswer,
        subtask,
        report: reportText,
        draft: async (input) => executorDraft(input, progress, await likely),
      },
      { ...next, place: bench.worktree.folders, attempt, previous },
    );
    const { patch, tree, refusal } = await collect(context, bench, origin, subtask.files);
    const diff = patch && `${stem}.diff`;
    if (diff) files[diff] = patch;
    task.note(
      {
        type: 'ran',
        run: { ...run, work: { subtask: subtask.id, attempt, parent, diff, tree, threads: answer?.threads } },
      },
      { files },
    );

    const empty =
      !patch && !progress.merge && answer?.status === 'success'
        ? ({ kind: 'no-changes', detail: 'The diff is empty.' } as const)
        : undefined;
    const rejection: Rejection | undefined = refusal ? { kind: 'refused', detail: refusal } : empty;
    if (rejection) task.note({ type: 'rejected', subtask: subtask.id, attempt, rejection });
    await task.save();
    return undefined;
  });
}

/** A repair turn finds the files as its first turn left them, also on another machine. */
async function withEarlierWork(context: Context, parent: string, run: Run | undefined): Promise<string> {
  const [patch] = run?.work?.diff ? await context.task.read([run.work.diff]) : [];
  const applied = patch && (await withPatches(context.repository, parent, [patch]));
  return applied && 'tree' in applied
    ? commitOn(context, parent, applied.tree, { subject: 'chore: work so far' })
    : parent;
}

/** The worktree's diff; or why it may not be stored. Whatever the agent left there, its run must still be recorded. */
async function collect(
  context: Context,
  bench: Checkout,
  parent: string,
  declared: readonly string[],
): Promise<{ patch?: Buffer; tree?: string; refusal?: string }> {
  const { repository, redactor } = context;
  let tree: string;
  try {
    tree = await bench.snapshot(matcher(declared));
  } catch (error) {
    return { refusal: `Git could not read the changed files: ${redactor.line(String(error))}` };
  }
  const changes = await changesBetween(repository, parent, tree);
  if (changes.length === 0) return {};
  const fixtures = workOf(context.task.state).terms.policy.secretFixtures;
  const refusal = await whyNotStore(repository, changes, { redactor, fixtures });
  if (refusal) return { refusal };

  const written = changes.filter(({ after }) => after.blob);
  const [patch, lfs] = await Promise.all([
    patchBetween(repository, parent, tree),
    bench.worktree.underLfs(written.map(({ path }) => path)),
  ]);
  const contents = await repository.blobs(lfs.map((path) => `${tree}:${path}`));
  const raw = lfs.filter((_, at) => !contents[at]?.subarray(0, 100).toString().startsWith(LFS_POINTER));
  return {
    patch,
    tree,
    refusal:
      raw.length > 0 ? `${raw.join(', ')} belongs in Git LFS, where nothing can be uploaded from here.` : undefined,
  };
}
