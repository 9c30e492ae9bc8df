import './v8-flags.js';
import * as core from '@actions/core';
import { context } from '@actions/github';
import * as z from 'zod';
import { openingOf, parseCommand } from '../../commands/parse.js';
import { defaultBranchIn, readWebhook } from '../../github/api/payload.js';
import { readKey } from '../../task/target.js';

const Inputs = z.object({
  stage: z.enum(['listen', 'work', 'all', 'failed'], 'The input `stage` must be listen, work, all or failed.'),
  task: z
    .string()
    .refine((key) => !key || readKey(key), 'The input `task` must be the key of a task, such as issue-12.'),
});

async function main(): Promise<void> {
  const given = { stage: core.getInput('stage').toLowerCase() || 'all', task: core.getInput('task').toLowerCase() };
  const inputs = Inputs.safeParse(given);
  if (!inputs.success) throw new Error(inputs.error.issues.map(({ message }) => message).join(' '));
  const { stage, task } = inputs.data;
  if ((stage === 'work' || stage === 'failed') && !task)
    throw new Error(`\`stage: ${stage}\` needs the input \`task\`.`);

  const { eventName, payload } = context;
  const heard = readWebhook(eventName, payload);
  const event = task ? undefined : heard;
  const sweeps = !task && ['schedule', 'workflow_dispatch'].includes(eventName);
  // Most events are plain comments. They end here, before the rest of the program is even loaded.
  if (!task && !sweeps && (!event || (event.kind === 'comment' && !parseCommand(openingOf(event.body))))) {
    core.setOutput('tasks', '[]');
    return;
  }

  const { connect, guarded, listenTo, sweepOn, tellOfFailure } = await import('./runner.js');
  const runner = connect(process.env, defaultBranchIn(payload));
  try {
    if (stage === 'failed')
      return await tellOfFailure(runner, { key: task, heard }, 'A step before the Action failed.');
    let tasks: string[] = [];
    await guarded(runner, { key: task || undefined, heard }, async () => {
      tasks = event ? await listenTo(runner, event) : sweeps ? await sweepOn(runner) : [task];
      core.setOutput('tasks', JSON.stringify(tasks));
    });
    for (const key of stage === 'listen' ? [] : tasks)
      await guarded(runner, { key, heard }, async () =>
        (await import('./work.js')).workOn(runner, key, stage === 'work' ? 'job' : 'lease'),
      );
  } finally {
    await runner.close();
  }
}

await main().catch((error: unknown) => {
  core.setFailed(error instanceof Error ? error.message : String(error));
});
