import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { render } from '../../demo/markdown.js';
import { modelScript } from '../../demo/script.js';
import { installClis } from '../world/clis.js';
import { startModel } from '../world/model/server.js';
import { hasBubblewrap, LONG } from '../world/tools.js';

// A developer's own keys must not reach `--real`. Extra certificates triple the time that Node takes to start, and with
// the CLIs installed beforehand nothing needs them.
const keyless = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/_API_KEY$|_OAUTH_TOKEN$|_BASE_URL$|^NODE_EXTRA_CA_CERTS$/.test(name),
  ),
);

async function run(program: string, args: string[], cwd: string, env = {}) {
  const ending = await new Promise<{ code: unknown; output: string }>((done) => {
    execFile(program, args, { cwd, env: { ...keyless, ...env } }, (error, stdout, stderr) =>
      done({ code: error ? error.code : 0, output: stdout + stderr }),
    );
  });
  return { ...ending, page: () => readFileSync(join(cwd, '.demo/index.html'), 'utf8') };
}

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'demo-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

/** From another folder, so that the page of `npm start` is left alone. */
const demo = (args: string[], env = {}) =>
  run(resolve('node_modules/.bin/tsx'), [resolve('demo/start.ts'), ...args], folder(), env);

function brokenBubblewrap() {
  const bin = folder();
  writeFileSync(join(bin, 'bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  return { PATH: `${bin}${delimiter}${process.env.PATH}` };
}

beforeAll(() => installClis(hasBubblewrap && LONG ? ['claude', 'codex'] : []), 400_000);

test.runIf(LONG)('npm start prints the journey and writes its page, and spends no key that it finds', async () => {
  rmSync('.demo/index.html', { force: true });
  const vendor = await startModel({ script: modelScript });
  onTestFinished(vendor.close);
  const env = { ANTHROPIC_API_KEY: 'a-key-of-the-user', ANTHROPIC_BASE_URL: vendor.url };
  const { code, output, page } = await run('npm', ['start'], '.', env);

  expect(code, output).toBe(0);
  expect(vendor.requests).toEqual([]);
  expect(output).toMatch(
    /model is scripted[^]*opened issue[^]*receipt: Print.* split\n[^]*\/approve[^]*opened pull request[^]*requested changes[^]*Changed in[^]*approved[^]*\/verify[^]*Failing: a test was weakened[^]*Proof: none/,
  );
  const html = page();
  for (const part of [
    'The model is scripted',
    '<svg class="graph"',
    'Proven',
    'src/split.js:4',
    'Math.floor',
    'fail on the old code',
  ])
    expect(html).toContain(part);
  expect(html).not.toMatch(/<script|<img|<link/);
  const links = [...html.matchAll(/<a href="(.*?)"/g)].map(([, href]) => href);
  expect(links.length).toBeGreaterThan(5);
  for (const href of links) expect(html.includes(` id="${href.slice(1)}"`), href).toBe(true);
});

test.runIf(LONG)('without bubblewrap a scripted agent stands in, and the demo says so', async () => {
  const { code, output, page } = await demo([], brokenBubblewrap());
  expect(code, output).toBe(0);
  for (const text of [output, page()]) expect(text).toMatch(/Left out: the sandbox and Claude Code[^]*Proven/);
});

test.runIf(hasBubblewrap && LONG)('--real spends the key in the environment, at the base URL there', async () => {
  const apiKey = 'the-key-in-the-environment';
  const model = await startModel({ script: modelScript, apiKey });
  onTestFinished(model.close);
  const { code, output, page } = await demo(['--real'], { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: model.url });

  expect(code, output).toBe(0);
  expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([apiKey]));
  expect(page()).toMatch(/This run spends OPENAI_API_KEY[^]*Codex[^]*Proven/);
  expect(output + page()).not.toContain(apiKey);
});

test('--real refuses to start without a key, or without the sandbox', async () => {
  expect(await demo(['--real'], { GEMINI_API_KEY: ' ' })).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^--real needs a key\. Set ANTHROPIC_API_KEY.*OPENAI_API_KEY.*GEMINI_API_KEY/),
  });
  expect(await demo(['--real'], { GEMINI_API_KEY: 'a-key', ...brokenBubblewrap() })).toMatchObject({
    code: 1,
    output: expect.stringContaining('only in the sandbox'),
  });
});

test('a comment puts no script, image or outside link on the page', () => {
  const comment = '<script>x()</script><img src="a.png"><b onclick="x()">bold</b> [docs](https://example.com/)';
  expect(render(comment, () => undefined)).not.toMatch(/<script|<img|onclick|<a /);
  expect(render('[docs](https://example.com/)', () => undefined)).toContain('leads outside the demo');
});
