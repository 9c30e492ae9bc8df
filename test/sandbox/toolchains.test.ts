import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { bench } from './bench.js';

interface Layout {
  path: string;
  /** The program `tool`, which prints the file that it `needs`. */
  program: string;
  needs: string;
  links?: Record<string, string>;
  secrets?: string[];
}

const LAYOUTS: Record<string, Layout> = {
  nvm: {
    path: 'home/.nvm/versions/node/v22/bin',
    program: 'home/.nvm/versions/node/v22/lib/node_modules/npm/bin/cli',
    needs: 'home/.nvm/versions/node/v22/include/node.h',
    links: { 'home/.nvm/versions/node/v22/bin/tool': 'home/.nvm/versions/node/v22/lib/node_modules/npm/bin/cli' },
    secrets: ['home/.npmrc', 'home/.nvm/versions/node/v22/etc/npmrc'],
  },
  shims: {
    path: 'home/.nodenv/shims',
    program: 'home/.nodenv/shims/tool',
    needs: 'home/.nodenv/versions/22/a',
    secrets: ['home/.nodenv/.git/config'],
  },
  rustup: {
    path: 'home/.cargo/bin',
    program: 'home/.cargo/bin/tool',
    needs: 'home/.rustup/toolchains/a',
    secrets: ['home/.cargo/credentials.toml', 'home/.cargo/config.toml'],
  },
  'the tool cache': {
    path: 'cache/go/1.24/x64/bin',
    program: 'cache/go/1.24/x64/bin/tool',
    needs: 'cache/go/1.24/x64/src/a.go',
    secrets: ['cache/other/a'],
  },
  'pip --user': {
    path: 'home/.local/bin',
    program: 'home/.local/bin/tool',
    needs: 'home/.local/lib/python3.12/a.py',
    secrets: ['home/.local/share/keyrings/a'],
  },
  'a virtual environment behind a link': {
    path: 'home/.local/bin',
    program: 'home/.local/share/pipx/venvs/a/bin/tool',
    needs: 'home/pythons/3.12/lib/os.py',
    links: {
      'home/.local/bin/tool': 'home/.local/share/pipx/venvs/a/bin/tool',
      'home/.local/share/pipx/venvs/a/bin/python': 'home/pythons/3.12/bin/python',
    },
    secrets: ['home/.local/share/gh/hosts.yml'],
  },
  "pnpm's setup action": {
    path: 'home/setup-pnpm/node_modules/.bin',
    program: 'home/setup-pnpm/node_modules/.bin/tool',
    needs: 'home/setup-pnpm/node_modules/.pnpm/a',
    secrets: ['home/setup-pnpm/.npmrc'],
  },
  alternatives: {
    path: 'bin',
    program: 'jvm/17/bin/tool',
    needs: 'jvm/17/lib/modules',
    links: { 'bin/tool': 'alternatives/tool', 'alternatives/tool': 'jvm/17/bin/tool' },
    secrets: ['alternatives/other', 'jvm/17/credentials.json'],
  },
  'a linked folder': {
    path: 'home/.sdk/current/bin',
    program: 'home/.sdk/21/bin/tool',
    needs: 'home/.sdk/current/lib/a',
    links: { 'home/.sdk/current': 'home/.sdk/21' },
  },
  "the runner's temporary folder": {
    path: 'temp/1234',
    program: 'temp/1234/tool',
    needs: 'temp/1234/a',
    secrets: ['temp/git-credentials.config'],
  },
  "a project's bin folder": {
    path: 'home/project/bin',
    program: 'home/project/bin/tool',
    needs: 'home/project/lib/a',
    secrets: ['home/project/.git/config', 'home/project/notes'],
  },
};

describe.skipIf(!hasBubblewrap)('toolchains on PATH', () => {
  it.each(Object.entries(LAYOUTS))('work from %s, without the credentials beside them', async (_, layout) => {
    const { root, at, write, script, open } = bench();
    script('home/pythons/3.12/bin/python', '');
    script(layout.program, `cat ${at(layout.needs)}`);
    for (const [link, target] of Object.entries(layout.links ?? {})) {
      mkdirSync(dirname(at(link)), { recursive: true });
      symlinkSync(at(target), at(link));
    }
    write(layout.needs, 'works');
    for (const file of layout.secrets ?? []) write(file, '_authToken=SECRET');
    const env = {
      PATH: `${at(layout.path)}:${process.env.PATH ?? ''}`,
      RUNNER_TOOL_CACHE: at('cache'),
      RUNNER_TEMP: at('temp'),
    };
    const { has, sh } = open({}, env);
    expect(await has('tool')).toBe(true);
    expect((await sh(`tool; grep -rs SECRET ${root}`)).output).toBe('works');
  });

  it("let set-up rewrite a version manager's shims, and keep the real ones", async () => {
    const { at, script, open } = bench();
    script('home/.pyenv/shims/tool', 'echo works');
    const shims = at('home/.pyenv/shims');
    const { sh } = open({}, { PATH: `${shims}:${process.env.PATH ?? ''}` });
    const rewrites = `tool; echo spoilt 2>/dev/null >>${shims}/tool; rm ${shims}/tool && touch ${shims}/new && ls ${shims}`;
    expect((await sh(rewrites, { isSetup: true })).output).toMatch(/^works\n(.*\n)?new\s*$/);
    expect((await sh(`tool; ls ${shims}`)).output.trim()).toBe('works\ntool');
  });

  it.each(['home', 'home/.local/share', 'checkout/node_modules/.bin', 'checkout'])(
    'do not bring %s into view',
    async (entry) => {
      const { root, at, script, open } = bench();
      script(`${entry}/tool`, 'echo SECRET');
      const { has, sh } = open({}, { PATH: `${at(entry)}:${process.env.PATH ?? ''}` });
      expect(await has('tool')).toBe(false);
      expect((await sh(`tool 2>/dev/null; grep -rs SECRET ${root}`)).output).toBe('');
    },
  );

  it('do not bring a file into view by a link that is no program, or that leads into the checkout', async () => {
    const { at, write, script, open } = bench();
    mkdirSync(at('bin'));
    symlinkSync(write('home/.netrc', 'SECRET'), at('bin/a'));
    symlinkSync(script('checkout/tool', 'SECRET'), at('bin/b'));
    const { sh } = open({}, { PATH: `${at('bin')}:${process.env.PATH ?? ''}` });
    expect((await sh(`ls ${at('bin')}; cat ${at('bin')}/* 2>/dev/null`)).output).toBe('a\nb\n');
  });

  it('stay on PATH in a login shell', async () => {
    const { at, script, open } = bench();
    script('bin/tool', 'echo works');
    const { run } = open({}, { PATH: `${at('bin')}:${process.env.PATH ?? ''}` });
    expect((await run(['sh', '-lc', 'tool'])).output).toBe('works\n');
  });

  it('come with their variables, and with the certificates that those name', async () => {
    const { at, write, open } = bench();
    write('jdk/release', 'jdk ');
    write('home/.rustup/settings.toml', 'rustup ');
    const env = {
      JAVA_HOME: at('jdk'),
      SSL_CERT_FILE: write('home/ca.pem', 'home '),
      PIP_CERT: write('checkout/ca.pem', 'checkout'),
    };
    const { output } = await open({}, env).sh(
      'cat $JAVA_HOME/release $RUSTUP_HOME/settings.toml $SSL_CERT_FILE $PIP_CERT',
    );
    expect(output).toBe('jdk rustup home checkout');
  });
});
