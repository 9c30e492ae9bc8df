import './v8-flags.js';
import * as core from '@actions/core';
import { context } from '@actions/github';
import * as z from 'zod';
import { parseCommand } from '../../commands/parse.js';
import { defaultBranchIn, readWebhook } from '../../github/api/payload.js';
import { readKey } from '../../task/target.js';

const Inputs = z.object({
  stage: z.enum(['listen', 'work', 'all'], 'The input `stage` must be listen, work or all.'),
  task: z
    .string()
    .refine((key) => !key || readKey(key), 'The input `task` must be the key of a task, such as issue-12.'),
});

async function main(): Promise<void> {
  const given = { stage: core.getInput('stage').toLowerCase() || 'all', task: core.getInput('task').toLowerCase() };
  const inputs = Inputs.safeParse(given);
  if (!inputs.success) throw new Error(inputs.error.issues.map(({ message }) => message).join(' '));
  const { stage, task } = inputs.data;
  if (stage === 'work' && !task) throw new Error('`stage: work` needs the input `task`.');

  const { eventName, payload } = context;
  const event = task ? undefined : readWebhook(eventName, payload);
  const sweeps = !task && ['schedule', 'workflow_dispatch'].includes(eventName);
  // Most events are plain comments. They end here, before the rest of the program is even loaded.
  if (!task && !sweeps && (!event || (event.kind === 'comment' && !parseCommand(event.body)))) {
    core.setOutput('tasks', '[]');
    return;
  }

  const { connect, listenTo, sweepOn } = await import('./runner.js');
  const runner = connect(process.env, defaultBranchIn(payload));
  try {
    const tasks = event ? await listenTo(runner, event) : sweeps ? await sweepOn(runner) : [task];
    core.setOutput('tasks', JSON.stringify(tasks));
    if (stage === 'listen') return;

    for (const key of tasks) await (await import('./work.js')).workOn(runner, key, stage === 'work' ? 'job' : 'lease');
  } catch (error) {
    core.setFailed(runner.describe(error));
  } finally {
    await runner.close();
  }
}

await main().catch((error: unknown) => {
  core.setFailed(error instanceof Error ? error.message : String(error));
});
