import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS, PREFIX } from '../src/commands/table.js';
import { Config } from '../src/config/schema.js';
import { hasActionlint } from './world/tools.js';

const read = (path) => parse(readFileSync(path, 'utf8'));
const TEMPLATE = 'templates/workflow.yml';
const FOR_APP = 'templates/workflow-dispatch.yml';
const template = read(TEMPLATE);
const own = read('.github/workflows/ai-al-gaib.yml');

test.skipIf(!hasActionlint)('actionlint passes on every workflow', { timeout: 60_000 }, () => {
  const ours = readdirSync('.github/workflows').map((name) => `.github/workflows/${name}`);
  const { status, stdout, stderr } = spawnSync('actionlint', [TEMPLATE, FOR_APP, ...ours], { encoding: 'utf8' });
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

test('the job outlasts the default run limit', () => {
  expect(template.jobs.work['timeout-minutes']).toBeGreaterThan(Config.parse({}).limits.runMinutes);
});

test('our own workflow differs from the template only in its steps', () => {
  const outline = ({ on, jobs }) => [on, ...Object.values(jobs).map((job) => ({ ...job, steps: [] }))];
  expect(outline(own)).toEqual(outline(template));
});

test("the App's template is the same workflow without the event triggers", () => {
  const { schedule, workflow_dispatch } = template.on;
  const jobs = { ...template.jobs, listen: { ...template.jobs.listen, if: undefined } };
  expect(read(FOR_APP)).toEqual({ ...template, on: { schedule, workflow_dispatch }, jobs });
});
