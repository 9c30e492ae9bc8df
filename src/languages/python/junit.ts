import { byEnding } from '../../runners/formats/endings.js';
import type { Tree } from '../../runners/formats/read.js';
import type { Identify } from '../../runners/formats/runners.js';

/** A `classname` is a module and then its classes: `tests.test_a.Sums`. */
export async function junitIds(tree: Tree): Promise<Identify> {
  const sources = byEnding(await tree.find(['**/*.py', '!**/site-packages/**']));
  return ({ classname, name }) => {
    const parts = classname.split('.');
    const [, title = name, parameters] = /^(\w+)\[(.*)]$/s.exec(name) ?? [];
    for (let end = parts.length; end > 0 && /^test\w*$/.test(title); end--) {
      const [file, other] = sources(parts.slice(0, end).join('/'));
      if (file && !other) return { file, path: [...parts.slice(end), title], case: parameters };
    }
    return undefined;
  };
}
