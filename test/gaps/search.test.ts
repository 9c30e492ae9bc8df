// The search for gaps, with the real test runners.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { workingCopy } from '../scenarios/sample.js';
import { hasCargo, hasGo, hasJava, hasRuby, TOOLCHAINS } from '../world/tools.js';

type Files = Record<string, string>;

async function verified(config: object, base: Files, head: Files) {
  const terminal = await workingCopy({
    files: base,
    agents: [],
    env: TOOLCHAINS,
    config: { setup: '', sandbox: { ports: [] }, ...config },
  });
  terminal.commit(head);
  const { code, proof, gaps, unseen, stderr } = await terminal.json('verify', 'HEAD^', 'HEAD');
  expect(code, stderr).toBe(0);
  return { proof, gaps: gaps.map(({ line, reason }) => `${line}: ${reason}`), unseen: unseen.map(({ why }) => why) };
}

describe('a line that no test runs, and a boundary that none holds, are found', () => {
  /** `$` in the code stands for two new lines, and in the tests for a new one. */
  const inLanguage = (
    isThere: boolean,
    check: string,
    [path, code, lines]: string[],
    [testPath, tests, added]: string[],
    others: Files = {},
  ) =>
    test.skipIf(!isThere)(`in ${path}`, async () => {
      const files = (more: string, test: string) => ({
        ...others,
        [path]: code.replace('$', more),
        [testPath]: tests.replace('$', test),
      });
      const { gaps, unseen } = await verified({ checks: { test: check } }, files('', ''), files(lines, added));
      const line = code.split('$')[0].split('\n').length;
      expect(unseen).toEqual([]);
      expect(gaps).toEqual([
        expect.stringMatching(`^${line + 1}: No test notices .*n >= 10\\b`),
        expect.stringMatching(`^${line}: No test ran this part of the line: return 1;?$`),
      ]);
    });

  inLanguage(
    true,
    'python3 -m unittest',
    ['fee.py', '\uFEFFdef fee(n):\r\n$    return n\r\n', '    if n == 7: return 1\r\n    if n > 10: return 0\r\n'],
    [
      'test_fee.py',
      'import unittest\nfrom fee import fee\nclass T(unittest.TestCase):\n    def test_a(self):\n        self.assertEqual(fee(2), 2)\n$',
      '    def test_b(self):\n        self.assertEqual(fee(20), 0)\n',
    ],
  );
  inLanguage(
    hasGo,
    'go test ./...',
    [
      'fee.go',
      'package fee\nfunc Fee(n int) int {\n$return n\n}\n',
      'if n == 7 { return 1 }\nif n > 10 { return 0 }\n',
    ],
    [
      'fee_test.go',
      'package fee\nimport "testing"\nfunc TestA(t *testing.T) { if Fee(2) != 2 { t.Fail() } }\n$',
      'func TestB(t *testing.T) { if Fee(20) != 0 { t.Fail() } }\n',
    ],
    { 'go.mod': 'module fee\n\ngo 1.20\n' },
  );
  inLanguage(
    hasCargo,
    'cargo test --tests',
    [
      'src/lib.rs',
      '#![no_std]\n#![deny(warnings)]\npub fn fee(n: u8) -> u8 {\n$n\n}\n',
      'if n == 7 { return 1; }\nif n > 10 { return 0; }\n',
    ],
    [
      'tests/fee.rs',
      '#[test]\nfn a() { assert_eq!(fee::fee(2), 2); }\n$',
      '#[test]\nfn b() { assert_eq!(fee::fee(20), 0); }\n',
    ],
    { '.gitignore': 'target\nCargo.lock\n', 'Cargo.toml': '[package]\nname = "fee"\nversion = "0.1.0"\n' },
  );
  inLanguage(
    hasRuby,
    'rspec',
    ['lib/fee.rb', 'def fee(n)\n$  n\nend\n', '  return 1 if n == 7\n  return 0 if n > 10\n'],
    [
      'spec/fee_spec.rb',
      'require "fee"\nRSpec.describe "fee" do\n  it("a") { expect(fee(2)).to eq(2) }\n$end\n',
      '  it("b") { expect(fee(20)).to eq(0) }\n',
    ],
  );
  inLanguage(
    hasJava,
    'javac -d "$HOME" Fee.java FeeTest.java && java -ea -cp "$HOME" FeeTest',
    [
      'Fee.java',
      'class Fee {\nstatic int fee(int n) {\n$return n;\n}\n}\n',
      'if (n == 7) return 1;\nif (n > 10) return 0;\n',
    ],
    [
      'FeeTest.java',
      'class FeeTest {\npublic static void main(String[] args) {\nassert Fee.fee(2) == 2;\n$}\n}\n',
      'assert Fee.fee(20) == 0;\n',
    ],
  );
});

