// v1/ holds records as format version 1 wrote them. Never regenerate them: every later release must open these bytes.
// `finished` and `half-finished` are from the first release. The others are from 7a2ff15.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { awaitsAcceptance } from '../../src/change/results.js';
import { replay } from '../../src/state/replay.js';
import { parseEvents } from '../../src/task/events.js';
import { BRANCH, lastWord, tick } from '../scenarios/sample.js';
import { git, type Files } from '../world/github/repository.js';
import { scenario } from '../world/scenario.js';

const fixture = (...path: string[]) => join('test/record/v1', ...path);

function recordOf(name: string): Record<string, Buffer> {
  const entries = readdirSync(fixture(name, 'record'), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(fixture(name, 'record'), path), readFileSync(path)]));
}

async function restored(name: string, refs: Record<string, Files>) {
  const world = await scenario();
  const { path } = world.github.repository;
  git(path, ['fast-import', '--quiet', '--force'], readFileSync(fixture(name, 'branches.fast-export')));
  for (const [ref, files] of Object.entries(refs)) {
    world.git('update-ref', 'refs/heads/scratch', world.git('commit-tree', '-m', 'Empty', git(path, ['mktree'], '')));
    world.git('update-ref', `refs/ai-al-gaib/${ref}`, world.push('scratch', files));
  }
  // Past the ids of the comments that the record names.
  for (let count = 0; count < 1_000; count++) world.github.nextId();
  return world;
}

/** Nothing ever read the first, and `upgrade` turns the others into what is stored today. */
const RETIRED = ['clean', 'acceptedBy', 'changedTests'];
const KINDS = { counsel: 'question', chore: 'chore' };

test.each(readdirSync(fixture()))('every field of the %s record is read', (name) => {
  const log = String(recordOf(name)['events.jsonl']);
  const events = log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line, (field, value) => (RETIRED.includes(field) ? undefined : value)));
  for (const { evidence } of events.filter((event) => event.evidence))
    evidence.findings = expect.arrayContaining(evidence.findings);
  for (const event of events.filter(({ type, output }) => type === 'chore-ran' && output !== undefined)) {
    event.found = [{ data: event.output }];
    delete event.output;
  }
  expect(parseEvents(log)).toMatchObject({ ok: true, events });
  expect(replay(events[0].key, log)).toMatchObject({ state: { kind: KINDS[name] ?? 'task' } });
});

test('a half-finished task is delivered with no executor run again, and all that was stored stays', async () => {
  const stored = recordOf('half-finished');
  const world = await restored('half-finished', { 'tasks/issue-1': stored, 'open/issue-1': {} });
  const issue = world.openIssue();
  expect(await tick(world)).toEqual(['issue-1']);

  expect(issue.pull?.body).toMatch(/^### ✅ Checks pass/);
  expect(['a.txt', 'b.txt', 'broken'].map((path) => world.file(BRANCH, path))).toEqual(['a\n', 'b\n', undefined]);
  const record = world.record('issue-1');
  expect(record.files.filter((path) => path.startsWith('results/') && !(path in stored))).toEqual([
    'results/08-sh-reviewer.md',
  ]);
  for (const [path, text] of Object.entries(stored))
    expect(record.read(path).startsWith(String(text)), path).toBe(true);
});

test("a finished task shows its history and takes a new round, and the sweep's figures are kept", async () => {
  const sweep = { 'sweep.json': readFileSync(fixture('finished', 'sweep.json'), 'utf8') };
  const world = await restored('finished', { 'tasks/issue-1': recordOf('finished'), sweep });
  const issue = world.openIssue();
  world.openPull({ head: BRANCH }).close();
  world.dropEvents();
  expect(await issue.say('/status')).toEqual([
    expect.stringMatching(/Status: done[^]*`b`: Add b \| `sh` \| ✅ done \| 2 \|[^]*10 agent runs/),
  ]);
  await issue.say('/plan');
  expect(lastWord(issue)).toContain('### Plan, revision 3');

  await tick(world);
  const kept = JSON.parse(world.file('refs/ai-al-gaib/sweep', 'sweep.json') ?? '');
  expect(kept.figures).toMatchObject(JSON.parse(sweep['sweep.json']).figures);
});

async function withOurPull(name: string) {
  const world = await restored(name, { 'tasks/issue-1': recordOf(name), 'open/issue-1': {} });
  world.openIssue();
  const pull = world.openPull({ head: BRANCH, by: 'github-actions[bot]' });
  world.dropEvents();
  return { world, pull };
}

test('a delivered /fix is revised with its stored picture, and still says what is not signed', async () => {
  const { world, pull } = await withOurPull('fix');
  await pull.say('/revise say more');
  const record = world.record('issue-1');
  expect(record.read('attempts/02-two-revision-1.briefing.md')).toMatch(/\/pictures\/\w+\.png is http/);
  expect(pull.body).toContain('Not all commits are signed');
});

test("a losing rival's stored diff is taken, and the stored tester's tests disagree with it", async () => {
  const { world, pull } = await withOurPull('rivals');
  await pull.say('/retry from add take 1');
  expect(world.file(BRANCH, 'src/add.js')).toContain('a === 2');
  expect(pull.body).toContain('adds larger numbers');
});

test("a person's pull request keeps the acceptance of its changed test", async () => {
  const world = await restored('pull', { 'tasks/pull-1': recordOf('pull') });
  const pull = world.openPull({ head: 'feature' });
  await pull.say('/verify');
  expect(pull.statuses).toMatchObject([{ state: 'success' }]);
  expect(pull.botComments.at(-1)?.body).toMatch(/accepted/i);
});

test('an inspection that was cut off in the middle of a task is finished, and the task then stands as before', async () => {
  const { world, pull } = await withOurPull('inspected');
  expect(await tick(world)).toEqual(['issue-1']);
  expect(pull.botComments.at(-1)?.body).toMatch(/Review of[^]*Fine/);
  const { state } = replay('issue-1', world.record('issue-1').read('events.jsonl'));
  expect(state.round).toMatchObject({ stage: 'working', stop: { kind: 'subtasks' } });
  expect([state.round.runs.length, state.runs.length]).toEqual([5, 6]);
});

test('a test that 7a2ff15 called changed without permission still awaits an acceptance', () => {
  const { events } = parseEvents(String(recordOf('pull')['events.jsonl']));
  expect(events.flatMap(({ evidence }) => (evidence ? awaitsAcceptance(evidence) : []))).toEqual([true, false, false]);
});

test("a question's record that was then used for a task opens as that task", () => {
  const [asked, planned] = ['counsel', 'half-finished'].map((name) => String(recordOf(name)['events.jsonl']));
  const log = asked + planned.split('\n').find((line) => line.includes('"type":"requested"'));
  expect(replay('magi-1', log)).toMatchObject({ ok: true, state: { kind: 'task', round: { stage: 'planning' } } });
});
