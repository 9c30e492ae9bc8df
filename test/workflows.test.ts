import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS, PREFIX } from '../src/commands/table.js';
import { Config } from '../src/config/schema.js';
import { hasActionlint } from './world/tools.js';

const read = (path) => parse(readFileSync(path, 'utf8'));
const TEMPLATE = 'templates/workflow.yml';
const FOR_APP = 'templates/workflow-dispatch.yml';
const SWEEP = 'templates/workflow-sweep.yml';
const template = read(TEMPLATE);
const own = read('.github/workflows/ai-al-gaib.yml');

test.skipIf(!hasActionlint)('actionlint passes on every workflow', () => {
  const ours = readdirSync('.github/workflows').map((name) => `.github/workflows/${name}`);
  const { status, stdout, stderr } = spawnSync(
    'actionlint',
    [TEMPLATE, FOR_APP, SWEEP, 'templates/workflow-verify.yml', 'templates/workflow-verify-parts.yml', ...ours],
    { encoding: 'utf8' },
  );
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
});

test("the template's filter names every command", () => {
  const words = [...template.jobs.listen.if.matchAll(/'\/([\w-]+)'/g)].map((match) => match[1]);
  expect(words.sort()).toEqual([PREFIX, ...Object.keys(COMMANDS)].sort());
});

test('the template uses only inputs that the Action has, and gives listen no secret', () => {
  const steps = [...template.jobs.listen.steps, ...template.jobs.work.steps];
  const used = steps.filter(({ uses }) => uses.startsWith('OWNER/')).flatMap((step) => Object.keys(step.with));
  expect(Object.keys(read('action.yml').inputs)).toEqual(expect.arrayContaining(used));
  expect(JSON.stringify(template.jobs.listen)).not.toContain('secrets.');
});

test('the verify job runs again for another base, and is never skipped, which would count as a pass', () => {
  const { on, jobs } = read('templates/workflow-verify.yml');
  expect(on.pull_request.types).toEqual(['opened', 'synchronize', 'reopened', 'edited']);
  expect(on).toHaveProperty('merge_group');
  expect(jobs.verify).not.toHaveProperty('if');
});

test('the job outlasts the default run limit', () => {
  expect(template.jobs.work['timeout-minutes']).toBeGreaterThan(Config.parse({}).limits.runMinutes);
});

test('our own workflow differs from the template only in its steps', () => {
  const outline = ({ on, jobs }) => [on, ...Object.values(jobs).map((job) => ({ ...job, steps: [] }))];
  expect(outline(own)).toEqual(outline(template));
});

test("the App's template is the same workflow without the event triggers", () => {
  const { workflow_call, workflow_dispatch } = template.on;
  const jobs = { ...template.jobs, listen: { ...template.jobs.listen, if: undefined } };
  expect(read(FOR_APP)).toEqual({ ...template, on: { workflow_call, workflow_dispatch }, jobs });
});

