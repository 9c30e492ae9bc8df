import { expect, test } from 'vitest';
import type { World } from '../world/world.js';
import {
  BRANCH,
  CHECKS,
  FIX_ADD,
  FIXED,
  FIXES,
  lastWord,
  planAndApprove,
  plans,
  rolesOf,
  sample,
  statusOf,
  subjectsOn,
  subtask,
  tagsIn,
  unreviewed,
  writesOwnFile,
} from './sample.js';

/** Each link into the repository, as something that git can look up. */
const linkedObjects = (text: string) =>
  [...text.matchAll(/\/example\/sample\/(blob|commit|tree)\/([^)#\s]+)/g)].map(([, kind, rest = '']) =>
    decodeURIComponent(kind === 'blob' ? rest.replace('/', ':') : rest),
  );

const blobAt = (world: World, commit: string, path: string) => world.file(commit, path) ?? '';

test('a label becomes a plan, and /approve a pull request', async () => {
  const { world, issue } = await sample({ config: { checks: CHECKS, timezone: 'Asia/Seoul' } });
  issue.label('ai-al-gaib');
  const [listening, planning] = await world.settle();

  expect(listening?.outputs).toEqual({ tasks: '["issue-1"]' });
  expect(issue.reactions).toEqual(['eyes']);
  expect(planning?.outputs).toMatchObject({ status: 'awaiting-approval', branch: '' });
  expect(issue.labels).toEqual(['ai-al-gaib', 'ai-al-gaib:awaiting-approval']);
  expect(
    lastWord(issue)
      .replace(/^<!--.*\n|<sub>.*\n\n/gm, '')
      .replace(/ \[`\w+`\]\(\S+\)/, '')
      .replace(/^- \*\*The sandbox is off.*\n/m, ''),
  ).toBe(
    [
      '### Plan, revision 1',
      'Make add() add.',
      '| Subtask | Agent | Files |\n| --- | --- | --- |\n| `fix-add`: Fix add | `scripted` | `src/add.js`, `test/**` |',
      '<details><summary>Descriptions and acceptance criteria</summary>\n\n**`fix-add`: Fix add**',
      'Make fix-add.\n\nAccepted when:\n\n- add(2, 3) is 5\n\n</details>',
      `- **Checks:** test: \`${CHECKS.test}\`\n- **Taken from:** \`.github/ai-al-gaib.yml\`\n- **Afterwards:** until a review approves the pull request, I keep it mergeable and green, within these limits\n- **Limits:** 3 attempts per subtask, 30 min per attempt, 20,000,000 tokens or $10.00 in all`,
      '**On the base**: ✅ every check passed.',
      '**Plan review** (`scripted`, same-vendor as the author): `APPROVED`. Nothing to change.',
      '**Next:** `/approve` to run this plan, or `/revise <what to change>`.',
    ].join('\n\n'),
  );
  expect(world.git('branch', '--list', 'ai-al-gaib/*')).toBe('');
  expect(world.git('for-each-ref', '--format=%(refname)', 'refs/ai-al-gaib/open')).toBe('refs/ai-al-gaib/open/issue-1');

  await issue.say('/approve');
  const { pull } = issue;
  const job = world.jobs.at(-1);
  expect(rolesOf(world)).toEqual(['planner', 'planReviewer', 'executor', 'reviewer']);
  expect(world.runs[0]?.briefing).toContain('### Attached file src/add.js');
  expect(world.runs[3]?.briefing).toContain(`+${FIXED}`);
  expect(world.runs[3]?.briefing).toContain('add(2, 3) is 5');
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
  expect(subjectsOn(world)).toEqual(['fix: fix add', "docs: add the task's journals"]);
  expect(pull).toMatchObject({ title: 'fix: fix add', base: 'main', head: BRANCH, draft: false });
  expect(pull?.body).toMatch(/^### ✅ Checks pass/);
  expect(pull?.body.match(/Closes #\d+/g)).toEqual(['Closes #1']);
  expect(pull?.body).toContain('`src/add.js` +1 −1');
  expect(pull?.body).toMatch(/4 agent runs, 0 tokens, [\d.]+ s, cost unknown/);
  expect(pull?.body).toContain('Approve workflows to run');
  expect(statusOf(issue)).toMatch(/`fix-add`: Fix add \| `scripted` \| ✅ done \| 1 \|/);
  expect(issue.labels).toEqual(['ai-al-gaib', 'ai-al-gaib:delivered']);
  expect(job?.outputs).toMatchObject({ status: 'delivered', 'pull-request': '2', branch: BRANCH });
  expect(job?.log).toMatch(/::group::Carry out the plan\n[^]*\[fix-add\] test: passed\n[^]*::endgroup::/);
  expect(job?.summary).toContain('Status: delivered');

  const links = linkedObjects([...issue.botComments.map(({ body }) => body), pull?.body].join('\n'));
  expect(links.length).toBeGreaterThan(5);
  for (const link of links) expect(() => world.git('cat-file', '-e', link), link).not.toThrow();

  const record = world.record('issue-1');
  expect(tagsIn(record.read('plan.journal.md'))).toEqual([
    'USER_REQUEST',
    'ATTACHED_FILES',
    'PLAN_DRAFT',
    'REVIEWER_FEEDBACK',
    'APPROVED_PLAN',
  ]);
  expect(tagsIn(record.read('implementation.journal.md'))).toEqual([
    'APPROVED_PLAN',
    'IMPLEMENTATION_REPORT',
    'REVIEWER_FEEDBACK',
  ]);
  expect(record.read('plan.journal.md')).toMatch(
    /^--[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f]{4}-[\da-f]{12}--\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+09:00\n<USER_REQUEST>\n/,
  );
  expect(record.read('results/03-scripted-fix-add.md')).toMatch(
    /^---\nagent: scripted\nrole: executor\nstatus: success\ntokens: 0\n/,
  );
  for (const path of ['input.md', 'plan.md', 'final-summary.md', 'plan.journal.md', 'implementation.journal.md']) {
    expect(world.file(BRANCH, `.ai-al-gaib/contexts/issue-1/${path}`)).toBe(record.read(path));
  }
  const history = world.git('rev-list', '--reverse', 'refs/ai-al-gaib/tasks/issue-1').split('\n');
  for (const path of ['events.jsonl', 'plan.journal.md', 'implementation.journal.md']) {
    const versions = history.map((commit) => blobAt(world, commit, path));
    expect(versions.every((text, at) => text.startsWith(versions[at - 1] ?? ''))).toBe(true);
  }

  expect(await issue.say('/plan')).toEqual([expect.stringContaining('#2 is open for this issue')]);
  expect(await pull?.say('/plan')).toEqual([expect.stringContaining('Plans are made on issues')]);
  expect(await pull?.say('/status')).toEqual([expect.stringContaining('Status: delivered')]);
  expect(world.runs).toHaveLength(4);
});

test('each subtask is one commit and one push, after what it depends on', async () => {
  const { world, issue } = await unreviewed({ config: { journals: 'record', signOff: true }, oneJob: true });
  world.script({
    planner: plans([subtask('b', { dependsOn: ['a'], kind: 'feat' }), subtask('a', { kind: 'docs' })]),
    executor: writesOwnFile,
  });
  const [plan] = await issue.say('/plan');
  expect(plan).toContain('```mermaid\nflowchart LR\n  s0["b"]\n  s1["a"]\n  s1 --> s0\n```');

  await issue.say('/approve');
  expect(subjectsOn(world)).toEqual(['docs: do a', 'feat: do b']);
  expect(world.git('log', '-1', '--format=%(trailers)', BRANCH)).toMatch(
    /^Agent: scripted\nSigned-off-by: github-actions\[bot\] </,
  );
  expect(world.github.calls.filter(({ refs }) => refs?.includes(`refs/heads/${BRANCH}`))).toHaveLength(2);
  expect(world.git('diff', '--name-only', 'main', BRANCH)).toBe('a.txt\nb.txt');
  expect(issue.pull?.body).toMatch(/^### ⚠️ Unverified: there was no check to run/);
});

test('the default branch may have any name, and so may the base and the title', async () => {
  const base = 'релиз/v1.0+(β)';
  const { world, issue } = await unreviewed({ defaultBranch: 'trunk' });
  world.git('branch', base, 'trunk');
  world.push(base, { 'only-here.txt': 'x\n' });
  world.script({ planner: plans([{ ...FIX_ADD, title: '덧셈을 고친다' }]) });
  issue.edit({ title: '버그' });

  expect(await issue.say('/plan base=no..such')).toEqual([expect.stringContaining('There is no branch `no..such`')]);
  await issue.say(`/plan base="${base}"`);
  await issue.say('/approve');
  expect(issue.pull).toMatchObject({ base, title: 'chore: 덧셈을 고친다' });
  expect(world.file(BRANCH, 'only-here.txt')).toBe('x\n');
});

test('the pushed tree is the tested tree, and holds nothing that set-up or the checks left', async () => {
  const odd = 'odd "name"\twith é and [brackets].txt';
  const { world, issue } = await unreviewed({
    files: {
      'old.txt': 'a\nb\nc\nd\n',
      'run.sh': 'true\n',
      '.gitignore': 'ignored/\n',
      '.gitattributes': '*.crlf text eol=crlf\n',
    },
    config: {
      setup: 'mkdir -p deps && echo x > deps/lib && echo y > made-by-setup && echo changed >> run.sh',
      checks: {
        test: 'test -x run.sh && test -L link && test -f deps/lib && test ! -e ignored && echo z > made-by-check',
      },
      journals: 'record',
    },
  });
  world.script({
    executor: {
      ...FIXES,
      write: { [odd]: 'odd\n', 'ignored/cache': 'x', 'node_modules/x/index.js': 'x', 'a.crlf': 'one\r\n' },
      shell:
        'mv old.txt new.txt; cp new.txt copy.txt; chmod +x run.sh; ln -s src/add.js link; printf "\\000\\377\\001" > blob.bin; git init -q nested; echo n > nested/file',
    },
  });
  await planAndApprove(issue);

  expect(issue.pull?.body).toMatch(/^### ✅ Checks pass/);
  expect(
    world.git('diff', '--no-renames', '--name-only', '-z', 'main', BRANCH).split('\0').filter(Boolean).sort(),
  ).toEqual(['a.crlf', 'blob.bin', 'copy.txt', 'link', 'nested/file', 'new.txt', odd, 'old.txt', 'run.sh'].sort());
  expect(world.git('ls-tree', '--format=%(objectmode)', BRANCH, 'link', 'run.sh')).toBe('120000\n100755');
  expect(world.github.repository.read(BRANCH, 'blob.bin')).toEqual(Buffer.from([0, 255, 1]));
  expect(world.file(BRANCH, 'run.sh')).toBe('true\n');
  expect(world.file(BRANCH, 'a.crlf')).toBe('one\n');
});

test('journals that alone would fail the checks stay in the record', async () => {
  const { world, issue } = await unreviewed({
    config: { checks: { ...CHECKS, lint: 'test -z "$(find . -name "*.md")"' } },
  });
  await planAndApprove(issue);

  expect(subjectsOn(world)).toEqual(['fix: fix add']);
  expect(issue.pull?.body).toMatch(/^### ✅ Checks pass[^]*the journals stay in the record/);
});

test('merging ends the task, and /plan after a close starts a new round', async () => {
  const { world, issue } = await unreviewed();
  await planAndApprove(issue);
  issue.pull?.close();
  await world.settle();
  expect(issue.labels).toEqual(['ai-al-gaib:done']);
  expect(world.git('for-each-ref', 'refs/ai-al-gaib/open')).toBe('');
  expect(world.record('issue-1').read('final-summary.md')).toContain('The pull request was closed.');

  await planAndApprove(issue);
  expect(issue.pulls.map(({ head }) => head)).toEqual([BRANCH, `${BRANCH}-r2`]);
  issue.pull?.merge();
  await world.settle();
  expect(world.record('issue-1').read('final-summary.md')).toContain('The pull request was merged.');
});
