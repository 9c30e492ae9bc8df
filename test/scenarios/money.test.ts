// The real CLIs, in the sandbox, against the scripted model.
import { describe, expect, test } from 'vitest';
import { skipToNoon } from '../world/clock.js';
import { hasBubblewrap } from '../world/tools.js';
import { withCli } from './real-agents.js';
import { BRANCH, lastWord, planAndApprove, plans, statusOf, subtask, SUCCESS, tick } from './sample.js';

/** A dollar a call. */
const DOLLAR = { usage: { input: 1000, cached: 0, output: 0 } };
const PRICES = { prices: { input: 1000, output: 1000 } };

describe.skipIf(!hasBubblewrap)('money', () => {
  test('the token limit holds across subtasks and runs, the overshoot is stated, and a raised limit goes on', async () => {
    const usage = { input: 1900, cached: 0, output: 100 };
    const { world, issue, model, config } = await withCli(
      'claude',
      ({ turn }, index) =>
        turn === 0 ? { write: { path: `${String(index)}.txt`, content: 'x\n' }, usage } : { json: SUCCESS, usage },
      { limits: { tokens: 5_000 }, agent: { model: 'sonnet' } },
    );
    world.script({ planner: plans([subtask('a'), subtask('b', { dependsOn: ['a'] })]) });
    const comment = await planAndApprove(issue);

    expect(model.requests).toHaveLength(3);
    expect(comment).toMatch(
      /Stopped at the budget[^]*6,000 tokens[^]*1,000 tokens over[^]*1 of 2 subtasks[^]*last diff of `b`/,
    );
    expect(statusOf(issue)).toMatch(
      /`scripted`: 2 agent runs, 0 tokens, .*cost unknown\n- `claude`: 2 agent runs, 6,000 tokens/,
    );
    await issue.say('/retry');
    expect([model.requests.length, lastWord(issue)]).toEqual([3, expect.stringContaining('Stopped at the budget')]);

    world.configure({ ...config, limits: { tokens: 50_000 } });
    await issue.say('/retry');
    expect(world.file(BRANCH, '0.txt')).toBe('x\n');
    expect(issue.pull?.body).toMatch(/\| `claude` \| 3 \| 10,000 \| .* \| (about )?\$\d/);
  });

  test('a stop at the dollars names the command that raises them, and the task then goes on', async () => {
    const write = { write: { path: 'a.txt', content: 'a\n' }, ...DOLLAR };
    const script = [write, { shell: 'true', ...DOLLAR }, write, { json: SUCCESS, ...DOLLAR }];
    const { world, issue, model } = await withCli('claude', script, { agent: PRICES, limits: { dollars: 1.5 } });
    world.script({ planner: plans([subtask('a')]) });
    expect(await planAndApprove(issue)).toMatch(/Stopped at the budget[^]*`\/retry budget=5`/);

    await issue.say('/retry budget=2');
    expect([model.requests.length, issue.pull]).toEqual([2, undefined]);
    expect(lastWord(issue)).toMatch(/Stopped at the budget[^]*limit is .* or \$2\.00/);

    await issue.say('/retry budget=5');
    expect(world.file(BRANCH, 'a.txt')).toBe('a\n');
    expect(issue.pull).toBeDefined();
  });

  test('three agents at once share one budget, at the prices of the table', async () => {
    // Each call costs $2 by the price of Claude Code's default model, which the table knows only by its family.
    const usage = { input: 1000, cached: 0, output: 99_800 };
    const { world, issue, model } = await withCli('claude', [{ shell: 'true', usage }]);
    world.script({ planner: plans(['a', 'b', 'c'].map((id) => subtask(id))) });
    const comment = await planAndApprove(issue);

    const calls = model.requests.length;
    expect(calls).toBeGreaterThanOrEqual(5);
    expect(calls).toBeLessThanOrEqual(4 + 3);
    expect(comment).toMatch(
      new RegExp(`Stopped at the budget[^]*or \\$10.00. Spent: .*about \\$${String(2 * calls)}.00`),
    );
    expect(world.runs[0]?.briefing).toContain(
      'Budget for the whole task, with planning, retries and review: 20,000,000 tokens or $10.00',
    );
    await issue.say('/retry');
    expect(model.requests).toHaveLength(calls);
  });

  test('a subscription is not held to the dollars, which are shown as notional', async () => {
    const script = [
      { write: { path: 'a.txt', content: 'a\n' }, ...DOLLAR },
      { json: SUCCESS, ...DOLLAR },
    ];
    const limits = { dollars: 0.5, dailyDollars: 0.5 };
    const { issue } = await withCli('claude', script, { agent: PRICES, limits, input: 'claude-oauth-token' });
    await planAndApprove(issue);
    expect(issue.pull?.body).toContain('$2.00 (notional, on a subscription)');
  });

  test('the daily limit holds across tasks, and pauses the one that meets it until the next day', async () => {
    const script = ({ turn }) => ({
      ...(turn === 0 ? { write: { path: 'a.txt', content: 'a\n' } } : { json: SUCCESS }),
      ...DOLLAR,
    });
    const { world, issue, model, config } = await withCli('codex', script, {
      agent: PRICES,
      limits: { dailyDollars: 3 },
    });
    skipToNoon(world);
    await planAndApprove(issue);
    const second = world.openIssue();
    expect(await planAndApprove(second)).toMatch(
      /Paused at the daily limit[^]*\$3\.00[^]*last diff[^]*first sweep after \S+ 00:00 UTC/,
    );
    const third = world.openIssue();
    await third.say('/plan');
    expect(lastWord(third)).toContain('Paused at the daily limit');
    world.git('update-ref', 'refs/ai-al-gaib/spent/2020-01-01/issue-1', 'refs/ai-al-gaib/tasks/issue-1');
    expect([await tick(world), model.requests.length]).toEqual([[], 3]);
    expect(world.git('for-each-ref', 'refs/ai-al-gaib/spent').split('\n')).toHaveLength(2);

    world.configure({ ...config, limits: { dailyDollars: 9 } });
    await second.say('/retry');
    expect(second.pull).toBeDefined();
  });

  test(
    'a lost runner forgets only the last minute, and the status shows what the agent was doing',
    { timeout: 180_000 },
    async () => {
      const { world, issue, model } = await withCli(
        'codex',
        [{ shell: 'echo @everyone', ...DOLLAR }, { fault: 'hang' }],
        {
          agent: PRICES,
          limits: { dollars: 1.5 },
        },
      );
      await issue.say('/plan');
      const running = issue.say('/approve');
      const types = () => world.record('issue-1').events.map(({ type }) => type);
      await expect.poll(types, { timeout: 100_000, interval: 2_000 }).toContain('spending');
      // A line that came just after the status took one up is shown a minute later.
      await expect.poll(() => statusOf(issue), { timeout: 70_000 }).toMatch(/`codex` on `fix-add`: `.*echo @everyone/);
      world.running[0]?.kill('SIGKILL');
      await running;

      model.script = [{ shell: 'true', ...DOLLAR }];
      await issue.say('/retry');
      expect(lastWord(issue)).toMatch(/Stopped at the budget[^]*cost \$2\.00/);
      expect(model.requests).toHaveLength(3);
    },
  );

  test('each reason that needs a person is a sentence of its own, with its fix, and is not retried', async () => {
    const { world, issue, model, config } = await withCli('claude', []);
    // With another agent at hand, that one would take over.
    world.options.agents = [];
    world.configure({ agents: config.agents });
    for (const [step, sentence] of [
      [{ fault: 'quota' }, /has no credit left[^]*Add credit to the account behind the `anthropic-api-key` input/],
      [{ status: 401 }, /had its key refused[^]*Put a valid key in the secret behind the `anthropic-api-key` input/],
      [{ status: 429, code: 'enforced_spend_limit_reached' }, /spending cap[^]*Raise the spending cap/],
      [{ status: 403, message: 'You may not use this model.' }, /was refused its model[^]*Set `agents.claude.model`/],
    ] as const) {
      model.script = [step];
      const before = model.requests.length;
      await issue.say(before === 0 ? '/plan' : '/retry');
      expect([lastWord(issue), model.requests.length - before]).toEqual([expect.stringMatching(sentence), 1]);
    }
  });
});
