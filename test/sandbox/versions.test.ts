import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Toolchains } from '../../src/change/terms.js';
import type { Env } from '../../src/gateway/access.js';
import type { Machine } from '../../src/sandbox/job.js';
import { fits, nearest, rangeOf, versionIn } from '../../src/sandbox/ranges.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench, serve } from './bench.js';

const releases = (list: string) => list.split(' ').map((text) => ({ version: versionIn(text) ?? [] }));

it.each([
  ['22', '22.3.1', '20.22.0'],
  ['v22.3', '22.3.1', '22.30.0'],
  ['1.24.x', '1.24.7', '1.2.4'],
  ['3.1', '3.1.5', '3.10.0'],
  ['^20.19.0 || >= 22.12', '24.0.0', '22.11.0'],
  ['^1.22', '1.25.0', '1.21.9'],
  ['~1.22.3', '1.22.9', '1.23.0'],
  ['>=3.9, <3.13', '3.12.9', '3.13.0'],
  ['>=3.9,!=3.10.*', '3.11.0', '3.10.2'],
  ['~=3.10', '3.13.0', '4.0.0'],
  ['==3.11.*', '3.11.7', '3.12.0'],
  ['18 - 20', '20.9.0', '21.0.0'],
  ['>20', '21.0.0', '20.9.0'],
  ['17.0.2+8', '17.0.2', '17.0.3'],
])('%s is met by %s, and not by %s', (range, good, bad) => {
  expect([good, bad].map((text) => fits(versionIn(text) ?? [], range))).toEqual([true, false]);
});

it.each(['nightly', 'pypy3.10', 'pypy-3.10', '${{ matrix.node }}', '3.10; touch a'])('%s is no range', (range) => {
  expect(fits([3, 10, 0], range)).toBe(false);
});

it.each([
  ['26', '24.3.0'],
  ['18', '20.20.2'],
  ['21.x', '22.9.0'],
  ['22.11.0', '22.9.0'],
  ['nightly', '24.3.0'],
])('the nearest to %s is %s', (range, version) => {
  expect(nearest(releases('20.20.2 22.1.0 24.3.0 22.9.0'), range)?.version.join('.')).toBe(version);
});

it.each([
  ['lts/*', 1, '24'],
  ['lts/-1', 1, '22'],
  ['lts/iron', 1, '20'],
  ['latest', 1, '25'],
  ['oldstable', 2, '24.3'],
])('%s stands for a release', (alias, parts, range) => {
  expect(rangeOf(alias, releases('22.1.0 25.0.0 24.3.0 24.3.1'), parts)).toBe(range);
});

