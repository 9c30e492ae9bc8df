import { CLIS } from '../../agents/roster.js';
import { asData, joinParts, layoutOf, requestParts } from '../../briefing/request.js';
import { JOURNALS_FOLDER } from '../../change/files.js';
import { diffBetween } from '../../git/diffs.js';
import { branchRef } from '../../git/ref-name.js';
import type { StepOf } from '../../task/step.js';
import { isCopyOfFork } from '../../task/target.js';
import { messageOf } from '../../text/errors.js';
import { clip } from '../../text/escape.js';
import type { Uses, UsesAnyRecord } from '../parts.js';

const LONGEST_DIFF = 500_000;

/** Records a question with its conversation and its code: the base, or a pull request's head and diff. */
export async function requestCounsel(
  parts: UsesAnyRecord<'remote' | 'defaultBase' | 'config' | 'repository' | 'conversation' | 'redactor'>,
  { order, text }: StepOf<'request-counsel'>,
): Promise<undefined> {
  const { record, config, conversation, redactor } = parts;
  const { actor, id: cause } = order;
  const [, word = '', rest = ''] = /^([\w-]+)[:,]?\s+(\S[^]*)$/.exec(text) ?? [];
  const alone = order.command.name === 'ask' || undefined;
  const agents = alone ? [] : [...CLIS.map(({ name }) => name), ...Object.keys(config.agents)];
  const advisor = agents.find((name) => name === word.toLowerCase());
  const question = advisor ? rest : text;
  try {
    const source = await conversation.source(order);
    if (source.edited)
      throw new Error(
        'The text above was edited after the question was asked, and I only use text that you have seen.',
      );
    const base = source.pull?.base ?? config.base ?? (await parts.defaultBase());
    const { commit, diff } = await codeFor(parts, base, source.pull?.ref);
    const holdsFork = source.pull?.holdsFork ?? isCopyOfFork(base);

    const thread = await requestParts(source, { actor, text: '' }, { redactor, verbatim: conversation.verbatim });
    const more = [
      ...(diff ? [`### The pull request's diff\n\n${asData(diff, 'the pull request')}`] : []),
      ...(source.thread ? [`### Where the question was asked\n\n${asData(source.thread, 'the pull request')}`] : []),
      `### The question, from ${actor}\n\n${question}`,
    ];
    const texts = [...thread.parts, ...(await Promise.all(more.map(redactor.prose))).map((text) => ({ text }))];
    const request = {
      actor,
      title: clip(question, 200),
      arguments: {},
      base,
      trusted: false,
      confirmed: source.confirmed,
      unreadRuns: thread.unreadRuns,
      ...layoutOf(texts),
    };
    record.note(
      { type: 'requested', request, counsel: { commit, advisor, alone, question, holdsFork }, cause },
      { files: { 'input.md': `${joinParts(texts)}\n` } },
    );
  } catch (error) {
    record.note({ type: 'replied', reply: 'bad-request', detail: redactor.line(messageOf(error)), actor, cause });
  }
}

async function codeFor(
  { remote, repository, redactor }: Uses<'remote' | 'repository' | 'redactor'>,
  base: string,
  ref: string | undefined,
): Promise<{ commit: string; diff?: string }> {
  const head = ref && (await remote.fetch(ref));
  const tip = await remote.fetch(branchRef(base));
  if (!tip || (ref && !head)) throw new Error(`The code to ask about is gone: ${ref ?? base}.`);
  repository.branches.set(base, tip);
  if (!head) return { commit: tip };
  await remote.connect(tip, head);
  const fork = await repository.text(['merge-base', tip, head]);
  const diff = await diffBetween(repository, fork, head, JOURNALS_FOLDER);
  return { commit: head, diff: await redactor.shorten(diff, LONGEST_DIFF) };
}
