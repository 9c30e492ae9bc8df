import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayOverlap } from '../../src/change/paths.js';
import { Subtask } from '../../src/task/plan.js';
import { nextTry, type Try } from '../../src/task/retry.js';
import { toStart } from '../../src/task/schedule.js';

const subtasks = (...given: object[]) => given.map((subtask) => Subtask.parse({ title: 't', ...subtask }));
const idle = { done: new Set<string>(), running: new Set<string>(), resting: new Set<string>() };

test('the longest remaining path goes first, then priority, then the simpler', () => {
  const plan = subtasks(
    { id: 'complex', files: ['x.js', 'y.js'] },
    { id: 'simple', files: ['z.js'] },
    { id: 'urgent', priority: 'High', files: ['u.js', 'v.js', 'w.js'] },
    { id: 'root', priority: 'low' },
    { id: 'leaf', dependsOn: ['root'] },
  );
  expect(toStart(plan, { ...idle, parallel: 9 }).map(({ id }) => id)).toEqual(['root', 'urgent', 'simple', 'complex']);
});

test.each([
  ['src/a.js', 'src/a.js', true],
  ['src/a.js', 'src/b.js', false],
  ['src/**', 'src/deep/b.js', true],
  ['src', 'src/b.js', true],
  ['src/', 'srcs/b.js', false],
  ['src/*.js', 'src/a*', true],
  ['**/*.js', 'src/**', true],
  ['lib', '**/*.js', true],
  ['src/**', 'docs/**', false],
  ['src/*.js', 'src/*.css', false],
  ['app/[id].js', 'app/[id].js', true],
])('%s and %s may overlap: %s', (a, b, expected) => {
  expect([mayOverlap([a], [b]), mayOverlap([b], [a])]).toEqual([expected, expected]);
});

test('in any graph and any order of finishing, the rules hold and no slot idles while a subtask could start', () => {
  const node = fc.record({ after: fc.array(fc.nat(), { maxLength: 2 }), file: fc.nat(5) });
  fc.assert(
    fc.property(
      fc.array(node, { minLength: 1, maxLength: 10 }),
      fc.integer({ min: 1, max: 4 }),
      fc.infiniteStream(fc.nat()),
      (nodes, parallel, picks) => {
        const plan = subtasks(
          ...nodes.map(({ after, file }, id) => ({
            id,
            files: [`${String(file)}.js`],
            dependsOn: id ? after.map((other) => other % id) : [],
          })),
        );
        const [done, running] = [new Set<string>(), new Set<string>()];
        while (done.size < plan.length) {
          for (const { id, dependsOn } of toStart(plan, { ...idle, done, running, parallel })) {
            expect(dependsOn.every((other) => done.has(other))).toBe(true);
            running.add(id);
          }
          const files = plan.filter(({ id }) => running.has(id)).flatMap((subtask) => subtask.files);
          const couldStart = plan.some(
            (one) =>
              !done.has(one.id) && one.dependsOn.every((id) => done.has(id)) && !files.includes(one.files[0] ?? ''),
          );
          expect([new Set(files).size, running.size <= parallel, couldStart && running.size < parallel]).toEqual([
            running.size,
            true,
            false,
          ]);
          const finished = [...running][(picks.next().value as number) % running.size] ?? '';
          running.delete(finished);
          done.add(finished);
        }
      },
    ),
    { seed: 4 },
  );
});

test.each([
  ['', {}, 'a'],
  ['a:test a:test', {}, 'a'],
  ['a:test a:test a:test', {}, undefined],
  ['a:stopped a:stopped a:stopped', {}, 'a'],
  ['a:blocked', {}, undefined],
  ['a:no-changes', {}, undefined],
  ['a:malformed', { attempts: 1 }, 'a repair'],
  ['a:malformed:repair', {}, undefined],
  ['a:rate-limit', { fallback: ['c'] }, 'a after 5000'],
  ['a:rate-limit a:outage', { fallback: ['c'] }, 'c'],
  ['a:rate-limit', { attempts: 1 }, 'a after 5000'],
  ['a:rate-limit', { fallback: ['c'], busy: ['a'] }, 'c'],
  ['a:usage-limit', { fallback: ['c'], busy: ['a', 'c'] }, 'wait for a,c'],
  ['a:outage a:outage a:outage a:outage', {}, 'wait for a'],
  ['a:outage a:outage', {}, 'a after 20000'],
  ['a:auth', { unusable: new Set(['a']), attempts: 1 }, 'b'],
  ['a:credit', { unusable: new Set(['a']), fallback: ['c'] }, 'c'],
  ['a:auth', { unusable: new Set(['a']), available: ['a'] }, undefined],
  ['a:context a:context', {}, 'a shrunk 2'],
  ['a:timeout', {}, 'a'],
  ['a:timeout', { keepsWork: false }, undefined],
])('after %j with %o comes %s', (history, more, expected) => {
  const tries = history
    .split(' ')
    .filter(Boolean)
    .map((one) => one.split(':'))
    .map(([agent, failure, repair]) => ({ agent, failure, repair: !!repair }) as Try);
  const next = nextTry(tries, {
    agent: 'a',
    fallback: [],
    available: ['a', 'b', 'c'],
    unusable: new Set(),
    busy: [],
    attempts: 3,
    keepsWork: true,
    ...more,
  });
  const told = next && [
    next.agent,
    next.waitFor && `wait for ${String(next.waitFor)}`,
    next.repair && 'repair',
    next.waitMs && `after ${String(next.waitMs)}`,
    next.shrink && `shrunk ${String(next.shrink)}`,
  ];
  expect(told?.filter(Boolean).join(' ')).toBe(expected);
});
