import './v8-flags.js';
import * as core from '@actions/core';
import { context } from '@actions/github';
import * as z from 'zod';
import { openingOf, parseCommand } from '../../commands/parse.js';
import { defaultBranchIn, readWebhook, type WebhookEvent } from '../../github/api/payload.js';
import { User } from '../../github/api/shapes.js';
import { readKey } from '../../task/target.js';
import type { Cause } from './work.js';

const Inputs = z.object({
  stage: z.enum(
    ['listen', 'work', 'all', 'verify', 'failed'],
    'The input `stage` must be listen, work, all, verify or failed.',
  ),
  task: z
    .string()
    .refine((key) => !key || readKey(key), 'The input `task` must be the key of a task, such as issue-12.'),
});

const Dispatch = z.object({ inputs: z.object({ task: z.string().min(1) }), sender: User });

function causeOf(eventName: string, payload: unknown, heard: WebhookEvent | undefined): Cause {
  if (heard && 'at' in heard && heard.at) return { at: heard.at };
  const dispatch = Dispatch.safeParse(payload).data;
  if (dispatch?.sender?.type === 'Bot') return { app: dispatch.sender.login };
  return ['schedule', 'workflow_dispatch'].includes(eventName) ? 'sweep' : undefined;
}

/** GitHub names who started the run. A run that starts the next does so under GitHub's own name, which is not ours. */
const slugIn = (cause: Cause): string | undefined =>
  typeof cause === 'object' && 'app' in cause && cause.app !== 'github-actions[bot]'
    ? cause.app.replace(/\[bot\]$/, '')
    : undefined;

async function main(): Promise<void> {
  const given = { stage: core.getInput('stage').toLowerCase() || 'all', task: core.getInput('task').toLowerCase() };
  const inputs = Inputs.safeParse(given);
  if (!inputs.success) throw new Error(inputs.error.issues.map(({ message }) => message).join(' '));
  const { stage, task } = inputs.data;
  if ((stage === 'work' || stage === 'failed') && !task)
    throw new Error(`\`stage: ${stage}\` needs the input \`task\`.`);

  const { eventName, payload } = context;
  if (stage === 'verify') return (await import('./verify.js')).verifyPull(eventName, payload);
  const heard = readWebhook(eventName, payload);
  const event = task ? undefined : heard;
  const sweeps = !task && ['schedule', 'workflow_dispatch'].includes(eventName);
  // Most events are plain comments. They end here, before the rest of the program is even loaded.
  if (!task && !sweeps && (!event || (event.kind === 'comment' && !parseCommand(openingOf(event.body))))) {
    core.setOutput('tasks', '[]');
    return;
  }

  const { connect, guarded, listenTo, readAhead, sweepOn, tellOfFailure } = await import('./runner.js');
  const cause = causeOf(eventName, payload, heard);
  const runner = connect(process.env, { defaultBranch: defaultBranchIn(payload), app: slugIn(cause) });
  try {
    if (stage === 'failed') {
      await tellOfFailure(runner, { key: task, heard }, 'A step before the Action failed.');
      return;
    }
    let tasks: string[] = [];
    await guarded(runner, { key: task || undefined, heard }, async () => {
      tasks = event ? await listenTo(runner, event) : sweeps ? await sweepOn(runner) : [task];
      core.setOutput('tasks', JSON.stringify(tasks));
    });
    for (const key of stage === 'listen' ? [] : tasks)
      await guarded(runner, { key, heard }, async () => {
        const labelled = readAhead(runner, key, heard);
        const { workOn } = await import('./work.js');
        await workOn(runner, key, stage === 'work' ? 'job' : 'lease', cause, labelled);
      });
  } finally {
    await runner.close();
  }
}

await main().catch((error: unknown) => {
  core.setFailed(error instanceof Error ? error.message : String(error));
});
