import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Config } from '../../src/config/schema.js';
import { mayFailOnJournals } from '../../src/evidence/journal-risk.js';
import { termsAt } from '../../src/evidence/terms.js';
import { repositoryFor, sh, temporary } from '../git/bench.js';

const CI = '.github/workflows/ci.yml';
const step = (text: string) => `on: push\njobs:\n  a:\n    steps:\n      - ${text}\n`;

test.each([
  ['runs a formatter over everything', CI, step('run: |\n          npx prettier --check .'), true],
  ['uses an action that runs a formatter', CI, step('uses: creyD/prettier_action@v4'), true],
  ['runs one on CircleCI', '.circleci/config.yml', step('run: npx prettier --check .'), true],
  ['uses pre-commit.ci', '.pre-commit-config.yaml', 'ci:\n  autofix_prs: false\nrepos: []\n', true],
  ['ignores them', '.gitignore', '.*\n!.github\n', true],
  ['only runs tests', CI, step('run: node --test'), false],
])('the risk of journals in a repository that %s', async (_, path, text, expected) => {
  const root = temporary();
  const clone = join(root, 'clone');
  mkdirSync(dirname(join(clone, path)), { recursive: true });
  writeFileSync(join(clone, path), text);
  const head = sh(clone, 'git init -qb main; git add -Af; git commit -qm Start; git rev-parse HEAD');
  const repository = await repositoryFor(root, clone);
  const terms = await termsAt(repository, Config.parse({ checks: {} }), head);

  expect(await mayFailOnJournals(repository, { base: head, head, terms }, '.ai-al-gaib/contexts/issue-1')).toBe(
    expected,
  );
});
