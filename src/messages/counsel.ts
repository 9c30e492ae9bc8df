import type { Question } from '../state/question.js';
import { spendOf } from '../task/budget.js';
import type { Counsel } from '../task/counsel.js';
import { inline, prose } from '../text/escape.js';
import { withPermalinks } from './citations.js';
import { bullets, collapsed, cost, count, duration, name, paragraphs, spendLine } from './format.js';
import type { View } from './links.js';
import { unreadRunsNote } from './unread-runs.js';

const ROOM = 45_000;

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

/** It leaves room for the links. */
export const answerText = (text: string): string => prose(text, 20_000);

const silences = ({ silent }: Counsel): string[] =>
  silent.map(({ agent, why }) => `${agent ? `${name(agent)} gave no answer. ` : ''}${inline(why, 500)}`);

export function counselComment(view: View<Question>, counsel: Counsel): string {
  const { asked } = view.state;
  const said = asked?.counsel.alone ? answerComment(view, asked.counsel.commit, counsel) : magiComment(view, counsel);
  return paragraphs(unreadRunsNote(asked?.request), said);
}

function answerComment({ state, links }: View<Question>, commit: string, counsel: Counsel): string {
  const [answer] = counsel.answers;
  const spent = `cost ${cost(spendOf(state.runs))}`;
  if (!answer)
    return paragraphs(
      'There is no answer.',
      bullets(silences(counsel)),
      `**Next:** ${links.command('ask', '<question>')} asks again.`,
      state.runs.length > 0 && `<sub>${spent}</sub>`,
    );
  return paragraphs(
    withPermalinks(answerText(answer.text), links, commit, counsel.files),
    `<sub>${name(answer.agent)} on ${links.commit(commit)} · ${spent}</sub>`,
  );
}

/** The synthesis first, and each answer collapsed below it. One answer is never called a consensus. */
function magiComment({ state, links }: View<Question>, counsel: Counsel): string {
  const { answers, synthesis } = counsel;
  const spent = (index: number): string => {
    const spend = spendOf(state.runs.slice(index, index + 1));
    return `${count(spend.tokens, 'token')}, ${duration(spend.ms)}, cost ${cost(spend)}`;
  };
  const missing = bullets(silences(counsel));
  const [only] = answers;
  if (!only)
    return paragraphs('### No counsel', missing, `**Next:** ${links.command('magi', '<question>')} asks again.`);
  const at = state.asked && `on ${links.commit(state.asked.counsel.commit)}`;
  const total = `<sub>${[at, spendLine(spendOf(state.runs))].filter(Boolean).join(' · ')}</sub>`;
  if (answers.length === 1)
    return paragraphs(`### The opinion of one advisor, ${name(only.agent)}`, prose(only.text, ROOM), missing, total);
  return paragraphs(
    `### Counsel from ${count(answers.length, 'advisor')}`,
    synthesis ? prose(synthesis, 8_000) : 'No synthesis could be made. Their answers are below.',
    missing,
    ...answers.map(({ agent, text, run }, index) =>
      collapsed(
        `${letterOf(index)}: ${inline(agent, 64)} (${spent(run)})`,
        prose(text, Math.floor(ROOM / answers.length)),
      ),
    ),
    total,
  );
}
