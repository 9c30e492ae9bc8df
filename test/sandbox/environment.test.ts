import { describe, expect, it } from 'vitest';
import { readRegistries } from '../../src/sandbox/registries.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench } from './bench.js';

const RUNNER = {
  GITHUB_TOKEN: 'SECRET-github',
  'INPUT_ANTHROPIC-API-KEY': 'SECRET-model',
  INPUT_STAGE: 'SECRET-stage',
  ACTIONS_RUNTIME_TOKEN: 'SECRET-runtime',
  AWS_SECRET_ACCESS_KEY: 'SECRET-aws',
  NODE_AUTH_TOKEN: 'SECRET-github',
  HTTPS_PROXY: 'http://me:SECRET@127.0.0.1:1',
  http_proxy: 'me:SECRET@127.0.0.1:1',
  PIP_INDEX_URL: 'https://me:SEC@RET@pypi.example.com/simple',
  GOPROXY: 'https://SECRET@go.example.com,https://me:SECRET@go2.example.com|direct',
  LANG: 'ko_KR.UTF-8',
  TZ: 'Asia/Seoul',
  DATABASE_URL: 'postgres://localhost/test',
};

describe.each([true, false])('the environment, with sandbox.enabled %s', (enabled) => {
  const test = it.skipIf(enabled && !hasBubblewrap);

  test('comes from an allow-list, without the credentials in proxy and registry addresses', async () => {
    const { place, open } = bench();
    const { output } = await open({ enabled }, RUNNER).run(['env']);
    expect(output).not.toMatch(/SEC|RET@|DATABASE_URL|^TERM=/m);
    expect(output.split('\n')).toEqual(
      expect.arrayContaining([
        ...['LANG=ko_KR.UTF-8', 'TZ=Asia/Seoul', 'CI=true', 'GIT_TERMINAL_PROMPT=0', `HOME=${place.home}`],
        ...[
          'PIP_INDEX_URL=https://pypi.example.com/simple',
          enabled
            ? expect.stringMatching(/^GOPROXY=http:.*\/go\/1\|direct$/)
            : 'GOPROXY=https://go.example.com,https://go2.example.com|direct',
        ],
      ]),
    );
  });

  test('has what sandbox.env names, but never our own secrets under any name', async () => {
    const { logged, open } = bench();
    const ours = ['GITHUB_TOKEN', 'INPUT_ANTHROPIC-API-KEY', 'INPUT_STAGE', 'ACTIONS_RUNTIME_TOKEN', 'NODE_AUTH_TOKEN'];
    const { output } = await open({ enabled, env: [' DATABASE_URL ', 'UNSET', ...ours] }, RUNNER).run(['env']);
    expect(output).toContain('DATABASE_URL=postgres://localhost/test');
    expect(output).not.toContain('SECRET');
    expect(logged.map((line) => line.split(' ')[1])).toEqual(['UNSET', ...ours]);
  });

  test("takes the launch's variables last, and they reach the command alone", async () => {
    const env = { HOME: '/elsewhere', NODE_OPTIONS: '--no-such-flag', WORDS: "é 'a'\nb" };
    const { output } = await bench()
      .open({ enabled })
      .start({ launch: () => ({ command: ['sh', '-c', 'echo "$HOME $WORDS"'], env }) });
    expect(output).toBe("/elsewhere é 'a'\nb\n");
  });
});

it.skipIf(!hasBubblewrap)('shows no outside process in /proc, and no secret in those inside', async () => {
  const { sh } = bench().open({}, RUNNER);
  expect((await sh('echo /proc/[0-9]*')).output.trim().split(' ')).toHaveLength(3);
  const { output } = await sh('cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline');
  expect(output).toContain('CI=true');
  expect(output).not.toMatch(/SECRET|VITEST/);
});

describe("the runner's registry settings", () => {
  const lines = [
    'registry = "https://me:SECRET@npm.example.com/all/"',
    '  @acme:registry=https://acme.example.com:8443 ; ours',
    '@other:registry=https://other.example.com/${TOKEN}/',
    '//npm.example.com/:_authToken=SECRET',
    '//acme.example.com:8443/:_authToken=${ACME_TOKEN}',
    '; registry=https://old.example.com',
  ];

  it.each([
    ['clean text', lines.join('\n')],
    ['CRLF and a BOM', `\uFEFF${lines.join('\r\n')}\r\n`],
  ])('are read from an npmrc in %s, without its tokens', (_, text) => {
    const { at, write } = bench();
    write('home/.npmrc', text);
    const { npmrc, urls } = readRegistries({ HOME: at('home') }, []);
    expect(npmrc).toBe('registry=https://npm.example.com/all/\n@acme:registry=https://acme.example.com:8443\n');
    expect(urls.map(({ host }) => host).filter((host) => host.includes('example'))).toEqual([
      'npm.example.com',
      'acme.example.com:8443',
    ]);
  });

  it('keep a login that only refers to a variable of sandbox.env', () => {
    const { npmrc } = readRegistries({ NPM_CONFIG_USERCONFIG: bench().write('npmrc', lines.join('\n')) }, [
      'ACME_TOKEN',
    ]);
    expect(npmrc).toContain('//acme.example.com:8443/:_authToken=${ACME_TOKEN}\n');
    expect(npmrc).not.toContain('SECRET');
  });

  it("are read from pip's own file", () => {
    const { at, write } = bench();
    write('home/.config/pip/pip.conf', '[global]\nindex-url = https://me:SECRET@pypi.example.com/simple\n');
    expect(readRegistries({ HOME: at('home') }, []).env.PIP_INDEX_URL).toBe('https://pypi.example.com/simple');
  });
});

it.skipIf(!hasBubblewrap)("the user's account has the job's home, as HOME does", async () => {
  const { place, open } = bench();
  const { output } = await open({ enabled: true }).run([process.execPath, '-p', 'os.userInfo().homedir']);
  expect(output.trim()).toBe(place.home);
});
