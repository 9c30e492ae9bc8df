import * as z from 'zod';
import { counselDraft } from '../../briefing/drafts.js';
import type { Repository } from '../../git/repository.js';
import { citationsIn } from '../../messages/citations.js';
import { answerText } from '../../messages/counsel.js';
import { runFailure } from '../../messages/failures.js';
import type { Counsel } from '../../task/counsel.js';
import type { TaskRequest } from '../../task/request.js';
import { clip } from '../../text/escape.js';
import type { AgentRequest } from '../agent-request.js';
import type { Place } from '../agent-runner.js';
import { consult, whyNoAnswer } from '../consult.js';
import type { UsesAnyRecord } from '../parts.js';

const Prose = z.object({ summary: z.string().trim().min(1) });
export const LONGEST_ANSWER = 45_000;
const LARGEST_FILE = 2_000_000;

export interface Asked {
  request: TaskRequest;
  place: Place;
}

export const advice = (request: TaskRequest): AgentRequest<z.infer<typeof Prose>> => ({
  role: 'advisor',
  request,
  schema: Prose,
  prose: true,
  report: ({ summary }) => summary,
  draft: (input) => counselDraft(input),
});

/** The one answer to an `/ask`. Another agent stands in for one that is unavailable, as for a planner. */
export async function askOne(
  parts: UsesAnyRecord<'agents' | 'config' | 'repository' | 'halt'>,
  { request, place }: Asked,
): Promise<Counsel> {
  const { record, agents, config } = parts;
  const agent = config.roles.advisor ?? config.roles.planner ?? agents.names[0] ?? '';
  const result = await consult(parts, agent, place, advice(request));
  const { runs } = record.state;
  if (!result.ok) {
    parts.halt.signal.throwIfAborted();
    const last = result.stop.kind === 'agent' ? runs.at(-1) : undefined;
    const why = last ? last.failure?.detail || runFailure(last) : whyNoAnswer(result.stop, undefined);
    return { answers: [], silent: [{ agent: last?.agent, why }] };
  }
  const text = clip(result.answer.summary, LONGEST_ANSWER);
  return {
    answers: [{ agent: result.run.agent, run: runs.length - 1, text }],
    silent: [],
    files: await filesCitedIn(parts.repository, place.commit, text),
  };
}

async function filesCitedIn(repository: Repository, commit: string, answer: string): Promise<Counsel['files']> {
  const paths = [...new Set(citationsIn(answerText(answer)).map(({ path }) => path))];
  const blobs = await repository.blobs(
    paths.map((path) => `${commit}:${path}`),
    LARGEST_FILE,
  );
  return paths.flatMap((path, at) => {
    const text = blobs[at]?.toString();
    return text ? { path, lines: text.replace(/\n$/, '').split('\n').length } : [];
  });
}
