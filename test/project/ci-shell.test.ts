import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { found, job } from './projects.js';

const FILES = {
  'show.js': 'console.log(process.env.V ?? "", ...process.argv.slice(2))',
  "it's here/show.js": 'console.log("inside")',
};

/** Runs the checks that are found for these steps, as a task does. Gives each one's output, or its exit code. */
async function results(steps: (string | object)[], fields = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'ci-shell-')));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { commands } = await found({ a: job(steps, fields) }, FILES);
  return commands.map((command) => {
    const { status, stdout } = spawnSync('sh', ['-ec', command], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH },
    });
    return status === 0 ? stdout.trim().replaceAll(cwd, 'ROOT') : status;
  });
}

test.each([
  [
    "a variable's text stays text",
    [{ run: 'node show.js "$V"', env: { V: "a'b $(id) `id`" } }],
    ["a'b $(id) `id` a'b $(id) `id`"],
  ],
  [
    'the workspace',
    [{ run: 'node show.js $GITHUB_WORKSPACE', env: { V: '${{ github.workspace }}/a' } }],
    ['ROOT/a ROOT'],
  ],
  ['a folder', [{ run: 'node show.js', 'working-directory': "it's here" }], ['inside']],
  [
    'cd lasts for its step',
    ['cd "it\'s here"\nnode show.js\ncd ..\nnode show.js 1', 'node show.js 2'],
    ['inside', '1', '2'],
  ],
  ['export lasts for its step', ['export V=a\nW=b\nnode show.js $W', 'node show.js 2'], ['a b', '2']],
  ['GITHUB_ENV lasts for the job', ['echo "V=a" >> "$GITHUB_ENV"', 'node show.js'], ['a']],
  ['GITHUB_PATH too', ['echo "$PWD/bin" >> $GITHUB_PATH', 'node -p "process.env.PATH.split(\':\')[0]"'], ['ROOT/bin']],
  ["bash's own syntax", ['node show.js {a,b}', 'if [[ a == a* ]]; then node show.js c; fi'], ['a b', 'c']],
  ['a line that goes on', ['node show.js a \\\n  b # a comment'], ['a b']],
  ['a here-document', ['node <<EOF\nconsole.log(1)\nEOF\nnode show.js 2'], ['1', '2']],
  ['pipefail only with `shell: bash`', ['node absent.js | cat', { run: 'node gone.js | cat', shell: 'bash' }], ['', 1]],
  ['a script that handles its own errors', ['set +e\nnode absent.js\ncode=$?\nnode show.js $code'], ['1']],
  ['a command prepares the next', ['mkdir out\ncp show.js out/copy.js', 'node out/copy.js a'], ['a']],
  ['a file that a step writes', ['echo "console.log(1)" > made.js', 'node made.js'], ['1']],
  ['saved output that a later step judges', ['node show.js a > out.txt || true', 'grep a out.txt'], ['a']],
  ['commands that a script waits for', ['node show.js a &\nwait'], ['a']],
  ['a command judges the one before', ['node show.js', 'test -f absent'], [1]],
])('%s', async (_, steps, expected) => expect(await results(steps)).toEqual(expected));

test("a step's variables win over its job's", async () => {
  expect(
    await results(['node show.js 1', { run: 'node show.js 2', env: { V: 'step' } }], { env: { V: 'job' } }),
  ).toEqual(['job 1', 'step 2']);
});
