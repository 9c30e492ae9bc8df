// v1/ holds records as format version 1 wrote them. Never regenerate them: every later release must open these bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { parseEvents } from '../../src/task/events.js';
import { BRANCH, lastWord, tick } from '../scenarios/sample.js';
import { git } from '../world/github/repository.js';
import { scenario } from '../world/scenario.js';

const fixture = (...path: string[]) => join('test/record/v1', ...path);

function recordOf(name: string): Record<string, string> {
  const entries = readdirSync(fixture(name, 'record'), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(fixture(name, 'record'), path), readFileSync(path, 'utf8')]));
}

async function restored(name: string, refs: Record<string, Record<string, string>>) {
  const world = await scenario();
  const { path } = world.github.repository;
  git(path, ['fast-import', '--quiet', '--force'], readFileSync(fixture(name, 'branches.fast-export')));
  for (const [ref, files] of Object.entries(refs)) {
    world.git('update-ref', 'refs/heads/scratch', world.git('commit-tree', '-m', 'Empty', git(path, ['mktree'], '')));
    world.git('update-ref', `refs/ai-al-gaib/${ref}`, world.push('scratch', files));
  }
  // Past the ids of the comments that the record names.
  for (let count = 0; count < 1_000; count++) world.github.nextId();
  return { world, issue: world.openIssue() };
}

test.each(['finished', 'half-finished'])('every field of the %s record is read', (name) => {
  const { 'events.jsonl': log = '' } = recordOf(name);
  const events = log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(parseEvents(log)).toMatchObject({ ok: true, events });
});

test('a half-finished task is delivered with no executor run again, and all that was stored stays', async () => {
  const stored = recordOf('half-finished');
  const { world, issue } = await restored('half-finished', { 'tasks/issue-1': stored, 'open/issue-1': {} });
  expect(await tick(world)).toEqual(['issue-1']);

  expect(issue.pull?.body).toMatch(/^### ✅ Checks pass/);
  expect(['a.txt', 'b.txt', 'broken'].map((path) => world.file(BRANCH, path))).toEqual(['a\n', 'b\n', undefined]);
  const record = world.record('issue-1');
  expect(record.files.filter((path) => path.startsWith('results/') && !(path in stored))).toEqual([
    'results/08-sh-reviewer.md',
  ]);
  for (const [path, text] of Object.entries(stored)) expect(record.read(path).startsWith(text), path).toBe(true);
});

test("a finished task shows its history and takes a new round, and the sweep's figures are kept", async () => {
  const sweep = { 'sweep.json': readFileSync(fixture('finished', 'sweep.json'), 'utf8') };
  const { world, issue } = await restored('finished', { 'tasks/issue-1': recordOf('finished'), sweep });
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
