import type { Sample, TestSummary } from '../change/test-lists.js';
import { count, name } from './format.js';

export function testNames({ count: all, first }: Sample, show = name, most = first.length): string {
  const shown = first.slice(0, most);
  return [
    ...shown.map(show),
    ...(all > shown.length ? [`and ${(all - shown.length).toLocaleString('en-US')} more`] : []),
  ].join(', ');
}

/** "1 test fails", "2 tests fail". */
export const testsThat = ({ count: all }: Sample, one: string, several: string): string =>
  `${count(all, 'test')} ${all === 1 ? one : several}`;

/** A line for each way in which a change has made tests worse. */
export const testLines = ({ broken, failing, lost, unloaded }: TestSummary, show = name, most?: number): string[] => [
  ...(
    [
      [broken, 'passed on the base and now fails', 'passed on the base and now fail'],
      [failing, 'fails', 'fail'],
      [lost, 'ran on the base and no longer does', 'ran on the base and no longer do'],
    ] as const
  ).flatMap(([tests, one, several]) =>
    tests.count > 0 ? [`${testsThat(tests, one, several)}: ${testNames(tests, show, most)}`] : [],
  ),
  ...(unloaded?.count
    ? [`${count(unloaded.count, 'test file')} did not load: ${testNames(unloaded, show, most)}`]
    : []),
];