describe.skipIf(!hasBubblewrap)('a job', () => {
  /** A machine whose toolchains are scripts that print their version. */
  function machine() {
    const made = bench();
    const { at, script, open } = made;
    const install = (program: string, version: string) => script(program, `echo ${version}`);
    install('bin/node', 'v20.1.0');
    install('bin/python3', 'Python 3.11.7');
    const run = async (toolchains: Toolchains, command: string, env: Env = {}, more: Partial<Machine> = {}) => {
      const given = { PATH: `${at('bin')}:${process.env.PATH ?? ''}`, RUNNER_TOOL_CACHE: at('cache'), ...env };
      const { sh, shortfalls } = open({ toolchains }, given, more);
      const { output } = await sh(command);
      const said = await shortfalls(new AbortController().signal);
      return [output.trim(), ...said.map(({ what, why }) => `${what} ${why}`)];
    };
    return { ...made, install, run };
  }

  it('gets the Node that is asked for, or else the nearest, which is said', async () => {
    const { install, run } = machine();
    for (const version of ['20.9.0', '22.1.0', '22.10.0'])
      install(`cache/node/${version}/${process.arch}/bin/node`, version);
    install('home/.nvm/versions/node/v24.3.0/bin/node', '24.3.0');
    expect(await Promise.all(['>=18', ' 22.X\r', 'lts/*', '26'].map((node) => run({ node }, 'node')))).toEqual([
      ['v20.1.0'],
      ['22.10.0'],
      ['24.3.0'],
      ['24.3.0', 'Node 26 is not on this machine, so 24.3.0 was used'],
    ]);
  });

  it('gets its Python, Java and Rust, with the variables that lead to them', async () => {
    const { at, install, script, write, run } = machine();
    install('home/.pyenv/versions/3.13.0/bin/python3', '3.13.0');
    install('home/.pyenv/versions/3.13.1rc1/bin/python3', 'early');
    install('jdk/bin/javac', 'javac 1.7.0_80');
    write('jdk/release', 'JAVA_VERSION="1.7.0_80"\n');
    write('home/.rustup/toolchains/stable-x86_64-unknown-linux-gnu/a', '');
    script('bin/rustc', 'echo rustc 1.95.0');
    const asked = { python: '3.13', java: '7', rust: '1.95' };
    expect(
      await run(asked, 'python3; javac; echo $JAVA_HOME $RUSTUP_TOOLCHAIN', { JAVA_HOME_7_X64: at('jdk') }),
    ).toEqual([`3.13.0\njavac 1.7.0_80\n${at('jdk')} stable-x86_64-unknown-linux-gnu`]);
    expect(
      await run({ rust: 'nightly' }, 'echo $JAVA_HOME', { PATH: `${at('jdk/bin')}:${at('bin')}:/usr/bin:/bin` }),
    ).toEqual([at('jdk'), 'Rust nightly is not on this machine, so 1.95.0 was used']);
  });

  it('gets a Node from the mirror if its checksum is right, and cannot change it', async () => {
    const { at, install, write, run } = machine();
    const name = `node-v26.2.0-${process.platform}-${process.arch}`;
    install(`mirror/v26.2.0/${name}/bin/node`, 'fetched');
    execSync(`tar -czf ${name}.tar.gz ${name}; sha256sum *.gz > SHASUMS256.txt`, { cwd: at('mirror/v26.2.0') });
    write('mirror/index.tab', 'version\tdate\nv27.0.0\t2027\nv26.2.0\t2026\nv26.1.0\t2026\n');
    const { url } = await serve((response, request) => response.end(readFileSync(at(`mirror${request.url ?? ''}`))));
    const tryIt = () => run({ node: '26' }, 'node; test -w $(which node) && echo open', { NODEJS_ORG_MIRROR: url });
    expect(await tryIt()).toEqual(['fetched']);
    write(`mirror/v26.2.0/SHASUMS256.txt`, `${'0'.repeat(64)}  ${name}.tar.gz\n`);
    expect(await tryIt()).toEqual(['v20.1.0', 'Node 26 is not on this machine, so 20.1.0 was used']);
  });

  it("may raise its Go, and finds uv's Pythons while it has a folder of its own for more", async () => {
    const { at, install, run } = machine();
    install('uv/cpython-3.99.0-linux-x86_64-gnu/bin/python3.99', 'found');
    const env = { GOTOOLCHAIN: 'local', UV_PYTHON_INSTALL_DIR: at('uv') };
    expect(await run({}, 'python3.99; echo $GOTOOLCHAIN ${UV_PYTHON_INSTALL_DIR-home}', env)).toEqual([
      'found\nauto home',
    ]);
  });

  it('gets a Python from uv where set-up has the internet', async () => {
    const { script, run } = machine();
    script('bin/uv', 'mkdir -p $5/a/bin; echo "echo from uv $7" > $5/a/bin/python3; chmod +x $5/a/bin/python3');
    expect(await run({ python: '3.99' }, 'python3', {}, { opensSetup: true })).toEqual(['from uv 3.99']);
    expect(await run({ python: '3.99' }, 'python3')).toEqual([
      'Python 3.11.7',
      'Python 3.99 is not on this machine, so 3.11.7 was used',
    ]);
  });
});
