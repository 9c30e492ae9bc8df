import { describe, expect, test } from 'vitest';
import type { Service } from '../../src/change/terms.js';
import { hasBubblewrap, hasDatabases } from '../world/tools.js';
import { sides } from './sides.js';

const source = { file: 'ci.yml', job: 'test' };
const service = (image: string, env: Service['env'] = {}, port?: number): Service => ({
  name: 'db',
  source,
  image,
  env,
  port,
});
const NO_CHANGE = { base: 'touch a', head: 'touch b' };

describe.skipIf(!hasBubblewrap || !hasDatabases)('a service', () => {
  test("PostgreSQL has the image's user, and keeps what one trial wrote for that trial alone", async () => {
    const env = { POSTGRES_USER: 'App', POSTGRES_PASSWORD: `it's "$x"`, POSTGRES_DB: 'a "b"-c' };
    const psql = `PGPASSWORD='it'\\''s "$x"' psql -h db -p 5544 -U App -d 'a "b"-c' -qAt`;
    const { onBase, onHead, installsOnly } = await sides(
      {
        base: 'echo "create table t (v text)" > schema.sql',
        head: `echo "; insert into t values ('head')" >> schema.sql`,
      },
      { setup: `${psql} -f schema.sql`, sandbox: { services: [service('postgres:99-alpine', env, 5544)] } },
    );
    const [add, list] = [`${psql} -c "insert into t values ('check')"`, `${psql} -c 'select v from t'`];
    expect(await onHead(add, list)).toMatchObject({
      output: 'head\ncheck',
      notRun: {
        what: 'PostgreSQL 99',
        why: expect.stringMatching(/^is not on this machine, so PostgreSQL [\d.]+ was used$/) as unknown,
      },
    });
    expect((await onHead(list)).output).toBe('head');
    expect((await onBase(`${list}; PGPASSWORD=no psql -h localhost -p 5544 -U App`)).output).toMatch(
      /^psql: .*password authentication failed/,
    );
    expect(await installsOnly()).toBe(false);
  });

  test('PostgreSQL may be given a database that it has already', async () => {
    const services = [service('postgres', { POSTGRES_PASSWORD: 'a', POSTGRES_DB: 'template1' })];
    const { onHead } = await sides(NO_CHANGE, { sandbox: { services } });
    expect((await onHead("PGPASSWORD=a psql -h db -U postgres -d template1 -qAtc 'select 1'")).output).toBe('1');
  });

  test("MySQL has the image's accounts, and Redis keeps its keys from one check to the next", async () => {
    const env = { MYSQL_ROOT_PASSWORD: 'root', MYSQL_USER: 'app', MYSQL_PASSWORD: "a'b\\", MYSQL_DATABASE: 'my_app' };
    const services = [service('mysql', env), { ...service('redis', { REDIS_PASSWORD: 'ignored' }), name: 'cache' }];
    const { onHead, installsOnly } = await sides(NO_CHANGE, { setup: 'true', sandbox: { services } });
    const { output } = await onHead(
      `MYSQL_PWD="a'b\\\\" mysql -h 127.0.0.1 -u app my_app -e 'create table t select 1 v'; redis-cli set k 2`,
      `MYSQL_PWD=root mysql -h db -u root -Ne 'select v from my_app.t'; redis-cli -h cache get k`,
    );
    expect(output).toBe('1\n2');
    expect(await installsOnly()).toBe(true);
  });

  test('that crashes leaves the check with no result, and the next trial is not harmed', async () => {
    const { onHead } = await sides(NO_CHANGE, { sandbox: { services: [service('redis')] } });
    const crash = `kill -9 $(redis-cli info server | sed -n 's/process_id:\\([0-9]*\\).*/\\1/p'); redis-cli ping || true`;
    expect(await onHead(crash)).toMatchObject({
      outcome: 'disturbed',
      why: 'service db (redis) stopped with "SIGKILL"',
    });
    expect(await onHead('redis-cli ping')).toMatchObject({ outcome: 'passed', output: 'PONG', notRun: undefined });
  });

  test.each([
    [service('postgis/postgis:16', {}, 5432), /without additions.*sandbox\.ports/],
    [service('postgres'), /no POSTGRES_PASSWORD/],
    [
      service('postgres', { POSTGRES_PASSWORD: 'a', POSTGRES_INITDB_ARGS: '--nonsense$LET_IN' }),
      /PostgreSQL said ".*nonsense'"/,
    ],
  ])('that cannot be started is named, and no command that counts on it passes: %j', async (broken, why) => {
    const fromCi = [{ name: 'test', command: 'echo skipped', source }];
    const { onHead } = await sides(NO_CHANGE, {
      fromCi,
      sandbox: { services: [broken], env: ['LET_IN'] },
      env: { LET_IN: 'secret' },
    });
    const named = { why: expect.stringMatching(why) as unknown };
    expect(await onHead('echo skipped')).toMatchObject({ outcome: 'disturbed', ...named });
    expect(await onHead('psql -h localhost || echo skipped')).toMatchObject({ outcome: 'disturbed', ...named });
    expect(await onHead('echo linted')).toMatchObject({ outcome: 'passed', notRun: named });
  });
});

test("without the sandbox no service starts, and only a configured check may use the machine's own server", async () => {
  const config = { file: 'config.yml' };
  const services = [service('redis'), { ...service('redis'), source: config }];
  const fromCi = [
    { name: 'test', command: 'true', source },
    { name: 'own', command: 'false', source: config },
  ];
  const { onHead } = await sides(NO_CHANGE, { fromCi, sandbox: { enabled: false, services } });
  const results = [await onHead('true'), await onHead('false'), await onHead('echo Connection refused; false')];
  expect(results.map(({ outcome }) => outcome)).toEqual(['disturbed', 'failed', 'disturbed']);
});
