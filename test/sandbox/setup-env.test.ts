import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Config } from '../../src/config/schema.js';
import { equipment } from '../../src/hosts/wiring.js';
import { createRedactor } from '../../src/text/redact.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench, serve } from './bench.js';

const TOKEN = 'dummy-registry-token';
const setup = { internet: false, env: ['NPM_TOKEN'] };
const isSetup = true;

describe.each([true, false])('sandbox.setup.env, with sandbox.enabled %s,', (enabled) => {
  const test = it.skipIf(enabled && !hasBubblewrap);

  test('is empty for every job but set-up', async () => {
    const { sh } = bench().open({ enabled, setup }, { NPM_TOKEN: TOKEN });
    expect((await sh('echo "${NPM_TOKEN-unset}"', { isSetup })).output).toBe(`${TOKEN}\n`);
    expect((await sh('echo "${NPM_TOKEN-unset}"')).output).toBe('\n');
  });

  test("never holds the run's own token", async () => {
    const { open, logged } = bench();
    const { sh } = open({ enabled, setup }, { NPM_TOKEN: TOKEN, GITHUB_TOKEN: TOKEN });
    expect((await sh('env', { isSetup })).output).not.toContain(TOKEN);
    expect(logged).toEqual([expect.stringContaining('sandbox.setup.env: NPM_TOKEN is not passed on')]);
  });

  test('fails set-up if it is an ordinary word that the dependencies are full of', async () => {
    const { sh } = bench().open({ enabled, setup: { internet: false, env: ['MODE'] } }, { MODE: 'production' });
    const { code, output } = await sh('for n in $(seq 11); do echo "if (production)" > $n.js; done', { isSetup });
    expect([code, output]).toEqual([1, expect.stringMatching(/from 11 files.*move it to sandbox\.env/)]);
  });

  test('is removed from what set-up leaves behind, even if it fails', async () => {
    const { open, place, logged, write } = bench();
    const outside = write('outside', TOKEN);
    const script = `
      echo "a=$NPM_TOKEN;" > .npmrc; chmod 400 .npmrc
      mkdir ~/closed; printf "me:$NPM_TOKEN" | base64 > ~/closed/auth; chmod 0 ~/closed/auth ~/closed
      { head -c 4194300 /dev/zero; echo $NPM_TOKEN; } > large
      mkdir -p "cache-$NPM_TOKEN/a"; ln -s $NPM_TOKEN link; ln -s ${outside} other; mkfifo pipe; exit 1`;
    await open({ enabled, setup }, { NPM_TOKEN: TOKEN }).sh(script, { isSetup });

    const text = (...path: string[]) => readFileSync(join(...path), 'utf8');
    expect(text(place.tree, '.npmrc')).toBe(`a=${'*'.repeat(TOKEN.length)};\n`);
    expect(statSync(join(place.tree, '.npmrc')).mode & 0o777).toBe(0o400);
    expect(text(place.home, 'closed/auth')).toMatch(/^bWU6\*{26}/);
    expect(text(place.tree, 'large').includes(TOKEN)).toBe(false);
    expect(readdirSync(place.tree)).toEqual(['.npmrc', 'large', 'other', 'pipe']);
    expect(text(outside)).toBe(TOKEN);
    expect(logged).toEqual([expect.stringMatching(/^Set-up left a value of sandbox.setup.env in .*\.npmrc/)]);
    expect(logged.join()).not.toContain(TOKEN);
  });
});

describe.skipIf(!hasBubblewrap)('a private registry', () => {
  it.each(['the project', 'the runner', 'npm config set'])('gets the token that %s names', async (where) => {
    const { at, place, write, open } = bench();
    write('package/package.json', JSON.stringify({ name: 'answer', version: '1.0.0' }));
    execFileSync('tar', ['czf', 'answer.tgz', 'package'], { cwd: at('.') });
    const registry = await serve((response, { headers }) =>
      response.writeHead(headers.authorization === `Bearer ${TOKEN}` ? 200 : 401).end(readFileSync(at('answer.tgz'))),
    );
    const key = `${registry.url.slice('http:'.length)}/:_authToken`;
    const login = `${key}=\${NPM_TOKEN}\n`;
    write('home/.npmrc', `registry=${registry.url}\n${where === 'the runner' ? login : ''}`);
    write(join(place.tree, '.npmrc'), where === 'the project' ? login : '');
    const { sh } = open({ setup }, { NPM_TOKEN: TOKEN });

    const configure = where === 'npm config set' ? `npm config set ${key} $NPM_TOKEN &&` : '';
    const install = `${configure} npm install --no-audit --no-update-notifier ${registry.url}/answer.tgz`;
    expect((await sh(install, { isSetup })).output).toContain('added 1 package');
    const later = await sh(
      `npm ls --parseable --no-update-notifier; env | grep ${TOKEN}; grep -rl ${TOKEN} . ~ /var/tmp`,
    );
    expect(later.output).toBe(`${place.tree}\n${place.tree}/node_modules/answer\n`);
  });

  it('is named with its password to set-up, and without it to checks', async () => {
    const env = { PIP_INDEX_URL: `https://me:${TOKEN}@pip.test/simple` };
    const { sh } = bench().open({ setup: { internet: false, env: ['PIP_INDEX_URL'] } }, env);
    await sh('echo $PIP_INDEX_URL | cut -d: -f3 > left', { isSetup });
    expect((await sh('echo $PIP_INDEX_URL; cat left')).output).toMatch(/^https:\/\/pip.test\/simple\n\*+@pip.test/);
  });
});

it('is redacted whatever its name, and so is the password in it', () => {
  const { folder } = bench();
  const config = Config.parse({ sandbox: { setup: { env: ['ACME', 'INDEX'] } } });
  const env = { ACME: TOKEN, INDEX: 'https://me:dummy%2Fpassword@pip.test' };
  const machine = { env, folder, hidden: [], log: () => undefined, keys: 'inputs', toolCache: folder } as const;
  const { sandbox, redactor } = equipment(config, machine, createRedactor([]));
  sandbox(config.sandbox);
  expect(redactor.line(`${TOKEN} dummy/password`)).toBe('[redacted] [redacted]');
});
