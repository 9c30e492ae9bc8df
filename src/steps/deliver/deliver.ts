import { reviewerDraft } from '../../briefing/drafts.js';
import { JOURNAL_ATTRIBUTES, JOURNAL_COPIES, JOURNALS_FOLDER } from '../../change/permissions.js';
import { isGreen, type Evidence } from '../../change/results.js';
import type { Delivery } from '../../conversation/conversation.js';
import { examine } from '../../evidence/examine.js';
import { changesBetween, diffBetween, hunksOf } from '../../git/diffs.js';
import { listFiles, storeBlob, treeOf, withEntries } from '../../git/trees.js';
import { headline } from '../../messages/evidence.js';
import { pullBody, pullTitle } from '../../messages/pull-request.js';
import type { Stop } from '../../task/facts.js';
import { isComplete } from '../../task/progress.js';
import { branchOf, present, workOf } from '../../task/state.js';
import { prose } from '../../text/escape.js';
import { afterPush, commitOn, pushBranch, syncBranch } from '../branch.js';
import { askOpinion } from '../consult.js';
import { viewOf, type Context } from '../parts.js';
import { preflight } from '../preflight.js';
import { noteReport } from '../report.js';
import { answerThreads } from '../threads.js';

const MOST_LINE_COMMENTS = 20;

/** Any of these steps may be the first of a run, on a machine that has fetched nothing and may lack a tool. */
async function ready(context: Context): Promise<Stop | undefined> {
  const { base, head, terms } = workOf(context.task.state);
  const fetched = await Promise.all([base, head].map((commit) => context.repository.has(commit)));
  if (fetched.includes(false)) await syncBranch(context);
  return preflight(context, { agents: [], running: [], programs: terms.programs });
}

export async function review(context: Context): Promise<Stop | undefined> {
  const { task, repository, redactor } = context;
  const work = workOf(task.state);
  const stop = await ready(context);
  if (stop || !isComplete(work)) return stop;
  const { base, head } = work;
  const evidence = await examine(context, head, context.config.journals === 'record' ? 'clean' : 'pooled');
  if (evidence.files.length === 0) return { kind: 'no-changes' };
  if (!work.reported) await noteReport(context);

  const diff = await redactor.prose(await diffBetween(repository, base, head, JOURNALS_FOLDER));
  const authors = [...work.subtasks.values()].flatMap(({ attempts }) => attempts.at(-1)?.run.vendor ?? []);
  const opinion = await askOpinion(context, {
    role: 'reviewer',
    commit: head,
    authors,
    draft: (input) => reviewerDraft(input, evidence, diff),
  });
  await task.append({ type: 'reviewed', commit: head, opinion });
  return undefined;
}

/** Adds the journals, and checks exactly the commit that is delivered, on a clean checkout. */
export async function verify(context: Context): Promise<Stop | undefined> {
  const { task, config } = context;
  const work = workOf(task.state);
  const stop = await ready(context);
  if (stop || !isComplete(work)) return stop;
  const { head } = work;
  const adds = !work.journals && config.journals === 'branch';
  let evidence = await examine(context, adds ? await withJournals(context, head) : head, 'clean');
  let journals = work.journals ?? config.journals;

  const red = ({ checks }: Evidence): number => checks.filter((check) => !isGreen(check.head)).length;
  if (evidence.head !== head && red(evidence) > 0) {
    const without = await examine(context, head, 'clean');
    if (red(without) < red(evidence)) [evidence, journals] = [without, 'left-out'];
  }
  const verified = { type: 'verified' as const, evidence, journals };
  if (evidence.head === head) return task.append(verified).then(() => undefined);
  return afterPush(context, await pushBranch(context, evidence.head, verified));
}

async function withJournals(context: Context, head: string): Promise<string> {
  const { task, repository, key } = context;
  await task.save();
  const copies = (await listFiles(repository, present(task.head, 'commit')))
    .filter(({ path }) => path.endsWith('.md') && !path.startsWith('attempts/'))
    .map(({ path, blob }) => ({ path: `${JOURNAL_COPIES}/${key}/${path}`, blob }));
  const folding = {
    path: JOURNAL_ATTRIBUTES,
    blob: await storeBlob(repository, 'contexts/** linguist-generated=true\n'),
  };
  const tree = await withEntries(repository, head, [...copies, folding]);
  return tree === (await treeOf(repository, head))
    ? head
    : commitOn(context, head, tree, { subject: "docs: add the task's journals" });
}

export async function deliver(context: Context): Promise<Stop | undefined> {
  const { task, conversation } = context;
  const work = workOf(task.state);
  if (task.pushedBranch !== work.head) await syncBranch(context);
  if (!work.verified) return undefined;
  const { evidence } = work.verified;
  await context.announced;
  const view = viewOf(context);
  const delivered = await conversation.deliver(task.state, {
    branch: branchOf(task.state),
    base: present(task.state.request, 'request').base,
    commit: evidence.head,
    verdict: evidence.verdict,
    headline: `${evidence.verdict}: ${headline(evidence)}`,
    title: pullTitle(view),
    body: pullBody(view, await pullTemplate(context, evidence.base)),
    comments: await lineComments(context, evidence),
  });
  if ('refused' in delivered) return { kind: delivered.refused, detail: delivered.detail };
  await answerThreads(context, delivered.pull?.number);
  task.note({ type: 'delivered', pull: delivered.pull });
  return evidence.verdict === 'failing' ? { kind: 'failing' } : undefined;
}

/** From the base, where GitHub would look for it. */
async function pullTemplate({ repository }: Context, base: string): Promise<string | undefined> {
  const entries = await repository.list(['ls-tree', '-z', '--name-only', base, '.', '.github/', 'docs/']);
  const path = entries.find((entry) => /(^|\/)pull_request_template(\.md|\.txt)?$/i.test(entry));
  return path && repository.file(base, path);
}

/** GitHub refuses a whole review if one of its lines is outside the diff. Such findings stay in the body alone. */
async function lineComments({ task, repository }: Context, { base, head }: Evidence): Promise<Delivery['comments']> {
  const { opinion, commit } = present(workOf(task.state).review, 'review');
  if (!('findings' in opinion) || opinion.findings.length === 0) return [];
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
