import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { temporary } from '../git/bench.js';
import { serve } from '../sandbox/bench.js';
import { hasBubblewrap } from '../world/tools.js';
import { sides } from './sides.js';

const make = (...paths: string[]) => paths.map((path) => `mkdir -p "$(dirname ${path})"; echo >> ${path}`).join('; ');
const inHome = (paths: string[]) => paths.map((path) => `~/${path}`);
const scripts = (base: string, head: string) => ({
  base: `cat > make.sh <<'END'\n${base}\nEND`,
  head: `cat > make.sh <<'END'\n${head}\nEND`,
});

const DOWNLOADS = [
  '.cache/pip/http-v2/a/b.body',
  '.cache/pip/wheels/cd/origin.json',
  '.cache/pip/wheels/cd/six.whl',
  '.cache/uv/wheels-v8/pypi/six/1.17.0-py3-none-any.http',
  '.cache/yarn/v6/npm-ms-2.1.3-574c-integrity/node_modules/ms/index.js',
  '.cargo/registry/cache/index/itoa-1.0.0.crate',
  '.gradle/caches/modules-2/files-2.1/junit/junit.jar',
  '.local/share/pnpm/store/v10/files/ab/cdef',
  '.m2/repository/junit/4/_remote.repositories',
  '.m2/repository/junit/4/junit-4.jar',
  '.npm/_cacache/content-v2/ab',
  'go/pkg/mod/cache/download/example.test/a/@v/v1.0.0.zip',
];
const BUILDS = [
  '.cache/go-build/ab/cdef-d',
  '.cache/pip/wheels/ab/app.whl',
  '.cache/uv/sdists-v11/path/ab/app.whl',
  '.cache/yarn/v6/.tmp/ab/index.js',
  '.cargo/bin/app',
  '.cargo/config.toml',
  '.gem/ruby/3.1.0/cache/app-1.gem',
  '.gradle/caches/build-cache-1/ab',
  '.local/bin/app',
  '.m2/repository/app/1/app-1.jar',
  '.npm/_npx/ab/index.js',
  'go/bin/app',
];
const FILL = `${make(...inHome([...DOWNLOADS, ...BUILDS]), 'target/.rustc_info.json', 'target/debug/app')}
  echo '{"archive_info": {}, "url": "https://example.test/six-1.tar.gz"}' > ~/.cache/pip/wheels/cd/origin.json
  echo '{"archive_info": {}, "url": "file:///dist/app-1.tar.gz"}' > ~/.cache/pip/wheels/ab/origin.json
  echo 'junit-4.jar>central=' > ~/.m2/repository/junit/4/_remote.repositories
  echo 'app-1.jar>=' > ~/.m2/repository/app/1/_remote.repositories`;
const LIST = 'test ! -e target; cd; find . -type f | cut -c3- | LC_ALL=C sort';

describe.for(hasBubblewrap ? [true, false] : [false])('with sandbox.enabled: %s', (enabled) => {
  test.for([
    ['a check', undefined, 'sh make.sh'],
    ['a check after set-up', 'true', 'sh make.sh'],
    ['set-up', 'sh make.sh', 'true'],
  ] as const)('of what %s leaves on the base, the head gets only the downloads', async ([, setup, check]) => {
    const { onBase, onHead } = await sides(scripts(FILL, ''), { setup, sandbox: { enabled } });
    expect((await onBase(check)).outcome).toBe('passed');
    expect((await onHead(LIST)).output.trim().split('\n')).toEqual(DOWNLOADS);
  });

  test('a second trial of the base gets nothing that the first one built', async () => {
    const { onBase } = await sides(scripts(FILL, ''), { setup: 'true', sandbox: { enabled } });
    await onBase('sh make.sh');
    expect((await onBase(LIST)).output.trim().split('\n')).toEqual(DOWNLOADS);
  });
});

test('no download is written through a link that set-up has made', async () => {
  const elsewhere = temporary();
  const { onBase, onHead } = await sides(scripts('', `ln -s ${elsewhere} ~/.npm`), {
    setup: 'sh make.sh',
    sandbox: { enabled: false },
  });
  await onHead('true');
  await onBase(make('~/.npm/_cacache/ab'));
  expect([(await onHead('test -L ~/.npm')).outcome, readdirSync(elsewhere)]).toEqual(['passed', []]);
});

test('without the sandbox, a cache that points to its tree serves no copy', async () => {
  const setup = 'mkdir ~/.cache; pwd > ~/.cache/project.pth';
  const { onHead } = await sides(scripts('', ''), { setup, sandbox: { enabled: false } });
  expect((await onHead('test "$(cat ~/.cache/project.pth)" = "$(pwd)"')).outcome).toBe('passed');
});

