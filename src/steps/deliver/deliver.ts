import type { Evidence } from '../../change/results.js';
import { viewOf } from '../../conversation/conversation.js';
import type { Delivery } from '../../conversation/server.js';
import { changesBetween, hunksOf } from '../../git/diffs.js';
import type { Repository } from '../../git/repository.js';
import { headline } from '../../messages/evidence.js';
import { pullBody, pullTitle } from '../../messages/pull-request.js';
import type { StepOf } from '../../task/decide.js';
import type { Stop } from '../../task/stop.js';
import { branchOf } from '../../task/target.js';
import type { Work } from '../../task/work.js';
import { prose } from '../../text/escape.js';
import type { Uses } from '../parts.js';
import { answerThreads } from '../threads.js';

const MOST_LINE_COMMENTS = 20;

/** Opens or updates the pull request. With no server, its text is posted in the conversation. */
export async function deliver(
  parts: Uses<'record' | 'branch' | 'repository' | 'conversation' | 'server'>,
  { work }: StepOf<'deliver'>,
): Promise<Stop | undefined> {
  const { record, branch, repository, conversation, server } = parts;
  await branch.sync(work);
  const { evidence } = work;
  // The branch has moved since it was verified, so it is verified again first.
  if (!evidence) return undefined;
  const body = pullBody(viewOf(conversation, record), work, evidence, await pullTemplate(repository, evidence.base));
  const published = await server?.publish(record.state.pull?.number, {
    branch: branchOf(record.state),
    base: work.request.base,
    commit: evidence.head,
    verdict: evidence.verdict,
    headline: headline(evidence),
    title: pullTitle(work),
    body,
    comments: await lineComments(repository, work, evidence),
  });
  if (!published) await conversation.post(`result-${evidence.head}`, body);
  else if (!published.ok) return published.stop;
  await answerThreads(parts, work, published?.pull);
  record.note({ type: 'delivered', pull: published?.pull });
  return evidence.verdict === 'failing' ? { kind: 'failing' } : undefined;
}

/** From the base, where GitHub would look for it. */
async function pullTemplate(repository: Repository, base: string): Promise<string | undefined> {
  const entries = await repository.list(['ls-tree', '-z', '--name-only', base, '.', '.github/', 'docs/']);
  const path = entries.find((entry) => /(^|\/)pull_request_template(\.md|\.txt)?$/i.test(entry));
  return path && repository.file(base, path);
}

/** GitHub refuses a whole review if one of its lines is outside the diff. Such findings stay in the body alone. */
async function lineComments(
  repository: Repository,
  { review }: Work,
  { base, head }: Evidence,
): Promise<Delivery['comments']> {
  if (!review || review.opinion.verdict === 'NOT_REVIEWED' || review.opinion.findings.length === 0) return [];
  const { opinion, commit } = review;
  const changes = await changesBetween(repository, base, head);
  const movedSince = new Set(
    (await changesBetween(repository, commit, head).catch(() => changes)).map(({ path }) => path),
  );
  const comments: Delivery['comments'] = [];
  for (const { file, line, message } of opinion.findings.slice(0, MOST_LINE_COMMENTS)) {
    const change = changes.find(({ path }) => path === file?.replace(/^\.\//, '') && !movedSince.has(path));
    if (
      !change ||
      !line ||
      !(await hunksOf(repository, change, 3)).some(({ now: [from, to] }) => from <= line && line <= to)
    )
      continue;
    comments.push({ path: change.path, line, body: prose(message, 2_000) });
  }
  return comments;
}
