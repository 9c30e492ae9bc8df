// 7a2ff15/ holds what people have in their repositories, and what those files rely on. Their copies do not change when
// we release, so ours are never edited or regenerated. If one of these tests fails, mend the product.
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseConfig } from '../../src/config/parse.js';
import { runOffline } from '../shipped/act.js';
import { hasAct, hasBubblewrap, LONG } from '../world/tools.js';

const read = (path: string) => parse(readFileSync(path, 'utf8'));
const BOTH = ['listen: success', 'work: success'];

test('the Action keeps every released input with its default, and every released output', () => {
  const [released, current] = [read('test/released/7a2ff15/action.yml'), read('action.yml')];
  const defaults = ({ inputs }) => Object.keys(inputs).map((name) => [name, inputs[name].default]);

  expect(defaults(current)).toEqual(expect.arrayContaining(defaults(released)));
  expect(Object.keys(current.inputs).filter((name) => current.inputs[name].required)).toEqual([]);
  expect(Object.keys(current.outputs)).toEqual(expect.arrayContaining(Object.keys(released.outputs)));
});

test("the released config fits today's schema", () => {
  expect(parseConfig(readFileSync('test/released/7a2ff15/config.yml', 'utf8'))).toMatchObject({ ok: true });
  const ajv = addFormats(new Ajv({ allErrors: true }));
  ajv.validate(read('schema/config.json'), read('test/released/7a2ff15/config.yml'));
  expect(ajv.errors).toBeNull();
});

test.for(['workflow', 'workflow-dispatch', 'workflow-verify'])(
  'the released %s uses only inputs that exist',
  (name) => {
    const { jobs } = read(`test/released/7a2ff15/${name}.yml`);
    const ours = Object.values(jobs).flatMap(({ steps }) => steps.filter(({ uses }) => uses?.startsWith('OWNER/')));
    const used = ours.flatMap((step) => Object.keys(step.with));
    expect(used).toContain('stage');
    expect(Object.keys(read('action.yml').inputs)).toEqual(expect.arrayContaining(used));
  },
);

describe.skipIf(!LONG || !hasAct || !hasBubblewrap)('under act, with the released config', () => {
  test.for([
    { workflow: 'workflow.yml', jobs: [BOTH, BOTH], next: '`/ai-al-gaib approve`' },
    { workflow: 'workflow-dispatch.yml', jobs: [BOTH], next: '`/ai-al-gaib cancel`' },
  ])('the released $workflow carries a task to a pull request', async ({ workflow, jobs, next }) => {
    const seen = await runOffline(new URL('./journey.ts', import.meta.url), workflow);

    expect(seen).toMatchObject({ jobs, greeting: 'Hello\n', pull: { draft: false } });
    expect(seen.pull.body).toContain('Closes #1');

    expect(seen.pull.base, 'base').toBe('develop');
    expect(seen.plan, 'bareCommands and mode').toContain(next);
    expect(seen.plan, 'limits').toMatch(/2 attempts.*10 min.*1,000,000 tokens.*\$2\.50/);
    expect(seen.pull.body, 'setup, checks and sandbox.env').toMatch(/Checks pass[^]*prepared: [^]*test: /);
    expect(seen.pull.body, 'crossRuns').not.toContain('Proof');
    expect(seen.pull.body, 'language').toContain('Asked to write in ko.');
    expect(seen.changed, 'journals').toBe('src/greeting.txt');
    expect(seen.message, 'signOff').toContain('Signed-off-by: ');
    expect(seen.journal, 'timezone').toContain('+09:00');
    expect(seen.results, 'roles').toEqual([
      'author-planner',
      'author-reviewer',
      'builder-greet',
      'critic-planReviewer',
      'critic-tester',
    ]);
  });
});
