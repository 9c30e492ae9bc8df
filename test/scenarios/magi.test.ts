import { expect, test } from 'vitest';
import type { Run } from '../world/world.js';
import { FIXES, gate, lastWord, sample, workingCopy } from './sample.js';

const AGENTS = ['melchior', 'balthasar', 'casper'];
const isSynthesis = ({ briefing }: Run) => briefing.startsWith('You are writing the synthesis');
const advise = (run: Run) => ({
  print: isSynthesis(run)
    ? '#### Recommendation\n\nUse a sum.'
    : `As Claude Code I say: opinion ${String(AGENTS.indexOf(run.agent))}.`,
});

test('all advisors are asked at once, the synthesis knows no names, and a later plan sees the counsel', async () => {
  const { world, issue } = await sample({ agents: AGENTS });
  const all = gate();
  world.script({
    advisor: async (run) => {
      if (world.runs.length === 3) all.open();
      await all.opened;
      return { ...advise(run), shell: 'cat src/add.js' };
    },
  });
  issue.comment('An earlier remark.', 'reader');
  const { id } = issue.comment('/MAGI\r\nSum or difference?');
  const [, , job] = await world.settle();

  expect(job?.task).toBe(`magi-${String(id)}`);
  expect(world.runs[0]).toMatchObject({
    shellOutput: expect.stringContaining('a - b'),
    briefing: expect.stringMatching(/An earlier remark[^]*Sum or difference\?/),
  });
  expect(world.runs[3]?.briefing).toMatch(/Advisor A[^]*opinion 0[^]*Advisor C[^]*opinion 2/);
  expect(world.runs[3]?.briefing).not.toMatch(/melchior|balthasar|casper|Claude/);
  expect(lastWord(issue)).toMatch(
    /Counsel from 3 advisors[^]*Use a sum\.\n\n<details><summary>A: melchior \(0 tokens, .*cost unknown\)[^]*opinion 0/,
  );

  world.dispatch(`magi-${String(id)}`);
  await world.settle();
  expect([world.runs.length, issue.botComments.length, issue.labels]).toEqual([4, 1, []]);
  expect(world.git('for-each-ref', 'refs/ai-al-gaib/open')).toBe('');

  await issue.say('/plan');
  expect(world.runs[4]?.briefing).toMatch(/Sum or difference\?[^]*Use a sum/);
});

test('an advisor that fails or is slow is named, and one answer is no consensus', async () => {
  const { world, issue } = await sample({ agents: AGENTS });
  world.script({ advisor: (run) => (run.agent === 'casper' ? { hang: true } : advise(run)) });
  await issue.say('/magi Why?');
  expect(lastWord(issue)).toMatch(/Counsel from 2 advisors[^]*`casper` gave no answer. It was much slower/);

  world.script({ advisor: (run) => (run.agent === 'melchior' ? advise(run) : { stderr: 'out of order', exit: 1 }) });
  await issue.say('/magi And now?');
  expect(lastWord(issue)).toMatch(/The opinion of one advisor, `melchior`[^]*`balthasar` gave no answer.*out of order/);
  expect(lastWord(issue)).not.toMatch(/consensus|agree/i);
  expect(world.runs.filter(isSynthesis)).toHaveLength(1);
});

test("one advisor can be asked, about a pull request's head and diff", async () => {
  const { world } = await sample({ agents: AGENTS });
  world.git('branch', 'theirs', 'main');
  world.push('theirs', { 'new.txt': 'their change\n' });
  world.push('main', { 'later.txt': 'not theirs\n' });
  const pull = world.openPull({ head: 'theirs', by: 'writer' });
  world.script({ advisor: (run) => ({ ...advise(run), shell: 'cat new.txt' }) });

  expect(await pull.say('/magi Casper: is this safe?')).toEqual([
    expect.stringContaining('The opinion of one advisor, `casper`'),
  ]);
  expect(world.runs).toMatchObject([
    { agent: 'casper', shellOutput: 'their change\n', briefing: expect.stringContaining('+their change') },
  ]);
  expect(world.runs[0]?.briefing).not.toContain('not theirs');
  expect(await pull.say('/magi codex is this safe?')).toEqual([expect.stringMatching(/No counsel[^]*openai-api-key/)]);
  expect(await pull.say('/magi is this safe?', 'reader')).toEqual([expect.stringContaining('no write access')]);
  expect(world.runs).toHaveLength(1);
});

test('counsel does not wait behind a running task', async () => {
  const { world, issue } = await sample();
  let answers: string[] = [];
  world.script({
    advisor: { print: 'Go on.' },
    executor: async () => {
      answers = await issue.say('/magi Is this right?');
      return FIXES;
    },
  });
  await issue.say('/plan');
  await issue.say('/approve');
  expect(answers).toEqual([expect.stringContaining('Go on.')]);
  expect(issue.pull).toBeDefined();
});

test('ai-al-gaib magi asks the same from the terminal', async () => {
  const terminal = await workingCopy({ agents: AGENTS });
  terminal.script({ advisor: advise });
  expect(await terminal.json('magi', 'Sum or difference?')).toMatchObject({
    code: 0,
    synthesis: expect.stringContaining('Use a sum.'),
    answers: AGENTS.map((agent) => ({ agent, dollars: null })),
  });
  expect((await terminal.start(['magi', 'Why?', '--agent', 'casper']).done).stdout).toMatch(
    /one advisor, `casper`[^]*opinion 2/,
  );
});
