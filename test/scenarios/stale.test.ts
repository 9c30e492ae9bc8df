// A result that no longer holds does not stand.
import { expect, test } from 'vitest';
import type { World } from '../world/world.js';
import { evidenceOn, HONEST, statesOf, withPull } from './pulls.js';
import { planAndApprove, sample } from './sample.js';

const CHECKS = { config: { checks: { test: 'true' }, crossRuns: false } };
const refuseStatuses = (world: World) =>
  world.github.intercept({ match: 'repos/create-commit-status', status: 403, times: Infinity });
const lastOutputs = (world: World) => world.jobs.at(-1)?.outputs;

test('a result is withdrawn when the pull request gets another base, and a refused status is said', async () => {
  const { world, pull } = await withPull(HONEST, { ...CHECKS, agents: [] });
  world.push('release', { 'other.txt': 'x' });
  await pull.say('/verify');
  pull.retarget('release');
  await world.settle();
  expect([statesOf(pull), lastOutputs(world)?.verdict]).toEqual([['success', 'pending'], '']);
  expect(evidenceOn(pull)).toMatch(/Not checked against this base[^]*is about `main`[^]*\/verify/);
  expect(evidenceOn(pull)).not.toContain('✅');

  await pull.say('/verify');
  expect([statesOf(pull).at(-1), evidenceOn(pull).includes('Not checked')]).toEqual(['success', false]);

  refuseStatuses(world);
  pull.retarget('main');
  await world.settle();
  expect(evidenceOn(pull)).toMatch(/is about `release`[^]*status could not be set[^]*not accessible/);
  await pull.say('/verify');
  expect(evidenceOn(pull)).toMatch(/status could not be set[^]*✅/);
});

test('our own pull request says that its status was refused, and is not green for another base', async () => {
  const { world, issue } = await sample(CHECKS);
  world.github.intercept({ match: 'repos/create-commit-status', status: 403 });
  await planAndApprove(issue);
  const pull = world.pullPage(2);
  expect(pull.body).toContain('status could not be set');

  world.push('release', { 'other.txt': 'x' });
  pull.retarget('release');
  await world.settle();
  expect([statesOf(pull), evidenceOn(pull)]).toEqual([['pending'], expect.stringContaining('is about `main`')]);

  world.script({ executor: { write: { 'more.txt': 'x' }, answer: { status: 'success', summary: 'More.' } } });
  await pull.say('/revise Add more.');
  expect([statesOf(pull), pull.body]).toEqual([['pending'], expect.stringContaining('Not checked against this base')]);
});

test('a request that stops before it has evidence has no verdict, whatever the one before had', async () => {
  const { world, pull } = await withPull(HONEST, CHECKS);
  await pull.say('/verify');
  expect(lastOutputs(world)).toMatchObject({ verdict: 'verified' });
  world.script({ executor: { answer: { status: 'blocked', summary: 'I cannot.' } } });
  await pull.say('/fix Rename it.');
  expect(lastOutputs(world)).toMatchObject({ status: 'blocked', verdict: '', proof: '' });
});

test('stage: verify, run again with its old event, compares with the base as it is now', async () => {
  const { world, pull } = await withPull(HONEST, { ...CHECKS, agents: [] });
  world.git('branch', 'release', pull.headSha);
  const base = pull.headSha;
  pull.push({ 'more.txt': 'x' });
  const old = pull.pushEvent;
  pull.retarget('release');
  const { summary } = await world.startJob({ stage: 'verify', event: old }).done;
  expect(summary).toContain(`compared with [\`${base.slice(0, 7)}\`]`);
});