function holds(condition: string | undefined, contexts: object) {
  const expression = new Parser(new Lexer(condition ?? 'true').lex().tokens, Object.keys(contexts), []).parse();
  return (
    new Evaluator(expression, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate().coerceString() === 'true'
  );
}

const startsRunner = (event_name: string, event: object) =>
  holds(template.jobs.listen.if, { github: { event_name, event, repository: 'example/sample' } });

const from = (ref: string, full_name = 'example/sample') => ({ pull_request: { head: { ref, repo: { full_name } } } });
const comment = (body: string, type = 'User') => ({
  action: 'created',
  comment: { body, user: { type } },
  issue: { labels: [{ name: 'ai-al-gaib:running' }] },
});

test.each([
  [true, 'schedule', {}],
  [true, 'workflow_dispatch', {}],
  [true, 'issues', { action: 'labeled', label: { name: 'AI-Al-Gaib' } }],
  [false, 'issues', { action: 'labeled', label: { name: 'bug' }, issue: { labels: [{ name: 'ai-al-gaib:running' }] } }],
  [false, 'issues', { action: 'labeled', label: { name: 'ai-al-gaib:running' } }],
  [true, 'issues', { action: 'closed', issue: { labels: [{ name: 'bug' }, { name: 'ai-al-gaib:running' }] } }],
  [false, 'issues', { action: 'closed', issue: { labels: [{ name: 'bug' }] } }],
  [true, 'pull_request', { action: 'closed', ...from('ai-al-gaib/issue-1') }],
  [false, 'pull_request', { action: 'closed', ...from('feature') }],
  [false, 'pull_request', { action: 'closed', ...from('ai-al-gaib/issue-1', 'stranger/sample') }],
  [true, 'pull_request', { action: 'edited', changes: { base: { ref: { from: 'main' } } }, ...from('feature') }],
  [false, 'pull_request', { action: 'edited', changes: { title: { from: 'A' } }, ...from('feature') }],
  [false, 'pull_request', { action: 'edited', changes: { body: { from: 'A' } }, ...from('ai-al-gaib/issue-1') }],
  [true, 'pull_request_review', { review: { state: 'changes_requested' }, ...from('ai-al-gaib/issue-1') }],
  [false, 'pull_request_review', { review: { state: 'commented' }, ...from('ai-al-gaib/issue-1') }],
  [false, 'pull_request_review', { review: { state: 'approved', body: 'Thanks.' }, ...from('feature') }],
  [true, 'issue_comment', comment('/Plan')],
  [true, 'pull_request_review', { review: { state: 'commented', body: '/fix' }, ...from('feature') }],
  [true, 'pull_request_review_comment', { comment: { body: '/fix it' }, ...from('feature') }],
  [false, 'pull_request_review_comment', { comment: { body: '/fix it' }, ...from('feature', 'stranger/sample') }],
  [
    false,
    'pull_request_review_comment',
    { comment: { body: 'See a/fix', user: { type: 'User' } }, ...from('ai-al-gaib/issue-1') },
  ],
  [false, 'issue_comment', comment('Thanks.')],
  [false, 'issue_comment', comment('<!-- ai-al-gaib:1 -->\n**Next:** `/approve`')],
  [false, 'issue_comment', comment('/approve', 'Bot')],
])('it is %s that a runner starts for %s with %j', (starts, name, event) => {
  expect(startsRunner(name, event)).toBe(starts);
});

test('an idle month of 31 days costs at most 125 minutes, and the sweep grants what the jobs ask for', () => {
  const { on, jobs } = read(SWEEP);
  const [, hours] = /^\d+ \*\/(\d+) \* \* \*$/.exec(on.schedule[0].cron) ?? [];
  expect(31 * Math.ceil(24 / Number(hours))).toBeLessThanOrEqual(125);
  expect([template.on.schedule, jobs.sweep.permissions]).toEqual([undefined, template.jobs.work.permissions]);
  expect(read('.github/workflows/ai-al-gaib-sweep.yml')).toMatchObject(read(SWEEP));
});

test('a push or the clock starts our jobs only where the project is developed, and CI never skips a pull request', () => {
  const started = (event_name: string, vars: object) =>
    readdirSync('.github/workflows')
      .map((name) => read(`.github/workflows/${name}`))
      .filter(({ on, name }) => event_name in on && name !== own.name)
      .flatMap(({ jobs }) => Object.keys(jobs).filter((id) => holds(jobs[id].if, { github: { event_name }, vars })));
  const events = ['push', 'schedule', 'pull_request'];
  expect(events.map((event) => started(event, {}))).toEqual([[], [], ['ci']]);
  expect(events.flatMap((event) => started(event, { AI_AL_GAIB_DEVELOPED_HERE: 'true' }))).toEqual([
    'ci',
    'sweep',
    'adapters',
    'dist',
    'ci',
  ]);
});
