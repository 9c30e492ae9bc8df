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

/** A line for each way in which a change has made tests worse. A suite that does not load explains its lost tests, so it comes first. */
export function testLines({ broken, failing, lost, unloaded }: TestSummary, show = name, most?: number): string[] {
  const line = (tests: Sample, what: string): string[] =>
    tests.count > 0 ? [`${what}: ${testNames(tests, show, most)}`] : [];
  return [
    ...line(broken, testsThat(broken, 'passed on the base and now fails', 'passed on the base and now fail')),
    ...line(failing, testsThat(failing, 'fails', 'fail')),
    ...(unloaded ? line(unloaded, `${count(unloaded.count, 'test suite')} did not load`) : []),
    ...line(lost, testsThat(lost, 'ran on the base and no longer does', 'ran on the base and no longer do')),
  ];
}
