import { expect, onTestFinished, test } from 'vitest';
import { mountSmallDisk } from '../world/small-disk.js';
import { workingCopy } from './sample.js';

test('verify says so when the disk has no room for its checkouts', async ({ skip }) => {
  const terminal = await workingCopy({ config: { checks: { test: 'true' } } });
  const unmount = mountSmallDisk(terminal.temp);
  if (!unmount) return skip('A small disk cannot be mounted here.');
  onTestFinished(unmount);
  terminal.commit({ 'large.txt': 'a'.repeat(70 * 2 ** 20) });
  const { code, error } = await terminal.json('verify', 'HEAD~', 'HEAD');
  expect([code, error]).toEqual([2, expect.stringContaining(`The disk that holds ${terminal.temp} is full. Free`)]);
});
