import { posix } from 'node:path';
import type { TestId } from '../../change/test-id.js';
import type { Tree } from '../../runners/formats/read.js';
import type { Identify } from '../../runners/formats/runners.js';

/** `isTest` tells a slash that follows a parent's name from one in a title. Go numbers the titles that repeat: `a#01`. */
export function idOf(name: string, isTest: (name: string) => boolean = () => true): TestId {
  const cuts = [...name.matchAll(/\//g)].map(({ index }) => index).filter((at) => isTest(name.slice(0, at)));
  const titles = [-1, ...cuts].map((from, at) => name.slice(from + 1, cuts[at]));
  const numbers = titles.map((title) => /#\d{2,}$/.exec(title)?.[0] ?? '');
  const path = titles.map((title) => title.replace(/#\d{2,}$/, ''));
  return { path, case: numbers.join('/').replace(/^\/+/, '') || undefined };
}

/** Gives a function that tells the folder of an import path, if that is in one of the tree's modules. */
export async function packagesIn(tree: Tree): Promise<(imported: string) => string | undefined> {
  const modules: { path: string; folder: string }[] = [];
  for (const file of await tree.find(['**/go.mod'])) {
    const path = /^module[ \t]+"?([^\s"]+)/m.exec(await tree.read(file))?.[1];
    if (path) modules.push({ path, folder: posix.dirname(file) });
  }
  modules.sort((a, b) => b.path.length - a.path.length || a.folder.length - b.folder.length);
  return (imported) => {
    const module = modules.find(({ path }) => `${imported}/`.startsWith(`${path}/`));
    return module && posix.join(module.folder, imported.slice(module.path.length));
  };
}

export async function junitIds(tree: Tree): Promise<Identify> {
  const folderOf = await packagesIn(tree);
  return ({ classname, name }) => {
    const file = folderOf(classname);
    return file === undefined ? undefined : { file, ...idOf(name) };
  };
}
