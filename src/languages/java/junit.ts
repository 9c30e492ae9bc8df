import { byEnding } from '../../runners/formats/endings.js';
import type { Tree } from '../../runners/formats/read.js';
import type { Identify } from '../../runners/formats/runners.js';

const sharedLength = (a: string, b: string): number => a.split('/').findIndex((part, at) => part !== b.split('/')[at]);

export async function junitIds(tree: Tree): Promise<Identify> {
  const sources = byEnding(await tree.find(['**/*.{java,kt,groovy,scala}']));
  return ({ classname, name, report }) => {
    const [outer = '', ...nested] = classname.split('$');
    const simple = outer.slice(outer.lastIndexOf('.') + 1);
    // A file need not lie in its package's folder.
    const inPackage = sources(outer.replaceAll('.', '/'));
    const files = inPackage.length > 0 || sources(simple).length > 1 ? inPackage : sources(simple);
    // Two modules may have the same class. Each writes its own reports.
    const [file] = files.toSorted((a, b) => sharedLength(b, report) - sharedLength(a, report));
    // Gradle gives a test with parameters no name but that of its case: `[1] 2, 3`.
    const [, method = name, rest] = /^([\w$]*)((?:\(.*\)|\{.*\})(?:\[.*)?|\[.*)$/s.exec(name) ?? [];
    if (!file && !/^([a-z]\w*\.)+[A-Z]\w*$/.test(outer)) return undefined;
    // With no file, only the package tells two classes of one name apart.
    return { file, path: [file ? simple : outer, ...nested, method].filter(Boolean), case: rest };
  };
}
