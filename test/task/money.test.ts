import { expect, test } from 'vitest';
import { dashboardBody, moneyText } from '../../src/messages/dashboard.js';
import { addTask, Figures, noFigures, subtract } from '../../src/state/figures.js';
import { moneyOfRecord } from '../../src/state/money.js';
import { approved, requested, run, stateAfter } from './states.js';

const runOf = (number: number, agent: string, usage: object) =>
  run({ number, agent, role: 'reviewer', usage: { input: 1, cached: 0, output: 0, ...usage } });
const ran = (day: string, ...given: Parameters<typeof runOf>) => ({ type: 'ran', at: day, run: runOf(...given) });
const ended = (how: string, number = 7, at = '2027-02-03') => [
  { type: 'delivered', pull: { number, url: 'u' } },
  { type: 'ended', how, at },
];
const WORKED = [
  ...approved(),
  { type: 'spending', at: '2027-01-31', runs: [runOf(1, 'opus', { dollars: 1 })] },
  ran('2027-01-31', 1, 'opus', { dollars: 2 }),
  ran('2027-02-01', 2, 'haiku', { dollars: 0.1, notional: true }),
  ran('2027-02-01', 3, 'mine', {}),
];
const rowsOf = (text: string) => text.split('\n').filter((line) => /^\| [^-A-Z]/.test(line));

test('a record gives all its rounds and its lost runs, and never an unknown cost as nothing', () => {
  const lost = { type: 'spending', at: '2027-03-01', runs: [runOf(4, 'opus', { dollars: 0.5, about: true })] };
  const state = stateAfter(...WORKED, ...ended('merged'), requested()[1], lost);
  expect(rowsOf(moneyText(moneyOfRecord(state)))).toEqual([
    '| 2027-03 | 1 | about $0.50 |',
    '| 2027-02 | 2 | $0.10 (notional, on a subscription), and unknown for 1 run |',
    '| 2027-01 | 1 | $2.00 |',
    '| `haiku` | 1 | $0.10 (notional, on a subscription) |',
    '| `mine` | 1 | unknown |',
    '| `opus` | 2 | about $2.50 |',
    '| #7 | `issue-1` | 2027-02-03 | 3 | $2.10 ($0.10 of it notional, on a subscription), and unknown for 1 run |',
  ]);
});

test('a pull request that is reopened is taken out again', () => {
  const closed = stateAfter(...WORKED, ...ended('closed', 8));
  const figures = addTask(noFigures(), stateAfter(...WORKED, ...ended('merged')));
  const before = structuredClone(figures.money);
  subtract(addTask(figures, closed), addTask(noFigures(), closed));
  expect(figures.money).toEqual(before);
});

test('the sweep keeps only the latest months and merges, and says what its older memory lacks', () => {
  const figures = Figures.parse({ tasks: { merged: 3 }, agents: {}, kinds: {} });
  for (let number = 1; number <= 60; number++) {
    const at = new Date(Date.UTC(2027, number)).toISOString();
    addTask(figures, stateAfter(...approved(), ran(at, 1, 'opus', { dollars: 1 }), ...ended('merged', number, at)));
  }
  const { months = {}, merged = [] } = figures.money ?? {};
  expect([Object.keys(months).length, merged.length, merged[0]?.pull]).toEqual([24, 50, 11]);
  expect(dashboardBody([], figures)).toMatch(
    /`opus` \| 60 \| \$60.00[^]*3 pull requests that ended before costs were kept/,
  );
});