test("without the sandbox, Maven is told to install into the job's own home", async () => {
  const { onHead } = await sides(scripts('', ''), { sandbox: { enabled: false } });
  expect((await onHead('test "$MAVEN_OPTS" = "-Dmaven.repo.local=$HOME/.m2/repository"')).outcome).toBe('passed');
});

const RECORD = '~/.local/lib/python3.12/site-packages/ruff-1.dist-info/RECORD';

test.for([
  [make('node_modules/a/index.js', 'package-lock.json', '~/.npm/_logs/1.log'), true],
  [`${make(RECORD, '~/.local/bin/ruff')}; echo ../../../bin/ruff,sha256=a,1 > ${RECORD}`, true],
  [make(RECORD, '~/.local/bin/app'), false],
  [make('~/go/bin/app'), false],
  [make('~/.m2/repository/app/1/app-1-tests.jar'), false],
  [make('dist/app.js'), false],
] as const)('set-up that runs %s installs only dependencies: %s', async ([setup, expected]) => {
  expect(await (await sides(scripts('', ''), { setup })).installsOnly()).toBe(expected);
});

test('set-up that an outage disturbed says so, and is tried again', async () => {
  const statuses = [503];
  const { port, url } = await serve((response) => response.writeHead(statuses.shift() ?? 200).end());
  const setup = `curl -fsS ${url}`;
  const { onBase } = await sides(scripts('', ''), { setup, sandbox: { ports: [port] } });
  const why = `localhost:${String(port)} could not be reached`;
  expect(await onBase('true')).toMatchObject(hasBubblewrap ? { outcome: 'disturbed', why } : { outcome: 'failed' });
  expect((await onBase('true')).outcome).toBe('passed');
});

describe('where only the base is set up with sandbox.setup.env', () => {
  const APP = make('~/.local/bin/app');
  const NEEDS = 'test -n "$TOKEN"';
  const FETCH = `test -e ~/.npm/_cacache/ab || { ${NEEDS}; ${make('~/.npm/_cacache/ab')}; }`;
  const [onTop, alone] = [/on top of the base's/, /the base's was used/];

  test.for([
    ['still makes the program', `${FETCH}; ${APP}`, `${FETCH}; ${APP} # Changed.`, 'passed', /^$/],
    ['no longer makes it', `${FETCH}; ${APP}`, FETCH, 'failed', /^$/],
    ['breaks set-up', `${FETCH}; ${APP}`, 'false', 'no set-up', /^$/],
    ['mends set-up', 'false', APP, 'passed', /^$/],
    ['gets it only with the variable', `if ${NEEDS}; then ${APP}; fi`, `if ${NEEDS}; then :; fi`, 'passed', onTop],
    ['cannot be set up without the variable', `${NEEDS}; ${APP}`, NEEDS, 'passed', alone],
  ] as const)('a head that %s', async ([, base, head, expected, told]) => {
    const { onHead } = await sides(scripts(base, head), {
      setup: 'sh -e make.sh',
      sandbox: { setup: { internet: false, env: ['TOKEN'] } },
      env: { TOKEN: 'correct-horse-battery-staple' },
    });
    const { outcome, isSetUp, notRun } = await onHead('test -e ~/.local/bin/app');
    expect([isSetUp ? outcome : 'no set-up', notRun?.why ?? '']).toEqual([expected, expect.stringMatching(told)]);
  });
});

test.for([
  ['echo 2 > src/a.js', 'mkdir dist; cp src/b.js dist', true],
  ['echo 2 > src/a.js', 'cat src/a.js; touch -a -d @0 src/a.js', false],
  ['echo 2 > src/a.js', 'mkdir node_modules; ln src/a.js node_modules', false],
  ['mkdir src/new; echo > src/new/c.js', 'cat src/a.js', true],
  ['mkdir src/new; echo > src/new/c.js', 'ls src', false],
  ['echo > src/c.js', 'mkdir dist; cp src/b.js dist', false],
  ['echo > src/a.js.off', 'true', false],
  ['chmod +x src/a.js', 'true', false],
  ['rm src/a.js', 'true', false],
  ['echo {} > package.json', 'true', false],
] as const)('after `%s`, the set-up `%s` fits both sides: %s', async ([head, setup, fits]) => {
  const { fitsBothSides } = await sides({ base: 'mkdir src; echo 1 | tee src/a.js > src/b.js', head }, { setup });
  expect(await fitsBothSides()).toBe(fits);
});
