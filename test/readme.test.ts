import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the README shows the very workflow that the tests run', () => {
  expect(readFileSync('README.md', 'utf8')).toContain(readFileSync('templates/workflow.yml', 'utf8'));
});
