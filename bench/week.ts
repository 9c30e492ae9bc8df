// `npm run bench:week -- <clone>`: a project's last ten commits as ten tasks, from the label to the merge. See README.md.
import { tmpdir } from 'node:os';
import { pathsOf } from '../src/change/files.js';
import { patchBetween } from '../src/git/diffs.js';
import { inFreshFolder } from '../src/hosts/folder.js';
import type { Plan } from '../src/task/plan.js';
import { startWorld, type Act, type IssuePage, type PullPage, type Run, type World } from '../test/world/world.js';
import { borrow, typed } from './clones.js';
import { environmentWithoutKeys } from './measure.js';
import { planFor, readCommit } from './replay-commits.js';
import { git } from './replay-task.js';

const TASKS = 10;
/** Every task also adds a line to the end of this file, so that those which are open together conflict. */
const NEWS = 'NEWS.txt';
const CORRECTION = 'End each entry of the news with a full stop.';
/** The plan, and then the permissions that it did not list. */
const MOST_APPROVALS = 3;

interface Job {
  subject: string;
  paths: string[];
  plan: Plan;
  patch: string;
}

async function jobsIn(path: string, folder: string): Promise<{ base: string; jobs: Job[] }> {
  const repository = await borrow(path, folder);
  const [base = '', ...hashes] = (
    await git(path, 'rev-list', '--first-parent', '--reverse', `-${TASKS + 1}`, 'HEAD')
  ).split('\n');
  const jobs: Job[] = [];
  for (const hash of hashes) {
    const commit = await readCommit(repository, hash);
    const plan = await planFor(repository, commit);
    for (const subtask of plan.subtasks) subtask.files.push(NEWS);
    const patch = String(await patchBetween(repository, commit.parent, hash));
    jobs.push({ subject: commit.subject, paths: pathsOf(commit.changes), plan, patch });
  }
  return { base, jobs };
}

function script(world: World, jobs: readonly Job[]): void {
  const jobOf = ({ briefing }: Run): Job | undefined => jobs[Number(/Task (\d+) of the week/.exec(briefing)?.[1])];
  const done = (summary: string, shell: string, write = {}): Act => ({
    write,
    shell,
    answer: { status: 'success', summary },
  });
  world.script({
    planner: (run) => ({ answer: jobOf(run)?.plan }),
    executor(run) {
      if (run.subtask?.startsWith('merge'))
        return done('Keep both entries.', `sed -i '/^<<<<<<<\\|^=======\\|^>>>>>>>/d' ${NEWS}`);
      if (run.subtask?.startsWith('repair')) return done('Date the news.', `sed -i '1s/$/ (dated)/' ${NEWS}`);
      if (run.subtask?.startsWith('revision'))
        return done('End the entry with a full stop.', `sed -i '$s/$/./' ${NEWS}`);
      const { subject = '', patch = '' } = jobOf(run) ?? {};
      const write = { '.patch': patch, '.entry': `${subject}\n` };
      return done(subject, `git apply .patch && cat .entry >>${NEWS}; rm .patch .entry`, write);
    },
  });
}

/** As many as can be worked on at once, since no later one needs a file of an earlier one. */
function nextBatch(left: readonly Job[]): Job[] {
  const clashes = (job: Job, at: number): boolean =>
    left.slice(0, at).some(({ paths }) => paths.some((path) => job.paths.includes(path)));
  const end = left.findIndex(clashes);
  return left.slice(0, end < 0 ? undefined : end);
}

async function deliver(world: World, issue: IssuePage): Promise<PullPage> {
  issue.label('ai-al-gaib');
  await world.settle();
  for (let count = 0; count < MOST_APPROVALS && !issue.pull; count++) await issue.say('/approve');
  if (!issue.pull) throw new Error(issue.botComments.map(({ body }) => body).join('\n\n'));
  return issue.pull;
}

async function sweep(world: World): Promise<void> {
  world.cron();
  await world.settle();
}

/** The second pull request gets a correction in review, and CI fails twice on the fourth. */
async function reviewAndMerge(world: World, pull: PullPage, place: number): Promise<void> {
  if (place === 1) {
    const line = (world.file(pull.head, NEWS) ?? '').trimEnd().split('\n').length;
    pull.review({ state: 'CHANGES_REQUESTED', comments: [{ path: NEWS, line, body: CORRECTION }] });
    await world.settle();
  }
  if (place === 3) {
    const run = world.github.failCi(pull.headSha, { job: 'news', log: '##[error]The news has no date.' });
    await sweep(world);
    run.conclusion = 'failure';
    await sweep(world);
  }
  pull.review({ state: 'APPROVED' });
  pull.merge();
  await world.settle();
}

async function week(path: string, folder: string): Promise<void> {
  const { base, jobs } = await jobsIn(path, folder);
  const world = await startWorld({
    bundle: 'dist',
    token: { permissions: { actions: 'write' } },
    env: environmentWithoutKeys(),
  });
  try {
    world.git('fetch', '-q', '--update-shallow', path, `+${base}:refs/heads/main`);
    world.configure({}, { [NEWS]: 'News\n\n\n\n' });
    script(world, jobs);
    const pulls: PullPage[] = [];
    while (pulls.length < jobs.length) {
      const first = pulls.length;
      for (const { subject } of nextBatch(jobs.slice(first)))
        pulls.push(
          await deliver(world, world.openIssue({ title: subject, body: `Task ${pulls.length} of the week.` })),
        );
      for (const [at, pull] of pulls.slice(first).entries()) {
        await reviewAndMerge(world, pull, first + at);
        console.log(`#${pull.number} ${pull.title} | ${pull.body.split('\n', 1).join('')}`);
        for (const { body } of pull.botComments) console.log(`  ${body.split('\n').slice(1).join(' ')}`);
      }
    }
    const runs = (kind: string): number => world.runs.filter(({ subtask }) => subtask?.startsWith(kind)).length;
    const reminded = world.runs.filter(
      ({ subtask, briefing }) => subtask === 'change' && briefing.includes(CORRECTION),
    );
    const typed = world.github.issues.flatMap(({ comments }) => comments.filter(({ viaToken }) => !viaToken));
    console.log(`
Merged: ${pulls.filter(({ merged }) => merged).length} of ${jobs.length}
Commands typed: ${typed.length}, all of them ${[...new Set(typed.map(({ body }) => body))].join(' or ')}
Conflicts resolved: ${runs('merge')}. Repairs of CI: ${runs('repair')}. Corrections: ${runs('revision')}
Later executors that were told of the correction: ${reminded.length}`);
  } finally {
    await world.close();
  }
}

console.log(
  'GitHub and its CI are simulated, and the agent is scripted: it applies the real commits. The Action is dist/.',
);
await inFreshFolder(tmpdir(), (folder) => week(typed(process.argv[2] ?? '.'), folder));