describe('in JavaScript', () => {
  const CHECKS = { checks: { test: 'node --test' } };
  const code = (body: string) => `export function fee(n) {\n${body}\n}\n`;
  const tests = (from: string, ...cases: string[]) =>
    `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { fee } from '../${from}';\n${cases.map((each) => `test('${each}', () => assert.equal(${each}));\n`).join('')}`;
  const [OLD, NEW] = [code('  return n;'), code('  if (n % 2) return 0;\n  return n;')];
  const project = (from: string) => ({ 'src/fee.js': OLD, 'test/old.test.js': tests(from, 'fee(2), 2') });
  const fix = (from: string) => ({ 'src/fee.js': NEW, 'test/new.test.js': tests(from, 'fee(3), 0') });
  const PROVEN = { proof: 'proven', gaps: [], unseen: [] };

  test('code that runs only in a child process with no environment is seen', async () => {
    const child = (n: number, fee: number) =>
      `import assert from 'node:assert';\nimport { execFileSync } from 'node:child_process';\nimport { test } from 'node:test';\ntest('${n}', () => assert.equal(execFileSync(process.execPath, ['cli.js', '${n}'], { env: {}, encoding: 'utf8' }), '${fee}'));\n`;
    const cli = "import { fee } from './src/fee.js';\nprocess.stdout.write(String(fee(process.argv[2])));\n";
    const base = { 'src/fee.js': OLD, 'cli.js': cli, 'test/old.test.js': child(2, 2) };
    expect(await verified(CHECKS, base, { 'src/fee.js': NEW, 'test/new.test.js': child(3, 0) })).toEqual(PROVEN);
  });

  test('a copy that set-up installs is made anew, so what runs there is seen', async () => {
    const config = { ...CHECKS, setup: 'mkdir -p node_modules && cp src/fee.js node_modules/fee.mjs' };
    const refactor = { 'src/fee.js': code('  const fee = n;\n  return fee;') };
    expect(await verified(config, project('node_modules/fee.mjs'), refactor)).toEqual({ ...PROVEN, proof: 'kept' });
  });

  test('where the tests run a committed build, nothing is called untested, and that is said', async () => {
    const [base, head] = [
      { ...project('dist/fee.js'), 'dist/fee.js': OLD },
      { ...fix('dist/fee.js'), 'dist/fee.js': NEW },
    ];
    expect(await verified(CHECKS, base, head)).toEqual({ ...PROVEN, unseen: ['the tests may run a built copy of it'] });
  });

  test('a build that a check makes only once hides no mark, and lets no fault through', async () => {
    const config = { checks: { test: '[ -d made ] || cp -r src made; node --test' } };
    const base = { ...project('made/fee.js'), '.gitignore': 'made\n' };
    expect(await verified(config, base, fix('made/fee.js'))).toEqual(PROVEN);
  });

  test('a linter that runs before the tests does not keep the canary from proving a new name', async () => {
    const linter = "process.exit(Number(require('fs').readFileSync('test/new.test.js', 'utf8').includes('canary')))";
    const config = {
      setup: 'mkdir -p node_modules && cp linter.txt node_modules/eslint.cjs',
      checks: { test: '{ [ ! -e test/new.test.js ] || node node_modules/eslint.cjs; } && node --test' },
    };
    const head = {
      'src/word.js': "export const fee = () => 'free';\n",
      'test/new.test.js': tests('src/word.js', 'fee(), "free"'),
    };
    expect(await verified(config, { ...project('src/fee.js'), 'linter.txt': linter }, head)).toEqual(PROVEN);
  });

  test('where an old failure ends the tests early, nothing is called untested, and that is said', async () => {
    const checks = { test: 'node --test test/red.test.js test/first.test.js && node --test test/old.test.js' };
    const others = {
      'test/red.test.js': tests('src/fee.js', '1, 2'),
      'test/first.test.js': tests('src/fee.js', '1, 1'),
    };
    const refactor = { 'src/fee.js': code('  const fee = n;\n  return fee;') };
    expect(await verified({ checks }, { ...project('src/fee.js'), ...others }, refactor)).toMatchObject({
      gaps: [],
      unseen: ['a check fails before all of its tests have run'],
    });
  });

  test('a change that drops code which no test ran is no refactor', async () => {
    const base = { ...project('src/fee.js'), 'src/fee.js': code('  if (n === 9) globalThis.refund(n);\n  return n;') };
    expect(await verified(CHECKS, base, { 'src/fee.js': code('  return Number(n);') })).toMatchObject({
      proof: 'none',
    });
  });

  test('a deleted check is a gap, and no refactor', async () => {
    const base = { ...project('src/fee.js'), 'src/fee.js': code("  if (n < 0) throw new Error('no');\n  return n;") };
    expect(await verified(CHECKS, base, { 'src/fee.js': code('  return Number(n);') })).toMatchObject({
      proof: 'none',
      gaps: [expect.stringMatching(/^2: A check is deleted here/)],
    });
  });

  /** Its test asks for something else once it has failed, or once it has run. */
  const remembering = (file: string, when: string, assertion: string) => ({
    'src/fee.js': NEW,
    'test/new.test.js': `import fs from 'node:fs';\nconst isWarm = fs.existsSync(${file});\nif (${when}) fs.writeFileSync(${file}, '');\n${tests('src/fee.js', assertion)}`,
  });

  test('a test that fails on the old code only the first time proves nothing', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'lucky-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const head = remembering(JSON.stringify(join(folder, 'warm')), 'fee(3)', 'fee(isWarm ? 0 : 3), 0');
    const config = { ...CHECKS, sandbox: { enabled: false, ports: [] } };
    expect(await verified(config, project('src/fee.js'), head)).toMatchObject({ proof: 'weak' });
  });

  test('a test that is only misled by what it left behind is no matter of luck', async () => {
    const head = remembering('process.env.HOME + "/warm"', 'true', 'fee(isWarm ? 2 : 3), 0');
    expect(await verified(CHECKS, project('src/fee.js'), head)).toEqual(PROVEN);
  });

  test('a gap of a branch that is behind has the line of the branch', async () => {
    const files = { ...project('src/fee.js'), 'src/fee.js': `// Fees.\n\n${OLD}` };
    const terminal = await workingCopy({ files, agents: [], config: CHECKS });
    terminal.git('checkout', '-q', '-b', 'behind');
    terminal.commit({ 'src/fee.js': `// Fees.\n\n${NEW}` });
    terminal.git('checkout', '-q', 'main');
    terminal.commit({ 'src/fee.js': `// One.\n// Two.\n// Fees.\n\n${OLD}` });
    expect((await terminal.json('verify', 'main', 'behind')).gaps).toMatchObject([{ file: 'src/fee.js', line: 4 }]);
  });

  test('what the time limit cuts short is said, and fails nothing', async () => {
    const config = {
      checks: { test: 'if grep -q Mark src/fee.js; then sleep 600; fi; node --test' },
      limits: { checkMinutes: 0.2 },
    };
    const { proof, gaps, unseen } = await verified(config, project('src/fee.js'), fix('src/fee.js'));
    expect([proof, gaps, unseen]).toEqual(['proven', [], expect.arrayContaining(['the time limit was reached'])]);
  });
});
