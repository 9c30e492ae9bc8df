import { expect, test } from 'vitest';
import { attemptsOf, executorRuns, planAndApprove, plans, sample, subtask, writes } from './sample.js';

const source = (name: string) => `export function ${name}(count) {
  if (count < 0) {
    return 0;
  }
  return count * 2;
}
`;
const testFile = (name: string, ...assertions: string[]) =>
  `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { ${name} } from '../src/${name}.js';\n\ntest('${name}', () => {\n${assertions.map((each) => `  assert.equal(${each});\n`).join('')}});\n`;
const feature = (name: string, ...cases: string[]) =>
  writes({
    [`src/${name}.js`]: source(name),
    [`test/${name}.test.js`]: testFile(name, ...cases.map((each) => `${name}${each}`)),
  });

test('each executor gets one turn for its own gaps, and the reviewing agent and the reader are told of those that remain', async () => {
  const { world, issue } = await sample({
    files: { 'test/zero.test.js': testFile('add', 'add(1, 0), 1') },
    config: { checks: { test: 'node --test' } },
  });
  const planned = (id: string, dependsOn: string[]) =>
    subtask(id, { kind: 'feat', files: [`src/${id}.js`, `test/${id}.test.js`], dependsOn });
  world.script({
    planner: plans([planned('fee', []), planned('tax', ['fee'])]),
    executor: ({ subtask: id = '', attempt }) => {
      if (attempt === 1) return feature(id, '(3), 6');
      return id === 'fee' ? feature(id, '(-1), 99') : feature(id, '(3), 6', '(1), 2', '(-1), 0');
    },
  });
  await planAndApprove(issue);

  expect(attemptsOf(world)).toEqual(['fee1', 'fee2', 'tax1', 'tax2']);
  const [, fee, , tax] = executorRuns(world).map(({ briefing }) => briefing);
  expect(fee).toMatch(/Close the gaps[^]*<untrusted-data[^]*src\/fee\.js:3: No test ran/);
  expect(tax).toContain('src/tax.js:3: No test ran');
  expect(tax).not.toContain('src/fee.js:3');

  // The turn of `fee` broke its test, so its first work was delivered.
  const told = world.runs.find(({ role }) => role === 'reviewer')?.briefing;
  expect(told).toMatch(/Gaps[^]*<untrusted-data[^]*src\/fee\.js:3: No test ran/);
  expect(issue.pull?.body).toMatch(/^### ✅ Partly proven[^]*Where to look[^]*src\/fee\.js#L3\) No test ran/);
  expect(`${told}${issue.pull?.body}`).not.toContain('src/tax.js:3');
  expect(issue.pull?.statuses).toMatchObject([{ state: 'success' }]);
  expect(world.jobs.at(-1)?.outputs).toMatchObject({ verdict: 'verified', proof: 'partial' });
  // The two first attempts and the delivered tree were searched, each of them once.
  expect(world.jobs.at(-1)?.log.match(/\bmarks\W+test: /g)).toHaveLength(3);
});
