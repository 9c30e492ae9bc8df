import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Config } from '../../src/config/schema.js';
import { bundlePath } from '../world/bundles.js';
import { hasBubblewrap } from '../world/tools.js';

const WORKFLOW = '.github/workflows/ai-al-gaib.yml';
const SWEEP = '.github/workflows/ai-al-gaib-sweep.yml';
const CONFIG = '.github/ai-al-gaib.yml';
const NPM = { 'package.json': JSON.stringify({ scripts: { test: 'node --test' }, dependencies: { a: '1' } }) };
const KEY = 'a-key-of-no-known-shape';

/** A repository with no commit, on a machine whose PATH holds only git, rm and the programs that the test adds. */
function fresh(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'setup-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [repo, home, bin] = ['repo', 'home', 'bin'].map((name) => join(root, name));
  for (const folder of [repo, home, bin]) mkdirSync(folder);
  const link = (name: string) =>
    symlinkSync(execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(), join(bin, name));
  const write = (written: Record<string, string>) => {
    for (const [path, text] of Object.entries(written)) {
      mkdirSync(dirname(join(repo, path)), { recursive: true });
      writeFileSync(join(repo, path), text);
    }
  };
  const cli = (args: string[], { cwd = '.', env = {} } = {}) => {
    const options = { cwd: join(repo, cwd), env: { PATH: bin, HOME: home, TMPDIR: home, ...env } };
    const { status, stdout, stderr } = spawnSync(process.execPath, [bundlePath('cli'), ...args], {
      ...options,
      encoding: 'utf8',
    });
    return { code: status, stdout, stderr, ...(args.includes('--json') && JSON.parse(stdout)) };
  };
  /** A program that leaves a trace if it is ever run. */
  const trap = (name: string) =>
    writeFileSync(join(bin, name), `#!/bin/sh\n: > ${home}/ran-${name}\n`, { mode: 0o755 });
  ['git', 'rm'].forEach(link);
  execFileSync('git', ['init', '-q', repo]);
  write(files);
  return { root, repo, home, link, trap, write, cli, read: (path: string) => readFileSync(join(repo, path), 'utf8') };
}

test('init, from a subfolder and before any commit, leaves only the steps that it prints', () => {
  const { cli, read, write, repo } = fresh({ ...NPM, 'package-lock.json': '{}', 'src/a.js': '' });
  const started = cli(['init'], { cwd: 'src' });

  expect([started.code, started.stderr, readdirSync(join(repo, 'src'))]).toEqual([0, '', ['a.js']]);
  expect(started.stdout).toMatch(
    /^Wrote [^]*`OWNER`[^]*`ANTHROPIC_API_KEY`[^]*label `ai-al-gaib`[^]*create and approve pull requests[^]*branch rule/,
  );
  expect(read(WORKFLOW)).toContain('actions/setup-node');
  const [, schema] = /^# yaml-language-server: \$schema=https:.*\/v0\/(.*)/.exec(read(CONFIG));
  expect(existsSync(schema)).toBe(true);
  expect(cli(['doctor', '--json'], { cwd: 'src' })).toMatchObject({
    code: 1,
    config: Config.parse({ setup: 'npm ci', checks: { test: 'npm test' }, limits: { dailyDollars: 50 } }),
    problems: [expect.stringMatching(/ai-al-gaib.yml: `OWNER` is a placeholder/)],
  });

  write({ [WORKFLOW]: read(WORKFLOW).replaceAll('OWNER', 'acme') });
  const checked = cli(['doctor']);
  expect(checked.code).toBe(0);
  expect(checked.stdout).toMatch(
    /Check test: npm test[^]*note: Only for runs from this terminal: No agent has a key[^]*No problems/,
  );
});

test('doctor says where each command came from, what of CI is skipped, and which manager is missing', () => {
  const steps = '[uses: actions/checkout@v4, run: bun install, run: bun audit, run: bun run lint]';
  const { cli } = fresh({
    ...NPM,
    'bun.lock': '',
    '.github/workflows/ci.yml': `on: pull_request\njobs: { lint: { steps: ${steps} } }`,
  });
  const { stdout } = cli(['doctor']);
  expect(stdout).toContain(
    [
      'Set-up: bun install',
      '  from .github/workflows/ci.yml, job lint',
      'Check lint: bun run lint',
      '  from .github/workflows/ci.yml, job lint',
      'Check test: bun run test',
      '  from package.json',
      '',
      'Skipped: .github/workflows/ci.yml, job lint: `bun audit` asks an outside database.',
    ].join('\n'),
  );
  expect(stdout).toContain('problem: `bun` is needed for set-up or the checks, and is not on PATH.');
});

test('init keeps what exists, until --force', () => {
  const { cli, read, write } = fresh({ ...NPM, [CONFIG]: 'label: robot\n' });
  const first = cli(['init', '--json']);
  expect(first).toMatchObject({ code: 0, written: [WORKFLOW, SWEEP], kept: [CONFIG] });
  expect(first.steps).toContainEqual(expect.stringContaining('label `robot`'));

  write({ [WORKFLOW]: '# mine\n', [CONFIG]: 'lable: robot\n' });
  expect(cli(['init']).stdout).toMatch(/^Kept .*--force[^]*1\. Correct .*Line 1: unknown key `lable`/);
  expect([read(WORKFLOW), read(CONFIG)]).toEqual(['# mine\n', 'lable: robot\n']);

  expect(cli(['init', '--force', '--json'])).toMatchObject({ code: 0, written: [WORKFLOW, SWEEP, CONFIG], kept: [] });
  expect(read(CONFIG)).toContain('test: npm test');
});

