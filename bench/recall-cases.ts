// What counts as a case and as a right answer. The ranker's own idea of a source or a test plays no part.
import type { Repository } from '../src/git/repository.js';

const CASES = 200;
const EVERY = 3;
const MOST_CHANGED = 10;

const CODE = /\.(c|cc|cpp|cs|go|h|hpp|java|[cm]?[jt]sx?|kt|php|py|rb|rs|scala|swift|vue)$/;
const TEST = /(^|[/_.-])(tests?|specs?|testdata|fixtures?)[/_.-]|Tests?\.\w+$/;
const FOREIGN = /(^|\/)(vendor|node_modules|third[_-]party|dist)\/|\.min\./;

export const isSource = (path: string): boolean => CODE.test(path) && !TEST.test(path) && !FOREIGN.test(path);

/** Every third commit that is no merge, newest first, if it changed at most 10 of its parent's files, a source among them. */
export async function* casesOf(repository: Repository, head: string) {
  const log = await repository.text(['log', '--no-merges', '--min-parents=1', '--format=%H %P %s', head]);
  let found = 0;
  for (const line of log.split('\n').filter((_, at) => at % EVERY === 0)) {
    const [commit = '', parent = '', ...subject] = line.split(' ');
    const changed = await repository.list([
      ...['diff-tree', '-r', '-z', '--name-only', '--no-renames', '--diff-filter=a'],
      ...[parent, commit],
    ]);
    const sources = changed.filter(isSource);
    if (sources.length === 0 || changed.length > MOST_CHANGED) continue;
    yield { parent, subject: subject.join(' '), changed, sources };
    if (++found === CASES) return;
  }
}
