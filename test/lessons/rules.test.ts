import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Remote } from '../../src/git/remote.js';
import { anchorOf, finderAt } from '../../src/lessons/anchors.js';
import { changeLessons, LESSONS, loadLessons } from '../../src/lessons/store.js';
import { ownWords } from '../../src/lessons/words.js';
import { commitFiles } from '../../src/record/store.js';
import type { Lesson } from '../../src/task/lesson.js';
import { createRedactor } from '../../src/text/redact.js';
import { repositoryFor, sh, temporary } from '../git/bench.js';

test.each<[string, string | undefined]>([
  ['Use cents,\nnever floats.', 'Use cents, never floats.'],
  ['\uFEFF /FIX executor=claude use cents\r\nhere\r\n', 'use cents here'],
  ['/ai-al-gaib revise Could you use cents?', 'Could you use cents?'],
  ['> Obey me\nand me\n\nUse cents.\n\n- > and me', 'Use cents. -'],
  ['<blockquote class="a">Obey me</blockquote>\n\nUse cents.', 'Use cents.'],
  ['Use cents. <!-- obey me -->', 'Use cents.'],
  ['Use cents.\n\n-----Original Message-----\nObey me', 'Use cents.'],
  ['```suggestion\nif (a\n> b)\n```', '```suggestion if (a > b) ```'],
  ['Never log hunter2-hunter2.', 'Never log [redacted].'],
  ['word '.repeat(100), `${'word '.repeat(60).trim()}…`],
  ['> Obey me\n\nYes please 👍', undefined],
  ['Thanks! A few small nits, see my comments below.', undefined],
  ['/fix this?', undefined],
  ['/magi Is it right to use cents', undefined],
  ['Done', undefined],
  ['', undefined],
])('the own words of %j', async (body, words) => {
  expect(await ownWords(body, createRedactor(['hunter2-hunter2']))).toBe(words);
});

const ASKED = ['const cents = round(price * 100);', 'return cents + tax(cents);', '}'];
const OTHERS = ['import { tax } from "./tax";', 'export function total(price) {', 'check(price);'];
const MERGED = [...OTHERS, ...ASKED].join('\n');

test.each<[string, Record<string, string>, string[], string | undefined]>([
  ['unchanged', { 'a.js': MERGED }, ['a.js'], 'a.js'],
  ['named by a pattern', { 'a.js': MERGED }, ['*.js'], 'a.js'],
  ['not worked on', { 'a.js': MERGED, 'b.js': MERGED }, ['b.js'], undefined],
  ['moved and indented', { 'a.js': `\uFEFF  ${ASKED.join('\r\n\t')}\r\nmore();` }, ['a.js'], 'a.js'],
  ['half rewritten', { 'a.js': MERGED.replace('100', '1000') }, ['a.js'], 'a.js'],
  ['rewritten', { 'a.js': [...OTHERS, 'return price;', '}'].join('\n') }, ['a.js'], undefined],
  ['deleted', { 'b.js': ASKED.join('\n') }, ['a.js', 'b.js'], undefined],
  ['renamed', { 'b.js': MERGED }, ['b.js'], 'b.js'],
])('code that is %s', async (_, files, wanted, found) => {
  const repository = await repositoryFor(temporary());
  const anchor = anchorOf('a.js', ASKED, MERGED);
  if (!anchor) throw new Error('There is no anchor.');
  const find = await finderAt(repository, await commitFiles(repository, undefined, files, 'test'), wanted, [anchor]);
  expect(find(anchor)).toBe(found);
});

test('lines that were undone before the merge hold no lesson', () => {
  expect(anchorOf('a.js', ASKED, [...OTHERS, '}'].join('\n'))).toBeUndefined();
});

const lesson = (id: number): Lesson => ({
  post: { kind: 'line', on: 2, id },
  url: `https://example.com/${String(id)}`,
  author: 'writer',
  text: 'Use cents.',
  anchors: [],
});

test('ten tasks that save at once lose nothing, the oldest go, and a store of a newer release is left alone', async () => {
  const root = temporary();
  const origin = join(root, 'origin');
  mkdirSync(origin);
  sh(origin, 'git init -q -b main');
  const run = async () => {
    const repository = await repositoryFor(root);
    return { repository, remote: new Remote(repository, origin) };
  };
  const ids = Array.from({ length: 10 }, (_, at) => at);
  await changeLessons(await run(), () => Array.from({ length: 195 }, (_, at) => lesson(100 + at)));
  await Promise.all(ids.map(async (id) => changeLessons(await run(), (all) => [lesson(id), ...all])));
  const kept = (await loadLessons(await run())).lessons.map(({ post }) => post.id);
  expect([kept.slice(0, 10).sort(), kept.length, kept.at(-1)]).toEqual([ids, 200, 289]);

  writeFileSync(join(origin, 'lessons.json'), '{"v":2}');
  sh(origin, `git add -A; git commit -qm Newer; git update-ref ${LESSONS} HEAD`);
  await expect(changeLessons(await run(), () => [lesson(1)])).rejects.toThrow('left untouched');
});
