import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { houseFilesAt } from '../../src/briefing/house-files.js';
import { houseRulesText } from '../../src/briefing/house-rules.js';
import { Repository } from '../../src/git/repository.js';
import { plant, tempFolder } from '../agents/bench.js';

async function rulesOf(files: Record<string, string>, links: Record<string, string> = {}) {
  const checkout = tempFolder();
  plant(checkout, files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    symlinkSync(target, join(checkout, path));
  }
  const script =
    'git init -q; git add -A; git -c user.name=a -c user.email=a@example.com commit -qm Start; git rev-parse HEAD';
  const commit = String(execFileSync('sh', ['-ec', script], { cwd: checkout })).trim();
  const identity = { name: 'a', email: 'a@example.com' };
  const repository = await Repository.create({ folder: tempFolder(), env: process.env, identity, checkout });
  return houseRulesText(await houseFilesAt(repository, commit), undefined, '/house');
}

test('pages of the docs and the files of dependencies are no rules', async () => {
  expect(await rulesOf({ 'docs/agents.md': 'x', 'vendor/lib/AGENTS.md': 'x', 'CLAUDE.md': ' \n' })).toBe('');
});

test('a copy or a link is given once, whatever its line ends, BOM or letter case', async () => {
  const rules = await rulesOf(
    { 'Agents.md': '\uFEFFUse\r\ntabs.\r\n', 'GEMINI.md': 'Use\ntabs.' },
    { 'CLAUDE.md': 'Agents.md' },
  );
  expect(rules.match(/## .*\n\n[^#]*/g)).toEqual(['## Agents.md\n\nUse\ntabs.\n']);
});

test('links and imports are followed inside the repository only, and loops end', async () => {
  const rules = await rulesOf(
    {
      'CLAUDE.md': '@a.md @../../../etc/passwd @/etc/passwd `@b.md` @octocat',
      'a.md': 'FROM-A @CLAUDE.md',
      'b.md': 'FROM-B',
      'tools/x/SKILL.md': '---\ndescription: Use: always\n---',
    },
    { 'AGENTS.md': '/etc/passwd', 'GEMINI.md': 'GEMINI.md', '.claude/skills': '../tools' },
  );
  expect(rules.match(/^## .*/gm)).toEqual(['## CLAUDE.md', '## a.md', '## Skills']);
  expect(rules).toContain('- x: description: Use: always (/house/.claude/skills/x/SKILL.md)');
});

test('rules that do not fit are pointed to, with the folder that they are for', async () => {
  const rules = await rulesOf({
    'AGENTS.md': 'Top.',
    'a/AGENTS.md': 'a'.repeat(20_000),
    'b/.claude/CLAUDE.md': 'b'.repeat(20_000),
  });
  expect(rules).toMatch(/## AGENTS.md\n\nTop.\n\n## a\/AGENTS.md, for the files under a\/\n\na+\n\n## Further/);
  expect(rules).toContain('- /house/b/.claude/CLAUDE.md, for the files under b/');
});

test.each(['paths: **/*.ts', 'globs: *.py', 'hint: [a] [b]'])(
  'a skill with `%s`, which is no YAML, is listed',
  async (line) => {
    const rules = await rulesOf({ '.claude/skills/a/SKILL.md': `---\ndescription: Does a.\n${line}\n---\n` });
    expect(rules).toContain(`- a: description: Does a. ${line} (/house/.claude/skills/a/SKILL.md)`);
  },
);

test.each<[Record<string, string>, Record<string, string>, string[]]>([
  [{ '.claude/rules': '../.ai/rules' }, { '.ai/rules/a.md': 'A' }, ['## .claude/rules/a.md']],
  [
    { '.claude': '.ai' },
    { '.ai/CLAUDE.md': 'A @b.md', '.ai/b.md': 'B', '.ai/skills/x/SKILL.md': 'X' },
    ['## .claude/CLAUDE.md', '## .claude/b.md', '## Skills'],
  ],
  [
    { 'pkg/.claude': '../.ai/', '.ai/rules': '../shared' },
    { 'shared/a.md': 'A' },
    ['## pkg/.claude/rules/a.md, for the files under pkg/'],
  ],
  [{ 'AGENTS.md': 'docs/a.md', docs: 'site' }, { 'site/a.md': 'A' }, ['## AGENTS.md']],
  [{ '.claude/rules/again': '.' }, { '.claude/rules/a.md': 'A' }, ['## .claude/rules/a.md']],
  [{ '.claude': '/etc', '.gemini': '../etc' }, { 'etc/rules/a.md': 'A' }, []],
])('with the linked folders %j, the files %j give %j', async (links, files, headings) => {
  expect((await rulesOf(files, links)).match(/^## .*/gm) ?? []).toEqual(headings);
});
