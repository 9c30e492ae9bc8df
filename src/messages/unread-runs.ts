import type { TaskRequest } from '../task/request.js';
import { inline } from '../text/escape.js';

export const unreadRunsNote = (request: TaskRequest | undefined): string | undefined =>
  request?.unreadRuns?.map(({ run, problem }) => `**CI run ${run} was not read:** ${inline(problem, 200)}.`).join(' ');
