import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { privateSettings } from '../../src/sandbox/hidden.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench } from './bench.js';

describe.skipIf(!hasBubblewrap)('the files a job sees', () => {
  it.each([
    ['by themselves', false],
    ['below a folder that is shown', true],
  ])("hides the home, the checkout, the run's and the runner's folders %s", async (_, below) => {
    const { root, at, folder, write, open } = bench();
    const env = {
      RUNNER_TEMP: at('work/_temp'),
      RUNNER_WORKSPACE: at('work/repo'),
      GITHUB_ENV: write('commands/env', 'SECRET'),
      GITHUB_OUTPUT: write('commands/output', 'SECRET'),
      GITHUB_EVENT_PATH: write('event.json', 'SECRET'),
    };
    const files = [
      'home/.netrc',
      'checkout/.git/config',
      'work/_temp/a',
      'work/repo/a',
      'work/_actions/a',
      join(folder, 'other/a'),
    ];
    for (const file of files) write(file, 'SECRET');
    write('plain', 'VISIBLE');
    const { output } = await open({}, env).sh(`grep -rsh -e SECRET -e VISIBLE ${root}`, {
      readable: below ? [root] : [],
    });
    expect(output).toBe(below ? 'VISIBLE\n' : '');
  });

  it('shows nothing of /run, /var, /home or /root, and not the shadow file even to root', async () => {
    const { sh } = bench().open(
      {},
      {
        PATH: process.env.PATH?.split(':')
          .filter((each) => !/^\/(home|root|run|var)\//.test(each))
          .join(':'),
      },
    );
    const { output } = await sh('find /run /var /home /root -type f 2>/dev/null; cat /etc/shadow 2>/dev/null');
    const ours = (file: string) => file.startsWith('/run/ai-al-gaib/') || /^\/(home|root)\/.*(node|nvm)/.test(file);
    expect(output.split('\n').filter((file) => file && !ours(file))).toEqual([]);
  });

  it('hides a socket in a folder that is shown', async () => {
    const { at, write, open } = bench();
    write('tools/readme', '');
    const server = createServer().listen(at('tools/daemon.sock'));
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const result = await open().sh(`test -e ${at('tools/readme')} && ! test -S ${at('tools/daemon.sock')}`, {
      readable: [at('tools')],
    });
    expect(result.code).toBe(0);
  });

  it('lets a job write its tree, its home and its scratch folders, and nothing else', async () => {
    const { at, folder, place, write, open } = bench();
    write('scratch/a', '');
    write('shown/a', '');
    const kept = [place.tree, place.home, at('scratch')];
    const lost = [at('shown'), at('home'), at('checkout'), folder];
    const job = { readable: [at('shown')], scratch: [at('scratch')] };
    await open().sh([...kept, ...lost].map((each) => `touch ${each}/new`).join('; '), job);
    expect([...kept, ...lost].filter((each) => existsSync(join(each, 'new')))).toEqual(kept);
    const { output } = await open().sh('for f in / /usr /etc /run/ai-al-gaib /tmp; do test -w $f && echo $f; done');
    expect(output).toBe('/tmp\n');
  });

  it('gives a read-only role a read-only tree', async () => {
    const { place, write, open } = bench();
    write(join(place.tree, 'a'), 'old');
    const { output } = await open().sh('cat a; { echo new > a; touch b; rm a; } 2>/dev/null; touch ~/c', {
      writable: false,
    });
    expect([output, readdirSync(place.tree), readdirSync(place.home)]).toEqual(['old', ['a'], ['c']]);
    expect(readFileSync(join(place.tree, 'a'), 'utf8')).toBe('old');
  });

  it('keeps git metadata read-only, while status, diff and log work', async () => {
    const { at, folder, place, write, open } = bench();
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
        cwd: at('checkout'),
        stdio: 'pipe',
        env: { PATH: process.env.PATH },
      });
    write('checkout/a.txt', 'one\n');
    git('init');
    git('add', '.');
    git('commit', '-m', 'First');
    git('config', 'http.extraheader', 'SECRET');
    const store = join(folder, 'git');
    git('clone', '--bare', '--shared', '.', store);
    git('-C', store, 'worktree', 'add', '--detach', place.tree);
    place.gitPaths.push(store, at('checkout/.git/objects'));
    const pointer = readFileSync(join(place.tree, '.git'), 'utf8');

    const { sh } = open();
    const seen = await sh('echo two >> a.txt; git status --short && git diff | tail -1 && git log --format=%s');
    expect(seen.output).toBe(' M a.txt\n+two\nFirst\n');
    const tries = [
      'git add a.txt',
      'git config a.b c',
      'echo x > .git',
      'rm .git',
      'mv .git x',
      `touch ${at('checkout/.git/objects/x')}`,
      `cat ${at('checkout/.git/config')}`,
    ];
    const { output } = await sh(tries.map((each) => `(${each}) 2>/dev/null && echo "${each}"`).join('\n'));
    expect(output).toBe('');
    expect(readFileSync(join(place.tree, '.git'), 'utf8')).toBe(pointer);
  });

  it('works in a place that is reached through a link', async () => {
    const { at, folder, place, open } = bench();
    symlinkSync(folder, at('link'));
    const linked = { tree: at('link/tree'), home: at('link/home'), gitPaths: [] };
    await open().sh('touch a ~/b', { folders: linked });
    expect([readdirSync(place.tree), readdirSync(place.home)]).toEqual([['a'], ['b']]);
  });

  it('refuses to show what a link left by an earlier job points to', async () => {
    const { at, place, open } = bench();
    symlinkSync(at('home'), join(place.home, 'state'));
    await expect(open().sh('true', { scratch: [join(place.home, 'state')] })).rejects.toThrow('does not follow');
  });

  it("gives no capability, no way to gain one, and no say over the kernel's settings", async () => {
    const { output } = await bench()
      .open()
      .sh('grep -E "^(Cap|NoNewPrivs)" /proc/self/status; test -w /proc/sys/kernel/core_pattern && echo writable');
    expect(output.match(/^Cap\w+:\s+0+$/gm)).toHaveLength(5);
    expect(output).toMatch(/NoNewPrivs:\s+1/);
    expect(output).not.toContain('writable');
  });

  it("leaves nothing in the run's folder, also with several jobs at once", async () => {
    const { folder, open } = bench();
    const { sh } = open();
    const results = await Promise.all(
      ['a', 'b', 'c'].map((word) => sh(`echo ${word} > /tmp/f; sleep 0.2; cat /tmp/f`)),
    );
    expect(results.map(({ output }) => output)).toEqual(['a\n', 'b\n', 'c\n']);
    expect(readdirSync(folder)).toEqual(['home', 'tree']);
  });
});

it('finds the system settings that are closed to others or hold a login', () => {
  const { at, write } = bench();
  write('etc/shadow', 'x', 0o640);
  write('etc/npmrc', '//registry.example.com/:_authToken=abc');
  write('etc/pip.conf', '[global]\r\nindex-url = https://me:pw@example.com/simple\r\n');
  write('etc/wgetrc', '# http_proxy = http://user:password@example.com');
  write('etc/hosts', '127.0.0.1 localhost');
  mkdirSync(at('etc/private'));
  chmodSync(at('etc/private'), 0o710);
  expect(privateSettings(at('etc')).sort()).toEqual(
    ['npmrc', 'pip.conf', 'private', 'shadow'].map((name) => at(`etc/${name}`)),
  );
});
