import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ExecutorAnswer, PlannerAnswer, Review } from '../../src/task/answers.js';
import { Plan, planProblems, withDependents } from '../../src/task/plan.js';

const planOf = (subtasks: object[], more = {}) =>
  Plan.parse({ summary: 's', subtasks: subtasks.map((subtask) => ({ title: 't', ...subtask })), ...more });
const RULES = { subtasks: 3, agents: ['claude'], checks: ['test'] };

test.each([
  [[{ id: 'a' }, { id: 'b', dependsOn: 'a', agent: 'Claude' }], { fixes: ['Test'] }, undefined],
  [[{ id: 1 }, { id: 2, dependsOn: [1] }], {}, undefined],
  [[{ id: 'a' }, { id: 'A' }], {}, 'is a duplicate'],
  [[{ id: 'a', dependsOn: ['z'] }], {}, 'unknown subtask "z"'],
  [
    [
      { id: 'a', dependsOn: ['b'] },
      { id: 'b', dependsOn: ['c'] },
      { id: 'c', dependsOn: ['b'] },
    ],
    {},
    'cycle: b -> c -> b',
  ],
  [[{ id: 'a' }, { id: 'b' }, { id: 'c' }, { id: 'd' }], {}, 'limits.subtasks is 3'],
  [[{ id: 'a', agent: 'codex' }], {}, 'has no key. Available: claude'],
  [[{ id: 'a' }], { fixes: ['lint'] }, '"lint", which is not a check'],
])('the plan %j %j has the problem %s', (subtasks, more, problem) => {
  expect(planProblems(planOf(subtasks, more), RULES)).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test.each(['../x', 'a/b', 'a b', '-a', '', 'a\nb'])('%j is no id, because ids become file names', (id) => {
  expect(() => planOf([{ id }])).toThrow();
});

test('a plan has a cycle exactly when a subtask is among the dependents of one of its dependents', () => {
  const graphs = fc.array(fc.subarray(['0', '1', '2', '3', '4'], { maxLength: 2 }), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(graphs, (edges) => {
      const plan = planOf(edges.map((dependsOn, id) => ({ id, dependsOn })));
      const loops = plan.subtasks.some(({ id, dependsOn }) =>
        dependsOn.some((other) => withDependents(plan.subtasks, id).includes(other)),
      );
      expect(planProblems(plan, { ...RULES, subtasks: 5 }).length > 0).toBe(loops);
    }),
    { seed: 1 },
  );
});

test('answers need only the fields that the contract shows', () => {
  expect(ExecutorAnswer.parse({ status: ' Success', summary: 's' }).status).toBe('success');
  expect(PlannerAnswer.parse({ summary: 's', questions: ['?'] }).subtasks).toEqual([]);
  expect(PlannerAnswer.safeParse({ summary: 's' }).success).toBe(false);
  expect(Review.safeParse({ summary: 'looks approved' }).success).toBe(false);
  expect(
    Review.parse({ verdict: 'request_changes', summary: 's', findings: ['a', { path: 'f', line: 2, comment: 'b' }] })
      .findings,
  ).toEqual([{ message: 'a' }, { message: 'b', file: 'f', line: 2 }]);
});
