import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { changedFiles } from '../../src/evidence/edited-files.js';
import { noticesIn } from '../../src/notices/notices.js';
import { repositoryFor, sh, temporary } from '../git/bench.js';
import { CASES } from './cases.js';

const sideOf = (text: string, side: 1 | 2) => text.replace(/«([^|]*)\|([^»]*)»/g, `$${side}`);

async function noticesOf(files: Record<string, string>, saved = (text: string) => text) {
  const root = temporary();
  const clone = join(root, 'clone');
  mkdirSync(clone);
  const [base = '', head = ''] = ([1, 2] as const).map((side) => {
    for (const [path, both] of Object.entries(files)) {
      const text = sideOf(both, side).replaceAll('⚑', '');
      mkdirSync(dirname(join(clone, path)), { recursive: true });
      if (text) writeFileSync(join(clone, path), saved(`${text}\n`));
    }
    return sh(clone, 'git init -q; git add -A; git commit -qm Side --allow-empty; git rev-parse HEAD');
  });
  const repository = await repositoryFor(root, clone);
  const changed = await changedFiles(repository, { base, head });
  return noticesIn({ repository, signal: new AbortController().signal }, { base, head }, changed, Object.keys(files));
}

const marked = (files: Record<string, string>) =>
  Object.entries(files).flatMap(([path, text]) =>
    sideOf(text, 2)
      .split('\n')
      .flatMap((row, at) => (row.includes('⚑') ? `${path}:${at + 1}` : [])),
  );

describe.each(Object.entries(CASES))('a notice that says "%s"', (words, cases) => {
  test.each(Object.entries(cases))('%s', async (_, files) => {
    const notices = await noticesOf(files);
    expect(notices.map(({ file, line }) => `${file}:${line}`).sort()).toEqual(marked(files).sort());
    for (const { reason } of notices) expect(reason).toContain(words);
  });
});

test('a BOM and CRLF change no notice', async () => {
  const files = { ...CASES.stub?.['in each language'], ...CASES['leaves the same code']?.['in a file'] };
  expect(await noticesOf(files, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(await noticesOf(files));
});
