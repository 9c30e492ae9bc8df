import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Config } from '../../src/config/schema.js';
import { diagnoseWorkflow } from '../../src/hosts/cli/setup/diagnose-workflow.js';
import { ourWorkflows } from '../../src/hosts/cli/setup/workflow.js';

const owned = (path: string) => readFileSync(path, 'utf8').replaceAll('OWNER', 'acme');
const GOOD = owned('templates/workflow.yml');
const FOR_APP = owned('templates/workflow-dispatch.yml');
const ONE_JOB = `on: [issues, issue_comment, pull_request_review, pull_request]
permissions: write-all
jobs:
  bot:
    runs-on: self-hosted
    steps:
      - uses: acme/ai-al-gaib@0123abc
        with: { openai-api-key: '\${{ secrets.KEY }}' }
`;
const NO_KEYS = GOOD.replace(/^.*secrets\..*\n/gm, '');
const NO_PERMISSIONS = GOOD.replace(/^ +permissions:.*\n/gm, '');
const ONLY_OPENAI = GOOD.replace(/^.*secrets\.(?!OPENAI).*\n/gm, '');
const labelled = (label: string) =>
  GOOD.replace("github.event.label.name == 'ai-al-gaib'", `github.event.label.name == '${label}'`);

const found = (text: string, config = {}, programs: string[] = []) =>
  diagnoseWorkflow(text, Config.parse(config), programs).map(({ severity, text }) => `${severity}: ${text}`);

test.each([
  ['the template', GOOD, {}],
  ['the template with CRLF and a BOM', `\uFEFF${GOOD.replaceAll('\n', '\r\n')}`, {}],
  ["this repository's own", owned('.github/workflows/ai-al-gaib.yml'), {}],
  ['a quoted false', GOOD.replace('persist-credentials: false', "persist-credentials: 'false'"), {}],
  ['permissions at the top', `permissions: write-all\n${NO_PERMISSIONS}`, {}],
  [
    'a token of its own',
    NO_PERMISSIONS.replace('stage: listen,', "$& github-token: '${{ secrets.PAT }}',").replace(
      'stage: work',
      '$&\n          github-token: ${{ secrets.PAT }}',
    ),
    {},
  ],
  ['no key, with a custom agent', NO_KEYS, { agents: { mine: { command: ['x'] } } }],
  ["a filter on the config's label", labelled('Bot'), { label: 'bot' }],
])('nothing is wrong with %s', (_, text, config) => {
  expect(found(text, config)).toEqual([]);
});

