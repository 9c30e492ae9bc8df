// Our commit status on a pull request.
import { viewOf } from '../conversation/conversation.js';
import { pullComment, WITHDRAWN } from '../messages/inspection.js';
import type { StepOf } from '../task/step.js';
import type { Uses } from './parts.js';

/** Takes back the result for a pull request that has another base now. Nothing is run, since nobody has asked for that. */
export async function withdraw(
  { record, conversation, server }: Uses<'record' | 'conversation' | 'server'>,
  { status, base }: StepOf<'withdraw'>,
): Promise<undefined> {
  const { pull, commit, onto } = status;
  if ((await server?.newName(onto, false)) === base) {
    record.note({ type: 'status-set', status: { ...status, onto: base } });
    return;
  }
  const refused = await server?.setStatus(commit, 'withdrawn', WITHDRAWN);
  record.note({ type: 'status-set', status: { pull, commit, onto, withdrawn: true, refused } });
  await conversation.showOnPull?.(pull, pullComment(viewOf(conversation, record), pull));
}
