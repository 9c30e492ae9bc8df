import { mkdirSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cachesInFolder, cachesInHome } from '../../src/evidence/kept-caches.js';
import { temporary } from '../git/bench.js';
import { sides } from './sides.js';

const SETUP =
  'mkdir -p ~/.npm/_cacache ~/.cache/node-gyp; cp name ~/.npm/_cacache/$(cat name); touch ~/.cache/node-gyp/a';
const SIDES = { base: 'echo base > name', head: 'echo head > name' };
const LIST = 'ls ~/.npm/_cacache';
const listed = ({ output }: { output: string }) => output.trim().split('\n');

test("a later run on the same machine gets the base's downloads, and none of a head's", async () => {
  const folder = temporary();
  const later = async (options = {}) => {
    const run = await sides(
      { base: '', head: '' },
      { setup: 'mkdir -p ~/.npm/_cacache', caches: cachesInFolder(folder), ...options },
    );
    return listed(await run.onBase(LIST));
  };
  const first = await sides(SIDES, { setup: SETUP, caches: cachesInFolder(folder) });
  await first.onBase('true');
  await first.onHead('true');
  expect(await later()).toEqual(['base']);
  expect(await later({ sandbox: { env: ['TOKEN'] } })).toEqual(['']);
  truncateSync(join(folder, readdirSync(folder)[0]), 700);
  expect(await later()).toEqual(['']);
});

test("a hosted runner's package caches are read and filled, and the base gets nothing that the head adds", async () => {
  const home = temporary();
  mkdirSync(join(home, '.npm/_cacache'), { recursive: true });
  for (const file of ['.npm/_cacache/restored', '.npmrc']) writeFileSync(join(home, file), '');
  const { onBase, onHead } = await sides(SIDES, { setup: SETUP, caches: cachesInHome(home) });
  expect(listed(await onHead(`test ! -e ~/.npmrc; ${LIST}`))).toEqual(['head', 'restored']);
  expect(listed(await onBase(LIST))).toEqual(['base', 'restored']);
  expect(readdirSync(join(home, '.npm/_cacache')).sort()).toEqual(['base', 'head', 'restored']);
  expect(readdirSync(home).sort()).toEqual(['.npm', '.npmrc']);
});
