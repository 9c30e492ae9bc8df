import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkoutNeeds } from '../../src/hosts/cli/setup/checkout-needs.js';
import { diagnoseWorkflow } from '../../src/hosts/cli/setup/diagnose-workflow.js';
import { starterWorkflow } from '../../src/hosts/cli/setup/starter.js';
import { decode } from '../../src/text/decode.js';

const TEMPLATE = readFileSync('templates/workflow.yml', 'utf8').replaceAll('OWNER', 'acme');
const ci = (on: string, step: string) => ({
  '.github/workflows/ci.yml': `on: ${on}\njobs:\n  test:\n    steps:\n      - ${step}\n`,
});
const DEEP = '{ uses: actions/checkout@v6, with: { fetch-depth: 0 } }';
const HISTORY = { 'fetch-depth': 0 };

test.each<[string, Record<string, string>, object]>([
  ['submodules', { '.gitmodules': '\uFEFF[submodule "a"]\r\n' }, { submodules: 'recursive' }],
  ['an emptied .gitmodules', { '.gitmodules': '' }, {}],
  ['LFS files in a folder', { 'art/.gitattributes': '*.psd filter=lfs -text\r\n' }, { lfs: true }],
  ['LFS commented out', { '.gitattributes': '# *.psd filter=lfs\n' }, {}],
  ['a CI with all history', ci('[push, pull_request]', DEEP), HISTORY],
  ['a CI that fetches tags', ci('pull_request', 'run: git fetch --prune --tags'), HISTORY],
  ['a release with all history', ci('release', DEEP), {}],
  ['git describe in a script', { 'package.json': '{"scripts":{"test":"git describe"}}' }, HISTORY],
  ['git describe in the config', { '.github/ai-al-gaib.yml': 'checks: { v: git describe }' }, HISTORY],
  ['setuptools-scm', { 'pyproject.toml': '[tool.setuptools_scm]' }, HISTORY],
])('for %s, init asks for what is needed, and doctor misses it in the bare template', async (_, files, inputs) => {
  const project = {
    files: Object.keys(files),
    read: async (path: string) => files[path] && decode(Buffer.from(files[path])),
  };
  const workflow = await starterWorkflow(TEMPLATE, project);
  expect(parse(workflow).jobs.work.steps[0].with).toEqual({ ...parse(TEMPLATE).jobs.work.steps[0].with, ...inputs });

  const needs = await checkoutNeeds(project);
  const found = (text: string) => diagnoseWorkflow(text, undefined, [], needs).map((each) => each.text);
  expect(found(workflow)).toEqual([]);
  expect(found(TEMPLATE)).toEqual(
    Object.entries(inputs).map(([input, value]) => expect.stringContaining(`Add \`${input}: ${String(value)}\``)),
  );
});
