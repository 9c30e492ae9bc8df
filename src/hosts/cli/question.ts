import { randomBytes } from 'node:crypto';
import { work, type WorkResult } from '../../engine/work.js';
import type { Question } from '../../state/question.js';
import { spendOf } from '../../task/budget.js';
import type { Asking } from '../../task/command.js';
import { counselKey } from '../../task/target.js';
import { configIn, terminalHost } from './host.js';
import { inRepository, type Printed } from './local.js';

interface Options {
  agent?: string;
  sandbox: boolean;
  json: boolean;
}

const put = (
  { name, text }: Asking,
  { agent, sandbox, json }: Options,
  show: (result: WorkResult<Question>) => object,
): Promise<Printed> =>
  inRepository(async (local) => {
    if (!text.trim()) throw new Error('The question is empty.');
    const host = await terminalHost(local, await configIn(local.root, sandbox), {
      key: counselKey(randomBytes(4).toString('hex')),
      request: { text: '' },
      quiet: json,
    });
    if (agent && !host.roster.available.has(agent.toLowerCase())) throw new Error(host.roster.whyNot(agent));
    host.conversation.order({ name, text: [agent, text.trim()].filter(Boolean).join(' ') });
    const result = await work(host, 'question', 'process');
    return { value: show(result), ok: Boolean(result.state.answer?.answers.length) };
  });

export const ask = (text: string, options: Options): Promise<Printed> =>
  put({ name: 'ask', text }, options, ({ state, problem }) => {
    const [answer] = state.answer?.answers ?? [];
    return {
      answer: answer?.text ?? null,
      agent: answer?.agent ?? null,
      commit: state.asked?.counsel.commit ?? null,
      dollars: spendOf(state.runs).dollars ?? null,
      error: problem ?? state.answer?.silent[0]?.why,
    };
  });

export const magi = (text: string, options: Options): Promise<Printed> =>
  put({ name: 'magi', text }, options, ({ state, problem }) => {
    const { answers = [], silent = [], synthesis = null } = state.answer ?? {};
    const priced = answers.map(({ run, ...answer }) => ({
      ...answer,
      dollars: state.runs[run]?.usage.dollars ?? null,
    }));
    return { synthesis, answers: priced, silent, error: problem };
  });
