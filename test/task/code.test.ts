import { Octokit } from '@octokit/rest';
import { expect, test } from 'vitest';
import { termsFor } from '../../src/change/terms.js';
import { GitHub } from '../../src/github/api/api.js';
import { codeIn } from '../../src/state/code.js';
import { taskOfPull } from '../../src/task/target.js';
import { stateOf, TERMS } from './states.js';

const request = { actor: 'ann', title: 't', arguments: {}, base: 'main', trusted: true, parts: [] };
const plan = (more = {}) => ({ type: 'requested', request: { ...request, ...more } });
const magi = (more = {}) => ({ ...plan(), counsel: { commit: 'c', question: 'q', ...more } });
const fix = (fork: boolean, more = {}) => ({
  type: 'fixing',
  terms: TERMS,
  base: 'b',
  request: { ...request, fixer: 'x', pull: { number: 1, branch: 'x', head: 'h', fork }, ...more },
});
const verify = (holdsFork: boolean) => ({
  type: 'inspecting',
  inspection: { pull: 1, base: 'b', head: 'h', terms: TERMS, holdsFork, grants: [] },
});

test.each([
  ['a plan for an issue', false, 'issue-1', [plan()]],
  ["a plan on our copy of a fork's commits", true, 'issue-1', [plan({ base: 'ai-al-gaib/pull-2-r2' })]],
  ['a plan on a pull request', true, 'pull-1', [plan()]],
  ['a plan after a fix of a fork', true, 'pull-1', [fix(true), plan()]],
  ['a fix of a fork', true, 'pull-1', [fix(true)]],
  ["a fix of a writer's branch", false, 'pull-1', [fix(false)]],
  ['a fix of a branch that is stacked on such a copy', true, 'pull-1', [fix(false, { base: 'ai-al-gaib/pull-2' })]],
  ['an inspection of a fork', true, 'pull-1', [verify(true)]],
  ["an inspection of a writer's branch", false, 'pull-1', [verify(false)]],
  ['a question about our own code', false, 'magi-1', [magi({ holdsFork: false })]],
  ['a question about a fork', true, 'magi-1', [magi({ holdsFork: true })]],
  ['a question whose record does not say', true, 'magi-1', [magi()]],
  ['nothing yet', true, 'pull-1', []],
])("for %s, it is %s that the code is taken for a fork's", (_, holdsFork, key, events) => {
  expect(codeIn(stateOf(key, events)).holdsFork).toBe(holdsFork);
});

test("a pull request that is stacked on our copy of a fork's commits holds them too", () => {
  expect(taskOfPull({ number: 3, branch: 'more', fork: false, base: 'ai-al-gaib/pull-2' }).holdsFork).toBe(true);
});

test("a fork's terms let nothing in, and keep the hosts", () => {
  const terms = {
    sandbox: { enabled: false, hosts: ['a.example'], ports: [5432], env: ['A'], setup: { internet: true, env: ['B'] } },
    mcp: [{ name: 'docs', where: 'docs.example' }],
  };
  expect(termsFor(terms, { holdsFork: false })).toEqual(terms);
  expect(termsFor(terms, { holdsFork: true })).toEqual({
    sandbox: { enabled: true, hosts: ['a.example'], ports: [], env: [], setup: { internet: true, env: [] } },
  });
});

test('a pull request whose repository was deleted comes from a fork', () => {
  const site = { owner: 'example', repo: 'sample', serverUrl: '', graphqlUrl: '' };
  const github = new GitHub(new Octokit(), site);
  expect(github.isFork({ head: { ref: 'main', repo: null } })).toBe(true);
});