test.each([
  [GOOD.replace('name: AI', 'name: a: AI'), {}, /^problem: Line 2: not valid YAML/],
  ['', {}, /^problem: The file is not a workflow/],
  ['on: *push', {}, /^problem: Not valid YAML/],
  [GOOD.replace('jobs:', 'job:'), {}, /^problem: `jobs` is missing/],
  [GOOD.slice(0, GOOD.indexOf('  work:')), {}, /^problem: No step runs the Action with `stage: work`/],
  [GOOD.replace('acme/', 'OWNER/'), {}, /^problem: `OWNER` is a placeholder/],
  [GOOD.replace(/ +issue_comment: .*\n/, ''), {}, /^problem: .*`created` to `on.issue_comment.types`/],
  [GOOD.replace('labeled, ', ''), {}, /^problem: .*`labeled` to `on.issues.types`/],
  [GOOD.replace('pull_request: { types: [closed, edited] }', 'pull_request:'), {}, /^note: .*`on.pull_request.types`/],
  [FOR_APP, {}, /^note: .*only with the App/],
  [GOOD.replace('contents: write', 'contents: read'), {}, /^problem: .*`contents: write` to `jobs.listen.permissions`/],
  [GOOD.replace('statuses: write, ', ''), {}, /^note: .*`statuses: write` to `jobs.work.permissions`/],
  [GOOD.replace('statuses: write, actions: write', 'statuses: write, actions: read'), {}, /^note: .*`actions: write`/],
  [GOOD.slice(0, GOOD.indexOf('      - if: failure()')), {}, /^note: .*`stage: failed`/],
  [GOOD.replace(', persist-credentials: false', ''), {}, /^problem: .*`persist-credentials: false`/],
  [GOOD.replace(/ref: '.*?', /, ''), {}, /^note: .*checks out the pull request/],
  [GOOD.replace(/ +concurrency: .*\n/, ''), {}, /^problem: .*`concurrency: ai-al-gaib-\$\{\{ matrix.task \}\}`/],
  [labelled('ai-al-gaib'), { label: 'bot' }, /^problem: .*label `ai-al-gaib`, but the config's `label` is `bot`/],
  [NO_KEYS, {}, /^problem: .*no model key. Pass `anthropic-api-key`/],
  [ONLY_OPENAI, { roles: { reviewer: 'gemini' } }, /^problem: .*`gemini`.*`gemini-api-key`/],
  [ONLY_OPENAI, { roles: { fallback: ['claude'] } }, /^note: .*`claude`/],
  [GOOD.replace('${{ secrets.OPENAI_API_KEY }}', 'hunter2'), {}, /^problem: `openai-api-key` is written(?!.*hunter2)/],
  [GOOD.replaceAll('ubuntu-24.04', 'macos-15'), {}, /^problem: The sandbox needs Linux/],
  [GOOD, { limits: { runMinutes: 200 } }, /^note: .*after 135 minutes.*\(200\)/],
])('mistake %# is named, with its fix', (text, config, finding) => {
  expect(found(text, config)).toEqual([expect.stringMatching(finding)]);
});

test('one job that does both stages needs neither a checkout nor a concurrency group', () => {
  expect(found(ONE_JOB).filter((line) => line.startsWith('problem'))).toEqual([]);
});

test('the App needs the input that names the task', () => {
  expect(found(FOR_APP.replace('      task: {', '      key: {'))).toContainEqual(
    expect.stringMatching(/^problem: .*input `task`/),
  );
});

test("a tool that GitHub's runner lacks needs a step", () => {
  expect(found(GOOD, {}, ['npm', 'pnpm'])).toEqual([expect.stringMatching(/^note: .*install `pnpm`/)]);
});

test('a workflow is ours by its name, or by using the Action', () => {
  const files = Object.entries({
    'ai-al-gaib.yml': 'broken: [',
    'bot.yaml': ONE_JOB,
    'ci.yml': '# - uses: acme/ai-al-gaib@v0\n- run: npx ai-al-gaib guard main HEAD',
  }).map(([name, text]) => ({ path: `.github/workflows/${name}`, text }));
  expect(ourWorkflows(files)).toEqual(files.slice(0, 2));
});

const VERIFY = owned('templates/workflow-verify.yml');
const PARTS = owned('templates/workflow-verify-parts.yml');

test.each([
  ['the template', VERIFY, []],
  ['no `merge_group`', VERIFY.replace('  merge_group:\n', ''), ['Add `merge_group:`']],
  ['every push', VERIFY.replace(' { branches: [main, master] }', ''), ['Give `on.push` the `branches`']],
  ['parts', PARTS, []],
  ['a join that may skip', PARTS.replace('    if: always()\n', ''), ['Give it `if: always()`']],
  ['no `edited`', VERIFY.replace(', edited]', ']'), ['outlives a change of base']],
  ["a job's `if`", VERIFY.replace('    runs-on', '    if: github.event.action != 1\n$&'), ['The `if` of job `verify`']],
  ['`if: always()`', VERIFY.replace('    runs-on', '    if: ${{ always() }}\n$&'), []],
  ["the step's `if`", VERIFY.replace('        with: { stage', '        if: false\n$&'), ["the Action's step"]],
  ['`needs`', VERIFY.replace('    runs-on', '    needs: a\n$&'), ['Take `needs` out']],
])('the notes on a workflow that verifies, with %s', (_, text, notes) => {
  expect(found(text)).toEqual(notes.map((words) => expect.stringContaining(words)));
  expect(found(text).filter((line) => !line.startsWith('note: '))).toEqual([]);
});
