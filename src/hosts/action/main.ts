import './v8-flags.js';
import '../short-lived.js';
import { readFileSync } from 'node:fs';
import * as core from '@actions/core';
import * as z from 'zod';
import { parseCommand } from '../../commands/parse.js';
import { defaultBranchIn, readWebhook } from '../../github/api/payload.js';

const Inputs = z.object({
  stage: z.enum(['listen', 'work', 'all'], 'The input `stage` must be listen, work or all.'),
  task: z
    .string()
    .regex(
      /^((issue|magi)-[1-9]\d{0,14}|chore-[\w-]{1,64})?$/,
      'The input `task` must be the key of a task, such as issue-12.',
    ),
});

async function main(): Promise<void> {
  const given = { stage: core.getInput('stage').toLowerCase() || 'all', task: core.getInput('task').toLowerCase() };
  const inputs = Inputs.safeParse(given);
  if (!inputs.success) throw new Error(inputs.error.issues.map(({ message }) => message).join(' '));
  const { stage, task } = inputs.data;
  if (stage === 'work' && !task) throw new Error('`stage: work` needs the input `task`.');

  const { GITHUB_EVENT_NAME = '', GITHUB_EVENT_PATH } = process.env;
  const payload: unknown = GITHUB_EVENT_PATH ? JSON.parse(readFileSync(GITHUB_EVENT_PATH, 'utf8')) : {};
  const heard = readWebhook(GITHUB_EVENT_NAME, payload);
  const event = task ? undefined : heard;
  const sweeps = !task && ['schedule', 'workflow_dispatch'].includes(GITHUB_EVENT_NAME);
  // Most events are plain comments. They end here, before the rest of the program is even loaded.
  if (!task && !sweeps && (!event || (event.kind === 'comment' && !parseCommand(event.body)))) {
    core.setOutput('tasks', '[]');
    return;
  }

  const { connect, listenTo, readAhead, sweepOn } = await import('./runner.js');
  const runner = connect(process.env, defaultBranchIn(payload));
  try {
    const tasks = event ? await listenTo(runner, event) : sweeps ? await sweepOn(runner) : [task];
    core.setOutput('tasks', JSON.stringify(tasks));
    if (stage === 'listen') return;
    // In its concurrency group no other run is writing, so what is read now stays good while the rest loads.
    if (stage === 'work') await readAhead(runner, task, heard);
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
