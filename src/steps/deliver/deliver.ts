import type { Evidence } from '../../change/results.js';
import { viewOf } from '../../conversation/conversation.js';
import type { Published, Server } from '../../conversation/server.js';
import type { Repository } from '../../git/repository.js';
import { styleOf } from '../../messages/commits.js';
import { headline } from '../../messages/evidence.js';
import { paragraphs } from '../../messages/format.js';
import { statusNotes, WITHDRAWN } from '../../messages/inspection.js';
import { pullBody, pullTitle, summaryText } from '../../messages/pull-request.js';
import { newBody, updatedBody } from '../../messages/pull-template.js';
import { codeIn } from '../../state/code.js';
import { ownsChange } from '../../task/onto.js';
import type { StepOf } from '../../task/step.js';
import type { Stop } from '../../task/stop.js';
import type { Work } from '../../task/work.js';
import type { Uses } from '../parts.js';
import { answerLateRemarks } from '../plan/remarks.js';
import { answerThreads } from '../threads.js';
import { lineFindings } from './findings.js';
import { repairedBy } from './repaired.js';

type DeliverParts = Uses<'record' | 'branch' | 'repository' | 'conversation' | 'server' | 'redactor'>;

/** Opens or updates the pull request. With no server, its text is posted in the conversation. */
export async function deliver(parts: DeliverParts, { work }: StepOf<'deliver'>): Promise<Stop | undefined> {
  const { record, branch, conversation, server } = parts;
  await branch.sync(work);
  const { request, onto, base, head, terms } = work;
  const repaired = await repairedBy(parts, work);
  if (onto.is === 'their-branch') {
    await answerThreads(parts, work, undefined);
    record.note({ type: 'delivered' });
    const { holdsFork } = codeIn(record.state);
    const inspection = {
      pull: onto.pull,
      base,
      head,
      onto: request.base,
      terms,
      holdsFork,
      grants: work.grants,
      repaired,
    };
    record.note({ type: 'inspecting', inspection });
    return undefined;
  }
  // The branch has moved since it was verified, so it is verified again first.
  if (!work.evidence) return undefined;
  const evidence = { ...work.evidence, repaired };
  const published = server && (await publish(parts, server, work, evidence));
  if (!published)
    await conversation.post(`result-${evidence.head}`, pullBody(viewOf(conversation, record), work, evidence));
  else if (!published.ok) return published.stop;
  await answerThreads(parts, work, published?.pull.number);
  record.note({ type: 'delivered', pull: published?.pull });
  if (ownsChange(onto)) await answerLateRemarks(parts, request);
  return evidence.verdict === 'failing' ? { kind: 'failing' } : undefined;
}

async function publish(parts: DeliverParts, server: Server, work: Work, evidence: Evidence): Promise<Published> {
  const { record, branch, repository, conversation } = parts;
  const view = viewOf(conversation, record);
  const known = record.state.round.pull?.number;
  const earlier = known === undefined ? undefined : record.state.inspections.statuses.get(known);
  const onto = work.request.base;
  // Our work stays on the base that it was made for, so its evidence says nothing about another.
  const withdrawn =
    earlier && (earlier.withdrawn || earlier.onto !== onto) && (await server.pull(earlier.pull)).base !== onto;
  const [template, subjects, findings, refused] = await Promise.all([
    pullTemplate(repository, evidence.base),
    branch.commits.recentSubjects(),
    lineFindings(repository, work.review, evidence),
    withdrawn
      ? server.setStatus(evidence.head, 'withdrawn', WITHDRAWN)
      : server.setStatus(evidence.head, evidence.verdict, headline(evidence)),
  ]);
  const issue = ownsChange(work.onto) ? view.links.github?.issue : undefined;
  const status = { commit: evidence.head, onto, withdrawn, refused };
  const ours = paragraphs(statusNotes(view.links, status), pullBody(view, work, evidence));
  const content = {
    ours,
    summary: summaryText(work),
    evidence,
    issue,
    isShared: !ownsChange(work.onto) || work.shared,
  };
  const published = await server.publish(known, {
    branch: work.onto.name,
    base: work.request.base,
    isDraft: evidence.verdict === 'failing',
    title: pullTitle(work, styleOf(subjects)),
    body: (existing) => (existing === undefined ? newBody(content, template) : updatedBody(content, existing)),
  });
  if (!published.ok) return published;
  const pull = published.pull.number;
  record.note({ type: 'status-set', status: { pull, ...status } });
  if (findings.length > 0) await server.commentOnLines(pull, evidence.head, findings);
  return published;
}

/** From the base, where GitHub would look for it. */
async function pullTemplate(repository: Repository, base: string): Promise<string | undefined> {
  const entries = await repository.list(['ls-tree', '-z', '--name-only', base, '.', '.github/', 'docs/']);
  const path = entries.find((entry) => /(^|\/)pull_request_template(\.md|\.txt)?$/i.test(entry));
  return path && repository.file(base, path);
}
