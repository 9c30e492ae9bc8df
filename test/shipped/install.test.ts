import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { subtask, workingCopy } from '../scenarios/sample.js';
import { LONG } from '../world/tools.js';

const NOT_IN_A_CLONE = new Set(['.git', 'node_modules', '.ci/tools', '.test-build', '.demo']);

type Run = (cwd: string, program: string, ...args: string[]) => Promise<string>;

/** Each turns a copy of this checkout into what `npm install` is given. */
const SOURCES: Record<string, (source: string, run: Run) => Promise<string>> = {
  'npm pack': async (source, run) => join(source, await run(source, 'npm', 'pack')),
  'a git URL': async (source, run) => {
    await run(source, 'git', 'init', '-q');
    await run(source, 'git', 'add', '-A');
    await run(source, 'git', '-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-qm', 'Release');
    return `git+${pathToFileURL(source).href}`;
  },
};

const TRIED = LONG ? Object.keys(SOURCES) : ['a git URL'];

test.for(TRIED)('installed from %s, the CLI delivers a plan and sets a repository up', async (from) => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'install-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [source, prefix] = [join(root, 'source'), join(root, 'prefix')];
  // Offline with an empty cache, so a script that makes npm fetch the dev dependencies (`build`, `prepare`) fails here.
  const env = { PATH: process.env.PATH, HOME: root, npm_config_cache: join(root, 'cache'), npm_config_offline: 'true' };
  const run: Run = async (cwd, program, ...args) =>
    (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();

  cpSync('.', source, { recursive: true, filter: (path) => !NOT_IN_A_CLONE.has(path) });
  await run(root, 'npm', 'install', '--global', '--prefix', prefix, await SOURCES[from](source, run));
  rmSync(source, { recursive: true });
  const installed = join(prefix, 'lib/node_modules/ai-al-gaib');
  expect(readdirSync(installed)).not.toContain('node_modules');
  expect(existsSync(join(installed, 'schema/config.json'))).toBe(true);

  const terminal = await workingCopy({ config: { checks: { test: 'node test/zero.test.js' } } });
  const cli = async (...args: string[]) =>
    JSON.parse(await run(terminal.repo, join(prefix, 'bin/ai-al-gaib'), ...args, '--json'));
  expect(await cli('execute', terminal.planFile([subtask('a')]), '--task', 'demo')).toMatchObject({
    status: 'delivered',
    verdict: 'verified',
  });
  expect(terminal.git('show', 'ai-al-gaib/demo:a.txt')).toBe('a');

  // The guardian finds its grammars in the package, and needs only the one of the changed file.
  const grammars = join(installed, 'dist/tree-sitter');
  for (const name of readdirSync(grammars).filter((each) => /^tree-sitter-(?!python).*\.wasm$/.test(each)))
    rmSync(join(grammars, name));
  for (const value of [1, 2]) terminal.commit({ 'test_a.py': `def test_a():\n    assert a() == ${String(value)}\n` });
  expect(await cli('guard', 'HEAD~', 'HEAD')).toEqual({
    findings: [
      { severity: 'changed', file: 'test_a.py', line: 2, reason: 'An expected value in test "test_a" changed.' },
    ],
  });

  const [workflow] = (await cli('init')).written;
  expect(readFileSync(join(terminal.repo, workflow), 'utf8')).toContain('actions/setup-node');
});
