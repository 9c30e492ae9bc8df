// A chore that the config describes itself: a command that fails when there is something to do, and a prompt.
import * as z from 'zod';
import { hasRun, type CommandResult } from '../change/results.js';
import type { ChoreSettings } from '../config/chores.js';
import { preparationFor } from '../evidence/check-runner.js';
import { runCommand } from '../evidence/shell.js';
import { OUTCOME } from '../messages/failures.js';
import { name, paragraphs } from '../messages/format.js';
import { fenced, prose } from '../text/escape.js';
import { hashOf } from '../text/hash.js';
import { idsOf, type Recipe, type Scene } from './recipe.js';

function run({ runner, commit, terms }: Scene<unknown>, when: string): Promise<CommandResult> {
  const preparation = { ...preparationFor(runner, { base: commit, terms }), checks: undefined };
  return runner.worktrees.use(commit, preparation, async ({ worktree, failedSetup }) => {
    // A failed set-up says nothing about the chore, so no agent is paid for it. The job fails, and the next tick tries again.
    if (failedSetup) throw new Error(`Set-up failed before the chore's \`when\` could run:\n${failedSetup.output}`);
    return runCommand(preparation.shell, worktree, when);
  });
}

export interface LastTask {
  /** The chore's last issue is open, and nobody has planned it. */
  isWaiting?: boolean;
  hasReported?: boolean;
}

export const ownRecipe = ({ id, when, prompt = '' }: ChoreSettings, { isWaiting, hasReported }: LastTask): Recipe => ({
  Data: z.unknown(),
  async look(scene) {
    const result = when === undefined ? undefined : await run(scene, when);
    if (result?.outcome === 'passed') return { gone: idsOf(scene.known) };
    const command = name(when ?? '');
    if (result && !hasRun(result)) {
      const body = paragraphs(
        `Its \`when\` command, ${command}, ${OUTCOME[result.outcome]}. That says nothing about the code, so nothing was planned or spent.`,
        result.output && fenced(result.output, 3_000),
        'Correct the command, or install what it needs in the workflow. The chore is tried again in each period.',
      );
      const cause = hashOf(`${command} ${result.outcome}`).slice(0, 8);
      return { found: [{ id: `broken-${cause}`, title: `The chore ${id} cannot run`, body, data: null }] };
    }
    const gone = idsOf(scene.known).filter((each) => each.startsWith('broken-'));
    const data = result ? hashOf(`${prompt} ${result.output}`) : null;
    const report = hasReported ? scene.known.findLast((each) => !gone.includes(each.id)) : undefined;
    if (isWaiting || (data && report?.data === data)) return { gone };
    if (report) gone.push(report.id);
    const body = paragraphs(
      prose(prompt, 10_000),
      result && `${command} exited non-zero:\n\n${fenced(result.output || '(no output)', 6_000)}`,
    );
    const facts = result ? `$ ${when ?? ''}\n\n${result.output}` : '';
    let number = 1;
    while (scene.isOld(String(number))) number++;
    const title = prompt.split('\n', 1).join('');
    return { gone, found: [{ id: String(number), title, body, data, ask: { prompt: '', facts } }] };
  },
});
