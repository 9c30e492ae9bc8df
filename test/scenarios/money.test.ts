// The real Claude Code, in the sandbox, against the scripted model.
import { describe, expect, onTestFinished, test } from 'vitest';
import { installClis, toolCache } from '../world/clis.js';
import { startModel, type Script } from '../world/model/server.js';
import { hasBubblewrap } from '../world/tools.js';
import { BRANCH, lastWord, planAndApprove, plans, sample, statusOf, subtask, SUCCESS } from './sample.js';

const ROLES = { planner: 'scripted', planReviewer: 'scripted', reviewer: 'scripted', executor: 'claude' };

async function withClaude(script: Script, limits: object) {
  await installClis(['claude']);
  const model = await startModel({ script });
  onTestFinished(model.close);
  const config = { roles: ROLES, limits, agents: { claude: { baseUrl: model.url, model: 'sonnet' } } };
  return {
    model,
    config,
    ...(await sample({ config, toolCache, inputs: { 'anthropic-api-key': 'dummy-anthropic-key' } })),
  };
}

describe.skipIf(!hasBubblewrap)('money', () => {
  test('the token limit holds across subtasks and runs, the overshoot is stated, and a raised limit goes on', async () => {
    const usage = { input: 1900, cached: 0, output: 100 };
    const { world, issue, model, config } = await withClaude(
      ({ turn }, index) =>
        turn === 0 ? { write: { path: `${String(index)}.txt`, content: 'x\n' }, usage } : { json: SUCCESS, usage },
      { tokens: 5_000 },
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
    expect(issue.pull?.body).toMatch(/\| `claude` \| 3 \| 10,000 \| .* \| \$\d/);
  });

  test('a $5 cap and steps of $2 stop after the third step', async () => {
    await installClis(['codex']);
    const model = await startModel({
      script: (_, index) => ({
        write: { path: `${String(index)}.txt`, content: 'x\n' },
        usage: { input: 1000, cached: 0, output: 1000 },
      }),
    });
    onTestFinished(model.close);
    const codex = { baseUrl: model.url, prices: { input: 1000, output: 1000 } };
    const config = { roles: { ...ROLES, executor: 'codex' }, limits: { dollars: 5 }, agents: { codex } };
    const { issue } = await sample({ config, toolCache, inputs: { 'openai-api-key': 'dummy-openai-key' } });

    expect(await planAndApprove(issue)).toMatch(
      /The limit is .* or \$5\.00\. Spent: .*\$6\.00.* \$1\.00 over[^]*last diff/,
    );
    await issue.say('/retry');
    expect(model.requests).toHaveLength(3);
  });

  test('no credit, 401, 429 and 529 are four sentences, each with its fix', async () => {
    let step = {};
    const { world, issue, model, config } = await withClaude(() => step, {});
    // With another agent at hand, that one would take over.
    world.options.agents = [];
    world.configure({ agents: config.agents, limits: { attempts: 1 } });
    for (const [fault, sentence, calls] of [
      [{ fault: 'quota' }, /has no credit left[^]*Add credit to the account behind the `anthropic-api-key` input/, 1],
      [{ status: 401 }, /had its key refused[^]*Put a valid key in the secret behind the `anthropic-api-key` input/, 1],
      [{ status: 429 }, /rate limit[^]*lower `limits.parallel`/, undefined],
      [{ status: 529 }, /overloaded or down[^]*service is back/, undefined],
    ] as const) {
      step = fault;
      const before = model.requests.length;
      await issue.say(before === 0 ? '/plan' : '/retry');
      expect(lastWord(issue)).toMatch(sentence);
      if (calls) expect(model.requests.length - before).toBe(calls);
    }
  });
});
