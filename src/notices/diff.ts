// The edited files of a change with their changed lines, and a search of the rest of its head.
import { pause } from '../async/pause.js';
import { hunksIn, rowsOf, type Hunk } from '../change/lines.js';
import type { Source } from '../change/renamed.js';
import type { Repository } from '../git/repository.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { clean } from '../source/syntax/tokens.js';
import { decode } from '../text/decode.js';
import { codeOf, type Code, type Lines } from './code.js';

const MOST_BYTES = 300_000;
const MOST_FOUND_FILES = 60;
const SEARCH_MS = 10_000;

const SEARCHES = { words: '-wF', texts: '-F', expressions: '-E' };

const NOT_OURS =
  /(^|\/)(node_modules|_?vendor(ed)?|third[_-]?party|dist|\.\w+|_*generated_*|testdata|_*fixtures?_*)\/|[.-]min\.js$|\.pb\.\w+$|_pb2\w*\.py$|[._](gen|generated|mock)\.\w+$|\.d\.[cm]?ts$/;
// `com/example/` is a Java package like any other.
const AUXILIARY =
  /(^|\/)(?<!\/java\/.*)(_?examples?|samples?|demos?|(perf-|micro)?(bench(es|marks?)?|measures)|(java|api)?docs?|scripts?|fuzz|[\w-]+-tests?)\/|(^|\/)(\.[^/]+|test_?(help|util)[^/]+|[^/]+\.(config|conf|bench)\.\w+|setup\.py|noxfile\.py|build\.rs)$/;
const GENERATED = /@generated|\bDO NOT EDIT\b|\b(auto-?|automatically )generated\b/i;

export const isOurs = (path: string): boolean => !NOT_OURS.test(path);
export const isProduct = (path: string): boolean =>
  kindOf(path) === 'code' && languageOf(path) !== undefined && isOurs(path) && !AUXILIARY.test(path);

export interface Edited extends Source {
  hunks: Hunk[];
  /** Lines of the head. One that was only indented is not among them. */
  added: Set<number>;
}

/** A file of the product. */
export interface EditedCode extends Edited {
  old?: Code;
  now?: Code;
}

export interface Notice {
  file: string;
  line: number;
  reason: string;
}

export const numbersOf = ({ line, lastLine }: Lines): number[] => rowsOf([line, lastLine]);

export const touches = ({ added }: Edited, lines: Lines): boolean => numbersOf(lines).some((line) => added.has(line));

export type ChangedFile = Source & { from?: string; entry: { blob?: string } };

export async function withHunks(
  repository: Repository,
  { base, head }: { base: string; head: string },
  files: readonly ChangedFile[],
): Promise<Edited[]> {
  const paths = files.flatMap(({ path, from }) => [path, from ?? path].map((each) => `:(literal)${each}`));
  const patch = await repository.text(['diff-tree', '-r', '-M', '-wU0', '--full-index', base, head, '--', ...paths]);
  const byBlob = new Map(patch.split(/(?<=\n)index \w+\.\./).map((part) => [/^\w+/.exec(part)?.[0], hunksIn(part)]));
  const olds = new Map(files.map(({ path, before }) => [path, before]));
  const moved = new Set(files.map(({ from }) => from));
  return files.map(({ path, from = path, after, entry }) => {
    const hunks = (entry.blob && byBlob.get(entry.blob)) || [];
    const before = moved.has(path) ? undefined : olds.get(from);
    const added = new Set(hunks.flatMap(({ now }) => rowsOf(now)));
    return { path, before: before && clean(before), after: after && clean(after), hunks, added };
  });
}

export const isWorthReading = (text = ''): boolean => text.length <= MOST_BYTES && !GENERATED.test(text.slice(0, 500));

export interface Head {
  paths: readonly string[];
  file: (path: string) => Promise<string | undefined>;
  code: (path: string, text: string | undefined) => Promise<Code | undefined>;
  /** The source files, tests among them, that have any of these. */
  search: (patterns: readonly string[], kind: keyof typeof SEARCHES) => Promise<Map<string, string> | undefined>;
}

/** A search gives nothing if it fails or finds too much, since a part of its answer would mislead. */
export function headOf(repository: Repository, head: string, paths: readonly string[], signal: AbortSignal): Head {
  const read = new Map<string, { text: string; code?: Code }>();
  return {
    paths,
    file: (path) => repository.file(head, path),
    async code(path, text) {
      await pause(signal);
      const language = languageOf(path);
      if (!language || text === undefined) return undefined;
      if (read.get(path)?.text !== text) read.set(path, { text, code: await codeOf(path, text, language) });
      return read.get(path)?.code;
    },
    async search(patterns, kind) {
      if (patterns.length === 0) return new Map();
      const options = { input: patterns.join('\n'), alsoFine: 1, deadlineMs: SEARCH_MS };
      const endings = new Set(paths.flatMap((path) => (languageOf(path) ? path.replace(/.*\./s, '*.') : [])));
      const found = await repository
        .list(['grep', '-lzI', SEARCHES[kind], '-f', '-', head, '--', ...endings], options)
        .catch(() => undefined);
      const names = found
        ?.map((name) => name.slice(head.length + 1))
        .filter((path) => isOurs(path) && !/\n/.test(path));
      if (!names || names.length > MOST_FOUND_FILES) return undefined;
      const blobs = await repository.blobs(names.map((path) => `${head}:${path}`));
      if (blobs.some((blob) => (blob?.length ?? 0) > MOST_BYTES)) return undefined;
      return new Map(names.map((path, at) => [path, blobs[at] ? decode(blobs[at]) : '']));
    },
  };
}
