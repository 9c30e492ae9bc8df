import { expect, test } from 'vitest';
import { service } from '../world/service.js';
import { hasBubblewrap } from '../world/tools.js';
import type { World } from '../world/world.js';
import {
  CHECKS,
  executorRuns,
  FIXES,
  gate,
  lastWord,
  planAndApprove,
  rolesOf,
  sample,
  unreviewed,
  workingCopy,
  writes,
} from './sample.js';

const baseRuns = (world: World) =>
  world
    .record('issue-1')
    .events.filter(({ type, result }) => type === 'checked' && result.commit === world.git('rev-parse', 'main'));

test('the plan does not wait for the base, is updated with its result, and that result is reused', async () => {
  const base = gate();
  const { call, port } = await service(() => base.opened);
  const { world, issue } = await unreviewed({ config: { checks: { test: call('test') }, sandbox: { ports: [port] } } });
  let posted = '';
  world.github.intercept({
    match: ({ operation }) => operation === 'issues/create-comment',
    after: () => {
      posted = lastWord(issue);
      base.open();
    },
  });
  await issue.say('/plan');

  expect(posted).toMatch(/### Plan, revision 1[^]*set-up and the checks are running/);
  expect(issue.botComments).toHaveLength(1);
  expect(lastWord(issue)).toMatch(/### Plan, revision 1[^]*\*\*On the base\*\* .*✅ every check passed/);
  await issue.say('/approve');
  expect([issue.pull?.draft, baseRuns(world).length]).toEqual([false, 1]);
});

test.each(['/approve', '/retry'])(
  'a failing set-up is shown in the plan, and after a correction %s offers the plan again',
  async (command) => {
    const { world, issue } = await sample({ config: { setup: 'echo no such package; exit 1', checks: CHECKS } });
    await issue.say('/plan');
    expect(lastWord(issue)).toMatch(/❌ set-up .* failed\..*Correct `setup`[^]*no such package/);

    world.configure({ setup: 'true', checks: CHECKS });
    await issue.say(command);
    expect(lastWord(issue)).toMatch(/revision 2[^]*✅ set-up and every check passed/);
    expect(rolesOf(world)).toEqual(['planner', 'planReviewer']);
    await issue.say('/approve');
    expect(issue.pull?.draft).toBe(false);
  },
);

test.each(['/approve', '/retry'])(
  'set-up is corrected after approval with %s, and one more /approve',
  async (command) => {
    const { world, issue } = await sample({ config: { setup: 'exit 1', checks: CHECKS } });
    expect(await planAndApprove(issue)).toContain('Cannot go on yet');

    world.configure({ setup: 'echo mended', checks: CHECKS });
    await issue.say(command);
    expect(lastWord(issue)).toMatch(/Permission needed[^]*`echo mended`/);
    expect(executorRuns(world)).toEqual([]);
    await issue.say('/approve');
    expect([issue.pull?.draft, rolesOf(world)]).toEqual([false, ['planner', 'planReviewer', 'executor', 'reviewer']]);
  },
);

test('a diff that a wrong check rejected is checked again under the corrected one, and not paid for again', async () => {
  const { world, issue } = await sample({
    config: { checks: { test: 'grep -q "a - b" src/add.js' }, limits: { attempts: 1 } },
  });
  expect(await planAndApprove(issue)).toContain('failed');

  world.configure({ checks: CHECKS, limits: { attempts: 1 } });
  await issue.say('/retry');
  await issue.say('/approve');
  expect([issue.pull?.draft, executorRuns(world).length]).toEqual([false, 1]);
});

test.each([
  ['fails', 'clean\n', /rewrote tracked files \(`notes.txt`\)/],
  ['passes if it does so on the base too', 'clean \n', /#2/],
])('a check that rewrites a tracked file %s', async (_, onBase, said) => {
  const { world, issue } = await unreviewed({
    files: { 'notes.txt': onBase },
    config: { checks: { lint: "sed -i 's/ *$//' notes.txt" }, limits: { attempts: 1 } },
  });
  world.script({ executor: writes({ 'notes.txt': 'changed \n' }) });
  expect(await planAndApprove(issue)).toMatch(said);
});

/** Stands in for the internet, as the runner's own proxy. The job is also given a resolver that asks nobody. */
async function internet() {
  const { calls, port } = await service();
  const resolver = `import dns from 'node:dns/promises'; import { syncBuiltinESMExports } from 'node:module';
    dns.lookup = async () => [{ address: '93.184.216.34', family: 4 }]; syncBuiltinESMExports();`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(resolver).replaceAll("'", '%27')}`;
  return { calls, env: { HTTP_PROXY: `http://127.0.0.1:${port}`, NO_PROXY: '127.0.0.1', NODE_OPTIONS } };
}
const download = (name: string) => `curl -fsS http://downloads.example.com/${name}`;

test.skipIf(!hasBubblewrap)(
  'the plan asks to open the internet to set-up, and nothing that an agent wrote gets it',
  async () => {
    const { calls, env } = await internet();
    const { world, issue } = await unreviewed({
      env,
      files: { '.gitignore': 'node_modules\n', 'prepare.sh': '' },
      config: {
        setup: `sh prepare.sh; ${download('setup')}; mkdir -p node_modules; touch node_modules/browser`,
        checks: { test: `${download('check')} || test -e node_modules/browser` },
      },
    });
    world.script({
      executor: writes({ ...FIXES.write, 'prepare.sh': `${download('script')} || true` }, { shell: download('agent') }),
    });
    await issue.say('/plan');
    expect(lastWord(issue)).toMatch(
      /`setup-internet`.*high.*`downloads.example.com`[^]*can send this repository's code/,
    );
    expect(calls).toEqual([]);

    await issue.say('/approve');
    expect(issue.pull?.draft).toBe(false);
    expect(new Set(calls)).toEqual(new Set(['http://downloads.example.com/setup']));
  },
);

test.skipIf(!hasBubblewrap)(
  'mode: auto never grants the internet, and a changed manifest is allowed before set-up sees it',
  async () => {
    const { calls, env } = await internet();
    const { world, issue } = await sample({
      env,
      config: { mode: 'auto', setup: `${download('$(wc -l <package.json)')}`, checks: CHECKS },
    });
    world.script({ executor: writes({ ...FIXES.write, 'package.json': '{\n"type": "module"}\n' }) });
    await issue.say('/plan');
    expect([lastWord(issue), calls]).toEqual([expect.stringContaining('`setup-internet`'), []]);

    await issue.say('/approve');
    expect(lastWord(issue)).toContain('`install`');
    expect(new Set(calls)).toEqual(new Set(['http://downloads.example.com/0']));
    await issue.say('/approve');
    expect(issue.pull?.draft).toBe(false);
    expect(calls).toContain('http://downloads.example.com/2');
  },
);

test('doctor --run runs set-up and the checks, and their failures are problems', async () => {
  const terminal = await workingCopy({
    config: { setup: 'touch made', checks: { lint: 'test -e made', test: 'echo broken; exit 1' } },
  });
  expect(await terminal.json('doctor')).toMatchObject({ code: 0, problems: [] });
  expect(await terminal.json('doctor', '--run')).toMatchObject({
    code: 1,
    problems: [expect.stringMatching(/^The check test .* failed[^]*broken/)],
    notes: expect.arrayContaining([expect.stringMatching(/^The check lint .* passed/)]),
  });
  expect(terminal.git('status', '--porcelain')).toBe('');

  terminal.configure({ setup: 'exit 3', checks: {} });
  expect(await terminal.json('doctor', '--run')).toMatchObject({
    code: 1,
    problems: [expect.stringMatching(/^Set-up .* failed/)],
  });
});
