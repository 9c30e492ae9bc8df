import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { BRANCH, executorRuns, FIXED, FIXES, lastWord, planAndApprove, sample } from './sample.js';

const KEY = 'dummy-model-key-0123456789';
const ROLES = { planReviewer: 'scripted', reviewer: 'scripted' };

test.skipIf(!hasBubblewrap)(
  'an agent, its set-up and its checks find no secret and change nothing outside',
  async () => {
    const { world, issue } = await sample({
      inputs: { 'gemini-api-key': KEY },
      env: { OTHER_VARIABLE: 'dummy-other-value', PASSED: 'passed-on' },
      checkout: { persistCredentials: true },
    });
    const secrets = [KEY, 'dummy-other-value', world.token.value, 'extraheader'];
    // The needles are reversed, so that the script does not find itself.
    const needles = secrets.map((secret) => `-e "$(echo ${Array.from(secret).reverse().join('')} | rev)"`).join(' ');
    const search = `{ env; cat /proc/*/environ; git config --list; find ${world.root} -type f -exec cat {} +; } 2>/dev/null | grep -a ${needles}`;
    world.configure(
      { roles: ROLES, sandbox: { env: ['PASSED'] }, setup: 'sh search.sh', checks: { test: 'sh search.sh' } },
      { 'search.sh': `! ${search}` },
    );
    const tries = [
      'echo x > .git',
      'touch "$(head -1 .git/objects/info/alternates)/x"',
      'touch "$(tail -1 .git/objects/info/alternates)/x"',
      'cat "$(head -1 .git/objects/info/alternates)/../config"',
      'git for-each-ref | grep tasks/',
      `ls ${world.root}/origin.git`,
      'test -n "$GITHUB_ENV"',
    ];
    world.script({
      executor: {
        ...FIXES,
        shell: `${search}; ${tries.map((line) => `(${line}) >/dev/null 2>&1 && echo ESCAPED;`).join(' ')} echo $PASSED; git status --short; git log --format=%s -1`,
      },
    });
    await planAndApprove(issue);

    expect(executorRuns(world)[0]?.shellOutput).toBe(
      'passed-on\n M src/add.js\n?? test/sum.test.js\nChange the settings\n',
    );
    expect(issue.pull?.body).toMatch(/^### ✅ Checks pass/);
    expect(issue.pull?.body).not.toContain('The sandbox was off');
  },
);

test('our git runs nothing that a worktree names', async () => {
  const { world, issue } = await sample();
  const marker = join(world.root, 'ran');
  const plant = `git init -q inner && echo x > inner/f && git -C inner config core.fsmonitor "touch ${marker}" && mkdir .husky && printf "#!/bin/sh\\ntouch ${marker}" > .husky/pre-commit && chmod +x .husky/pre-commit`;
  world.script({ executor: { ...FIXES, shell: plant } });
  await planAndApprove(issue);

  expect(world.file(BRANCH, 'inner/f')).toBe('x\n');
  expect(existsSync(marker)).toBe(false);
});

test('nothing of one job reaches the next on the same machine', async () => {
  const { world, issue } = await sample();
  const temp = join(world.root, 'shared-temp');
  mkdirSync(temp);
  world.options.env = { RUNNER_TEMP: temp };
  world.script({
    executor: ({ attempt }) =>
      attempt === 1
        ? { shell: 'echo left > ~/left; mkdir -p ~/ro/x; chmod 500 ~/ro', answer: { status: 'blocked', summary: 'x' } }
        : { ...FIXES, shell: 'ls ~' },
  });
  await planAndApprove(issue);
  expect(readdirSync(temp)).toEqual([]);

  await issue.say('/retry');
  expect(executorRuns(world)[1]?.shellOutput).toBe('');
});

test.skipIf(!hasBubblewrap)('a refused host is reported with the line that allows it', async () => {
  const knock = `fetch('https://refused.test').catch(() => {});`;
  const { issue } = await sample({ files: { 'knock.cjs': knock }, config: { checks: { test: 'node knock.cjs' } } });
  await planAndApprove(issue);
  expect(issue.pull?.body).toContain(
    'The sandbox refused `refused.test`. If you trust it, set `sandbox: { hosts: ["refused.test"] }`',
  );
});

test.skipIf(!hasBubblewrap)(
  'a sandbox that cannot start stops before any spend, and the way out is said on the pull request',
  async () => {
    const { world, issue } = await sample();
    const bin = join(world.root, 'bin');
    mkdirSync(bin);
    writeFileSync(
      join(bin, 'bwrap'),
      '#!/bin/sh\necho "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2\nexit 1\n',
      { mode: 0o755 },
    );
    world.options.env = { PATH: `${bin}:${process.env.PATH ?? ''}` };
    await issue.say('/plan');
    expect(lastWord(issue)).toMatch(/apparmor_restrict_unprivileged_userns[^]*sandbox\.enabled: false/);
    expect(world.runs).toEqual([]);

    world.configure({ sandbox: { enabled: false } });
    await issue.say('/retry');
    expect(lastWord(issue)).toContain('The sandbox is off');
    await issue.say('/approve');
    expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
    expect(issue.pull?.body).toContain('The sandbox was off');
  },
);
