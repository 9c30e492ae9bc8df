import { CLIS } from '../../agents/roster.js';
import { asData, requestParts, SEPARATOR } from '../../briefing/request.js';
import { JOURNALS_FOLDER } from '../../change/permissions.js';
import { diffBetween } from '../../git/diffs.js';
import type { Order } from '../../task/inbox.js';
import { messageOf } from '../../text/errors.js';
import { clip } from '../../text/escape.js';
import { baseRef } from '../branch.js';
import { seenIn, type Context } from '../parts.js';

const LONGEST_DIFF = 500_000;

/** Freezes a `/magi` question with its thread and its code: the base, or a pull request's head and diff. */
export async function freezeQuestion(context: Context, order: Order, text: string): Promise<void> {
  const { task, config, redactor } = context;
  const { actor, id: cause } = order;
  const [, word = '', rest = ''] = /^([\w-]+)[:,]?\s+(\S[^]*)$/.exec(text) ?? [];
  const advisor = [...CLIS.map(({ name }) => name), ...Object.keys(config.agents)].find(
    (name) => name === word.toLowerCase(),
  );
  const question = advisor ? rest : text;
  try {
    const source = await context.conversation.source(order);
    if (source === 'edited')
      throw new Error(
        'The text above was edited after the question was asked, and I only use text that you have seen.',
      );
    const base = source.change?.base ?? config.base ?? (await context.defaultBase());
    const { commit, diff } = await codeFor(context, base, source.change?.ref);
    const thread = requestParts(source, { actor, text: '' }, seenIn(context));
    const all = [
      ...thread,
      ...(diff ? [`### The pull request's diff\n\n${asData(diff, 'the pull request')}`] : []),
      `### The question, from ${actor}\n\n${question}`,
    ];
    const parts = await Promise.all(all.map(redactor.prose));
    const request = {
      actor,
      title: clip(question, 200),
      arguments: {},
      base,
      trusted: false,
      confirmed: source.confirmed,
      parts: parts.map(({ length }) => length),
    };
    task.note(
      { type: 'requested', request, counsel: { commit, advisor, question }, cause },
      { files: { 'input.md': `${parts.join(SEPARATOR)}\n` } },
    );
  } catch (error) {
    task.note({ type: 'replied', reply: 'bad-request', detail: redactor.line(messageOf(error)), actor, cause });
  }
}

async function codeFor(
  { remote, repository }: Context,
  base: string,
  ref: string | undefined,
): Promise<{ commit: string; diff?: string }> {
  const head = ref && (await remote.fetch(ref));
  const tip = await remote.fetch(baseRef(base), { whole: ref !== undefined });
  if (!tip || (ref && !head)) throw new Error(`The code to ask about is gone: ${ref ?? base}.`);
  if (!head) return { commit: tip };
  const fork = await repository.text(['merge-base', tip, head]);
  return { commit: head, diff: clip(await diffBetween(repository, fork, head, JOURNALS_FOLDER), LONGEST_DIFF) };
}
