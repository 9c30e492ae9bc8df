import type { LineFinding } from '../../conversation/server.js';
import { hashOf } from '../../text/hash.js';
import type { GitHub } from '../api/api.js';
import { createOnce, marked, markerOf } from '../api/comments.js';
import type { LineComment } from '../api/shapes.js';
import { threadNodes } from './threads.js';

const FINDING = 'finding-';

/** The first comments of the unresolved threads that our reviewing agent began. */
async function openFindings(github: GitHub, pull: number, warn: (line: string) => void): Promise<LineComment[]> {
  const ours: LineComment[] = [];
  for (const comment of await github.lineComments(pull))
    if (markerOf(comment.body)?.startsWith(FINDING) && (await github.couldBeUs(comment.user))) ours.push(comment);
  const nodes = ours.length > 0 ? await threadNodes(github, pull, warn) : undefined;
  return ours.filter(({ id }) => !nodes?.get(id)?.isResolved);
}

/** Always a plain comment: the bot never approves, and never blocks a merge. */
export async function commentOnLines(
  github: GitHub,
  { pull, commit }: { pull: number; commit: string },
  findings: readonly LineFinding[],
  warn: (line: string) => void,
): Promise<void> {
  const open = await openFindings(github, pull, warn);
  // An agent seldom says a thing twice in the same words, so a line that has an open finding gets no second one.
  const fresh = findings.filter(({ id, path, line }) =>
    open.every((old) => old.path !== path || (old.line !== line && markerOf(old.body) !== FINDING + id)),
  );
  if (fresh.length === 0) return;
  const id = `review-${commit}-${hashOf(fresh.map((each) => each.id).join()).slice(0, 8)}`;
  const find = async (): Promise<unknown> => (await github.reviews(pull)).find(({ body }) => markerOf(body) === id);
  if (await find()) return;
  const review = {
    ...github.where,
    pull_number: pull,
    commit_id: commit,
    event: 'COMMENT' as const,
    body: marked(id, 'Findings of the reviewing agent. They are its opinion, not a check.'),
    comments: fresh.map(({ id: finding, path, line, startLine, body }) => ({
      path,
      line,
      side: 'RIGHT',
      ...(startLine && { start_line: startLine, start_side: 'RIGHT' }),
      body: marked(FINDING + finding, body),
    })),
  };
  await createOnce<unknown>((request) => github.client.rest.pulls.createReview({ ...review, request }), find);
}
