import { expect, test } from 'vitest';
import { checkedOut } from './bench.js';

/** Each file was committed before the attribute that would have converted it. */
const CONVERTED = `printf 'a\\r\\nb\\r\\n' | tee build.bat auto.md plain.txt; printf 'a\\r\\nb\\n' > mixed.bat
  echo '$Id: old $' > id.c; echo text > wide.ps1; echo text > secret.enc; printf 'a\\n' > lf.bat; git add .
  printf '%s\\n' '*.bat text eol=crlf' '*.md text=auto' '*.txt text' '*.c ident' '*.enc filter=crypt' \\
    '*.ps1 working-tree-encoding=UTF-16' > .gitattributes; git add .gitattributes`;

test.each([
  ['does nothing', 'true'],
  ['touches every file', 'touch -d tomorrow *'],
  ['writes every file again', 'for file in *; do cp $file new; mv new $file; done'],
])('no file enters the diff when a job %s', async (_, script) => {
  const { job, collect, worktree } = await checkedOut(CONVERTED);
  job(script);
  expect([await collect(), await worktree.rewritten()]).toEqual([{ changed: [], left: [] }, []]);
});

test('a new attribute changes no untouched file, and new line endings count only where git would keep them', async () => {
  const { job, collect, worktree } = await checkedOut(CONVERTED);
  job(
    `touch -d tomorrow *; echo '*.md text eol=lf' >> .gitattributes; printf 'a\\n' > lf.bat; printf 'c\\r\\n' >> build.bat`,
  );
  const changed = ['.gitattributes', 'build.bat'];
  expect([(await collect()).changed, await worktree.rewritten()]).toEqual([changed, changed]);
});

test('a file that is deleted, made executable or replaced by a link is rewritten, and a new one is not', async () => {
  const { job, worktree } = await checkedOut('echo x | tee a b c d');
  job('rm a; chmod +x b; ln -sf d c; touch e');
  expect(await worktree.rewritten()).toEqual(['a', 'b', 'c']);
});

const listens = `node -e "require('net').createServer().listen('app.sock', () => process.kill(process.pid, 9))" || true`;

test.each([
  ['a file of 200 MB', 'truncate -s 200M big.bin', ['big.bin: too-large']],
  ['a tracked file that has grown', 'truncate -s 200M old.txt', ['old.txt: too-large']],
  ['a pipe', 'mkfifo pipe', ['pipe: special']],
  ['a socket', listens, ['app.sock: special']],
  ['a pipe for a tracked file', 'rm old.txt; mkfifo old.txt', ['old.txt: special']],
  [
    'pipes that git would read',
    'mkfifo .gitignore src/.gitattributes',
    ['.gitignore: special', 'src/.gitattributes: special'],
  ],
  ['a name that git refuses', 'mkdir .GIT; touch .GIT/x', ['.GIT/x: name']],
  ['a file in the wrong encoding', 'echo text > a.ps1', ['a.ps1: encoding']],
  ...(process.getuid?.() === 0 ? [] : [['a closed file', 'touch shut; chmod 0 shut src', ['shut: unreadable']]]),
] as [string, string, string[]][])('the rest is kept beside %s', async (_, script, left) => {
  const { job, collect, worktree, commit } = await checkedOut(
    `mkdir src; echo a | tee src/a.js old.txt; echo '*.ps1 working-tree-encoding=UTF-16' > .gitattributes`,
  );
  job(`echo b >> src/a.js; ${script}`);
  await worktree.unignored();
  expect(await collect()).toEqual({ changed: ['src/a.js'], left });
  await worktree.checkOut(commit, []);
  expect(job('git status --short --ignored; cat old.txt')).toBe('a');
});

test('of several large files, the largest go until the rest fits', async () => {
  const { job, collect } = await checkedOut('true');
  job('truncate -s 49M a; truncate -s 48M b; truncate -s 3M c');
  expect(await collect()).toEqual({ changed: ['c'], left: ['a: too-large', 'b: too-large'] });
});

test('an attribute that a job left has no say in the next checkout', async () => {
  const { job, worktree, commit } = await checkedOut('echo a > a.txt');
  job(`echo '* text eol=crlf' > .gitattributes; echo b > a.txt`);
  await worktree.checkOut(commit, []);
  expect(job('wc -c < a.txt')).toBe('2');
});
