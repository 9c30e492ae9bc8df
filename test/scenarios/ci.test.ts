import { expect, test } from 'vitest';
import { CI, job, workflow } from '../project/projects.js';
import { executorRuns, FIXED, FIXES, lastWord, unreviewed, writes } from './sample.js';

const scripts = {
  build: 'mkdir -p dist && cp src/add.js dist/',
  test: 'test -f dist/add.js && for file in test/*.test.js; do node "$file" || exit; done',
  check: 'no-tabs src/add.js',
};
const files = {
  'package.json': JSON.stringify({ type: 'module', scripts }),
  '.gitignore': 'dist\n',
  'tool/package.json': JSON.stringify({ name: 'no-tabs', version: '1.0.0', bin: 'cli.js' }),
  'tool/cli.js':
    "#!/usr/bin/env node\nif (require('fs').readFileSync(process.argv[2]).includes('\\t')) throw 'A tab';\n",
  [CI]: workflow({
    test: job([
      'npm install -g --install-links --no-audit ./tool',
      'npm run build',
      'npm test',
      'npm run check',
      'npm audit',
    ]),
  }),
};

test("with no commands in the config, CI's tool is installed and its checks decide, and the plan says so", async () => {
  const { world, issue } = await unreviewed({ files, config: { crossRuns: false } });
  const untidy = writes({ ...FIXES.write, 'src/add.js': `\t${FIXED}` });
  world.script({ executor: ({ attempt }) => (attempt === 1 ? untidy : FIXES) });

  await issue.say('/plan');
  const plan = issue.botComments.find(({ body }) => body.includes('### Plan'))?.body;
  expect(plan).toContain(
    'build: `npm run build`, test: `npm test`, check: `npm run check`, after `npm install --global',
  );
  expect(plan).toContain(`- **Taken from:** \`${CI}\`, job \`test\`\n`);
  expect(plan).toContain(
    `- **Skipped from CI:**\n  - \`${CI}\`, job \`test\`: \`npm audit\` asks an outside database\n`,
  );

  await issue.say('/approve');
  expect(executorRuns(world), lastWord(issue)).toHaveLength(2);
  expect(issue.pull?.body).toContain('Checks pass');
});
