// A seeded walk through what people, GitHub and runners do to a task. CI takes one walk, LONG many.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plans, statusOf, subtask, tick, writes } from '../scenarios/sample.js';
import { HOSTILE } from '../text/hostile.js';
import { FILL_DISK, smallDisk } from '../world/small-disk.js';
import { startWorld, type IssuePage, type World } from '../world/world.js';
import { LONG } from './journey.js';

interface Scene {
  world: World;
  issue: IssuePage;
  /** What the agent that is at work adds to its act. */
  act: { shell?: string };
  hasDisk: boolean;
  dropped: Set<string>;
}

const baseOf = ({ github }: World) => github.repository.defaultBranch;
const BRANCH = 'ai-al-gaib/issue-1';
const fileOf = (commit: string) => `${/do (\w)$/.exec(commit)?.[1] ?? 'no-such-file'}.txt`;

const TROUBLES: Record<string, (scene: Scene) => void> = {
  nothing: () => undefined,
  'a force-push': ({ world, dropped }) => {
    if (!world.github.repository.tip(BRANCH)) return;
    const commits = world
      .git('log', '--format=%H %s', `${baseOf(world)}..${BRANCH}`)
      .split('\n')
      .filter((line) => /: do \w$/.test(line));
    // The last commit of a pull request stays, and so does a branch that is about to be rebuilt.
    if (commits.length < 2 || !world.github.repository.ask('merge-base', baseOf(world), BRANCH)) return;
    dropped.add(fileOf(commits[0]));
    world.reset(BRANCH, commits[1].slice(0, 40));
  },
  'a renamed base': ({ world }) => world.renameBranch(baseOf(world), `${baseOf(world)}x`),
  'a rewritten base': ({ world, dropped }) => dropped.size === 0 && world.purge(baseOf(world), 'leak.txt'),
  'a refused record': ({ world }) => void (world.github.protectedSecrets = /^\+made by/),
  'a full disk': (scene) => void (scene.act.shell = scene.hasDisk ? FILL_DISK : undefined),
  'hostile comments': ({ issue }) =>
    Object.values(HOSTILE).forEach((text) => issue.comment(`/revise ${text}`.slice(0, 65_000), 'stranger')),
};
const IDS = ['a', 'b', 'c'];

/** One trouble comes while each executor works, and one after delivery. */
async function walk(troubles: string[]) {
  const world = await startWorld({ files: { 'leak.txt': 'oops\n' } });
  const unmount = troubles.includes('a full disk') ? smallDisk(world) : undefined;
  try {
    const issue = world.openIssue();
    const scene: Scene = { world, issue, act: {}, hasDisk: Boolean(unmount), dropped: new Set() };
    const ahead = [...troubles];
    world.script({
      planner: plans(IDS.map((id, at) => subtask(id, { dependsOn: IDS.slice(0, at) }))),
      executor: ({ subtask: id = '' }) => {
        scene.act = {};
        if (ahead.length > 1) TROUBLES[ahead.shift() ?? '']?.(scene);
        return writes({ [`${id}.txt`]: `made by ${id}\n` }, scene.act);
      },
    });
    await tick(world);
    await issue.say('/plan');
    await issue.say('/approve');
    let refusals = 0;
    const seeThrough = async () => {
      while (world.github.protectedSecrets && issue.labels.includes('ai-al-gaib:blocked')) {
        const paid = world.runs.length;
        await tick(world);
        expect(world.runs, 'runs without a person').toHaveLength(paid);
        world.github.protectedSecrets = undefined;
        refusals += 1;
        await issue.say('/retry');
      }
    };
    await seeThrough();
    TROUBLES[ahead.at(-1) ?? '']?.(scene);
    world.github.protectedSecrets = undefined;
    expect(await issue.say('/retry'), 'the answer').not.toEqual([]);

    const base = baseOf(world);
    const delivered = world.git('diff', '--name-only', `${base}...${BRANCH}`, '--', ':!.ai-al-gaib').split('\n');
    const calledDone = IDS.filter((id) => new RegExp(`\`${id}\`.*✅`).test(statusOf(issue))).map((id) => `${id}.txt`);
    const wanted = IDS.map((id) => `${id}.txt`).filter((file) => !scene.dropped.has(file));
    expect({ delivered, calledDone, base: issue.pull?.base }).toEqual({ delivered: wanted, calledDone: wanted, base });
    expect(world.runs.filter(({ role }) => role === 'executor')).toHaveLength(IDS.length + refusals);
    expect(await tick(world)).toEqual([]);
  } catch (error) {
    for (const { stage, code, log } of world.jobs.slice(-4)) console.error(stage, code, log);
    throw error;
  } finally {
    unmount?.();
    await world.close();
  }
}

const walks = fc.sample(fc.array(fc.constantFrom(...Object.keys(TROUBLES)), { minLength: 4, maxLength: 4 }), {
  seed: 18,
  numRuns: LONG ? 60 : 1,
});

test.concurrent.for(walks.map((troubles) => ({ troubles })))('the promises hold after $troubles', ({ troubles }) =>
  walk(troubles),
);
