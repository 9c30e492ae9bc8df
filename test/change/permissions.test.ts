import { expect, test } from 'vitest';
import type { PathChange } from '../../src/change/files.js';
import { missingGrants, needsOf } from '../../src/change/permissions.js';

import { approved, ran, stateAfter, TERMS } from '../task/states.js';

const change = (line: string): PathChange => {
  const [letter = '', path = '', to] = line.split('|');
  if (to) return { status: 'renamed', from: path, path: to };
  return { status: letter === 'D' ? 'deleted' : 'modified', path };
};

function missing(
  lines: string[],
  { policy = {}, permissions = [] as object[], later = [] as object[], earlier = [] as string[] } = {},
) {
  const { work } = stateAfter(
    ...approved({ terms: { policy: { ...TERMS.policy, ...policy } }, plan: { permissions } }),
    ...later,
  ).round;
  return missingGrants(needsOf(lines.map(change), work.terms.policy, earlier), work.grants).missing.map(
    ({ kind, paths }) => `${kind} ${paths.join(' ')}`,
  );
}

test.each([
  ['M|src/a.js', []],
  ['M|.eslintrc', []],
  ['M|line\nbreak', []],
  ['R|a.js|b.js', []],
  ['D|a.js', ['delete a.js']],
  ['M|packages/x/package.json', ['install packages/x/package.json']],
  ['M|requirements-dev.txt', ['install requirements-dev.txt']],
  ['M|requirements/dev.txt', ['install requirements/dev.txt']],
  ['M|Cargo.lock', ['install Cargo.lock']],
  ['D|go.mod', ['delete go.mod', 'install go.mod']],
  ['R|.github/workflows/ci.yml|ci.yml', ['protected .github/workflows/ci.yml']],
  ['R|ci.yml|.github/workflows/ci.yml', ['protected .github/workflows/ci.yml']],
  ['M|.github/ISSUE_TEMPLATE/bug.md', []],
])('%j needs %j', (line, expected) => {
  expect(missing([line])).toEqual(expected);
});

test.each([
  '.github/workflows/ci.yml',
  '.GitHub/Workflows/ci.yml',
  '.github/ai-al-gaib.yml',
  '.github',
  '.ai-al-gaib/contexts/issue-1/plan.md',
  '.claude/settings.json',
  'sub/.gemini/.env',
  '.opencode/plugin/a.js',
  'opencode.jsonc',
  '.codex/config.toml',
  '.mcp.json',
  'CLAUDE.md',
  'docs/CODEOWNERS',
  'src/.gitattributes',
])('%s is protected', (path) => {
  expect(missing([`M|${path}`], { policy: { protect: ['deploy/**'] } })).toEqual([`protected ${path}`]);
});

test('policy.write, policy.protect and policy.maxFiles', () => {
  const lines = ['M|src/a.js', 'M|src/deploy/b.js', 'M|c.js'];
  expect(missing(lines, { policy: { write: ['src/'], protect: ['src/deploy/**'] } })).toEqual([
    'protected src/deploy/b.js c.js',
  ]);
  expect(missing(lines, { policy: { write: ['**', '!src/deploy/**'] } })).toEqual(['protected src/deploy/b.js']);
  expect(missing(lines, { policy: { maxFiles: 3 } })).toEqual([]);

  expect(missing(lines, { policy: { maxFiles: 3 }, earlier: ['d.js'] })).toEqual([
    'many-files src/a.js src/deploy/b.js c.js',
  ]);
});

test('a permission covers its own kind and paths only', () => {
  const permissions = [{ kind: 'delete', paths: ['old/**', 'app/[id].js'] }];
  expect(missing(['D|old/a.js', 'D|app/[id].js', 'D|new/b.js', 'D|old/package.json'], { permissions })).toEqual([
    'delete new/b.js',
    'install old/package.json',
  ]);
});

test('a path granted from a diff is no pattern, and a new plan does not inherit it', () => {
  const granted = { type: 'granted', actor: 'ann', needs: [{ kind: 'delete', paths: ['**', 'a.js'] }] };
  expect(missing(['D|**', 'D|a.js', 'D|b.js'], { later: [granted] })).toEqual(['delete b.js']);

  const done = { type: 'integrated', subtask: 'a', attempt: 1, commit: 'c', files: [], allowedBy: ['ann'] };
  expect(missing(['D|a.js'], { later: [granted, ran(1), done, ...approved().slice(-1)] })).toEqual(['delete a.js']);
});
