import { expect, test } from 'vitest';
import { picksAffected } from '../../src/change/affected.js';
import { CI, detect, found, job, node, workflow } from './projects.js';

test.each([
  ['turbo run test --affected', true],
  ['npx turbo test --filter=...[HEAD^1]', true],
  ['npx nx affected -t test', true],
  ['pnpm --filter "...[origin/main]" test', true],
  ['npm test -- --changedSince=origin/main', true],
  ['vitest run --changed origin/main', true],
  ['lerna run test --since', true],
  ['npm run changed', true],
  ['make test', true],
  ['npm test', false],
  ['pnpm --filter web test', false],
  ['git log --since yesterday', false],
  ['pnpm -r test --changed-files-ignore-pattern x', false],
])('whether `%s` picks what is affected', async (command, picks) => {
  const files = { ...node({ changed: 'jest --changedSince main' }), Makefile: 'test:\n\tnpm run changed\n' };
  const { checks } = await detect(files, { checks: { test: command } });
  expect(checks.map(picksAffected)).toEqual([picks]);
});

test.each<[string | object, string]>([
  ['pnpm --filter "...[origin/main]" test', 'pnpm --filter "...[origin/main]" test'],
  ['npx vitest --changed origin/${{ github.base_ref }}', 'npx vitest --changed origin/pull-base'],
  ['npx jest --changedSince "origin/$GITHUB_BASE_REF"', 'npx jest --changedSince "origin/pull-base"'],
  [
    'npx nx affected -t test --base=${{ github.event.pull_request.base.sha }} --head=${{ github.sha }}',
    'npx nx affected -t test --base=pull-base --head=HEAD',
  ],
  [
    { run: 'npx vitest --changed $BASE', env: { BASE: '${{ github.event.pull_request.base.sha }}' } },
    'export BASE=pull-base && npx vitest --changed $BASE',
  ],
])("CI's step %j gets the base", async (step, command) => {
  expect(await found({ a: job([step]) })).toMatchObject({ commands: [command], names: ['test'], reasons: [] });
});

test('the action that finds the base for Nx is stood in for', async () => {
  const steps = [{ uses: 'nrwl/nx-set-shas@v4' }, 'npx nx affected -t lint test build --base=$NX_BASE'];
  const { checks, skipped } = await detect({ ...node(), [CI]: workflow({ a: job(steps) }) });
  expect([checks, skipped]).toMatchObject([
    [{ command: expect.stringContaining('NX_BASE=pull-base'), kind: 'test' }],
    undefined,
  ]);
});

test('an install of only what is affected is not taken for set-up', async () => {
  const { setup, commands } = await found({ a: job(['pnpm install --filter "...[origin/main]"', 'npm test']) });
  expect([setup, commands]).toEqual(['npm ci', ['npm test']]);
});
