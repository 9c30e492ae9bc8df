import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { bench, markedSeconds, processesWith, REQUIRE_IN_BUNDLE } from './bench.js';

describe.for([true, false])('a job, with sandbox.enabled %s', (enabled) => {
  const test = it.skipIf(enabled ? !hasBubblewrap : process.platform !== 'linux');

  test('runs in its tree, reads its input, and gives its lines and its exit code', async () => {
    const { place, open } = bench();
    const lines: string[] = [];
    const script = 'pwd; cat /dev/stdin > /dev/stdout; printf "warned\\r\\n" > /dev/stderr; exit 3';
    const result = await open({ enabled }).start({
      launch: () => ({ command: ['sh', '-c', script], stdin: '한글' }),
      onLine: (line, stream) => void lines.push(`${stream} ${line}`),
    });
    expect(result).toMatchObject({
      ended: 'exit',
      code: 3,
      refusedHosts: [],
      usage: { input: 0, cached: 0, output: 0 },
    });
    expect(lines.sort()).toEqual(['stderr warned', `stdout ${place.tree}`, 'stdout 한글']);
  });

  test('is "missing" only when its program cannot be started', async () => {
    const { place, write, open } = bench();
    const { run, sh, has } = open({ enabled });
    write(`${place.tree}/text`, '');
    for (const command of [['no-such-program'], ['./text'], ['sh', 'a\0b'], []]) {
      expect(await run(command)).toMatchObject({ ended: 'missing', code: null });
    }
    expect((await sh('true', { folders: { ...place, tree: `${place.tree}/gone` } })).ended).toBe('missing');
    expect(await sh('no-such-program')).toMatchObject({ ended: 'exit', code: 127 });
    expect(await sh('kill -9 $$')).toMatchObject({ ended: 'exit', code: 137 });
    expect([await has('sh'), await has('/bin/sh'), await has('no-such-program')]).toEqual([true, true, false]);
  });

  test('ends at its deadline, even if it ignores the request', async () => {
    const seconds = markedSeconds();
    const result = await bench()
      .open({ enabled })
      .sh(`trap '' TERM; sleep ${seconds} & sleep ${seconds}`, { timeoutMs: 500 });
    expect(result).toMatchObject({ ended: 'timeout', code: null });
    expect(processesWith(seconds)).toEqual([]);
  });

  test('is asked to end when aborted, and does not start once aborted', async () => {
    const stop = new AbortController();
    const { sh } = bench().open({ enabled });
    const job = { signal: stop.signal, onLine: () => void stop.abort() };
    const result = await sh("trap 'echo asked; exit' TERM; sleep 60 & echo ready; wait", job);
    expect(result).toMatchObject({ ended: 'aborted', code: null, output: 'ready\nasked\n' });
    expect(await sh('echo ran', job)).toMatchObject({ ended: 'aborted', output: '' });
  });

  test('is ended if it lingers after its answer, and not if it exits', async () => {
    const { sh } = bench().open({ enabled });
    expect(await sh('echo answer; sleep 60', { onLine: () => 'done' })).toMatchObject({
      ended: 'done',
      output: 'answer\n',
    });
    expect(await sh('echo answer; exit 4', { onLine: () => 'done' })).toMatchObject({ ended: 'exit', code: 4 });
  });

  test('leaves no process behind', async () => {
    const seconds = markedSeconds();
    const daemon = enabled ? `setsid sleep ${seconds} >/dev/null 2>&1 &` : '';
    expect((await bench().open({ enabled }).sh(`sleep ${seconds} & ${daemon} sleep 0.1`)).code).toBe(0);
    expect(processesWith(seconds)).toEqual([]);
  });

  test('may signal its own process group', async () => {
    const result = await bench().open({ enabled }).sh("trap '' TERM; kill 0; sleep 0.1; echo alive");
    expect(result).toMatchObject({ code: 0, output: 'alive\n' });
  });

  test('may leave a large input unread', async () => {
    const result = await bench()
      .open({ enabled })
      .start({ launch: () => ({ command: ['true'], stdin: 'x'.repeat(20_000_000) }) });
    expect(result.code).toBe(0);
  });

  test('has long lines cut, and the middle of long output left out', async () => {
    const lengths: number[] = [];
    const { output } = await bench()
      .open({ enabled })
      .sh('echo first; head -c 30000000 /dev/zero; echo; echo last', {
        onLine: (line) => void lengths.push(line.length),
      });
    expect(lengths).toEqual([5, 8 * 1024 * 1024, 4]);
    expect(output).toMatch(/^first\n\0+\n\[\d+ bytes left out\]\n\0+\nlast\n$/);
    expect(output.length).toBeLessThan(600_000);
  });

  test("is cleaned up when the caller's own code throws", async () => {
    const { folder, open } = bench();
    const seconds = markedSeconds();
    const fail = () => {
      throw new Error('ours');
    };
    await expect(open({ enabled }).start({ launch: fail })).rejects.toThrow('ours');
    await expect(open({ enabled }).sh(`echo; sleep ${seconds}`, { onLine: fail })).rejects.toThrow('ours');
    expect([readdirSync(folder), processesWith(seconds)]).toEqual([['home', 'tree'], []]);
  });

  test('runs from a minified bundle, and dies when that is killed', async () => {
    const { at, folder, place } = bench();
    const seconds = markedSeconds();
    const contents = `
      import { openSandbox } from './sandbox.js';
      const machine = { env: process.env, folder: ${JSON.stringify(folder)}, hidden: [], log() {} };
      await openSandbox({ enabled: ${String(enabled)}, hosts: [], ports: [], env: [] }, machine).run({
        folders: ${JSON.stringify(place)}, writable: true, timeoutMs: 60000, signal: new AbortController().signal,
        launch: () => ({ command: ['sh', '-c', "trap '' TERM; sleep ${seconds} & echo ready; wait"] }),
        onLine: console.log,
      });`;
    const resolveDir = fileURLToPath(new URL('../../src/sandbox', import.meta.url));
    const outfile = at('dist/cli/bundle.mjs');
    symlinkSync(join(resolveDir, '../../runtime'), at('runtime'));
    await build({
      stdin: { contents, resolveDir },
      outfile,
      bundle: true,
      minify: true,
      keepNames: true,
      platform: 'node',
      format: 'esm',
      banner: REQUIRE_IN_BUNDLE,
    });
    const ours = spawn(process.execPath, [outfile], { stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void ours.kill('SIGKILL'));
    await once(ours.stdout, 'data');
    expect(processesWith(seconds)).not.toEqual([]);
    ours.kill('SIGKILL');
    await expect.poll(() => processesWith(seconds), { timeout: 20_000 }).toEqual([]);
  });
});