test('init adds no second workflow, writes through no link, and does not count on an ignored lockfile', () => {
  const { cli, read, root, repo } = fresh({ ...NPM, 'package-lock.json': '{}', '.gitignore': 'package-lock.json\n' });
  cli(['init']);
  expect(read(CONFIG)).toContain('setup: npm install --no-package-lock');

  renameSync(join(repo, WORKFLOW), join(repo, '.github/workflows/bot.yaml'));
  rmSync(join(repo, CONFIG));
  symlinkSync(join(root, 'elsewhere'), join(repo, CONFIG));
  expect(cli(['init', '--json']).written).toEqual([]);
  expect(cli(['init', '--force', '--json'])).toMatchObject({ written: [CONFIG], kept: ['.github/workflows/bot.yaml'] });
  expect([existsSync(join(root, 'elsewhere')), existsSync(join(repo, WORKFLOW))]).toEqual([false, false]);
});

test.each(['init', 'doctor'])('%s outside a repository says so, and writes nothing', (command) => {
  const { cli, home } = fresh();
  expect(cli([command, '--json'], { cwd: '../home' })).toMatchObject({
    code: 1,
    error: expect.stringContaining('not a git working copy'),
  });
  expect(readdirSync(home)).toEqual([]);
});

test('doctor names the line and the nearest key of a bad config, and a config under the wrong name', () => {
  const { cli, repo } = fresh({ [CONFIG]: 'mode: auto\nlimits:\n  paralel: 2\n' });
  expect(cli(['doctor', '--json'])).toMatchObject({
    code: 1,
    config: null,
    problems: [`${CONFIG}: Line 3: unknown key \`limits.paralel\`. The nearest key is \`limits.parallel\`.`],
  });
  renameSync(join(repo, CONFIG), join(repo, '.github/ai-al-gaib.yaml'));
  expect(cli(['doctor', '--json']).problems).toContainEqual(expect.stringContaining(`Rename it to ${CONFIG}`));
});

test('doctor lists all that a run from the terminal lacks, each with its fix', () => {
  const { cli } = fresh({
    [CONFIG]:
      'agents: { mine: { command: [my-agent] } }\nroles: { reviewer: gemini }\nchecks: { test: go test ./... }\n',
  });
  expect(cli(['doctor', '--json'], { env: { OPENAI_API_KEY: KEY } })).toMatchObject({
    code: 1,
    agents: ['mine', 'codex'],
    problems: [
      /`gemini` has no key. Set the `GEMINI_API_KEY`/,
      /`my-agent`, which is not on PATH. Install it/,
      /^Codex.* neither is npm to install it/,
      /^`go` is needed .* Install it/,
      /^The sandbox needs .*`--no-sandbox`/,
    ].map((text) => expect.stringMatching(text)),
  });
});

test.skipIf(!hasBubblewrap)('doctor passes a terminal with no workflow, and runs, installs and reveals nothing', () => {
  const { cli, link, trap, home } = fresh({
    [CONFIG]: [
      `setup: npm ci --token ${KEY} --other the-registry-secret`,
      'sandbox: { env: [NPM_TOKEN] }',
      'agents: { claude: { baseUrl: "https://me:the-password@example.com" } }',
    ].join('\n'),
  });
  link('bwrap');
  for (const name of ['npm', 'claude']) trap(name);
  const env = { ANTHROPIC_API_KEY: KEY, NPM_TOKEN: 'the-registry-secret' };
  const result = cli(['doctor', '--json'], { env });

  expect(result).toMatchObject({ code: 0, agents: ['claude'], problems: [] });
  expect(result.notes).toEqual([expect.stringContaining('No workflow'), expect.stringContaining('No checks')]);
  expect(JSON.stringify([result, cli(['doctor'], { env })])).not.toMatch(/no-known-shape|the-password|registry-secret/);
  expect(readdirSync(home)).toEqual([]);
});

test("with --no-sandbox, doctor counts an agent's own login without running it", () => {
  const { cli, trap, home } = fresh();
  trap('codex');
  const result = cli(['doctor', '--no-sandbox', '--json']);
  expect(result).toMatchObject({ code: 0, agents: ['codex'], config: { sandbox: { enabled: false } } });
  expect(result.notes).toContainEqual(expect.stringContaining('The sandbox is off'));
  expect(readdirSync(home)).toEqual([]);
});

test('init --uses leaves no placeholder', () => {
  const { cli, read } = fresh(NPM);
  const { written } = cli(['init', '--uses', ' my-org/bot@v1 ', '--json']);
  const texts = written.map(read).join();
  expect([written, texts.match(/OWNER|Save as/)]).toEqual([[WORKFLOW, SWEEP, CONFIG], null]);
  expect(texts.match(/uses: my-org\/bot@v1/g)).toHaveLength(3);
  expect(cli(['doctor', '--json'])).toMatchObject({
    problems: [],
    notes: expect.not.arrayContaining([expect.stringMatching(/sweep/)]),
  });
  expect(cli(['init', '--uses', 'a/b@v1\n  run: x', '--json']).error).toContain('owner/repo@ref');
});

test('init --verify writes one workflow that doctor passes, and init can add the rest later', () => {
  const { cli, read } = fresh(NPM);
  const { written, steps } = cli(['init', '--verify', '--uses', 'my-org/ai-al-gaib@v1', '--json']);
  expect([written, steps.join()]).toEqual([
    ['.github/workflows/ai-al-gaib-verify.yml'],
    expect.stringContaining('no secret'),
  ]);
  expect(read(written[0])).toMatch(/setup-node[^]*my-org\/ai-al-gaib@v1/);
  expect(cli(['doctor', '--json']).problems).toEqual([]);
  expect(cli(['init', '--json']).written).toEqual([WORKFLOW, SWEEP, CONFIG]);
});
